"""Marine against Marine: both sides shoot, watch and react."""

import pytest

from tests.bible.helpers import end_phases, gun, needed, position, rolling, stealer_turn
from tests.rules.helpers import asked, ids, of_type
from tests.support import EAST, WEST, legal, play, terminator


def traitor(facing=WEST, **keys):
    return terminator(facing, side="stealers", **keys)


def shooters(events):
    return [(shot["piece"], shot["overwatch"]) for shot in of_type(events, "shot")]


def test_the_stealers_side_shoots_with_sustained_fire():
    game = stealer_turn("M..T", M=terminator(WEST), T=traitor())
    assert needed(rolling(game, [1, 5, 1, 5], "T shoot 0,0", "T shoot 0,0")) == [6, 5]
    assert ids(game) == ["T"]


def test_its_overwatch_lasts_through_the_marines_next_phase_and_no_longer():
    game = stealer_turn("M...T", M=terminator(WEST), T=traitor())
    play(game, "T overwatch", "end_turn")
    assert shooters(rolling(game, [1, 2], "M move 1,0")) == [("T", True)]
    end_phases(game, 1)
    assert gun(game, "T") == []


def test_overwatch_never_fires_in_its_own_sides_phase():
    game = stealer_turn("M....T", M=terminator(EAST), T=traitor(), cp=2)
    play(game, "T overwatch")
    events = play(game, "M move 1,0", "pass")
    assert (shooters(events), gun(game, "T"), asked(game)) == (
        [],
        ["overwatch"],
        ("stealers", "act"),
    )


@pytest.mark.rule("bible.move-fire")
@pytest.mark.parametrize(
    ("answer", "roll", "shots"),
    [
        ("M shoot 4,0", [6, 1], [("M", False)]),
        ("M shoot 4,0", [1, 2, 1, 2], [("M", False), ("T", True)]),
        ("pass", [1, 2], [("T", True)]),
    ],
)
def test_a_step_and_its_shot_come_before_overwatch_which_then_fires_once(answer, roll, shots):
    game = position("M...T", M=terminator(EAST), T=traitor(overwatch=True))
    rolling(game, [], "M move 1,0")
    assert shooters(rolling(game, roll, answer)) == shots


@pytest.mark.rule("bible.reactions")
def test_the_stealers_side_reacts_after_the_step_and_its_shot():
    game = position("M...T", M=terminator(EAST), T=traitor(), cp=1)
    rolling(game, [1, 2], "M move 1,0", "M shoot 4,0")
    assert asked(game) == ("stealers", "react")
    rolling(game, [1, 2], "T shoot 1,0")
    assert asked(game) == ("marines", "act")


@pytest.mark.rule("bible.reactions")
def test_a_watcher_may_step_out_of_a_gunmans_sight():
    game = stealer_turn(".####\nM...T", M=terminator("north"), T=traitor(), cp=1)
    rolling(game, [1, 2], "T shoot 0,1", "M move 0,0")
    assert legal(game, "T shoot") == set()


@pytest.mark.rule("bible.jam")
def test_its_bolters_jam_too():
    game = position("M...T", M=terminator(WEST), T=traitor(overwatch=True))
    rolling(game, [3, 3], "M move 1,0")
    assert gun(game, "T") == ["jammed"]
