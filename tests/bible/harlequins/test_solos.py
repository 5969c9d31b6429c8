"""The three points that one Harlequin in each turn may have."""

import pytest

from tests.bible.eldar.helpers import STEALER, end_phase, foe, model, next_turn, position, rolling
from tests.bible.harlequins.helpers import GUNNER, TIE, WIN, stage
from tests.bible.helpers import ap, corridor
from tests.rules.helpers import asked, ids
from tests.support import legal, play, refusal

pytestmark = pytest.mark.rule("bible.harlequin.solo")


def run(*xs):
    return [f"M move {x},0" for x in xs]


def test_one_harlequin_is_chosen_as_the_turn_begins_and_has_9_points():
    game = position("MNO", M=GUNNER, N=model("death-jester"), O=model("terminator"))
    assert (asked(game), legal(game)) == (("marines", "solo"), {"M solo", "N solo", "pass"})
    play(game, "N solo")
    assert (ap(game), ap(game, "N"), legal(game, "M solo")) == (6, 9, set())


def test_nobody_has_two_running():
    game = stage("MN", "M", N=GUNNER)
    play(game, "end_turn", "end_turn")
    assert (legal(game), ap(game)) == ({"N solo", "pass"}, 6)
    play(game, "pass", "end_turn", "end_turn")
    assert legal(game) == {"M solo", "N solo", "pass"}


def test_unused_points_are_lost_and_pay_for_no_reaction():
    game = stage("M..G", "M")
    play(game, "end_turn", "G move 2,0")
    assert asked(game) == ("stealers", "act")
    end_phase(game)
    assert ap(game) == 6


def test_he_may_run_eight_squares_to_an_assault_which_he_must_then_make():
    game = stage(corridor(9), "M")
    play(game, *run(*range(1, 8)))
    assert "end_turn" not in legal(game)
    play(game, "M move 8,0")
    assert legal(game) == {"M assault 9,0"}
    rolling(game, WIN, "M assault 9,0")
    assert (ids(game), ap(game), "end_turn" in legal(game)) == (["M"], 0, True)


def test_he_cannot_simply_run():
    game = stage(corridor(10), "M")
    play(game, *run(*range(1, 7)))
    assert (refusal(game, "M move 7,0"), "end_turn" in legal(game)) == ("solo", True)


def test_or_stand_and_fire():
    game = stage("M..G", "M")
    rolling(game, [1, 2] * 6, *["M shoot 3,0"] * 6)
    assert refusal(game, "M shoot 3,0") == "solo"


def test_after_an_assault_the_points_are_his_to_spend():
    game = stage("MG" + "." * 8, "M")
    rolling(game, WIN, "M assault 1,0", *run(*range(1, 9)))
    assert ap(game) == 0


def test_an_assault_on_a_door_does_not_count():
    game = stage("M+" + "." * 8, "M")
    rolling(game, [6], "M assault 1,0", *run(*range(1, 6)))
    assert refusal(game, "M move 6,0") == "solo"


@pytest.mark.rule("bible.harlequin.stance")
@pytest.mark.parametrize("deed", ["overwatch", "stance"])
def test_he_ends_neither_on_overwatch_nor_in_a_stance(deed):
    game = stage("MG\nN.", "M", M=model("trouper"), N=model("trouper"), G=STEALER)
    rolling(game, TIE, "M assault 1,0", "pass")
    assert (refusal(game, f"M {deed}"), f"N {deed}" in legal(game)) == ("solo", True)


def test_the_stealers_side_chooses_in_its_own_turn():
    game = position("M#G", M=model("terminator"), G=foe("trouper"))
    assert asked(game) == ("marines", "act")
    play(game, "end_turn", "G solo")
    assert ap(game, "G") == 9
    next_turn(game)
    assert ap(game, "G") == 6
