"""Reloading a gun: from a spare load that the marine has with him, or from one that is carried."""

from hulkcore.rules import actions, doors, log, objects, refusals, roster, squares, state
from hulkcore.rules.events import Happening
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import NO_OBJECT, Action, Kind, ObjectId, ObjectState, Outcome


def _fits(g: state.Game, item: ObjectId, gunner: state.Piece) -> bool:
    supply = roster.profile(g, gunner).gun.supply
    return supply != 0 and g.mission.portables[item].supply == supply


def _has_spare(g: state.Game, piece: state.Piece) -> bool:
    return roster.has_extras(g) and roster.kit(g, piece).reloads > 0


def may_find_reload(g: state.Game, gunner: state.Piece) -> bool:
    for item in range(len(g.items)):
        is_left = g.items[item].state in (ObjectState.WAITING, ObjectState.IN_PLAY)
        if is_left and _fits(g, ObjectId(item), gunner):
            return True
    return _has_spare(g, gunner)


def _carried_for(g: state.Game, carrier: state.Piece, gunner: state.Piece) -> ObjectId:
    for item in range(len(g.items)):
        if g.items[item].carrier == carrier.slot and _fits(g, ObjectId(item), gunner):
            return ObjectId(item)
    return NO_OBJECT


def _judge_need(g: state.Game, gunner: state.Piece, cost: int) -> Verdict:
    is_full = gunner.ammo >= roster.profile(g, gunner).gun.ammo
    return refusals.refuse(Refusal.ALREADY_LOADED) if is_full else cost


def judge_reloading(g: state.Game, piece: state.Piece, action: Action) -> Verdict:
    if _carried_for(g, piece, piece) == NO_OBJECT:
        if not _has_spare(g, piece):
            return refusals.refuse(Refusal.NO_RELOAD)
        if objects.has_hands_full(g, piece):
            return refusals.refuse(Refusal.HANDS_FULL)
    return _judge_need(g, piece, roster.listed_cost(g, piece, Kind.RELOAD))


def reload(g: state.Game, piece: state.Piece, action: Action, outcome: Outcome) -> None:
    _load(g, piece, piece)


def judge_helping(g: state.Game, piece: state.Piece, action: Action) -> Verdict:
    square = actions.square(action)
    reach = doors.judge_reach(g, piece, square)
    if reach < 0:
        return reach
    if not squares.holds_one_of(g, piece.side, square):
        return refusals.refuse(Refusal.NO_RELOAD)
    gunner = squares.occupant(g, square)
    if _carried_for(g, piece, gunner) == NO_OBJECT:
        return refusals.refuse(Refusal.NO_RELOAD)
    return _judge_need(g, gunner, roster.listed_cost(g, piece, Kind.RELOAD_OTHER))


def help_reload(g: state.Game, piece: state.Piece, action: Action, outcome: Outcome) -> None:
    _load(g, piece, squares.occupant(g, actions.square(action)))


def _load(g: state.Game, loader: state.Piece, gunner: state.Piece) -> None:
    """What was left in the gun is thrown away."""
    item = _carried_for(g, loader, gunner)
    if item == NO_OBJECT:
        roster.kit(g, gunner).reloads -= 1
    else:
        objects.use_up(g, item)
    gunner.ammo = roster.profile(g, gunner).gun.ammo
    log.note(g, Happening.RELOADED, loader.slot, target=gunner.slot, amount=gunner.ammo, item=item)
