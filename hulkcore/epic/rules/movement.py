"""A side's moves in one segment of the movement phase."""

from collections.abc import Iterator
from itertools import chain

from hulkcore.epic.measures import CM, written
from hulkcore.epic.rules import (
    formation,
    ground,
    heroics,
    orders,
    paths,
    questions,
    samples,
    transport,
    travel,
)
from hulkcore.epic.rules.battle import Battle
from hulkcore.epic.rules.paths import Move, Stop
from hulkcore.epic.rules.questions import passes
from hulkcore.epic.rules.state import Action, Piece, Step
from hulkcore.errors import IllegalAction

_FEATS = ("double", "up_and_at_em")
_LEEWAY = CM // 2
"""How far short of its best a piece may fall in closing a gap that it cannot close altogether."""


def is_eligible(b: Battle, piece: Piece) -> bool:
    """It asks only about orders that are shown."""
    detachment = b.detachments[piece.detachment]
    if piece.done or not detachment.revealed or ground.is_frozen(b, piece):
        return False
    if piece.status == "aboard":
        carrier = b.detachments[b.pieces[piece.aboard].detachment]
        return transport.may_disembark_now(
            b, piece, carrier.order if carrier.revealed else "first_fire"
        )
    if b.segment == "first_fire" and piece.unit.kind != "titan":
        return False
    return piece.status == "table" and (detachment.order == b.segment or piece.unloaded)


def begin(b: Battle, step: Step) -> None:
    own = (
        each for each in b.pieces.values() if each.side == step.side and each.unit.kind != "titan"
    )
    b.waiting = tuple(each.id for each in own if is_eligible(b, each))
    b.push(Step("move", step.side))


def _is_due(b: Battle, step: Step) -> bool:
    while b.waiting and not is_eligible(b, b.pieces[b.waiting[0]]):
        b.waiting = b.waiting[1:]
    return bool(b.waiting)


def still_waiting(b: Battle) -> list[Piece]:
    return [piece for piece in b.named(b.waiting) if is_eligible(b, piece)]


def mover(b: Battle, side: str, name: str) -> Piece:
    piece = b.own(name, side)
    ground.check_thawed(b, piece)
    if piece.id not in b.waiting or not is_eligible(b, piece):
        if piece.status not in ("table", "aboard"):
            raise IllegalAction("not_now", f"{piece} is not on the table")
        if piece.done:
            raise IllegalAction("not_now", f"{piece} has finished its move")
        now, order = orders.spoken(b.segment), orders.spoken(b.order_of(piece))
        raise IllegalAction("not_now", f"{piece}, with {order} orders, does not move now ({now})")
    return piece


def _judge(b: Battle, piece: Piece, action: Action) -> Move:
    """Formation apart. Getting off a vehicle or into a building is a move of no length."""
    if action["type"] == "embark":
        transport.check_embarking(b, piece, b.own(action["target"], piece.side))
    elif action["type"] in ("disembark", "enter"):
        is_entry = action["type"] == "enter"
        placed = (transport.plan_entering if is_entry else transport.plan_disembarking)(
            b, piece, action
        )
        stop = Stop(placed.x, placed.y, placed.facing, 0, 0, 0)
        return Move([stop], "stop" if is_entry else "more", placed.assaulting, placed)
    return paths.plan(b, piece, action)


def _sample(b: Battle, piece: Piece) -> Iterator[tuple[Action, Move]]:
    for action in samples.moves(b, piece):
        try:
            move = _judge(b, piece, action)
        except IllegalAction:
            continue
        yield action, move


def _must_keep_formation(b: Battle, piece: Piece) -> bool:
    """While others have still to move, they can close any gap that it opens."""
    detachment = b.detachments[piece.detachment]
    if detachment.order == "fall_back" or piece.status != "table":
        return False
    mates = [each for each in b.members(detachment.id) if each.id != piece.id]
    return bool(mates) and (detachment.scattered or not any(is_eligible(b, each) for each in mates))


def _narrowest(b: Battle, piece: Piece, excess: int) -> int:
    """The least excess that a move of the sample, or none, would leave."""
    moves = (move for _, move in _sample(b, piece) if move.ending != "exit") if excess else ()
    return min((excess, *(formation.excess_with(b, move.piece) for move in moves)))


def _widest(b: Battle, piece: Piece) -> int:
    """By how much the detachment's links may be too long after this piece's move."""
    excess = formation.excess(b, b.members(piece.detachment))
    best = _narrowest(b, piece, excess)
    return min(excess, best + _LEEWAY) if best else 0


def _limits(b: Battle, piece: Piece) -> dict[str, int]:
    """The same for each detachment that binds it: its own, and its passengers'."""
    limits = {piece.detachment: _widest(b, piece)} if _must_keep_formation(b, piece) else {}
    for passenger in b.named(piece.cargo) if b.order_of(piece) != "fall_back" else ():
        members = b.members(passenger.detachment)
        movers = (b.pieces[each.aboard or each.id] for each in members if each.aboard != piece.id)
        if not any(is_eligible(b, each) for each in movers):
            limits[passenger.detachment] = formation.excess(b, members)
    if piece.cargo and piece.detachment in limits and not _can_obey(b, piece, limits):
        limits[piece.detachment] = formation.excess(b, b.members(piece.detachment))
    return limits


