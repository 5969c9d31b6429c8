"""A marine makes an entry area safe from beside it, where the mission allows."""

from hulkcore.kernels import grid
from hulkcore.kernels.layout import NOT_ADJACENT, Square
from hulkcore.rules import actions, aims, entries, refusals, roster, squares, state, tables, vision
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import Action, Kind, Side


def judge(g: state.Game, piece: state.Piece, action: Action) -> Verdict:
    if piece.side != Side.MARINES:
        return refusals.refuse(Refusal.UNIT_CANNOT)
    if not g.mission.rules.secure_entries:
        return refusals.refuse(Refusal.NOT_SECURABLE)
    if entries.is_sealed(g, actions.entry(action)):
        return refusals.refuse(Refusal.ENTRY_SEALED)
    if not _is_beside(g, piece.at, action):
        return refusals.refuse(Refusal.NOT_ADJACENT)
    onto = g.mission.entries[actions.entry(action)].onto
    is_blocked = squares.is_occupied(g, onto) or squares.has_closed_door(g, onto)
    if is_blocked or not vision.sees(g, piece, onto):
        return refusals.refuse(Refusal.OUT_OF_SIGHT)
    return roster.listed_cost(g, piece, Kind.SECURE)


def fits(g: state.Game, profile: tables.Profile, spot: int, action: Action) -> bool:
    return _is_beside(g, aims.square_of(spot), action)


def _is_beside(g: state.Game, square: Square, action: Action) -> bool:
    onto = g.mission.entries[actions.entry(action)].onto
    return grid.direction(g.board, square, onto) != NOT_ADJACENT
