"""A side's fire in one segment of the combat phase, a detachment at a time."""

from collections.abc import Iterator

from hulkcore.epic import _geometry as geometry
from hulkcore.epic.content.cards import Mount
from hulkcore.epic.measures import written
from hulkcore.epic.rules import aiming, ground, heroics, orders, questions, shooting, support
from hulkcore.epic.rules.aiming import Shot
from hulkcore.epic.rules.battle import TITANS, Battle
from hulkcore.epic.rules.questions import passes
from hulkcore.epic.rules.state import Action, Piece, Step
from hulkcore.errors import IllegalAction


def is_eligible(b: Battle, piece: Piece) -> bool:
    if piece.status != "table" or piece.ceased:
        return False
    if b.segment == "close_combat":
        return piece.unit.kind == "vehicle" and bool(ground.touching(b, piece, TITANS))
    order = b.order_of(piece)
    return b.segment == ("advance" if order in ("", "none") else order)


def begin(b: Battle, step: Step) -> None:
    pieces = (each for each in b.on_table(step.side) if each.unit.kind != "titan")
    b.waiting, b.active = tuple(each.id for each in pieces if is_eligible(b, each)), ""
    b.push(Step("fire", step.side))


def _choices(b: Battle, piece: Piece) -> Iterator[Action]:
    sprayable: dict[str, list[Shot]] = {}
    for shot in aiming.shots(b, piece, b.order_of(piece)):
        mode = {"mode": shot.mode.name} if shot.mode.name else {}
        yield {
            "type": "fire",
            "piece": piece.id,
            "weapon": shot.mount.id,
            "target": shot.target.id,
            **mode,
        }
        if isinstance(shot.target, Piece) and passes(_check_spraying, shot):
            sprayable.setdefault(shot.mount.id, []).append(shot)
    for weapon, shots in sprayable.items():
        yield from _sprays(b, piece, weapon, shots)
    if piece.support:
        yield from support.offer_to_fire(b, piece)
    if piece.commander and passes(_check_frenzy, b, piece):
        yield {"type": "heroic", "piece": piece.id, "feat": "fire"}


def _sprays(b: Battle, piece: Piece, weapon: str, shots: list[Shot]) -> Iterator[Action]:
    """A sample: the barrels dealt round the pieces about each target."""
    for target in {shot.target.id: shot.target for shot in shots}.values():
        group = b.near(target.x, target.y, b.cards.sizes["burst"], side=b.pieces[target.id].side)
        names = [group[barrel % len(group)].id for barrel in range(shots[0].mount.barrels)]
        action = {"type": "spray", "piece": piece.id, "weapon": weapon, "targets": names}
        if len(group) > 1 and passes(plan_spray, b, piece.side, action):
            yield action


def _has_a_choice(b: Battle, piece: Piece) -> bool:
    """Whoever holds a support counter has, since it may be fired at any point."""
    return piece.status == "table" and (
        (bool(piece.support) and not piece.called) or any(_choices(b, piece))
    )


def _pending(b: Battle, step: Step) -> dict[str, object]:
    waiting = [piece.id for piece in b.named(b.waiting) if _has_a_choice(b, piece)]
    return {"waiting": waiting, "firing": b.active or None}


def _is_due(b: Battle, step: Step) -> bool:
    """Those with no target go to the back, where they are seldom looked at again."""
    for place, name in enumerate(b.waiting):
        if _has_a_choice(b, b.pieces[name]):
            b.waiting = b.waiting[place:] + b.waiting[:place]
            return True
    return False


def _offer(b: Battle, step: Step) -> Iterator[Action]:
    for piece in b.named(b.waiting):
        if piece.status == "table":
            yield from _choices(b, piece)


def _firer(b: Battle, side: str, name: str) -> Piece:
    piece = b.own(name, side)
    aiming.check_firer(b, piece, b.order_of(piece))
    _check_waiting(b, piece)
    return piece


def _check_waiting(b: Battle, piece: Piece) -> None:
    if piece.id not in b.waiting:
        order = orders.spoken(b.order_of(piece))
        why = (
            "its turn to fire is past or to come"
            if is_eligible(b, piece)
            else f"it has {order} orders"
        )
        message = f"{piece} may not fire now, in the {orders.spoken(b.segment)} segment: {why}"
        raise IllegalAction("not_now", message)


def _pick(b: Battle, piece: Piece) -> None:
    """Turning to another detachment ends the last one's fire. Titans fire by turns."""
    if piece.unit.kind == "titan":
        b.waiting = (piece.id,)
    elif b.active not in ("", piece.detachment):
        for name in b.detachments[b.active].pieces:
            b.stop_waiting_for(name)
    b.active = piece.detachment


