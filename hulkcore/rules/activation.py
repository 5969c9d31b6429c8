"""What is common to all deeds: who may act, how it is paid for, and which piece is active."""

from enum import auto

from hulkcore.kernels.layout import NOWHERE, Facing
from hulkcore.kernels.records import Term
from hulkcore.rules import (
    actions,
    agenda,
    command,
    deeds,
    entries,
    movement,
    native,
    objects,
    ordnance,
    overwatch,
    refusals,
    restraints,
    roster,
    squares,
    state,
    teams,
    vision,
)
from hulkcore.rules.armies import bookings, discipline, dozing, prices, troopers
from hulkcore.rules.psychic import hindrances, warp_time
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import NEVER, NO_PIECE, Action, Kind, Outcome, Side, Step


class Stir(Term):
    """How much may follow from a deed, before anyone answers it."""

    MAY_END_GAME = auto()
    MAY_REVEAL = auto()
    NOTHING = auto()


@native.exported
def judge(g: state.Game, side: Side, action: Action) -> Verdict:
    kind = actions.kind(action)
    if not actions.SHAPES[kind].deed:
        return refusals.refuse(Refusal.WRONG_DECISION)
    piece = g.pieces[actions.slot(action)]
    if piece.side != side:
        return refusals.refuse(Refusal.ENEMY_PIECE)
    if not teams.is_in_hand(g, piece):
        return refusals.refuse(Refusal.TEAMMATES_PIECE)
    if roster.listed_cost(g, piece, kind) == NEVER:
        return refusals.refuse(Refusal.UNIT_CANNOT)
    return judge_offered(g, piece, action)


def judge_offered(g: state.Game, piece: state.Piece, action: Action) -> Verdict:
    """A deed from a menu, which holds only those that the pieces in hand have."""
    cost = judge_deed(g, piece, action)
    return cost if cost < 0 else judge_payment(g, piece, action, cost)


def judge_deed(g: state.Game, piece: state.Piece, action: Action) -> Verdict:
    """The cost of a deed that this piece has, whether or not it can pay."""
    kind = actions.kind(action)
    if piece.at == NOWHERE and kind != Kind.CONVERT:
        if not deeds.DEEDS[kind].from_entry:
            return refusals.refuse(Refusal.IN_ENTRY_AREA)
        leave = entries.judge_reaching_out(g, piece)
        if leave < 0:
            return leave
    if roster.has_extras(g):
        return _judge_with_extras(g, piece, action)
    return deeds.DEEDS[kind].judge(g, piece, action)


def _judge_with_extras(g: state.Game, piece: state.Piece, action: Action) -> Verdict:
    kind = actions.kind(action)
    if objects.has_hands_full(g, piece) and not _is_for_the_laden(g, kind):
        return refusals.refuse(Refusal.HANDS_FULL)
    restraint = restraints.judge(g, piece, action)
    if restraint < 0:
        return restraint
    if g.mission.has_armies:
        return _judge_in_an_army(g, piece, action)
    if g.mission.has_cards:
        return _judge_among_markers(g, piece, action)
    return deeds.DEEDS[kind].judge(g, piece, action)


def _judge_in_an_army(g: state.Game, piece: state.Piece, action: Action) -> Verdict:
    verdict = discipline.judge(g, piece, action)
    if verdict >= 0 and g.mission.has_cards:
        verdict = hindrances.judge(g, piece, action)
    if verdict >= 0:
        verdict = _full_price(g, piece, action)
    if verdict < 0:
        return verdict
    return discipline.judge_spending(g, piece, action, prices.hastened(g, piece, action, verdict))


def _full_price(g: state.Game, piece: state.Piece, action: Action) -> Verdict:
    """Only for a rule set with extras. Haste has yet to halve it."""
    verdict = deeds.DEEDS[actions.kind(action)].judge(g, piece, action)
    if g.mission.has_armies and verdict >= 0:
        verdict = prices.adjusted(g, piece, action, verdict)
    return warp_time.slowed(g, piece, action, verdict) if g.mission.has_cards else verdict


def _judge_among_markers(g: state.Game, piece: state.Piece, action: Action) -> Verdict:
    hindrance = hindrances.judge(g, piece, action)
    return hindrance if hindrance < 0 else _full_price(g, piece, action)


def _is_for_the_laden(g: state.Game, kind: Kind) -> bool:
    """A canister only keeps its carrier from his weapons."""
    is_peaceful = kind in (Kind.OPEN_DOOR, Kind.CLOSE_DOOR, Kind.SECURE)
    return deeds.DEEDS[kind].when_laden or (is_peaceful and not g.mission.rules.bulky_objects)


