"""Fire at a piece in the middle of its move."""

from collections.abc import Iterator

from hulkcore.epic.content.terms import other
from hulkcore.epic.measures import CM, SLACK, cm, fixed, written
from hulkcore.epic.rules import aiming, casualties, ground, journey, orders, shooting
from hulkcore.epic.rules.aiming import SNAP, Shot
from hulkcore.epic.rules.battle import Battle
from hulkcore.epic.rules.journey import Journey
from hulkcore.epic.rules.questions import passes
from hulkcore.epic.rules.state import Action, Piece, Step
from hulkcore.errors import IllegalAction, unknown

_GLANCE = 1 * CM
"""The path is looked along at this interval, to find whether anyone has a shot."""


def _check_watcher(b: Battle, piece: Piece) -> None:
    """Its orders apart, which may still be secret."""
    aiming.check_firer(b, piece, SNAP)
    if piece.fired:
        raise IllegalAction("already_fired", f"{piece} has fired in this turn")
    if piece.unit.kind == "titan":
        raise IllegalAction("not_allowed", "Titans do not snap fire")
    if b.detachments[piece.detachment].uncovered:
        raise IllegalAction("not_now", f"{piece} was revealed in this turn")


def _watchers(b: Battle, trip: Journey) -> Iterator[Piece]:
    mover = trip.piece
    far = max(weapon.reach for weapon in b.cards.weapons.values()) + trip.length + mover.unit.radius
    for piece in b.near(mover.x, mover.y, far, side=other(mover.side)):
        detachment = b.detachments[piece.detachment]
        might = detachment.order == "first_fire" if detachment.revealed else bool(detachment.order)
        if might and not piece.fired and passes(_check_watcher, b, piece):
            yield piece


def _volley(b: Battle, piece: Piece, target: Piece, mode: str = "") -> list[Shot]:
    """Every weapon that bears. With none, the most telling refusal is raised."""
    shots, refusals = [], []
    for mount in piece.unit.mounts:
        if modes := aiming.modes_against(mount, target):
            own_mode = mode if any(each.name == mode for each in modes) else ""
            try:
                shots.append(aiming.aim(b, piece, mount, target, SNAP, own_mode))
            except IllegalAction as refusal:
                refusals.append(refusal)
    if shots:
        return shots
    refusals.sort(key=lambda refusal: refusal.code == "out_of_arc")
    raise refusals[0] if refusals else IllegalAction("no_effect", f"{piece} cannot harm {target}")


def _glances(b: Battle, trip: Journey) -> list[tuple[int, Piece]]:
    halt = journey.next_halt(b, trip)[0]
    return [(far, trip.at(far)) for far in (*range(trip.travelled, halt, _GLANCE), halt)]


def _chances(b: Battle, piece: Piece, glances: list[tuple[int, Piece]]) -> Iterator[int]:
    mounts = [each for each in piece.unit.mounts if aiming.modes_against(each, glances[0][1])]
    reach = max((mount.weapon.reach for mount in mounts), default=0)
    for far, target in glances if mounts else ():
        # No range is shorter than the gap between the bases, which is much quicker to find.
        if ground.gap(piece, target) <= reach + SLACK and passes(_volley, b, piece, target):
            yield far


def is_due(b: Battle, step: Step) -> bool:
    trip = journey.of(b, step)
    watchers = list(_watchers(b, trip)) if trip.piece.status == "table" else []
    glances = _glances(b, trip) if watchers else []
    return any(next(_chances(b, piece, glances), None) is not None for piece in watchers)


def offer(b: Battle, step: Step) -> Iterator[Action]:
    """At the first and the last chance."""
    trip = journey.of(b, step)
    glances = _glances(b, trip)
    for piece in _watchers(b, trip):
        first = (
            next(_chances(b, piece, glances), None) if b.order_of(piece) == "first_fire" else None
        )
        if first is None:
            continue
        modes = [
            mode.name
            for each in piece.unit.mounts
            for mode in aiming.modes_against(each, trip.piece)[1:]
        ]
        for far in dict.fromkeys((first, next(_chances(b, piece, glances[::-1])))):
            action = {"type": "snap_fire", "piece": piece.id, "after": cm(far)}
            yield action
            for mode in dict.fromkeys(modes):
                if passes(_volley, b, piece, trip.at(far), mode):
                    yield {**action, "mode": mode}


def _check_mode(piece: Piece, target: Piece, name: str) -> None:
    modes = (mode for mount in piece.unit.mounts for mode in aiming.modes_against(mount, target))
    names = [mode.name for mode in modes if mode.name]
    if name not in names:
        raise IllegalAction("unknown_weapon", unknown(f"mode of {piece}:", name, names))


def plan(b: Battle, step: Step, action: Action) -> tuple[int, list[Shot]]:
    piece, trip = b.own(action["piece"], step.side), journey.of(b, step)
    if b.order_of(piece) != "first_fire":
        raise IllegalAction("wrong_orders", f"{piece} needs first fire orders to snap fire")
    _check_watcher(b, piece)
    if "mode" in action:
        _check_mode(piece, trip.piece, action["mode"])
    halt = journey.next_halt(b, trip)[0]
    if "after" in action:
        far = fixed(action["after"])
    elif trip.piece.unit.kind == "titan" and trip.target == piece.id:
        far = halt
    else:
        far = next(_chances(b, piece, _glances(b, trip)), halt)
    if not trip.travelled <= far <= halt:
        span = f"from {written(trip.travelled)} to {written(halt)} cm"
        raise IllegalAction("not_now", f"{trip.piece} can be shot {span} along its path")
    there = b.copy()
    return far, _volley(there, piece, there.put(trip.at(far)), action.get("mode", ""))


def is_underfoot(piece: Piece, trip: Journey) -> bool:
    """The target of a stomp fires from inside the Titan's shields."""
    return trip.target == piece.id and trip.travelled == trip.length


def fire(b: Battle, shots: list[Shot], trip: Journey) -> None:
    piece = shots[0].firer
    orders.reveal(b, only=piece.detachment)
    b.change(piece, snapped=True, fired=tuple(mount.id for mount in piece.unit.mounts))
    for shot in shots:
        if casualties.is_alive(b, trip.piece):
            shooting.fire(b, shot, inside_shields=is_underfoot(piece, trip))
