"""A toxin canister is armed beside an air shaft, and dropped into it."""

from typing import Final

from hulkcore.kernels.layout import Square
from hulkcore.rules import actions, ground, log, objects, refusals, roster, squares, state
from hulkcore.rules.events import Happening
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import Action, Kind, ObjectId, ObjectState, Outcome

TO_LIFT: Final = 2
MOST_SQUARES: Final = 4
"""That its carrier moves in a turn."""


def judge_arming(g: state.Game, piece: state.Piece, action: Action) -> Verdict:
    item = actions.item(action)
    if not g.mission.portables[item].canister:
        return refusals.refuse(Refusal.NOT_A_CANISTER)
    if g.items[item].carrier != piece.slot:
        return refusals.refuse(Refusal.NOT_CARRYING)
    if g.items[item].armed:
        return refusals.refuse(Refusal.ALREADY_ARMED)
    for square in squares.listed(g.board.adjacent, piece.at):
        if ground.has(g, square, ground.SHAFT):
            return roster.listed_cost(g, piece, Kind.ARM)
    return refusals.refuse(Refusal.NO_SHAFT)


def arm(g: state.Game, piece: state.Piece, action: Action, outcome: Outcome) -> None:
    g.items[actions.item(action)].armed = True
    log.note(g, Happening.OBJECT_ARMED, piece.slot, item=actions.item(action), at=piece.at)


def judge_resting_place(g: state.Game, item: ObjectId, square: Square) -> Verdict:
    """For any object. Under rules with terrain, only what takes both hands is ever set down."""
    rules = g.mission.rules
    if rules.terrain and not rules.bulky_objects and not g.mission.portables[item].canister:
        return refusals.refuse(Refusal.NOT_A_CANISTER)
    if ground.has(g, square, ground.SOLID | ground.CHUTE):
        return refusals.refuse(Refusal.TERRAIN_IN_THE_WAY)
    if ground.has(g, square, ground.SHAFT) and not g.items[item].armed:
        return refusals.refuse(Refusal.NOT_ARMED)
    return refusals.FREE


def sink(g: state.Game, piece: state.Piece, item: ObjectId, shaft: Square) -> None:
    log.note(g, Happening.OBJECT_SUNK, piece.slot, item=item, at=shaft)
    objects.use_up(g, item)


def count_dropped(g: state.Game) -> int:
    count = 0
    for item in g.items:
        count += int(item.armed and item.state == ObjectState.USED)
    return count
