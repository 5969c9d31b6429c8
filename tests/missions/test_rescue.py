"""The exits and endings of Rescue."""

import pytest

from tests.missions.helpers import at, ending, rescue
from tests.rules.helpers import ids
from tests.support import NORTH, SOUTH, dice, flamer, genestealer, play, terminator


def at_the_exit(x=8, **keys):
    return rescue("M", M=at(terminator(NORTH), x, 29), **keys)


@pytest.mark.parametrize("x", [8, 11])
def test_carrying_it_out_by_either_exit_wins_although_no_marine_is_left(x):
    game = at_the_exit(x)
    play(game, "M exit")
    assert ending(game) == ("marines", "cat_rescued")


def test_carrying_it_out_damaged_is_a_draw_although_no_marine_is_left():
    game = rescue([8, 29], M=at(terminator(NORTH), 8, 29))
    with dice(game, 1, 3):
        play(game, "M take cat", "M take cat", "M exit")
    assert ending(game) == (None, "cat_damaged")


def test_a_marine_may_leave_without_it():
    game = at_the_exit(N=at(terminator(NORTH), 11, 29))
    play(game, "N exit")
    assert (ids(game), ending(game)) == (["M"], None)


def test_the_last_marine_leaving_without_it_loses():
    game = rescue([8, 29], M=at(terminator(NORTH), 8, 29))
    play(game, "M exit")
    assert ending(game) == ("stealers", "wiped_out")


def test_the_last_marines_death_loses():
    game = at_the_exit(G=at(genestealer(SOUTH), 8, 28), turn_of="stealers")
    with dice(game, 6, 1, 1, 1, 6):
        play(game, "G assault 8,29")
    assert ending(game) == ("stealers", "wiped_out")


def test_losing_the_flamers_loses_nothing():
    game = at_the_exit(F=at(flamer(NORTH), 31, 9))
    play(game, "F self_destruct")
    assert ending(game) is None
