"""Seeing over a friend who kneels, and models that are hard to see from afar."""

from hulkcore.kernels import grid, sight
from hulkcore.kernels.layout import NOWHERE, Square
from hulkcore.rules import refusals, roster, squares, state
from hulkcore.rules.armies import troopers
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import Side


def _kneeler_ahead(g: state.Game, viewer: state.Piece) -> Square:
    if not g.mission.has_armies:
        return NOWHERE
    ahead = grid.neighbour(g.board, viewer.at, 2 * viewer.facing)
    if ahead == NOWHERE or not squares.is_occupied(g, ahead):
        return NOWHERE
    friend = squares.occupant(g, ahead)
    return ahead if friend.side == viewer.side and troopers.of(g, friend).kneeling else NOWHERE


def sees_past(g: state.Game, viewer: state.Piece, square: Square) -> bool:
    """Over a friend who kneels, or through an enemy whom he cannot see."""
    low = _kneeler_ahead(g, viewer)
    if low != NOWHERE and sight.sees(g.board, g.floor, viewer.at, viewer.facing, square, low):
        return True
    if not g.mission.has_invisibles or not g.board.only_the_seen_block:
        return False
    for enemy in roster.of_side(g, roster.enemy_of(viewer.side)):
        is_unseen = enemy.at != NOWHERE and is_invisible(g, viewer.at, enemy.at)
        if is_unseen and sight.sees(g.board, g.floor, viewer.at, viewer.facing, square, enemy.at):
            return True
    return False


def sees_a_blip_past(g: state.Game, viewer: state.Piece) -> bool:
    if _kneeler_ahead(g, viewer) == NOWHERE and not g.mission.has_invisibles:
        return False
    for piece in roster.of_side(g, Side.STEALERS):
        is_a_blip = piece.at != NOWHERE and roster.is_blip(g, piece)
        if is_a_blip and sees_past(g, viewer, piece.at):
            return True
    return False


def is_invisible(g: state.Game, origin: Square, square: Square) -> bool:
    if not g.mission.has_armies or not squares.is_occupied(g, square):
        return False
    limit = troopers.drill(g, squares.occupant(g, square)).unseen_beyond
    return limit > 0 and grid.distance(g.board, origin, square) > limit


def judge_stealth(g: state.Game, shooter: state.Piece, square: Square, distance: int) -> Verdict:
    if g.mission.has_armies and troopers.holds_an_enemy(g, shooter.side, square):
        limit = troopers.drill(g, squares.occupant(g, square)).stealth
        if 0 < limit < distance:
            return refusals.refuse(Refusal.OUT_OF_RANGE, distance, limit)
    return refusals.FREE
