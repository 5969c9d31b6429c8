"""Sight from one level to the next, through a ladder's hole or a pitfall."""

from typing import Final

from hulkcore.kernels import grid, sight
from hulkcore.kernels.layout import LEVEL_RANGE, NOWHERE, Square
from hulkcore.rules import ground, roster, squares, state
from hulkcore.rules.terms import Side

FURTHEST: Final = 2
"""In rows or columns: from beside a hole to the square beyond its other end."""


def are_apart(g: state.Game, one: Square, other: Square) -> bool:
    """Whether both are on the board, and on different levels."""
    if not g.mission.has_levels or one == NOWHERE or other == NOWHERE:
        return False
    return g.board.tiles[one].level != g.board.tiles[other].level


def sees(g: state.Game, viewer: state.Piece, square: Square, vacated: Square) -> bool:
    """For a viewer with eyes."""
    rise = g.board.tiles[square].level - g.board.tiles[viewer.at].level
    if rise not in (1, -1) or grid.distance(g.board, viewer.at, square) > FURTHEST + LEVEL_RANGE:
        return False
    upper = square if rise > 0 else viewer.at
    for hole in squares.listed(g.board.adjacent, upper):
        if _sees_through(g, viewer, square, hole, vacated):
            return True
    return _sees_through(g, viewer, square, upper, vacated)


def _sees_through(
    g: state.Game, viewer: state.Piece, square: Square, hole: Square, vacated: Square
) -> bool:
    return ground.has(g, hole, ground.HOLE) and sight.sees_through(
        g.board, g.floor, viewer.at, viewer.facing, square, hole, vacated
    )


def sees_a_blip(g: state.Game, viewer: state.Piece) -> bool:
    for piece in roster.of_side(g, Side.STEALERS):
        if piece.at != NOWHERE and roster.is_blip(g, piece) and sees(g, viewer, piece.at, NOWHERE):
            return True
    return False
