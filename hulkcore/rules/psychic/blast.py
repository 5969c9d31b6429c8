"""Blast: a door, a crate or rubble flies along a row, and destroys what it meets."""

from typing import Final

from hulkcore.kernels import grid
from hulkcore.kernels.layout import NOWHERE, Facing, Square
from hulkcore.rules import agenda, casualties, ground, log, refusals, squares, state
from hulkcore.rules.events import Happening
from hulkcore.rules.psychic import debris, warp
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import Cause, Step

SQUARES: Final = 6


def heading(g: state.Game, origin: Square, square: Square) -> Facing:
    """Along the longer axis, if there is one."""
    across = g.board.tiles[square].x - g.board.tiles[origin].x
    along = g.board.tiles[square].y - g.board.tiles[origin].y
    if across * across > along * along:
        return Facing.EAST if across > 0 else Facing.WEST
    if across * across < along * along:
        return Facing.SOUTH if along > 0 else Facing.NORTH
    return Facing.NONE


def judge_target(g: state.Game, caster: state.Piece, square: Square) -> Verdict:
    is_loose = ground.has(g, square, ground.CRATE | ground.RUBBLE)
    if not is_loose and not squares.has_closed_door(g, square):
        return refusals.refuse(Refusal.NO_TARGET)
    if squares.is_occupied(g, square):
        return refusals.refuse(Refusal.OCCUPIED)
    if heading(g, caster.at, square) == Facing.NONE:
        return refusals.refuse(Refusal.NOT_IN_LINE)
    return refusals.FREE


def unleash(g: state.Game, frame: state.Frame) -> None:
    way = heading(g, g.pieces[frame.piece].at, frame.square)
    agenda.push(
        g, Step.HURTLE, piece=frame.piece, square=frame.square, facing=way, remaining=SQUARES
    )
    debris.sweep_away(g, frame.square, frame.piece)


def run(g: state.Game, frame: state.Frame) -> None:
    """It has come to the frame's square. One who still stands there has stopped it."""
    square = grid.neighbour(g.board, frame.square, 2 * frame.facing)
    if squares.is_occupied(g, frame.square) or square == NOWHERE or warp.is_frozen(g, square):
        return
    log.note(g, Happening.FEATURE_HURLED, frame.piece, origin=frame.square, at=square)
    frame.square = square
    frame.remaining -= 1
    if frame.remaining > 0:
        agenda.repeat(g)
    debris.sweep_away(g, square, frame.piece)
    if squares.is_occupied(g, square):
        casualties.strike(g, squares.occupant(g, square), Cause.PSI)
