"""Marines choose who carries an object, pick it up and pass it on."""

from hulkcore.kernels import grid
from hulkcore.kernels.layout import NOT_ADJACENT, NOWHERE, Square
from hulkcore.rules import (
    actions,
    agenda,
    canisters,
    fire,
    log,
    menu,
    objects,
    refusals,
    rolls,
    roster,
    squares,
    state,
    teams,
)
from hulkcore.rules.events import Happening
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import (
    DIE_FACES,
    NO_PIECE,
    Action,
    Kind,
    ObjectId,
    ObjectState,
    Outcome,
    Slot,
)


def run_choice(g: state.Game, frame: state.Frame) -> None:
    for item in range(len(g.items)):
        if g.items[item].state == ObjectState.WAITING:
            agenda.repeat(g)
            frame.item = ObjectId(item)
            teams.ask_owner(g, g.pieces[g.mission.portables[item].first_carrier])
            return


def offer_choice(g: state.Game, frame: state.Frame, out: menu.Menu) -> None:
    squad = g.mission.portables[frame.item]
    for slot in range(squad.first_carrier, squad.first_carrier + squad.carrier_count):
        menu.add(out, actions.by(Slot(slot), Kind.CARRY, actions.aimed(detail=frame.item)))


def judge_choice(g: state.Game, frame: state.Frame, action: Action) -> Verdict:
    if actions.kind(action) != Kind.CARRY:
        return refusals.refuse(Refusal.WRONG_DECISION)
    if actions.item(action) != frame.item:
        return refusals.refuse(Refusal.WRONG_OBJECT)
    squad = g.mission.portables[frame.item]
    if not 0 <= actions.slot(action) - squad.first_carrier < squad.carrier_count:
        return refusals.refuse(Refusal.CANNOT_CARRY)
    return _judge_load(g, g.pieces[actions.slot(action)], frame.item)


def _is_bulky(g: state.Game, item: ObjectId) -> bool:
    return g.mission.rules.bulky_objects or g.mission.portables[item].canister


def _judge_load(g: state.Game, piece: state.Piece, item: ObjectId) -> Verdict:
    if objects.carries_canister(g, piece) or (_is_bulky(g, item) and objects.is_carrying(g, piece)):
        return refusals.refuse(Refusal.ONE_OBJECT_ONLY)
    return refusals.FREE


def answer_choice(g: state.Game, frame: state.Frame, action: Action) -> None:
    objects.hand_to(g, frame.item, g.pieces[actions.slot(action)])


def judge_taking(g: state.Game, piece: state.Piece, action: Action) -> Verdict:
    item = actions.item(action)
    if g.items[item].carrier == piece.slot:
        return refusals.refuse(Refusal.ALREADY_CARRYING)
    if _is_bulky(g, item) and g.items[item].carrier != NO_PIECE:
        return refusals.refuse(Refusal.CARRIED)
    reach = judge_reach(g, piece, objects.whereabouts(g, item))
    if reach < 0:
        return reach
    load = _judge_load(g, piece, item)
    if load < 0:
        return load
    if g.mission.portables[item].canister:
        return canisters.TO_LIFT
    return roster.listed_cost(g, piece, Kind.TAKE)


def judge_giving(g: state.Game, piece: state.Piece, action: Action) -> Verdict:
    square = actions.square(action)
    if g.items[actions.item(action)].carrier != piece.slot:
        return refusals.refuse(Refusal.NOT_CARRYING)
    if grid.direction(g.board, piece.at, square) == NOT_ADJACENT:
        return refusals.refuse(Refusal.NOT_ADJACENT)
    if not squares.is_occupied(g, square):
        return refusals.refuse(Refusal.CANNOT_CARRY)
    receiver = squares.occupant(g, square)
    if receiver.side != piece.side or not roster.can(g, receiver, Kind.TAKE):
        return refusals.refuse(Refusal.CANNOT_CARRY)
    load = _judge_load(g, receiver, actions.item(action))
    return load if load < 0 else roster.listed_cost(g, piece, Kind.GIVE)


def judge_reach(g: state.Game, piece: state.Piece, square: Square) -> Verdict:
    """Whether the piece can pick an object up from the square, or set one down on it."""
    if square != NOWHERE and square == piece.at:
        return refusals.FREE
    if g.mission.rules.bulky_objects and not roster.profile(g, piece).servo_arms:
        return refusals.refuse(Refusal.NOT_UNDERFOOT)
    if square == NOWHERE or grid.direction(g.board, piece.at, square) == NOT_ADJACENT:
        return refusals.refuse(Refusal.OBJECT_OUT_OF_REACH)
    if squares.has_barrier(g, square):
        return refusals.refuse(Refusal.BARRIER_IN_THE_WAY)
    return refusals.FREE


def _outcome_of(roll: int) -> Outcome:
    if roll == objects.DAMAGED_ON:
        return Outcome.BACKFIRE
    return Outcome.FAILURE if roll == objects.DROPPED_ON else Outcome.SUCCESS


def roll(g: state.Game, piece: state.Piece, action: Action) -> Outcome:
    if not objects.is_fragile(g, actions.item(action)):
        return Outcome.SUCCESS
    outcome = _outcome_of(rolls.die(g))
    log.note(g, Happening.OBJECT_HANDLED, piece.slot, item=actions.item(action), outcome=outcome)
    return outcome


def odds(g: state.Game, piece: state.Piece, action: Action, outcome: Outcome) -> float:
    if not objects.is_fragile(g, actions.item(action)):
        return rolls.hit_or_miss(1.0, outcome)
    ways = 0
    for face in range(1, DIE_FACES + 1):
        ways += int(_outcome_of(face) == outcome)
    return ways / DIE_FACES


def resolve(g: state.Game, piece: state.Piece, action: Action, outcome: Outcome) -> None:
    item = actions.item(action)
    if outcome == Outcome.BACKFIRE:
        objects.damage(g, item)
    elif outcome == Outcome.FAILURE:
        objects.drop(g, item)
    elif actions.kind(action) == Kind.GIVE:
        objects.hand_to(g, item, squares.occupant(g, actions.square(action)))
    else:
        origin = objects.whereabouts(g, item)
        objects.hand_to(g, item, piece)
        fire.catch_if_brought(g, item, origin)
    objects.destroy_those_in_fire(g)