def judge_payment(g: state.Game, piece: state.Piece, action: Action, cost: int) -> Verdict:
    """Action points go first. Each way of paying has one form, so that nothing is listed twice."""
    points = command.left(g, piece)
    if actions.is_commanded(action):
        if not command.has_pool(g, piece.side):
            return refusals.refuse(Refusal.NO_COMMAND_POINTS)
        if cost == 0:
            cost = _price_of_free_deed(g, piece, action)
        if cost == 0:
            return refusals.refuse(Refusal.COSTS_NOTHING)
        if g.active == piece.slot and piece.ap > 0:
            return refusals.refuse(Refusal.ACTION_POINTS_FIRST, cost, piece.ap)
    elif piece.ap > 0:
        points += piece.ap
    elif cost > 0 and command.has_pool(g, piece.side):
        return refusals.refuse(Refusal.COMMAND_POINTS_ONLY)
    elif g.active != piece.slot and _activates(g, piece, action):
        may_be_bought = (
            command.has_pool(g, piece.side) and _price_of_free_deed(g, piece, action) > 0
        )
        return refusals.refuse(
            Refusal.COMMAND_POINTS_ONLY if may_be_bought else Refusal.ACTIVATION_OVER
        )
    if cost > points:
        return refusals.refuse(Refusal.NOT_ENOUGH_POINTS, cost, points)
    return cost


def _price_of_free_deed(g: state.Game, piece: state.Piece, action: Action) -> int:
    """In command points, or 0 if they cannot buy it. A model could not otherwise turn to react."""
    is_for_sale = g.mission.rules.free_turns_may_be_paid and actions.kind(action) == Kind.TURN
    return max(roster.profile(g, piece).second_turn_cost, 0) if is_for_sale else 0


def _activates(g: state.Game, piece: state.Piece, action: Action) -> bool:
    kind = actions.kind(action)
    if actions.is_commanded(action) or kind == Kind.CANCEL_OVERWATCH:
        return False
    if kind == Kind.CONVERT:
        return g.mission.rules.converting_activates
    return not _is_free_shot(g, piece, action)


def _is_free_shot(g: state.Game, piece: state.Piece, action: Action) -> bool:
    if g.free_shot != piece.slot:
        return False
    if actions.kind(action) == Kind.FIRE:
        return ordnance.weapon_of(g, action).fires_on_the_move
    return actions.kind(action) in (Kind.SHOOT, Kind.SHOOT_OBJECT, Kind.MELT, Kind.SHOUT)


def may_pay_itself(g: state.Game, piece: state.Piece) -> bool:
    """False only if `judge` would refuse it everything that is not commanded."""
    is_in_action = int(piece.slot == g.active) | int(piece.slot == g.free_shot)
    may_convert = int(piece.facing == Facing.NONE) > int(piece.acted)  # for some rules, with no AP
    return piece.ap | int(piece.overwatch) | is_in_action | int(may_convert) != 0


def cost_of(g: state.Game, piece: state.Piece, action: Action) -> int:
    """Of a legal deed."""
    if not roster.has_extras(g):
        cost = deeds.DEEDS[actions.kind(action)].judge(g, piece, action)
    elif g.mission.has_armies:
        cost = prices.hastened(g, piece, action, _full_price(g, piece, action))
    else:
        cost = _full_price(g, piece, action)
    is_bought = cost == 0 and actions.is_commanded(action)
    return _price_of_free_deed(g, piece, action) if is_bought else cost


def perform(g: state.Game, action: Action) -> None:
    piece = g.pieces[actions.slot(action)]
    perform_at_cost(g, piece, action, cost_of(g, piece, action))


def perform_at_cost(g: state.Game, piece: state.Piece, action: Action, cost: int) -> None:
    begin_at_cost(g, piece, action, cost)
    carry_out(g, piece, action)


def carry_out(g: state.Game, piece: state.Piece, action: Action) -> None:
    """A deed that has been paid for."""
    if roster.has_extras(g):
        roster.extras(g).hand_overs = 0
        roster.extras(g).mover_was_at = piece.at
        vision.remember(g, piece.slot)
        for table in g.psychic:
            table.dazed = NO_PIECE
        if g.mission.has_armies and dozing.nods_off(g, piece, action):
            return
    outcome = deeds.DEEDS[actions.kind(action)].roll(g, piece, action)
    conclude(g, piece, action, outcome)


def begin(g: state.Game, piece: state.Piece, action: Action) -> None:
    begin_at_cost(g, piece, action, cost_of(g, piece, action))


