"""What a side may know, and dealing anew what it may not. Views are made from `masked` alone."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from hulkcore.epic.content.terms import ORDERS, SIDES
from hulkcore.epic.rules import deployment, orders, turns
from hulkcore.epic.rules.battle import Battle
from hulkcore.epic.rules.state import UNKNOWN, Detachment

_T = TypeVar("_T")

Draw = Callable[[int], int]
"""Gives a number below its argument."""


def masked(b: Battle, side: str | None) -> Battle:
    b = b.copy()
    for name, detachment in b.detachments.items():
        if detachment.side != side and detachment.order and not detachment.revealed:
            b.detachments[name] = detachment._replace(order=UNKNOWN)
    for name, counter in b.counters.items():
        if counter.side != side:
            b.counters[name] = counter._replace(detachment=UNKNOWN)
    for name, marker in b.markers.items():
        if marker.side != side and marker.load and not marker.exploded:
            b.markers[name] = marker._replace(load=UNKNOWN)
    for name, piece in b.pieces.items():
        if piece.support and piece.side != side:
            b.pieces[name] = piece._replace(support=UNKNOWN)
    for owner, held in b.support.items():
        if owner != side:
            b.support[owner] = (UNKNOWN,) * (len(held) + b.discards.get(owner, 0))
    b.discards = {owner: count for owner, count in b.discards.items() if owner == side}
    for place, step in enumerate(b.agenda):
        if step.side != side and "load" in step.data:
            b.agenda[place] = step._replace(data={**step.data, "load": UNKNOWN, "live": None})
    return b


def deal(b: Battle, draw: Draw) -> None:
    """Fill in every unknown, in a way that agrees with all that is known."""

    def pick(choices: Sequence[_T]) -> _T:
        return choices[draw(len(choices))]

    for name, detachment in b.detachments.items():
        if detachment.order == UNKNOWN:
            b.change_detachment(name, order=pick(_possible_orders(b, detachment)))
    for side in SIDES:
        _deal_counters(b, side, draw)
    for marker in b.markers.values():
        if marker.load == UNKNOWN:
            b.put_marker(marker._replace(load=pick(("explosive", "dummy"))))
    wares = {name: card.points for name, card in b.cards.support.items() if not card.option}
    # While forces are being bought, only the cheapest are sure to fit the budget.
    kinds = [name for name in wares if b.phase != "setup" or wares[name] == min(wares.values())]
    for piece in b.pieces.values():
        if piece.support == UNKNOWN:
            b.change(piece, support=pick(kinds))
    for side, held in b.support.items():
        b.support[side] = tuple(pick(kinds) if name == UNKNOWN else name for name in held)
    for place, step in enumerate(b.agenda):
        if step.data.get("load") == UNKNOWN:
            live = step.data["left"] // 2
            b.agenda[place] = step._replace(data={**step.data, "load": "explosive", "live": live})


def _possible_orders(b: Battle, detachment: Detachment) -> Sequence[str]:
    if b.phase == "orders":
        return orders.permitted(b, detachment)[0]
    segments = turns.MOVEMENT_SEGMENTS
    shown = segments[: segments.index(b.segment) + 1] if b.segment in segments else ()
    later = [order for order in ORDERS if order not in shown]
    return [order for order in orders.permitted(b, detachment)[0] if order in later] or later


def _deal_counters(b: Battle, side: str, draw: Draw) -> None:
    unknown = [
        each for each in b.counters.values() if (each.side, each.detachment) == (side, UNKNOWN)
    ]
    if not unknown:
        return
    assigned = {counter.detachment for counter in b.counters.values()}
    pool = [name for name in deployment.hidden_detachments(b, side) if name not in assigned]
    unplaced = sum(
        step.data["left"] for step in b.agenda if (step.name, step.side) == ("hide", side)
    )
    pool += [""] * (len(unknown) + unplaced - len(pool))
    for counter in unknown:
        b.counters[counter.id] = counter._replace(detachment=pool.pop(draw(len(pool))))