def _armed(b: Battle, side: str, action: Action) -> tuple[Piece, Mount, str]:
    """The firer, its weapon and its order, if it may fire that now."""
    piece = _firer(b, side, action["piece"])
    mount, order = aiming.find_mount(piece, action["weapon"]), b.order_of(piece)
    aiming.check_weapon(piece, mount, order)
    return piece, mount, order


def plan(b: Battle, side: str, action: Action) -> Shot:
    piece, mount, order = _armed(b, side, action)
    target = aiming.find_target(b, action["target"])
    return aiming.aim(b, piece, mount, target, order, action.get("mode", ""))


def _spend(b: Battle, shot: Shot) -> None:
    _pick(b, shot.firer)
    b.change(shot.firer, fired=(*shot.firer.fired, shot.mount.id))


def _fire(b: Battle, step: Step, action: Action) -> None:
    shot = plan(b, step.side, action)
    _spend(b, shot)
    at = b.spot(action["at"]) if "at" in action else None
    shooting.fire(b, shot, at, inside_shields=b.segment == "close_combat")


def _check_spraying(shot: Shot) -> None:
    if shot.firer.unit.kind != "titan" or shot.mount.barrels < 2:
        raise IllegalAction("not_allowed", "only a Titan's multi-barrelled weapon can spray fire")
    if shot.mode.burst or shot.mode.following:
        raise IllegalAction("not_allowed", "a weapon with a burst or following fire cannot spray")


def plan_spray(b: Battle, side: str, action: Action) -> list[Shot]:
    """A shot for each barrel. One target must be a legal one, and a circle must reach them all."""
    piece, mount, order = _armed(b, side, action)
    targets = [b.find(name) for name in action["targets"]]
    for target in targets:
        if target.side == side or target.status != "table":
            raise IllegalAction("unknown_target", f"{target} is not an enemy on the table")
        ground.check_thawed(b, target)
    stands = [each for each in targets if each.unit.kind == "infantry"]
    first = min(stands or targets, key=lambda each: ground.gap(piece, each))
    _check_spraying(aiming.aim(b, piece, mount, first, order))
    if len(targets) != mount.barrels:
        message = f"the {mount.id} has {mount.barrels} barrels, and each needs a target"
        raise IllegalAction("not_allowed", message)
    _check_grouping(b, targets)
    return [aiming.line_up(b, piece, mount, target, order) for target in targets]


def _check_grouping(b: Battle, targets: list[Piece]) -> None:
    """The circle is tried midway across each gap, and at the middle of each three and of all."""
    radius = b.cards.sizes["burst"]
    centres = [
        (sum(each.x for each in group) // len(group), sum(each.y for each in group) // len(group))
        for group in (targets, *((p, q, r) for p in targets for q in targets for r in targets))
    ]
    centres += [
        geometry.along(p.x, p.y, q.x, q.y, p.unit.radius + ground.gap(p, q) // 2)
        for p in targets
        for q in targets
    ]
    needed = min(max(ground.gap_to_point(each, x, y) for each in targets) for x, y in centres)
    if needed > radius:
        message = (
            f"those targets need a circle of radius {written(needed)} cm, not {written(radius)}"
        )
        raise IllegalAction("out_of_range", message)


def _spray(b: Battle, step: Step, action: Action) -> None:
    shots = plan_spray(b, step.side, action)
    _spend(b, shots[0])
    for shot in shots:
        shooting.attack(b, shot, barrels=1)


def _fire_support(b: Battle, step: Step, action: Action) -> None:
    piece = b.own(action["piece"], step.side)
    _check_waiting(b, piece)
    _pick(b, piece)
    support.fire(b, piece, action)


def _check_frenzy(b: Battle, piece: Piece) -> None:
    heroics.check(b, piece)
    aiming.check_firer(b, piece, b.order_of(piece))
    if any(each.fired and not each.snapped for each in b.members(piece.detachment)):
        raise IllegalAction("not_now", f"detachment {piece.detachment} has begun to fire")


def _heroic(b: Battle, step: Step, action: Action) -> None:
    piece = _firer(b, step.side, action["piece"])
    heroics.check_feat(action, "fire")
    _check_frenzy(b, piece)
    _pick(b, piece)
    heroics.fire(b, piece)


def _close(b: Battle, step: Step) -> None:
    for piece in b.named(b.waiting):
        if piece.unit.kind == "titan":
            b.change(piece, ceased=True)
    b.waiting, b.active = (), ""


QUESTION = questions.Question(
    "fire",
    _is_due,
    _offer,
    {
        "fire": _fire,
        "spray": _spray,
        "fire_support": _fire_support,
        "heroic": _heroic,
        "disband": orders.disband,
    },
    ends="done",
    close=_close,
    pending=_pending,
)
