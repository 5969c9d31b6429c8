"""Which models command points reach, and the points that a Farseer gives to one squad."""

from hulkcore.kernels.layout import NOWHERE
from hulkcore.rules import log, roster, squares, state
from hulkcore.rules.armies import troopers
from hulkcore.rules.events import Happening


def reaches(g: state.Game, piece: state.Piece) -> bool:
    if not g.mission.has_armies:
        return True
    drill = troopers.drill(g, piece)
    return not drill.uncommanded and (not drill.dim or _is_minded(g, piece))


def _is_minded(g: state.Game, piece: state.Piece) -> bool:
    """By a leader in its own section, or in the next."""
    for friend in roster.of_side(g, piece.side):
        is_a_minder = troopers.drill(g, friend).minds or troopers.drill(g, friend).officer
        if not is_a_minder or friend.at == NOWHERE or piece.at == NOWHERE:
            continue
        is_with_it = squares.section(g, friend.at) == squares.section(g, piece.at)
        if is_with_it or squares.do_sections_meet(g, friend.at, piece.at):
            return True
    return False


def bonus_points(g: state.Game, piece: state.Piece) -> int:
    return troopers.of(g, piece).bonus_ap if g.mission.has_armies else 0


def change_bonus(g: state.Game, member: state.Piece, change: int) -> None:
    for friend in roster.of_side(g, member.side):
        if troopers.are_squadmates(g, member, friend):
            troopers.of(g, friend).bonus_ap += change


def spend_bonus(g: state.Game, piece: state.Piece, points: int) -> int:
    """Returns what is still to be paid."""
    paid = min(points, bonus_points(g, piece))
    if paid > 0:
        change_bonus(g, piece, -paid)
        log.note(g, Happening.BONUS_SPENT, piece.slot, amount=paid)
    return points - paid