def _can_obey(b: Battle, piece: Piece, limits: dict[str, int]) -> bool:
    """A carrier is not made to close up its own detachment by splitting its passengers'."""
    places = chain([piece], (move.piece for _, move in _sample(b, piece) if move.ending != "exit"))
    return any(passes(_check_formation, b, each, limits) for each in places)


def _out_of_formation(piece: Piece, detachment: str, excess: int) -> IllegalAction:
    gap = f"{written(excess)} cm beyond the {written(formation.LINK)} allowed"
    message = f"{piece} must keep detachment {detachment} together; the gap is {gap}"
    return IllegalAction("formation", message)


def _check_formation(b: Battle, after: Piece, limits: dict[str, int] | None = None) -> None:
    piece = b.pieces[after.id]
    if limits is None and not piece.cargo and not formation.excess_with(b, after):
        return
    for name, widest in (_limits(b, piece) if limits is None else limits).items():
        if (excess := formation.excess_with(b, after, name)) > widest:
            raise _out_of_formation(piece, name, excess)


def plan(b: Battle, side: str, action: Action) -> Move:
    move = _judge(b, mover(b, side, action["piece"]), action)
    if move.ending != "exit":
        _check_formation(b, move.piece)
    return move


def options(b: Battle, piece: Piece) -> list[tuple[Action, Move]]:
    """The legal moves among the sample."""
    limits = _limits(b, piece)
    return [
        (action, move)
        for action, move in _sample(b, piece)
        if move.ending == "exit" or passes(_check_formation, b, move.piece, limits)
    ]


def _offer(b: Battle, step: Step) -> Iterator[Action]:
    piece = b.pieces[b.waiting[0]]
    yield from (action for action, _ in options(b, piece))
    if passes(_check_formation, b, piece):
        yield {"type": "hold", "piece": piece.id}
    if b.options["heroic_actions"]:
        for leader in still_waiting(b):
            if leader.commander:
                for feat in _FEATS:
                    if passes(_check_leading, b, leader, feat):
                        yield {"type": "heroic", "piece": leader.id, "feat": feat}


def _pick(b: Battle, piece: Piece) -> None:
    """It goes to the front. Titans move by turns, so the others must wait."""
    b.stop_waiting_for(piece.id)
    b.waiting = (piece.id,) if piece.unit.kind == "titan" else (piece.id, *b.waiting)


def _move(b: Battle, step: Step, action: Action) -> None:
    move = plan(b, step.side, action)
    piece = b.pieces[move.piece.id]
    _pick(b, piece)
    if action["type"] == "disembark":
        orders.reveal(b, only=b.pieces[piece.aboard].detachment)
        transport.disembark(b, move.piece)
    elif action["type"] == "enter":
        transport.enter(b, move.piece)
    else:
        if action["type"] == "embark":
            orders.reveal(b, only=b.pieces[move.target].detachment)
        start = move.stops[0]
        assaulting = piece.assaulting if not move.stops[-1].length else ""
        origin = piece.origin or (piece.x, piece.y)
        b.change(piece, x=start.x, y=start.y, building="", assaulting=assaulting, origin=origin)
    travel.begin(b, move)


def _hold(b: Battle, step: Step, action: Action) -> None:
    piece = mover(b, step.side, action["piece"])
    _check_formation(b, piece)
    _pick(b, piece)
    b.stop_waiting_for(piece.id)
    b.tell("held", f"{piece} stays where it is.", piece=piece.id)
    if piece.status == "table":
        travel.finish(b, piece)


def _check_leading(b: Battle, piece: Piece, feat: str) -> None:
    heroics.check(b, piece)
    detachment = b.detachments[piece.detachment]
    if detachment.order != "advance":
        raise IllegalAction("wrong_orders", "that heroic action needs advance orders")
    if any(each.origin or each.done for each in b.members(detachment.id)):
        raise IllegalAction("not_now", f"detachment {detachment.id} has begun to move")
    if detachment.doubled if feat == "double" else detachment.eager:
        raise IllegalAction("not_now", "another commander has done that already")


def _heroic(b: Battle, step: Step, action: Action) -> None:
    piece = mover(b, step.side, action["piece"])
    heroics.check_feat(action, *_FEATS)
    _check_leading(b, piece, action["feat"])
    heroics.lead_on(b, piece, action["feat"])


def _check_end(b: Battle, step: Step) -> None:
    excesses: dict[str, int] = {}
    for piece in still_waiting(b):
        if piece.status == "table" and b.order_of(piece) != "fall_back":
            if piece.detachment not in excesses:
                excesses[piece.detachment] = formation.excess(b, b.members(piece.detachment))
            excess = excesses[piece.detachment]
            if excess and _widest(b, piece) < excess:
                raise _out_of_formation(piece, piece.detachment, excess)


def _close(b: Battle, step: Step) -> None:
    for piece in still_waiting(b):
        if piece.status == "table":
            travel.finish(b, piece)
    b.waiting = ()


QUESTION = questions.Question(
    "move",
    _is_due,
    _offer,
    {
        **dict.fromkeys(("move", "exit", "embark", "disembark", "enter"), _move),
        "hold": _hold,
        "heroic": _heroic,
        "disband": orders.disband,
    },
    ends="done",
    check_end=_check_end,
    close=_close,
    pending=lambda b, step: {"waiting": [piece.id for piece in still_waiting(b)]},
)