def begin_at_cost(g: state.Game, piece: state.Piece, action: Action, cost: int) -> None:
    """Pay, and end what any deed ends."""
    kind = actions.kind(action)
    if _activates(g, piece, action):
        _activate(g, piece)
    own_points = 0 if actions.is_commanded(action) else min(cost, piece.ap)
    piece.ap -= own_points
    if cost > own_points:
        command.spend(g, piece, cost - own_points)
    overwatch.end(g, piece)
    if kind not in (Kind.SHOOT, Kind.SHOOT_OBJECT):
        roster.end_run(piece)
    piece.acted |= kind != Kind.CANCEL_OVERWATCH
    if roster.has_extras(g):
        roster.kit(g, piece).turn_paid = movement.pays_for_half_turn(g, piece, action, cost)
        roster.kit(g, piece).just_moved = kind == Kind.MOVE
        if kind != Kind.ASSAULT or not squares.is_occupied(g, actions.square(action)):
            overwatch.end_guard(g, piece)
        if g.mission.has_armies:
            _begin_in_an_army(g, piece, action, cost, own_points)
    piece.turned_free = kind == Kind.TURN and cost == 0


def _begin_in_an_army(
    g: state.Game, piece: state.Piece, action: Action, cost: int, own_points: int
) -> None:
    if own_points > 0:  # a shot on the move may cost something, and is then no longer free
        _activate(g, piece)
    if prices.is_hastened(g, piece, action):
        troopers.of(g, piece).half_point ^= _full_price(g, piece, action) % 2 == 1
    bookings.begin(g, piece, action, cost, own_points)


def conclude(g: state.Game, piece: state.Piece, action: Action, outcome: Outcome) -> None:
    """Only a model that acts on the board in its own phase draws fire and reactions."""
    is_scorched = g.mission.rules.fire_burns_actors and _acts_in_fire(g, piece, action)
    g.free_shot = NO_PIECE
    if roster.has_extras(g):
        roster.extras(g).changed_door = NOWHERE
        roster.extras(g).born_at = NOWHERE
    provokes = piece.side == g.turn_of and not roster.is_blip(g, piece)
    if piece.turned_free and not g.mission.rules.free_turns_provoke:
        provokes = False
    agenda.push(g, Step.AFTERMATH, side=piece.side)
    aftermath = agenda.top(g)
    if is_scorched:
        agenda.push(g, Step.SCORCH, piece=piece.slot)
    deeds.DEEDS[actions.kind(action)].resolve(g, piece, action, outcome)
    if provokes and piece.serial != 0 and piece.at != NOWHERE:
        aftermath.piece = piece.slot
        aftermath.square = piece.at
    aftermath.remaining = _stir(g, piece, actions.kind(action))


def is_calm(kind: Kind) -> bool:
    """Such a deed changes nothing but the piece that does it."""
    return kind in (Kind.MOVE, Kind.TURN, Kind.OVERWATCH, Kind.CANCEL_OVERWATCH)


def _stir(g: state.Game, piece: state.Piece, kind: Kind) -> Stir:
    """Most deeds set nothing off, so it pays to skip what cannot follow from them."""
    if g.mission.has_blockade or agenda.top(g).step != Step.AFTERMATH:
        return Stir.MAY_END_GAME
    if kind == Kind.MOVE:
        return Stir.MAY_REVEAL
    if not is_calm(kind):
        return Stir.MAY_END_GAME
    has_spotted = piece.side == Side.MARINES and vision.sees_a_blip(g, piece)
    return Stir.MAY_REVEAL if has_spotted else Stir.NOTHING


def _acts_in_fire(g: state.Game, piece: state.Piece, action: Action) -> bool:
    """A step and its shot are one action. Standing down and converting are none."""
    kind = actions.kind(action)
    if kind in (Kind.CANCEL_OVERWATCH, Kind.CONVERT) or _is_free_shot(g, piece, action):
        return False
    square = actions.square(action) if kind == Kind.MOVE else piece.at
    return square != NOWHERE and squares.is_burning(g, square)


def _activate(g: state.Game, piece: state.Piece) -> None:
    if g.active == piece.slot:
        return
    if g.active != NO_PIECE:
        if g.mission.has_armies:
            bookings.end_activation(g, g.pieces[g.active])
        g.pieces[g.active].ap = 0
    g.active = piece.slot
    if g.mission.rules.runs_outlast_activations or not g.mission.sides[piece.side].has_guns:
        return
    for other in roster.of_side(g, piece.side):
        if other.run_shots > 0 and other.slot != piece.slot:
            roster.end_run(other)
