"""Control: the caster's side makes an enemy take one small action. `free_deeds` carries it out."""

from typing import Final

from hulkcore.rules import (
    actions,
    agenda,
    ground,
    log,
    overwatch,
    refusals,
    roster,
    squares,
    state,
    teams,
)
from hulkcore.rules.events import Happening
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import Action, Kind, Step

MOST_POINTS: Final = 2


def unleash(g: state.Game, frame: state.Frame) -> None:
    model = squares.occupant(g, frame.square)
    log.note(g, Happening.CONTROLLED, frame.piece, target=model.slot, at=model.at)
    overwatch.end(g, model)
    overwatch.end_guard(g, model)
    roster.end_run(model)
    agenda.push(g, Step.CONTROL, side=frame.side, piece=model.slot, square=g.pieces[frame.piece].at)


def run(g: state.Game, frame: state.Frame) -> None:
    """The frame names the victim, and the caster's square."""
    teams.ask_owner(g, squares.occupant(g, frame.square))


def may_order(kind: Kind) -> bool:
    return kind in (Kind.MOVE, Kind.TURN, Kind.CLIMB, Kind.OPEN_DOOR, Kind.CLOSE_DOOR)


def judge_order(g: state.Game, action: Action, cost: int) -> Verdict:
    """Of a deed that is possible. The victim resists what would be the end of him."""
    if cost > MOST_POINTS:
        return refusals.refuse(Refusal.TOO_COSTLY, cost, MOST_POINTS)
    is_a_move = actions.kind(action) in (Kind.MOVE, Kind.CLIMB)
    if is_a_move and ground.has(g, actions.square(action), ground.PITFALL | ground.CHUTE):
        return refusals.refuse(Refusal.TERRAIN_IN_THE_WAY)
    is_closing = actions.kind(action) == Kind.CLOSE_DOOR
    if is_closing and squares.is_occupied(g, actions.square(action)):
        return refusals.refuse(Refusal.OCCUPIED)
    return refusals.FREE
