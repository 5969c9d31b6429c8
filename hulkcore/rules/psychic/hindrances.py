"""The deeds that Stasis, Jinx and Warp Time forbid, and those of a drained psyker."""

from hulkcore.rules import actions, refusals, roster, state
from hulkcore.rules.psychic import warp
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import Action, Kind, Power


def judge(g: state.Game, piece: state.Piece, action: Action) -> Verdict:
    kind = actions.kind(action)
    marker = warp.marker_at(g, piece.at)
    if roster.kit(g, piece).drained:
        return refusals.refuse(Refusal.DRAINED)
    if marker == Power.STASIS:
        return refusals.refuse(Refusal.STASIS)
    if marker == Power.JINX and _is_a_shot(kind):
        return refusals.refuse(Refusal.JINXED)
    if marker == Power.WARP_TIME and kind in (Kind.OVERWATCH, Kind.OVERWATCH_WITH):
        return refusals.refuse(Refusal.WARP_TIME)
    if not actions.SHAPES[kind].square or kind in (Kind.MOVE, Kind.CLIMB, Kind.JUMP, Kind.CAST):
        return refusals.FREE
    if warp.is_frozen(g, actions.square(action)):
        return refusals.refuse(Refusal.STASIS)
    if kind in (Kind.OPEN_DOOR, Kind.CLOSE_DOOR) and warp.is_jinxed(g, actions.square(action)):
        return refusals.refuse(Refusal.JINXED)
    return refusals.FREE


def _is_a_shot(kind: Kind) -> bool:
    is_aimed = kind in (Kind.SHOOT, Kind.SALVO, Kind.SHOOT_OBJECT, Kind.FIRE)
    return is_aimed or kind in (Kind.FLAME, Kind.SELF_DESTRUCT)
