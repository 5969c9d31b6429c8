"""Fire as markers that lie on squares, in stacks, and under templates of two squares by two."""

from typing import Final

from hulkcore.kernels import grid
from hulkcore.kernels.layout import CLOSED_DOOR, DIRECTIONS, NOWHERE, Facing, Square
from hulkcore.rules import state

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
    if grid.is_pinched(g.board, g.floor, origin, direction, CLOSED_DOOR):
        return NOWHERE
    return grid.neighbour(g.board, origin, direction)


def lay(g: state.Game, origin: Square, corner: Facing, count: int) -> None:
    """Only a template that lies exactly on another adds to its depth."""
    stack = _stack_of(g, origin, corner)
    is_stacked = True
    for number in range(PARTS):
        square = part(g, origin, corner, number)
        if square != NOWHERE:
            is_stacked &= g.flames[square].depth > 0 and g.flames[square].stack == stack
    for number in range(PARTS):
        square = part(g, origin, corner, number)
        if square != NOWHERE:
            flames = g.flames[square]
            flames.stack = stack
            depth = flames.depth + count if is_stacked else max(flames.depth, count)
            flames.depth = min(depth, DEEPEST)


def _stack_of(g: state.Game, origin: Square, corner: Facing) -> int:
    first = origin
    size = 0
    for number in range(PARTS):
        square = part(g, origin, corner, number)
        if square != NOWHERE:
            first = min(first, square)
            size += 1
    return first * PARTS + size
