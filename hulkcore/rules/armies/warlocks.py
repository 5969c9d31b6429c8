"""A Warlock's psi points, and the orders without which a Wraithguard only moves."""

from typing import Final

from hulkcore.kernels import grid
from hulkcore.kernels.layout import NOWHERE
from hulkcore.rules import actions, forks, log, psi, refusals, rolls, roster, state
from hulkcore.rules.armies import troopers
from hulkcore.rules.events import Happening
from hulkcore.rules.psychic import warp
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import (
    MOST_PSI,
    Action,
    Kind,
    Option,
    Outcome,
)

UNROLLED: Final = -1
"""The psi points in a blade, until the game starts."""
_RANGE: Final = 12
_BITS: Final = 4
_MOST_ORDERS: Final = (1 << _BITS) - 1


def charge_blades(g: state.Game) -> None:
    for piece in roster.by_age(g):
        if roster.kit(g, piece).psi == UNROLLED:
            _roll_psi(g, piece, 0)


def draw_power(g: state.Game, piece: state.Piece) -> None:
    """As his turn begins. Only a blade keeps what was left."""
    drill = troopers.drill(g, piece)
    if drill.rolls_psi:
        _roll_psi(g, piece, roster.kit(g, piece).psi if drill.stores_psi else 0)


def _roll_psi(g: state.Game, piece: state.Piece, stored: int) -> None:
    forks.meet(g, piece.slot)
    rolled = rolls.die(g)
    roster.kit(g, piece).psi = min(stored + rolled, MOST_PSI)
    log.note(g, Happening.PSI_ROLLED, piece.slot, against=roster.kit(g, piece).psi)


def _shift(which: int) -> int:
    return _BITS * (which - Option.SHOOT)


def count(trooper: state.Trooper, which: int) -> int:
    return trooper.orders >> _shift(which) & _MOST_ORDERS


def needed_for(kind: Kind) -> Option:
    """MOVE, if it needs none."""
    if troopers.is_a_shot(kind):
        return Option.SHOOT
    if troopers.is_a_blow(kind):
        return Option.ASSAULT
    if kind in (Kind.OVERWATCH, Kind.OVERWATCH_WITH):
        return Option.OVERWATCH
    return Option.DOOR if kind in (Kind.OPEN_DOOR, Kind.CLOSE_DOOR) else Option.MOVE


def _takes_an_order(g: state.Game, piece: state.Piece, which: Option) -> bool:
    """One order lasts for a whole close assault."""
    is_going_on = which == Option.ASSAULT and troopers.of(g, piece).locked
    return troopers.drill(g, piece).needs_orders and which != Option.MOVE and not is_going_on


def lacks(g: state.Game, piece: state.Piece, which: Option) -> bool:
    return _takes_an_order(g, piece, which) and count(troopers.of(g, piece), which) == 0


def obey(g: state.Game, piece: state.Piece, which: Option) -> None:
    if _takes_an_order(g, piece, which) and not lacks(g, piece, which):
        troopers.of(g, piece).orders -= 1 << _shift(which)


def _would_hear(g: state.Game, warlock: state.Piece, friend: state.Piece, which: int) -> bool:
    if not troopers.drill(g, friend).needs_orders or friend.at == NOWHERE:
        return False
    if warp.is_frozen(g, friend.at):
        return False
    has_room = count(troopers.of(g, friend), which) < _MOST_ORDERS
    return has_room and grid.distance(g.board, warlock.at, friend.at) <= _RANGE


def judge_order(g: state.Game, warlock: state.Piece, action: Action) -> Verdict:
    which = actions.option(action)
    if not Option.SHOOT <= which <= Option.DOOR:
        return refusals.refuse(Refusal.WRONG_OPTION)
    if actions.kind(action) == Kind.PSI_ORDER and roster.kit(g, warlock).psi == 0:
        return refusals.refuse(Refusal.NOT_ENOUGH_PSI, 1, 0)
    if actions.kind(action) == Kind.PSI_ORDER and warp.is_in_miasma(g, warlock.at):
        return refusals.refuse(Refusal.MIASMA)
    for friend in roster.of_side(g, warlock.side):
        if _would_hear(g, warlock, friend, which):
            return roster.listed_cost(g, warlock, actions.kind(action))
    return refusals.refuse(Refusal.NO_TARGET)


def order(g: state.Game, warlock: state.Piece, action: Action, outcome: Outcome) -> None:
    """It only permits, so it goes to all who are in range."""
    which = actions.option(action)
    if actions.kind(action) == Kind.PSI_ORDER:
        psi.spend(g, warlock, 1)
    for friend in roster.of_side(g, warlock.side):
        if _would_hear(g, warlock, friend, which):
            troopers.of(g, friend).orders += 1 << _shift(which)
    log.note(g, Happening.ORDERED, warlock.slot, amount=which)
