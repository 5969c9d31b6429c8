"""The death dance."""

import pytest

from tests.bible.eldar.helpers import fight, foe, has, model, rolling, shots
from tests.bible.harlequins.helpers import GUNNER, LOSS, WIN, stage
from tests.bible.helpers import ap, scores
from tests.rules.helpers import cost, ids
from tests.support import legal, play, refusal

pytestmark = pytest.mark.rule("bible.harlequin.dance")

TIE = [3, 5, 1, 1]


def dancing(diagram, **keys):
    game = stage(diagram, **keys)
    play(game, "M dance")
    return game


def test_it_costs_3_and_adds_1():
    game = dancing("MG")
    assert (fight(game, "M assault 1,0"), ap(game)) == ((1, 2, 0), 3)


def test_the_example_of_three_genestealers_in_a_row():
    game = dancing("MGHI")
    chain = ["M assault 1,0", "M move 1,0", "M assault 2,0", "M move 2,0", "M assault 3,0"]
    events = rolling(game, [2, 3, 1, 1] * 3, *chain)
    assert (ids(game), ap(game)) == (["M"], 3)
    assert [each["score"] for each in events if each["type"] == "assault"] == [4] * 3


def test_the_example_with_a_gap_where_the_second_stood():
    game = dancing("MG.I")
    rolling(game, WIN, "M assault 1,0", "M move 1,0")
    assert (has(game, "M", "dancing"), cost(game, "M move 2,0")) == (None, 1)
    play(game, "M move 2,0")
    assert (cost(game, "M assault 3,0"), fight(game, "M assault 3,0")) == (1, (1, 1, 0))


def test_a_tie_ends_it():
    game = dancing("MG")
    assert scores(rolling(game, TIE, "M assault 1,0")) == (5, 5)
    assert (cost(game, "M assault 1,0"), fight(game, "M assault 1,0")) == (1, (1, 1, 0))


def test_he_may_die_in_it():
    game = dancing("MG")
    rolling(game, LOSS, "M assault 1,0")
    assert (ids(game), "end_turn" in legal(game)) == (["G"], True)


def test_he_need_not_follow_up_and_turns_to_the_next_enemy_for_nothing():
    game = dancing("HMG", H=foe("genestealer", facing="east"))
    rolling(game, WIN * 2, "M assault 2,0", "M turn west", "M assault 0,0")
    assert (ids(game), ap(game)) == (["M"], 3)


def test_it_goes_on_with_no_points_left():
    game = stage("M...GH")
    rolling(game, [], "M move 1,0", "M move 2,0", "M move 3,0", "M dance")
    rolling(game, WIN * 2, "M assault 4,0", "M move 4,0", "M assault 5,0")
    assert (ids(game), ap(game)) == (["M"], 0)


def test_only_the_step_onto_the_dead_is_free_and_it_earns_no_shot():
    game = dancing("MG.H\n....")
    assert cost(game, "M move 0,1") == 1
    rolling(game, WIN, "M assault 1,0")
    assert (cost(game, "M move 1,1"), cost(game, "M move 1,0")) == (1, 0)
    play(game, "M move 1,0")
    assert cost(game, "M shoot 3,0") == 1


@pytest.mark.parametrize(("dice", "deed"), [([1, 2], "M shoot 1,0"), ([], "M move 1,1")])
def test_any_other_deed_ends_it(dice, deed):
    game = dancing("MG\n..")
    rolling(game, dice, deed)
    assert not has(game, "M", "dancing")


def test_so_does_the_end_of_his_turn():
    game = dancing("MG")
    play(game, "end_turn")
    assert fight(game, "G assault 0,0") == (1, 1, 0)


def test_and_the_move_of_a_friend():
    game = dancing("MG\nN.", N=GUNNER)
    play(game, "N move 1,1")
    assert "M assault 1,0" not in legal(game)


@pytest.mark.parametrize("diagram", ["M.G", "M+", "M.\n.G"])
def test_it_needs_an_enemy_whom_he_could_assault(diagram):
    assert refusal(stage(diagram), "M dance") == "no_enemy"


def test_overwatch_fires_at_a_follow_up():
    game = stage("MG.I", I=foe("terminator", overwatch=True))
    play(game, "M dance")
    rolling(game, [*WIN, 1, 2], "M assault 1,0")
    assert shots(rolling(game, [1, 2], "M move 1,0")) == [("I", 4)]


@pytest.mark.rule("bible.harlequin.solo")
def test_it_is_the_assault_that_a_solo_owes():
    game = stage("M......GH", "M")
    play(game, *(f"M move {x},0" for x in range(1, 7)), "M dance")
    assert "end_turn" not in legal(game)
    rolling(game, WIN, "M assault 7,0")
    assert "end_turn" in legal(game)


@pytest.mark.rule("bible.harlequin.kiss")
def test_a_kiss_is_too_slow_for_it():
    game = dancing("MG", M=model("troupe-leader"))
    assert scores(rolling(game, WIN, "M assault 1,0")) == (7, 1)
