"""The order phase: morale, secret orders, and disbanding."""

from collections.abc import Collection, Iterator

from hulkcore.epic.content.terms import ORDERS
from hulkcore.epic.rules import casualties, formation, ground, questions
from hulkcore.epic.rules.battle import Battle
from hulkcore.epic.rules.state import IN_PLAY, Action, Detachment, Piece, Step
from hulkcore.errors import IllegalAction

SECONDS = 120
_STEADY, _BROKEN = 6, 1
_FEW_STANDS = 2
_ROUTS = 2


def spoken(order: str) -> str:
    return "no" if order in ("", "none") else order.replace("_", " ")


def roll_morale(b: Battle, step: Step) -> None:
    for detachment in b.detachments_of(step.side):
        stands = b.members(detachment.id)
        if not stands or stands[0].unit.kind != "infantry":
            continue
        if not any(each.commander for each in stands):
            _roll_morale_of(b, detachment, stands)


def _roll_morale_of(b: Battle, detachment: Detachment, stands: list[Piece]) -> None:
    dice = b.roll()
    score = dice[0] + 2 * detachment.elite - detachment.fell_back
    score += all(ground.is_in_hard_cover(b, each) for each in stands)
    score -= 2 * (len(stands) <= _FEW_STANDS)
    outcome = "pass" if score >= _STEADY else "pinned" if score > _BROKEN else "fall_back"
    b.change_detachment(detachment.id, morale=outcome)
    text = f"Detachment {detachment.id} scores {score} for morale: {spoken(outcome)}."
    b.tell("morale_tested", text, detachment=detachment.id, dice=dice, score=score, outcome=outcome)
    if outcome != "fall_back":
        return
    for stand in (each for each in stands if not ground.is_frozen(b, each)):
        dice = b.roll()
        routs = dice[0] <= _ROUTS
        text = f"{stand} {'routs' if routs else 'does not rout'}: {dice[0]}."
        b.tell("rout_tested", text, piece=stand.id, dice=dice, routed=routs)
        if routs:
            casualties.destroy(b, stand, "rout")


def permitted(b: Battle, detachment: Detachment) -> tuple[tuple[str, ...], str]:
    """With the reason that the others are not."""
    members = b.members(detachment.id)
    army = b.scenario.mission.get("sides", {}).get(detachment.side, {})
    if detachment.morale == "fall_back":
        return ("fall_back",), "its morale has broken"
    if detachment.morale == "pinned":
        return ("fall_back", "none"), "it is pinned"
    if b.turn == 1 and "first_orders" in army:
        return (army["first_orders"],), "the scenario fixes its first orders"
    if formation.excess(b, members):
        return ("advance",), "it is out of formation"
    if any(each.unit.kind == "titan" for each in members):
        return tuple(each for each in ORDERS if each != "fall_back"), "Titans never fall back"
    if any(each.unit.kind == "infantry" and ground.opponents(b, each) for each in members):
        return tuple(each for each in ORDERS if each != "first_fire"), "it is in close combat"
    return ORDERS, ""


def begin(b: Battle, step: Step) -> None:
    b.waiting = tuple(each.id for each in b.detachments_of(step.side) if b.members(each.id))
    b.push(Step("orders", step.side))


def _is_due(b: Battle, step: Step) -> bool:
    return any(b.members(name) for name in b.waiting)


def _offer(b: Battle, step: Step) -> Iterator[Action]:
    for name in filter(b.members, b.waiting):
        for order in permitted(b, b.detachments[name])[0]:
            yield {"type": "order", "detachment": name, "order": order}
    for detachment in b.detachments_of(step.side):
        stands = [each for each in b.members(detachment.id) if each.unit.kind == "infantry"]
        if formation.excess(b, stands):
            free = (each for each in stands if not ground.is_frozen(b, each))
            yield from ({"type": "disband", "piece": each.id} for each in free)


def _answer(b: Battle, step: Step, action: Action) -> None:
    detachment, order = b.own_detachment(action["detachment"], step.side), action["order"]
    if detachment.id not in b.waiting or not b.members(detachment.id):
        why = "has its orders" if detachment.order else "is not on the table"
        raise IllegalAction("not_now", f"detachment {detachment.id} {why}")
    allowed, reason = permitted(b, detachment)
    if order not in allowed:
        message = f"detachment {detachment.id} may not be given {spoken(order)} orders: {reason}"
        raise IllegalAction("wrong_orders", message)
    _give(b, detachment, order)


def _give(b: Battle, detachment: Detachment, order: str) -> None:
    name = detachment.id
    b.change_detachment(name, order=order, scattered=not formation.is_kept(b, name))
    b.stop_waiting_for(name)
    text = f"Detachment {name} is given its orders."
    b.tell(
        "order_given", text, side=detachment.side, detachment=name, order=order, secret=["order"]
    )


def _close(b: Battle, step: Step) -> None:
    for name in filter(b.members, b.waiting):
        allowed = permitted(b, b.detachments[name])[0]
        _give(b, b.detachments[name], "none" if "none" in allowed else allowed[0])
    b.waiting = ()


def disband(b: Battle, step: Step, action: Action) -> None:
    stand = b.own(action["piece"], step.side)
    if stand.unit.kind != "infantry" or stand.status not in IN_PLAY:
        raise IllegalAction("not_allowed", "only a stand that is in play can be disbanded")
    if formation.is_kept(b, stand.detachment):
        raise IllegalAction("not_allowed", f"detachment {stand.detachment} is in formation")
    ground.check_thawed(b, stand)
    casualties.destroy(b, stand, "disbanded")


def reveal(b: Battle, orders: Collection[str] = ORDERS, only: str = "") -> None:
    """Turn up the counters with these orders, of every detachment or of one."""
    among = [b.detachments[only]] if only else b.detachments.values()
    face_down = [each for each in among if each.order and not each.revealed]
    shown = {each.id: each.order for each in face_down if each.order in orders}
    b.irreversible |= bool(face_down)
    if not shown:
        return
    listed = ", ".join(f"{name} {order.replace('_', ' ')}" for name, order in shown.items())
    b.tell("orders_revealed", f"Orders are revealed: {listed}.", orders=shown)
    for name, order in shown.items():
        b.change_detachment(name, revealed=True)
        if order != "first_fire":
            for piece in b.members(name):
                casualties.lose_support(b, piece, "it has no first fire orders")


QUESTION = questions.Question(
    "orders",
    _is_due,
    _offer,
    {"order": _answer, "disband": disband},
    ends="done",
    close=_close,
    pending=questions.waiting,
)
