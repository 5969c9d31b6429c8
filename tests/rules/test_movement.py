"""Steps and turns, and what they cost."""

import pytest

from tests.rules.helpers import cost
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
    position,
    refusal,
    terminator,
)

AROUND = [(1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2), (0, 1), (0, 0)]
"""Clockwise from north, around the middle of ROOM."""
ROOM = "...\n.X.\n..."


def step_costs(game):
    moves = [f"X move {x},{y}" for x, y in AROUND]
    return [cost(game, move) if move in legal(game) else None for move in moves]


def test_a_marine_pays_1_forward_and_2_backward_and_cannot_sidestep():
    game = position(ROOM, X=terminator(NORTH))
    assert step_costs(game) == [1, 1, None, 2, 2, 2, None, 1]
    assert refusal(game, "X move 2,1") == "no_sidestep"


def test_a_genestealer_may_also_sidestep_for_2():
    game = position(ROOM, X=genestealer(EAST), turn_of="stealers")
    assert step_costs(game) == [2, 1, 1, 1, 2, 2, 2, 2]


def test_a_blip_pays_1_in_any_direction_and_never_turns():
    game = position(ROOM, X=blip(), turn_of="stealers")
    assert step_costs(game) == [1] * 8
    assert refusal(game, "X turn east") == "unit_cannot"


def test_a_step_keeps_the_facing():
    game = position(ROOM, X=terminator(NORTH))
    play(game, "X move 2,2")
    moved = piece(game, "X")
    assert (moved["at"], moved["facing"], moved["ap"]) == ([2, 2], NORTH, 2)


@pytest.mark.parametrize(
    ("diagram", "action", "code"),
    [
        ("MX.", "M move 1,0", "occupied"),
        ("MX.", "M move 2,0", "not_adjacent"),
        ("M+X", "M move 1,0", "door_in_the_way"),
        ("M#X", "M move 1,0", "no_floor"),
    ],
)
def test_nothing_steps_onto_or_through_a_piece_a_door_or_a_wall(diagram, action, code):
    assert refusal(position(diagram, M=terminator(EAST), X=terminator(EAST)), action) == code


@pytest.mark.parametrize("diagram", ["MX\n#.", "MX\n+.", "M+X\n+.#", "M+X\n#.#"])
def test_a_diagonal_between_two_blocked_squares_is_barred(diagram):
    game = position(diagram, M=terminator(EAST), X=terminator(EAST))
    assert refusal(game, "M move 1,1") == "diagonal_blocked"


def test_a_diagonal_between_two_pieces_is_barred():
    game = position("MX\nG.", M=terminator(EAST), X=terminator(EAST), G=genestealer(EAST))
    assert refusal(game, "M move 1,1") == "diagonal_blocked"


def test_squares_that_touch_only_at_a_corner_are_not_adjacent():
    assert refusal(position("M#\n#.", M=terminator(EAST)), "M move 1,1") == "not_adjacent"


@pytest.mark.parametrize("diagram", ["MX\n..", "M.X\n#.#", "M/X\n+.#"])
def test_a_diagonal_with_one_free_side_is_open(diagram):
    assert "M move 1,1" in legal(position(diagram, M=terminator(EAST), X=terminator(EAST)))


def test_fire_beside_a_diagonal_does_not_bar_it():
    game = position("F.\n#.", sections="ab\n#c", F=flamer(EAST))
    play(game, "F flame 1,0")
    assert "F move 1,1" in legal(game)


def test_a_marine_pays_1_for_a_quarter_turn_and_2_for_a_half():
    game = position(ROOM, X=terminator(NORTH))
    assert [cost(game, f"X turn {facing}") for facing in (EAST, SOUTH, WEST)] == [1, 2, 1]
    assert refusal(game, "X turn north") == "already_facing"


def test_a_genestealer_turns_a_quarter_for_nothing_and_a_half_for_1():
    game = position(ROOM, X=genestealer(NORTH), turn_of="stealers")
    assert [cost(game, f"X turn {facing}") for facing in (EAST, SOUTH, WEST)] == [0, 1, 0]


def test_a_quarter_turn_straight_after_a_free_one_costs_1():
    game = position(ROOM, X=genestealer(NORTH), turn_of="stealers")
    left = []
    for action in ("turn east", "turn south", "turn west", "move 0,1", "turn north"):
        play(game, f"X {action}")
        left.append(piece(game, "X")["ap"])
    assert left == [6, 5, 5, 4, 4]


def test_the_active_genestealer_has_one_free_turn_at_0_points():
    game = position("G......", G=genestealer(EAST), turn_of="stealers")
    play(game, *(f"G move {x},0" for x in range(1, 7)))
    assert legal(game, "G") == {"G turn north", "G turn south"}
    play(game, "G turn north")
    assert legal(game, "G") == set()


def test_last_turns_free_turn_is_forgotten():
    game = position("G#M", G=genestealer(EAST), M=terminator(EAST), turn_of="stealers")
    play(game, "G turn north", "end_turn", "end_turn")
    assert cost(game, "G turn west") == 0
