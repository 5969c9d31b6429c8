"""Opening, closing and destroying doors."""

import pytest

from tests.rules.helpers import doors, ids
from tests.support import (
    EAST,
    WEST,
    blip,
    dice,
    genestealer,
    legal,
    piece,
    play,
    position,
    refusal,
    sergeant,
    terminator,
)

RING = "+++\n+X+\n+++"


@pytest.mark.parametrize(("unit", "side"), [(terminator, "marines"), (genestealer, "stealers")])
def test_a_model_reaches_the_three_doors_in_front_of_it(unit, side):
    game = position(RING, X=unit(EAST), turn_of=side)
    assert legal(game, "X open") == {f"X open_door 2,{y}" for y in range(3)}
    assert refusal(game, "X open_door 1,0") == "not_in_front"


def test_a_blip_reaches_all_eight():
    assert len(legal(position(RING, X=blip(), turn_of="stealers"), "X open")) == 8


def test_a_door_that_touches_only_by_a_corner_is_out_of_reach():
    game = position("M#\n#+", M=terminator(EAST))
    assert refusal(game, "M open_door 1,1") == "not_adjacent"


@pytest.mark.parametrize(
    ("unit", "side", "points"),
    [(terminator(EAST), "marines", 4), (genestealer(EAST), "stealers", 6), (blip(), "stealers", 6)],
)
def test_opening_and_closing_cost_1_each(unit, side, points):
    game = position("X+", X=unit, turn_of=side)
    assert refusal(game, "X close_door 1,0") == "no_open_door"
    play(game, "X open_door 1,0")
    assert doors(game) == ["open"]
    assert "X move 1,0" in legal(game)
    assert refusal(game, "X open_door 1,0") == "no_closed_door"
    play(game, "X close_door 1,0")
    assert (doors(game), piece(game, "X")["ap"]) == (["closed"], points - 2)


@pytest.mark.parametrize("unit", [terminator(WEST), genestealer(EAST), blip()])
def test_a_door_does_not_close_on_a_piece(unit):
    game = position("/G", G=genestealer(WEST), X={**unit, "at": [0, 0]}, turn_of="stealers")
    assert refusal(game, "G close_door 0,0") == "occupied"
    assert legal(game, "G close") == set()


@pytest.mark.parametrize(("roll", "state"), [((5, 5), "closed"), ((2, 6), "destroyed")])
def test_a_bolter_destroys_a_door_on_a_6(roll, state):
    game = position("M..+", M=terminator(EAST))
    with dice(game, *roll):
        play(game, "M shoot 3,0")
    assert doors(game) == [state]


@pytest.mark.parametrize(
    ("unit", "side", "roll", "state"),
    [
        (terminator, "marines", [5], "closed"),
        (terminator, "marines", [6], "destroyed"),
        (sergeant, "marines", [4], "closed"),
        (sergeant, "marines", [5], "destroyed"),
        (sergeant, "marines", [6], "destroyed"),
        (genestealer, "stealers", [5, 5, 5], "closed"),
        (genestealer, "stealers", [1, 6, 1], "destroyed"),
    ],
)
def test_a_door_falls_to_an_assault_score_of_6_or_more(unit, side, roll, state):
    game = position("X+", X=unit(EAST), turn_of=side)
    with dice(game, *roll):
        play(game, "X assault 1,0")
    assert (doors(game), ids(game)) == ([state], ["X"])


def test_a_destroyed_door_is_floor_for_good():
    game = position("M+.", M=terminator(EAST))
    with dice(game, 6):
        play(game, "M assault 1,0")
    assert refusal(game, "M close_door 1,0") == "no_open_door"
    assert [2, 0] in game.sight("M")["visible"]
    assert "M move 1,0" in legal(game)
