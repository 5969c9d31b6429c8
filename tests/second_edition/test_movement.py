"""The table of costs, steps, turns and blocked diagonals."""

import pytest

from tests.rules.helpers import cost
from tests.second_edition.helpers import position, stealers_phase
from tests.support import (
    EAST,
    NORTH,
    SOUTH,
    WEST,
    blip,
    flamer,
    genestealer,
    legal,
    piece,
    play,
    refusal,
    sergeant,
    terminator,
)

ROOM = "...\n.X.\n..."


def costs_around(game):
    """Of a step to each square of the room, row by row."""
    moves = [[f"X move {x},{y}" for x in range(3)] for y in range(3)]
    return " ".join(
        "".join(str(cost(game, move)) if move in legal(game) else "-" for move in row)
        for row in moves
    )


@pytest.mark.rule("2e.move", "2e.ap-table")
@pytest.mark.parametrize(
    ("unit", "side", "expected"),
    [
        (terminator(NORTH), "marines", "111 --- 222"),
        (sergeant(EAST), "marines", "2-1 2-1 2-1"),
        (flamer(SOUTH), "marines", "222 --- 111"),
        (genestealer(NORTH), "stealers", "111 1-1 222"),
        (genestealer(WEST), "stealers", "112 1-2 112"),
        (blip(), "stealers", "111 1-1 111"),
    ],
)
def test_the_cost_of_a_step_each_way(unit, side, expected):
    assert costs_around(position(ROOM, X=unit, turn_of=side)) == expected


@pytest.mark.rule("2e.ap-table")
@pytest.mark.parametrize(
    ("unit", "side", "expected"),
    [
        (terminator(EAST), "marines", {"turn north": 1, "turn west": 2, "overwatch": 2}),
        (terminator(EAST), "marines", {"shoot 1,0": 1, "assault 1,0": 1}),
        (terminator(EAST), "marines", {"open_door 1,0": 1, "close_door 1,1": 1}),
        (terminator(EAST, jammed=True), "marines", {"clear_jam": 1}),
        (flamer(EAST, ammo=1), "marines", {"flame 1,1": 2, "reload": 4, "assault 1,0": 1}),
        (genestealer(EAST), "stealers", {"turn north": 0, "turn west": 1, "assault 1,0": 1}),
        (genestealer(EAST), "stealers", {"open_door 1,0": 1, "close_door 1,1": 1}),
        (blip(), "stealers", {"open_door 1,0": 1, "close_door 1,1": 1}),
    ],
)
def test_the_cost_of_every_other_action(unit, side, expected):
    game = position("X+\n./", X=unit, turn_of=side)
    assert {action: cost(game, f"X {action}") for action in expected} == expected


@pytest.mark.rule("2e.ap-table")
@pytest.mark.parametrize(
    ("unit", "side", "own"),
    [
        (terminator(EAST), "marines", "turn assault shoot overwatch"),
        (terminator(EAST, overwatch=True), "marines", "turn assault shoot"),
        (flamer(EAST, ammo=1), "marines", "turn assault flame reload"),
        (genestealer(EAST), "stealers", "turn assault"),
        (blip(), "stealers", "convert"),
    ],
)
def test_nobody_has_an_action_that_the_table_does_not_give_him(unit, side, own):
    game = position("X+\n./", X=unit, turn_of=side)
    offered = {action["type"] for action in game.legal_actions()}
    assert offered == {"end_turn", "move", "open_door", "close_door", *own.split()}


@pytest.mark.rule("2e.move")
def test_a_sidestep_keeps_a_genestealers_facing_and_takes_a_marine_three_points():
    game = position("M#G\n.#.", M=terminator(EAST), G=genestealer(WEST))
    assert refusal(game, "M move 0,1") == "no_sidestep"
    play(game, "M turn south", "M move 0,1", "M turn east")
    assert piece(game, "M")["ap"] == 1
    play(game, "end_turn", "G move 2,1")
    assert (piece(game, "G")["facing"], piece(game, "G")["ap"]) == (WEST, 5)


@pytest.mark.rule("2e.move")
def test_two_quarter_turns_make_no_free_half_turn():
    game = stealers_phase("G.", G=genestealer(SOUTH))
    play(game, "G turn east")
    assert cost(game, "G turn north") == 1
    play(game, "G move 1,0")
    assert cost(game, "G turn north") == 0


@pytest.mark.rule("2e.move")
def test_a_model_a_blip_or_a_closed_door_fills_its_square():
    game = stealers_phase(".H.\nBG+\n./.", G=genestealer(NORTH), H=genestealer(NORTH), B=blip())
    assert refusal(game, "G move 1,0") == refusal(game, "G move 0,1") == "occupied"
    assert refusal(game, "G move 2,1") == "door_in_the_way"
    assert "G move 1,2" in legal(game)


@pytest.mark.rule("2e.diagonals")
@pytest.mark.parametrize(
    ("mover", "obstacle"),
    [
        (genestealer(EAST), terminator(SOUTH)),
        (genestealer(WEST), blip()),
        (blip(), genestealer(EAST)),
    ],
)
def test_a_diagonal_is_blocked_only_from_both_sides(mover, obstacle):
    def beside(mark):
        return stealers_phase(f"X{mark}\nY.", X=mover, Y=obstacle)

    assert refusal(beside("#"), "X move 1,1") == "diagonal_blocked"
    assert refusal(beside("+"), "X move 1,1") == "diagonal_blocked"
    assert "X move 1,1" in legal(beside("."))


@pytest.mark.rule("2e.diagonals")
@pytest.mark.parametrize(("beside", "is_free"), [("#", False), (".", True)])
def test_fire_counts_as_one_side(beside, is_free):
    game = position(f"F.\n{beside}.", F=flamer(EAST))
    play(game, "F flame 1,0", "pass")
    assert ("F move 1,1" in legal(game)) == is_free
