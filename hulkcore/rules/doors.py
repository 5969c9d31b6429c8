"""Opening, closing and destroying doors."""

from hulkcore.kernels import grid
from hulkcore.kernels.layout import CLOSED_DOOR, DIRECTIONS, NOT_ADJACENT, NOWHERE, Square
from hulkcore.rules import actions, entries, fire, log, objects, refusals, roster, squares, state
from hulkcore.rules.events import Happening
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import NO_DOOR, Action, DoorId, DoorState, Outcome, Slot


def judge_opening(g: state.Game, piece: state.Piece, action: Action) -> Verdict:
    if not squares.has_closed_door(g, actions.square(action)):
        return refusals.refuse(Refusal.NO_CLOSED_DOOR)
    return _judge_reach(g, piece, action)


def judge_closing(g: state.Game, piece: state.Piece, action: Action) -> Verdict:
    doorway = actions.square(action)
    door = g.mission.door_at[doorway]
    if door == NO_DOOR or g.doors[door] != DoorState.OPEN:
        return refusals.refuse(Refusal.NO_OPEN_DOOR)
    if squares.is_occupied(g, doorway):
        return refusals.refuse(Refusal.OCCUPIED)
    return _judge_reach(g, piece, action)


def _judge_reach(g: state.Game, piece: state.Piece, action: Action) -> Verdict:
    """A model reaches the three squares in front of it, and a blip all eight around it."""
    doorway = actions.square(action)
    if piece.at == NOWHERE:
        if doorway != entries.onto(g, piece):
            return refusals.refuse(Refusal.NOT_ADJACENT)
    else:
        direction = grid.direction(g.board, piece.at, doorway)
        if direction == NOT_ADJACENT:
            return refusals.refuse(Refusal.NOT_ADJACENT)
        from_front_left = (direction - 2 * piece.facing + 1) % DIRECTIONS
        if from_front_left > 2 and not roster.is_blip(g, piece):
            return refusals.refuse(Refusal.NOT_IN_FRONT)
    return roster.listed_cost(g, piece, actions.kind(action))


def open_door(g: state.Game, piece: state.Piece, action: Action, outcome: Outcome) -> None:
    doorway = actions.square(action)
    set_state(g, g.mission.door_at[doorway], DoorState.OPEN)
    log.note(g, Happening.DOOR_OPENED, piece.slot, at=doorway)
    fire.spread_through(g, doorway)


def close_door(g: state.Game, piece: state.Piece, action: Action, outcome: Outcome) -> None:
    doorway = actions.square(action)
    set_state(g, g.mission.door_at[doorway], DoorState.CLOSED)
    log.note(g, Happening.DOOR_CLOSED, piece.slot, at=doorway)
    objects.push_out_of_doorway(g, doorway)


def wreck(g: state.Game, doorway: Square, culprit: Slot) -> None:
    set_state(g, g.mission.door_at[doorway], DoorState.DESTROYED)
    log.note(g, Happening.DOOR_DESTROYED, culprit, at=doorway)
    for piece in roster.by_age(g):
        if piece.run_door == doorway:
            roster.end_run(piece)


def break_down(g: state.Game, doorway: Square, culprit: Slot) -> None:
    wreck(g, doorway, culprit)
    fire.spread_through(g, doorway)


def set_state(g: state.Game, door: DoorId, condition: DoorState) -> None:
    doorway = g.mission.door_squares[door]
    g.doors[door] = condition
    g.floor.cells[doorway] &= ~CLOSED_DOOR
    if condition == DoorState.CLOSED:
        g.floor.cells[doorway] |= CLOSED_DOOR
