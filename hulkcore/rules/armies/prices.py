"""What a deed costs a model of the later armies, from what its judge asks."""

from hulkcore.rules import actions, roster, state
from hulkcore.rules.armies import dances, troopers, warlocks
from hulkcore.rules.terms import Action, Kind, Option, Step


def adjusted(g: state.Game, piece: state.Piece, action: Action, cost: int) -> int:
    kind = actions.kind(action)
    if dances.includes(g, piece, action):
        return 0
    if g.free_shot == piece.slot and kind in (Kind.SHOOT, Kind.SHOOT_OBJECT, Kind.MELT, Kind.SHOUT):
        return troopers.of(g, piece).surcharge
    if kind == Kind.MOVE and g.doing.step == Step.WITHDRAW:
        return max(cost - roster.listed_cost(g, piece, Kind.SHOOT_AND_MOVE), 0)
    is_doubled = troopers.is_a_shot(kind) or kind == Kind.RELOAD
    return 2 * cost if is_doubled and troopers.drill(g, piece).pays_double else cost


def surcharge(g: state.Game, piece: state.Piece, cost: int) -> int:
    """For a shot that goes with a step or a turn of that cost."""
    extra = roster.profile(g, piece).gun.moving_cost
    return cost + 2 * extra if troopers.drill(g, piece).pays_double else extra


def is_hastened(g: state.Game, piece: state.Piece, action: Action) -> bool:
    haste = troopers.of(g, piece).haste
    if haste == Option.MOVE:
        return troopers.is_a_move(actions.kind(action))
    return haste != 0 and haste == warlocks.needed_for(actions.kind(action))


def hastened(g: state.Game, piece: state.Piece, action: Action, cost: int) -> int:
    """An odd cost is rounded up, and the half point goes towards the next."""
    if not is_hastened(g, piece, action):
        return cost
    return (cost + 1 - int(troopers.of(g, piece).half_point)) // 2
