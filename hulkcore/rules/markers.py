"""Fire as markers that lie on squares, in stacks, and under templates of two squares by two."""

from typing import Final

from hulkcore.kernels import grid
from hulkcore.kernels.layout import DIRECTIONS, NOWHERE, Facing, Square
from hulkcore.rules import squares, state

NO_CORNER: Final = Facing.NONE
"""A template lies towards the corner that is clockwise from a facing. This is one square."""
PARTS: Final = 4
DEEPEST: Final = 99


def part(g: state.Game, origin: Square, corner: Facing, number: int) -> Square:
    """One of the squares under a template, or NOWHERE. Fire does not get round a shut corner."""
    if number == 0:
        return origin
    if corner == NO_CORNER:
        return NOWHERE
    direction = (2 * corner + number - 1) % DIRECTIONS
    is_diagonal = direction % 2 == 1
    if is_diagonal and _is_shut(g, origin, direction - 1) and _is_shut(g, origin, direction + 1):
        return NOWHERE
    square = grid.neighbour(g.board, origin, direction)
    return NOWHERE if square == NOWHERE or squares.has_barrier(g, square) else square


def _is_shut(g: state.Game, origin: Square, direction: int) -> bool:
    square = grid.neighbour(g.board, origin, direction)
    return square == NOWHERE or squares.has_closed_door(g, square) or squares.has_barrier(g, square)


def lay(g: state.Game, origin: Square, corner: Facing, count: int) -> None:
    """Only a template that lies exactly on another adds to its depth."""
    stack = _stack_of(g, origin, corner)
    beneath = DEEPEST
    for number in range(PARTS):
        square = part(g, origin, corner, number)
        if square != NOWHERE:
            flames = g.flames[square]
            beneath = min(beneath, flames.depth if flames.stack == stack else 0)
    for number in range(PARTS):
        square = part(g, origin, corner, number)
        if square != NOWHERE:
            flames = g.flames[square]
            flames.stack = stack
            flames.depth = max(flames.depth, min(beneath + count, DEEPEST))


def _stack_of(g: state.Game, origin: Square, corner: Facing) -> int:
    first = origin
    size = 0
    for number in range(PARTS):
        square = part(g, origin, corner, number)
        if square != NOWHERE:
            first = min(first, square)
            size += 1
    return first * PARTS + size
