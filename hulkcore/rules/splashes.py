"""Ordnance that strikes a whole section, on both sides of any door in it."""

from hulkcore.kernels import grid
from hulkcore.kernels.layout import FACINGS, NOWHERE, Square
from hulkcore.rules import malfunctions, refusals, squares, state, strikes, tables, traits
from hulkcore.rules.refusals import Refusal, Verdict


def judge(g: state.Game, shooter: state.Piece, weapon: tables.Gun, square: Square) -> Verdict:
    if squares.section(g, square) == squares.section(g, shooter.at):
        return refusals.refuse(Refusal.OWN_SECTION)
    if weapon.thrown and not _do_sections_meet(g, shooter.at, square):
        return refusals.refuse(Refusal.NOT_ADJACENT)
    if weapon.dice > 0 and traits.would_hit_a_friend(g, shooter, square, False):
        return refusals.refuse(Refusal.FRIEND_IN_THE_WAY)
    return refusals.FREE


def _do_sections_meet(g: state.Game, one: Square, other: Square) -> bool:
    """Edge to edge."""
    for square in squares.listed(g.board.sections, squares.section(g, one)):
        for facing in range(FACINGS):
            beside = grid.neighbour(g.board, square, 2 * facing)
            if beside != NOWHERE and squares.section(g, beside) == squares.section(g, other):
                return True
    return False


def run(g: state.Game, frame: state.Frame) -> None:
    """The square that was aimed at has had its roll. `frame.remaining` is the weapon."""
    weapon = g.mission.ordnance[frame.remaining]
    for square in squares.listed(g.board.sections, squares.section(g, frame.square)):
        if square != frame.square and strikes.can_strike(g, weapon, square):
            needed = strikes.needed_at(g, weapon, square)
            malfunctions.blast(g, g.pieces[frame.piece], square, needed)
