"""In the end phase, a loose and undamaged object wanders where one of the players sends it."""

from typing import Final

from hulkcore.kernels import grid
from hulkcore.kernels.layout import CLOSED_DOOR, NOT_ADJACENT, NOWHERE, OBSTACLE
from hulkcore.rules import (
    actions,
    agenda,
    ground,
    log,
    menu,
    objects,
    refusals,
    rolls,
    squares,
    state,
)
from hulkcore.rules.events import Happening
from hulkcore.rules.psychic import warp
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import Action, Kind, ObjectId, Side, Step

_STEPS: Final = 3
_STEALERS_STEER_UP_TO: Final = 3


def run_start(g: state.Game, frame: state.Frame) -> None:
    """One object at a time, from `frame.item` on."""
    if frame.item >= len(g.items):
        return
    item = g.items[frame.item]
    agenda.push(g, Step.START_WANDERING, item=ObjectId(frame.item + 1))
    if item.at == NOWHERE or item.damaged or not objects.is_fragile(g, frame.item):
        return
    if warp.is_frozen(g, item.at):
        return
    side = Side.STEALERS if rolls.die(g) <= _STEALERS_STEER_UP_TO else Side.MARINES
    log.note(g, Happening.OBJECT_WANDERS, side=side, item=frame.item, at=item.at)
    agenda.push(g, Step.WANDER, side=side, item=frame.item, remaining=_STEPS)


def run(g: state.Game, frame: state.Frame) -> None:
    if frame.remaining > 0:
        agenda.ask(g, frame.side)


def offer(g: state.Game, frame: state.Frame, out: menu.Menu) -> None:
    for square in squares.listed(g.board.adjacent, g.items[frame.item].at):
        menu.add(out, actions.plain(Kind.MOVE_OBJECT, actions.aimed(square, frame.item)))
    menu.add(out, actions.plain(Kind.PASS))


def judge(g: state.Game, frame: state.Frame, action: Action) -> Verdict:
    if actions.kind(action) == Kind.PASS:
        return refusals.FREE
    if actions.kind(action) != Kind.MOVE_OBJECT:
        return refusals.refuse(Refusal.WRONG_DECISION)
    if actions.item(action) != frame.item:
        return refusals.refuse(Refusal.WRONG_OBJECT)
    origin = g.items[frame.item].at
    square = actions.square(action)
    direction = grid.direction(g.board, origin, square)
    if direction == NOT_ADJACENT:
        return refusals.refuse(Refusal.NOT_ADJACENT)
    if squares.has_closed_door(g, square):
        return refusals.refuse(Refusal.DOOR_IN_THE_WAY)
    if ground.is_filled(g, square):
        return refusals.refuse(Refusal.TERRAIN_IN_THE_WAY)
    if grid.is_pinched(g.board, g.floor, origin, direction, CLOSED_DOOR | OBSTACLE):
        return refusals.refuse(Refusal.DIAGONAL_BLOCKED)
    if squares.is_burning(g, square):
        return refusals.refuse(Refusal.ON_FIRE)
    return refusals.FREE


def answer(g: state.Game, frame: state.Frame, action: Action) -> None:
    if actions.kind(action) == Kind.PASS:
        log.note(g, Happening.PASSED, side=frame.side)
        return
    objects.move(g, frame.item, actions.square(action))
    frame.remaining -= 1
    agenda.repeat(g)
