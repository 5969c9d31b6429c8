"""Bulkheads: doors that no ordinary attack harms, each worked in its own way."""

from typing import Final

from hulkcore.kernels import grid
from hulkcore.kernels.layout import DIRECTIONS, NOWHERE, Square
from hulkcore.rules import melee, refusals, roster, squares, state, tables
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import Bulkhead, Kind, Side

_HEAVY_WORK: Final = 4
"""The points to work an engineered bulkhead, or to cut through a welded one."""
_QUICK_CUT: Final = 2
BLOWN_UP_ON: Final = 5
"""These two are for rules under which `bulkheads_break`."""


def kind_at(g: state.Game, doorway: Square) -> tables.Door:
    return g.mission.door_kinds[g.mission.door_at[doorway]]


def is_closed_at(g: state.Game, square: Square) -> bool:
    return squares.has_closed_door(g, square) and kind_at(g, square).bulkhead != Bulkhead.NONE


def judge_cutting(g: state.Game, attacker: state.Piece, doorway: Square) -> Verdict:
    if g.mission.rules.bulkheads_break:
        cuts = melee.weapon(g, attacker).cuts_doors
        return _QUICK_CUT if cuts else roster.listed_cost(g, attacker, Kind.ASSAULT)
    is_welded = kind_at(g, doorway).bulkhead == Bulkhead.WELDED
    if is_welded and melee.weapon(g, attacker).cuts_doors:
        return _HEAVY_WORK
    return refusals.refuse(Refusal.BULKHEAD)


def judge_working(g: state.Game, piece: state.Piece, doorway: Square, deed: Kind) -> Verdict:
    """The cost to open or close a door that the piece can reach."""
    door = kind_at(g, doorway)
    is_marine = piece.side == Side.MARINES
    is_allowed = door.bulkhead != Bulkhead.WELDED
    if door.bulkhead == Bulkhead.ENGINEERED:
        if roster.profile(g, piece).servo_arms:
            return _HEAVY_WORK
        is_allowed = False
    elif door.bulkhead == Bulkhead.SEALING:
        may_seal = is_marine or g.mission.rules.stealers_seal_bulkheads
        is_allowed = may_seal and deed == Kind.CLOSE_DOOR
    elif door.bulkhead == Bulkhead.TERMINAL:
        is_allowed = is_marine and piece.at == door.terminal
    elif door.bulkhead == Bulkhead.ONE_WAY:
        is_allowed = _is_on_working_side(g, piece, doorway)
    return roster.listed_cost(g, piece, deed) if is_allowed else refusals.refuse(Refusal.BULKHEAD)


def _is_on_working_side(g: state.Game, piece: state.Piece, doorway: Square) -> bool:
    if piece.at == NOWHERE:
        direction = 2 * g.mission.entries[piece.entry].heading + DIRECTIONS // 2
    else:
        direction = grid.direction(g.board, doorway, piece.at)
    return (direction - 2 * kind_at(g, doorway).worked_from + 1) % DIRECTIONS <= 2
