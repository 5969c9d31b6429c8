"""What models see, and what they can aim at."""

from hulkcore.kernels import arcs, grid, sight
from hulkcore.kernels.layout import NOWHERE, Facing, Square
from hulkcore.rules import native, refusals, roster, state
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import Side


def has_eyes(piece: state.Piece) -> bool:
    """A model on the board. A blip has no facing, and sees nothing."""
    return piece.at != NOWHERE and piece.facing != Facing.NONE


@native.exported
def sees(g: state.Game, viewer: state.Piece, square: Square) -> bool:
    return has_eyes(viewer) and sight.sees(
        g.board, g.floor, viewer.at, viewer.facing, square, NOWHERE
    )


def is_seen(g: state.Game, side: Side, square: Square, vacated: Square = NOWHERE) -> bool:
    """Whether any model of the side sees the square, with nobody standing on `vacated`."""
    for viewer in roster.of_side(g, side):
        if has_eyes(viewer) and sight.sees(
            g.board, g.floor, viewer.at, viewer.facing, square, vacated
        ):
            return True
    return False


def sees_a_blip(g: state.Game, side: Side) -> bool:
    for viewer in roster.of_side(g, side):
        if has_eyes(viewer) and sight.sees_any(
            g.board, g.floor, viewer.at, viewer.facing, g.blip_squares
        ):
            return True
    return False


def judge_aim(g: state.Game, shooter: state.Piece, square: Square, reach: int) -> Verdict:
    """Whether the square is in arc, in sight and in range."""
    if not arcs.in_arc(g.board, shooter.at, shooter.facing, square):
        return refusals.refuse(Refusal.OUT_OF_ARC)
    distance = grid.distance(g.board, shooter.at, square)
    if distance > reach:
        return refusals.refuse(Refusal.OUT_OF_RANGE, distance, reach)
    if not sees(g, shooter, square):
        return refusals.refuse(Refusal.OUT_OF_SIGHT)
    return refusals.FREE
