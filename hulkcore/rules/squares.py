"""What stands on a square, and the board's lists of squares."""

from collections.abc import Iterator
from typing import Final

from hulkcore.kernels import grid
from hulkcore.kernels.layout import (
    CLOSED_DOOR,
    FACINGS,
    FIRE,
    NOWHERE,
    PIECE,
    REACHED,
    Section,
    Square,
    SquareLists,
)
from hulkcore.rules import state
from hulkcore.rules.terms import Side

BARRIER: Final = 1
"""Its bit in `Game.barriers`."""


def listed(lists: SquareLists, key: int) -> Iterator[Square]:
    for index in range(lists.starts[key], lists.starts[key + 1]):
        yield lists.squares[index]


def count_listed(lists: SquareLists, key: int) -> int:
    return lists.starts[key + 1] - lists.starts[key]


def nth_listed(lists: SquareLists, key: int, number: int) -> Square:
    return lists.squares[lists.starts[key] + number]


def section(g: state.Game, square: Square) -> Section:
    return g.board.tiles[square].section


def do_sections_meet(g: state.Game, one: Square, other: Square) -> bool:
    """Edge to edge."""
    for square in listed(g.board.sections, section(g, one)):
        for facing in range(FACINGS):
            beside = grid.neighbour(g.board, square, 2 * facing)
            if beside != NOWHERE and section(g, beside) == section(g, other):
                return True
    return False


def is_occupied(g: state.Game, square: Square) -> bool:
    return g.floor.cells[square] & PIECE != 0


def holds_one_of(g: state.Game, side: Side, square: Square) -> bool:
    return is_occupied(g, square) and occupant(g, square).side == side


def holds_a_foe_of(g: state.Game, piece: state.Piece, square: Square) -> bool:
    return is_occupied(g, square) and occupant(g, square).side != piece.side


def has_closed_door(g: state.Game, square: Square) -> bool:
    return g.floor.cells[square] & CLOSED_DOOR != 0


def is_burning(g: state.Game, square: Square) -> bool:
    return g.floor.cells[square] & FIRE != 0


def was_reached(g: state.Game, square: Square) -> bool:
    """By `flames.spread`, whose mark it takes off."""
    is_marked = g.floor.cells[square] & REACHED != 0
    g.floor.cells[square] &= ~REACHED
    return is_marked


def has_barrier(g: state.Game, square: Square) -> bool:
    return len(g.barriers.cells) > 0 and g.barriers.cells[square] & BARRIER != 0


def has_markers(g: state.Game, square: Square) -> bool:
    """Of fire, whether or not it has taken hold."""
    return len(g.flames) > 0 and g.flames[square].depth > 0


def occupant(g: state.Game, square: Square) -> state.Piece:
    return g.pieces[g.occupants[square]]
