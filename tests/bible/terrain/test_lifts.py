"""Lifts, and their doors that close themselves."""

import pytest

from tests.bible.helpers import armed, end_phases, rolling
from tests.bible.terrain.helpers import site, terrain
from tests.rules.helpers import doors, ids, losses
from tests.support import EAST, WEST, genestealer, legal, play, terminator

pytestmark = pytest.mark.rule("bible.board.lifts")


def lift(diagram, **keys):
    car = {"squares": [[2, 0], [3, 0]], "door": [1, 0]}
    return site(diagram, sections="aabb", lifts=[car], **keys)


def state(game):
    return terrain(game, "lift")[2, 0]


def test_behind_its_closed_door_it_is_safe():
    game = lift("M+..", M=terminator(EAST))
    assert legal(game, "M shoot") == {"M shoot 1,0"}


def test_it_outlasts_its_door_and_then_falls_to_a_doors_roll():
    game = lift("M+..", M=terminator(EAST))
    rolling(game, [6, 1], "M shoot 1,0")
    rolling(game, [5, 5], "M shoot 2,0")
    assert (doors(game), state(game)) == (["destroyed"], "intact")
    rolling(game, [6, 1], "M shoot 2,0")
    assert state(game) == "destroyed"


@pytest.mark.parametrize(("roll", "result"), [(5, "intact"), (6, "destroyed")])
def test_it_can_be_battered_from_its_open_door(roll, result):
    game = lift("M+..", M=terminator(EAST))
    rolling(game, [roll], "M open_door 1,0", "M move 1,0", "M assault 2,0")
    assert state(game) == result


each_side = pytest.mark.parametrize(
    ("model", "side"), [(terminator(EAST), "marines"), (genestealer(EAST), "stealers")]
)


@each_side
def test_its_door_closes_at_the_end_of_the_turn_of_whoever_opened_it(model, side):
    game = lift("P+..", turn_of=side, P=model)
    play(game, "P open_door 1,0", "P move 1,0", "P move 2,0")
    assert doors(game) == ["open"]
    end_phases(game, 1)
    assert (doors(game), ids(game)) == (["closed"], ["P"])


@each_side
def test_it_crushes_whoever_stands_in_it(model, side):
    game = lift("P+..", turn_of=side, P=model)
    play(game, "P open_door 1,0", "P move 1,0")
    end_phases(game, 1)
    assert (doors(game), ids(game), losses(game, side)) == (["closed"], [], 1)


def test_a_destroyed_door_crushes_nobody():
    game = lift("M+..", M=armed(EAST, "chain-fist"))
    play(game, "M assault 1,0", "M move 1,0")
    end_phases(game, 2)
    assert (doors(game), ids(game)) == (["destroyed"], ["M"])


@pytest.mark.parametrize(("roll", "result"), [(4, "intact"), (5, "destroyed")])
def test_a_blast_at_a_target_inside_also_rolls_once_for_the_lift(roll, result):
    game = lift("M/.G", M=armed(EAST, "grenade-plasma"), G=genestealer(WEST))
    rolling(game, [roll, roll], "M fire 3,0 grenade-plasma")
    assert (ids(game), state(game)) == (["M"], result)


def test_a_shot_at_a_target_inside_does_not():
    game = lift("M/.G", M=terminator(EAST), G=genestealer(WEST))
    rolling(game, [6, 6], "M shoot 3,0")
    assert (ids(game), state(game)) == (["M"], "intact")


@pytest.mark.parametrize(("roll", "result"), [(5, "intact"), (6, "destroyed")])
def test_fire_destroys_it_on_a_6(roll, result):
    game = lift("M/..", M=armed(EAST, "heavy-flamer"))
    rolling(game, [roll], "M flame 2,0")
    assert state(game) == result


def test_once_it_is_destroyed_it_takes_nobody_away_and_its_door_stays_open():
    game = lift("N/M.", M=terminator(EAST), N=terminator(EAST), exits=[{"at": [2, 0]}])
    assert "M exit" in legal(game)
    rolling(game, [6, 1], "M shoot 3,0")
    assert "M exit" not in legal(game)
    end_phases(game, 2)
    assert doors(game) == ["open"]
