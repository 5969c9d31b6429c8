"""Opening, closing and destroying doors."""

from hulkcore.kernels import grid
from hulkcore.kernels.layout import CLOSED_DOOR, DIRECTIONS, NOT_ADJACENT, NOWHERE, Square
from hulkcore.rules import (
    actions,
    bulkheads,
    casualties,
    entries,
    fire,
    log,
    objects,
    refusals,
    roster,
    squares,
    state,
)
from hulkcore.rules.events import Happening
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import NO_DOOR, Action, Bulkhead, Cause, DoorId, DoorState, Outcome, Slot


def is_in_state(g: state.Game, square: Square, condition: DoorState) -> bool:
    door = g.mission.door_at[square]
    return door != NO_DOOR and g.doors[door] == condition


def can_be_wrecked(g: state.Game, doorway: Square) -> bool:
    is_bulkhead = bulkheads.kind_at(g, doorway).bulkhead != Bulkhead.NONE
    return not is_bulkhead and not is_in_state(g, doorway, DoorState.DESTROYED)


def judge_opening(g: state.Game, piece: state.Piece, action: Action) -> Verdict:
    if not squares.has_closed_door(g, actions.square(action)):
        return refusals.refuse(Refusal.NO_CLOSED_DOOR)
    if is_in_state(g, actions.square(action), DoorState.SCRAMBLED):
        return refusals.refuse(Refusal.SCRAMBLED)
    return _judge_working(g, piece, action)


def judge_closing(g: state.Game, piece: state.Piece, action: Action) -> Verdict:
    doorway = actions.square(action)
    if not is_in_state(g, doorway, DoorState.OPEN):
        return refusals.refuse(Refusal.NO_OPEN_DOOR)
    room = judge_doorway(g, doorway)
    return room if room < 0 else _judge_working(g, piece, action)


def judge_doorway(g: state.Game, doorway: Square) -> Verdict:
    """Whether an open door is free to close."""
    crushes = bulkheads.kind_at(g, doorway).bulkhead == Bulkhead.CRUSHING
    if squares.is_occupied(g, doorway) and not crushes:
        return refusals.refuse(Refusal.OCCUPIED)
    if g.mission.rules.fire_holds_doors and squares.is_burning(g, doorway):
        return refusals.refuse(Refusal.ON_FIRE)
    if squares.has_barrier(g, doorway):
        return refusals.refuse(Refusal.BARRIER_IN_THE_WAY)
    if g.mission.rules.bulky_objects and objects.lies_at(g, doorway):
        return refusals.refuse(Refusal.OBJECT_IN_THE_WAY)
    return refusals.FREE


def _judge_working(g: state.Game, piece: state.Piece, action: Action) -> Verdict:
    doorway = actions.square(action)
    if bulkheads.kind_at(g, doorway).bulkhead != Bulkhead.TERMINAL:
        reach = judge_reach(g, piece, doorway)
        if reach < 0:
            return reach
    return bulkheads.judge_working(g, piece, doorway, actions.kind(action))


def judge_reach(g: state.Game, piece: state.Piece, square: Square) -> Verdict:
    """A model reaches the three squares in front of it, and a blip all eight around it."""
    if piece.at == NOWHERE:
        is_onto = square == entries.onto(g, piece)
        return refusals.FREE if is_onto else refusals.refuse(Refusal.NOT_ADJACENT)
    direction = grid.direction(g.board, piece.at, square)
    if direction == NOT_ADJACENT:
        return refusals.refuse(Refusal.NOT_ADJACENT)
    from_front_left = (direction - 2 * piece.facing + 1) % DIRECTIONS
    if from_front_left > 2 and not roster.is_blip(g, piece):
        return refusals.refuse(Refusal.NOT_IN_FRONT)
    return refusals.FREE


def open_door(g: state.Game, piece: state.Piece, action: Action, outcome: Outcome) -> None:
    doorway = actions.square(action)
    _change(g, doorway, DoorState.OPEN)
    log.note(g, Happening.DOOR_OPENED, piece.slot, at=doorway)
    fire.spread_through(g, doorway)


def close_door(g: state.Game, piece: state.Piece, action: Action, outcome: Outcome) -> None:
    doorway = actions.square(action)
    _change(g, doorway, DoorState.CLOSED)
    log.note(g, Happening.DOOR_CLOSED, piece.slot, at=doorway)
    crush(g, doorway)
    if bulkheads.kind_at(g, doorway).bulkhead == Bulkhead.SEALING:
        entries.seal_those_onto(g, piece, doorway)
    objects.push_out_of_doorway(g, doorway)


def crush(g: state.Game, doorway: Square) -> None:
    if squares.is_occupied(g, doorway):
        casualties.strike(g, squares.occupant(g, doorway), Cause.CRUSHED)
        objects.drop_all(g, squares.occupant(g, doorway))


def wreck(g: state.Game, doorway: Square, culprit: Slot) -> None:
    _change(g, doorway, DoorState.DESTROYED)
    log.note(g, Happening.DOOR_DESTROYED, culprit, at=doorway)
    for piece in roster.by_age(g):
        if piece.run_door == doorway:
            roster.end_run(piece)


def break_down(g: state.Game, doorway: Square, culprit: Slot) -> None:
    wreck(g, doorway, culprit)
    fire.spread_through(g, doorway)


def _change(g: state.Game, doorway: Square, condition: DoorState) -> None:
    set_state(g, g.mission.door_at[doorway], condition)
    rules = g.mission.rules
    if rules.doors_provoke or rules.closing_doors_provoke or not rules.door_work_draws_fire:
        roster.extras(g).changed_door = doorway


def set_state(g: state.Game, door: DoorId, condition: DoorState) -> None:
    doorway = g.mission.door_squares[door]
    g.doors[door] = condition
    g.floor.cells[doorway] &= ~CLOSED_DOOR
    if condition in (DoorState.CLOSED, DoorState.SCRAMBLED):
        g.floor.cells[doorway] |= CLOSED_DOOR
