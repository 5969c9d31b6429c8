"""Whether what stands beside a diagonal step blocks it."""

from hulkcore.kernels import grid
from hulkcore.kernels.layout import CLOSED_DOOR, DIRECTIONS, FIRE, NOWHERE, OBSTACLE, PIECE, Facing
from hulkcore.rules import refusals, squares, state
from hulkcore.rules.refusals import Refusal, Verdict


def judge(g: state.Game, piece: state.Piece, direction: int) -> Verdict:
    rules = g.mission.rules
    obstacles = PIECE | CLOSED_DOOR | OBSTACLE | (FIRE if rules.fire_blocks_diagonals else 0)
    if grid.is_pinched(g.board, g.floor, piece.at, direction, obstacles):
        return refusals.refuse(Refusal.DIAGONAL_BLOCKED)
    is_strict = rules.strict_corners and direction % 2 == 1
    if is_strict and (_is_corner(g, piece, direction - 1) or _is_corner(g, piece, direction + 1)):
        return refusals.refuse(Refusal.CUTS_CORNER)
    return refusals.FREE


def backs_round_corner(g: state.Game, piece: state.Piece, direction: int) -> bool:
    """Only a wall makes such a corner. A blip has no back."""
    if piece.facing == Facing.NONE or (direction - 2 * piece.facing) % DIRECTIONS not in (3, 5):
        return False
    left = grid.neighbour(g.board, piece.at, direction - 1)
    return left == NOWHERE or grid.neighbour(g.board, piece.at, direction + 1) == NOWHERE


def _is_corner(g: state.Game, piece: state.Piece, direction: int) -> bool:
    """Anything solid but a friend."""
    square = grid.neighbour(g.board, piece.at, direction)
    if square == NOWHERE or g.floor.cells[square] & (CLOSED_DOOR | OBSTACLE) != 0:
        return True
    if squares.has_barrier(g, square):
        return True
    return squares.holds_a_foe_of(g, piece, square)
