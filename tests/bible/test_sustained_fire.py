"""What keeps a run of shots going, and what ends it."""

import pytest

from tests.bible.helpers import end_phases, needed, position, rolling, stealer_turn
from tests.rules.helpers import ids
from tests.support import EAST, WEST, genestealer, play, terminator

pytestmark = pytest.mark.rule("bible.sustained")

SHOT, MISS = "M shoot 3,0", [1, 2]


def test_the_score_falls_to_3_and_stays_there():
    game = position("M..G", M=terminator(EAST), G=genestealer(WEST), cp=2)
    assert needed(rolling(game, MISS * 6, *[SHOT] * 6)) == [6, 5, 4, 3, 3, 3]


def test_the_example_in_which_a_command_point_carries_the_run_on():
    game = position("M......G", M=terminator(EAST), G=genestealer(WEST), cp=1)
    play(game, "M move 1,0", "M overwatch")
    rolling(game, [1, 5, 4, 5], "M shoot 7,0", "M shoot 7,0")
    assert ids(game) == ["M"]


@pytest.mark.parametrize(
    ("between", "roll"),
    [
        ("M open_door 1,3", []),
        ("M shoot 1,2", MISS),
        ("M assault 1,2", [1]),
        ("N turn west", []),
    ],
)
def test_another_action_target_or_active_marine_ends_the_run(between, roll):
    marines = {"M": terminator(EAST), "N": terminator(EAST)}
    game = position("..G\n...\nM+.\n.+N", **marines, G=genestealer(WEST), cp=2)
    rolling(game, MISS + roll, "M shoot 2,0", between)
    assert needed(rolling(game, MISS, "M shoot 2,0")) == [6]


def test_a_run_starts_afresh_in_the_stealers_phase_and_follows_its_target():
    game = position("M....G", M=terminator(EAST), G=genestealer(WEST), cp=2)
    rolling(game, MISS * 2, "M shoot 5,0", "M shoot 5,0")
    end_phases(game, 1)
    actions = "G move 4,0", "M shoot 4,0", "G move 3,0", "M shoot 3,0"
    assert needed(rolling(game, MISS * 2, *actions)) == [6, 5]


def test_a_run_of_reactions_ends_with_the_stealers_phase():
    game = stealer_turn("M...G", M=terminator(EAST), G=genestealer(WEST), cp=1)
    rolling(game, MISS, "G move 3,0", SHOT)
    end_phases(game, 1)
    assert needed(rolling(game, MISS, SHOT)) == [6]
