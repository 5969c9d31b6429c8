"""What forbids a deed to a model of the later armies, or to one that they have worked on."""

from hulkcore.rules import actions, refusals, roster, state
from hulkcore.rules.armies import solos, troopers, warlocks
from hulkcore.rules.psychic import warp
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import Action, Kind


def judge(g: state.Game, piece: state.Piece, action: Action) -> Verdict:
    kind = actions.kind(action)
    trooper = troopers.of(g, piece)
    if troopers.takes_its_own_action(g, piece):
        army = troopers.army(g, piece.side)
        if army.is_hurried and army.deeds_left == 0:
            return refusals.refuse(Refusal.OUT_OF_TIME)
        is_going_on = piece.slot == g.active and (kind == Kind.ASSAULT or not trooper.locked)
        if troopers.host(g).is_bound and not is_going_on:
            return refusals.refuse(Refusal.MUST_GO_ON)
    if trooper.frozen or trooper.dozing:
        return refusals.refuse(Refusal.FROZEN if trooper.frozen else Refusal.DOZING)
    if trooper.stuck and kind not in (Kind.FREE_WEAPON, Kind.STAND):
        return refusals.refuse(Refusal.STUCK)
    if trooper.kneeling and (troopers.is_a_move(kind) or kind == Kind.EXIT):
        return refusals.refuse(Refusal.KNEELING)
    if trooper.soloist and kind in (Kind.OVERWATCH, Kind.STANCE):
        return refusals.refuse(Refusal.SOLO)
    if troopers.is_a_shot(kind):
        if trooper.guided and trooper.has_fired:
            return refusals.refuse(Refusal.GUIDED)
        if warp.is_jinxed(g, piece.at):
            return refusals.refuse(Refusal.JINXED)
    if warlocks.lacks(g, piece, warlocks.needed_for(kind)):
        return refusals.refuse(Refusal.NO_ORDER)
    return refusals.FREE


def is_movement(kind: Kind) -> bool:
    return troopers.is_a_move(kind) or kind in (Kind.TURN, Kind.EXIT)


def judge_spending(g: state.Game, piece: state.Piece, action: Action, cost: int) -> Verdict:
    """The cost, unless it would take points that are only for something else."""
    own = min(cost, piece.ap)
    for_movement = troopers.drill(g, piece).move_only_ap
    if for_movement > 0 and own > 0 and not is_movement(actions.kind(action)):
        allowed = roster.profile(g, piece).ap - for_movement
        if troopers.of(g, piece).laboured + own > allowed:
            return refusals.refuse(Refusal.ONLY_MOVEMENT, allowed)
    may_shirk = own > 0 or (troopers.host(g).is_bound and actions.kind(action) == Kind.TURN)
    may_shirk |= troopers.is_a_shot(actions.kind(action))  # a free one could kill his quarry
    is_owing = may_shirk and solos.owes_an_assault(g, piece, piece.ap - own)
    if is_owing and not solos.presses_on(g, piece, action, piece.ap - own):
        return refusals.refuse(Refusal.SOLO)
    return cost
