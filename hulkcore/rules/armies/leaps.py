"""A leap along a row or a column, over one square that holds an obstacle or a friend."""

from typing import Final

from hulkcore.kernels import grid
from hulkcore.kernels.layout import FACINGS, NOWHERE, Square
from hulkcore.rules import actions, aims, ground, log, movement, refusals, roster, squares, state
from hulkcore.rules.armies import troopers
from hulkcore.rules.events import Happening
from hulkcore.rules.psychic import warp
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import (
    Action,
    Kind,
    Outcome,
)

_OBSTACLES: Final = ground.CRATE | ground.RUBBLE | ground.HOLE | ground.MOLTEN
_CONFINING: Final = ground.SHAFT | ground.CHUTE


def _between(g: state.Game, origin: Square, square: Square) -> Square:
    for facing in range(FACINGS):
        if aims.two_ahead(g, origin, facing) == square:
            return grid.neighbour(g.board, origin, 2 * facing)
    return NOWHERE


def _can_be_cleared(g: state.Game, piece: state.Piece, square: Square) -> bool:
    if square == NOWHERE or ground.has(g, square, _CONFINING):
        return False
    is_shut = squares.has_closed_door(g, square) or squares.has_barrier(g, square)
    if is_shut or squares.is_burning(g, square) or warp.bars(g, piece.at, square):
        return False
    if squares.is_occupied(g, square):
        return squares.occupant(g, square).side == piece.side
    return ground.has(g, square, _OBSTACLES)


def judge(g: state.Game, piece: state.Piece, action: Action) -> Verdict:
    square = actions.square(action)
    if troopers.drill(g, piece).leaps_once and troopers.of(g, piece).used:
        return refusals.refuse(Refusal.ALREADY_USED)
    if not _can_be_cleared(g, piece, _between(g, piece.at, square)):
        return refusals.refuse(Refusal.NO_OBSTACLE)
    if ground.has(g, piece.at, _CONFINING) or ground.has(g, square, ground.SHAFT):
        return refusals.refuse(Refusal.NO_OBSTACLE)
    arrival = movement.judge_arrival(g, piece, square)
    return arrival if arrival < 0 else roster.listed_cost(g, piece, Kind.LEAP)


def leap(g: state.Game, piece: state.Piece, action: Action, outcome: Outcome) -> None:
    troopers.of(g, piece).used |= troopers.drill(g, piece).leaps_once
    log.note(g, Happening.VAULTED, piece.slot, origin=piece.at, at=actions.square(action))
    roster.put(g, piece, actions.square(action))
    movement.arrive(g, piece)
