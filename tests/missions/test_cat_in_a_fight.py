"""The C.A.T. when its carrier is in a close assault."""

import pytest

from tests.missions.helpers import at, cat, ending, rescue
from tests.support import (
    EAST,
    WEST,
    dice,
    genestealer,
    play,
    terminator,
)

HERE, BESIDE = [25, 13], [26, 13]


def fight(turn_of, marine=EAST, stealer=WEST):
    return rescue(
        "M",
        M=at(terminator(marine), *HERE),
        N=at(terminator(EAST), 31, 9),
        G=at(genestealer(stealer), *BESIDE),
        turn_of=turn_of,
    )


FIGHTS_NOT_LOST = {
    "attacks and wins": ("marines", EAST, "M assault 26,13", (6, 1, 1, 1)),
    "attacks and ties": ("marines", EAST, "M assault 26,13", (3, 3, 1, 1)),
    "defends and wins": ("stealers", EAST, "G assault 25,13", (1, 1, 1, 6)),
    "defends and ties": ("stealers", EAST, "G assault 25,13", (1, 1, 3, 3)),
    "wins facing away": ("stealers", WEST, "G assault 25,13", (1, 1, 1, 6)),
}


@pytest.mark.parametrize("case", FIGHTS_NOT_LOST)
@pytest.mark.parametrize(
    ("die", "after"), [(1, ("M", True)), (2, (None, False)), (3, ("M", False))]
)
def test_a_carrier_who_wins_or_ties_a_fight_rolls_for_it(case, die, after):
    turn_of, facing, action, roll = FIGHTS_NOT_LOST[case]
    game = fight(turn_of, marine=facing)
    with dice(game, *roll, die):
        play(game, action)
    assert cat(game) == (HERE, *after)


FIGHTS_LOST = {
    "killed attacking": ("marines", WEST, "M assault 26,13", (1, 6, 1, 1)),
    "killed defending": ("stealers", WEST, "G assault 25,13", (6, 1, 1, 1)),
    "outscored by a defender who faces away": ("marines", EAST, "M assault 26,13", (1, 6, 1, 1)),
}


@pytest.mark.parametrize("case", FIGHTS_LOST)
@pytest.mark.parametrize("die", [1, 2, 3, 4, 6])
def test_a_carrier_who_loses_a_fight_drops_it(case, die):
    turn_of, facing, action, roll = FIGHTS_LOST[case]
    game = fight(turn_of, stealer=facing)
    with dice(game, *roll, die):
        play(game, action)
    if die == 1:
        assert ending(game) == ("stealers", "cat_destroyed")
    else:
        assert (cat(game), ending(game)) == ((HERE, None, die <= 3), None)


def test_battering_a_door_is_not_a_fight():
    game = rescue("N", N=at(terminator(EAST), *BESIDE))
    with dice(game, 1):
        play(game, "N assault 27,13")
    assert cat(game) == (BESIDE, "N", False)
