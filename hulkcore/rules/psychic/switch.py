"""Switch: a door opens or closes."""

from hulkcore.kernels.layout import Square
from hulkcore.rules import actions, bulkheads, doors, objects, refusals, squares, state
from hulkcore.rules.psychic import warp
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import Bulkhead, DoorState, Outcome


def judge_target(g: state.Game, caster: state.Piece, square: Square) -> Verdict:
    is_open = doors.is_in_state(g, square, DoorState.OPEN)
    if not is_open and not doors.is_in_state(g, square, DoorState.CLOSED):
        return refusals.refuse(Refusal.NO_TARGET)
    if bulkheads.kind_at(g, square).bulkhead != Bulkhead.NONE:
        return refusals.refuse(Refusal.IMMUNE)
    if warp.is_jinxed(g, square):
        return refusals.refuse(Refusal.JINXED)
    if is_open and objects.lies_at(g, square):
        return refusals.refuse(Refusal.OBJECT_IN_THE_WAY)
    return doors.judge_doorway(g, square) if is_open else refusals.FREE


def unleash(g: state.Game, frame: state.Frame) -> None:
    aim = actions.aimed(frame.square)
    if squares.has_closed_door(g, frame.square):
        doors.open_door(g, g.pieces[frame.piece], aim, Outcome.SUCCESS)
    else:
        doors.close_door(g, g.pieces[frame.piece], aim, Outcome.SUCCESS)
