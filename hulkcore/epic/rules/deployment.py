"""Setting up pieces, hidden counters and reinforcements."""

import functools
from collections.abc import Iterator
from typing import Any

from hulkcore.epic import _geometry as geometry
from hulkcore.epic.measures import Point, cm, cm_point, written_point
from hulkcore.epic.rules import formation, ground, questions, transport, zones
from hulkcore.epic.rules.battle import Battle
from hulkcore.epic.rules.questions import passes
from hulkcore.epic.rules.state import Action, Counter, Detachment, Piece, Step
from hulkcore.errors import IllegalAction

STANDARD_ZONE = {"edge": 12}
_WIDENING = 6
"""Centimetres by which a full circle grows: a house value."""
_INWARDS = {"north": 180, "east": 270, "south": 0, "west": 90}


def _army(b: Battle, side: str) -> dict[str, Any]:
    army: dict[str, Any] = b.scenario.mission.get("sides", {}).get(side, {})
    return army


def _unplaced(b: Battle, detachments: list[Detachment]) -> list[str]:
    """Vehicles come first, so that infantry may board them."""
    pieces = [piece for each in detachments for piece in b.named(each.pieces)]
    waiting = [each for each in pieces if each.status == "reserve" and not each.aboard]
    return [each.id for each in sorted(waiting, key=lambda each: each.unit.kind == "infantry")]


def begin(b: Battle, step: Step) -> None:
    army, side = _army(b, step.side), step.side
    zone = army.get("zone", STANDARD_ZONE)
    present = [each for each in b.detachments_of(side) if not each.reserve]
    if army.get("reinforcements") == "one_a_turn":
        b.push(Step("deploy", side, {"pieces": _next_wave(b, side), "zone": zone, "one": True}))
        return
    steps = _take_counters(b, side, present, zone) if army.get("hidden") else []
    apart = [each for each in present if each.force >= 0 and "zone" in army["forces"][each.force]]
    groups = [([each for each in present if each not in apart], zone)]
    groups += [([each], army["forces"][each.force]["zone"]) for each in apart]
    b.push(
        *(Step("deploy", side, {"pieces": _unplaced(b, each), "zone": z}) for each, z in groups),
        *steps,
    )


def _next_wave(b: Battle, side: str) -> list[str]:
    """Detachments that carry troops come in their order."""
    waiting = [each for each in b.detachments_of(side) if _unplaced(b, [each])]
    laden = [each for each in waiting if any(piece.cargo for piece in b.named(each.pieces))]
    return _unplaced(b, [each for each in waiting if each not in laden[1:]])


def reinforce(b: Battle, step: Step) -> None:
    army, side = _army(b, step.side), step.side
    zone = army.get("entry", STANDARD_ZONE)
    if army.get("reinforcements") == "one_a_turn":
        data = {"pieces": _next_wave(b, side), "zone": zone, "one": True, "optional": True}
        b.push(Step("deploy", side, data))
    elif "reinforcements" in army and (pieces := _unplaced(b, b.detachments_of(side))):
        dice = b.roll()
        come = dice[0] <= b.turn
        text = f"The {side} reinforcements {'arrive' if come else 'do not arrive'}: {dice[0]}."
        b.tell("reinforcements_rolled", text, side=side, dice=dice, arrived=come)
        if come:
            b.push(Step("deploy", side, {"pieces": pieces, "zone": zone}))


def _is_due(b: Battle, step: Step) -> bool:
    pieces = waiting(b, step)
    if pieces and "point" in step.data["zone"]:
        _make_room(b, step, pieces[0])
    return bool(pieces)


def _make_room(b: Battle, step: Step, piece: Piece) -> None:
    """The enemy chose the point, and may have filled its circle with buildings."""
    zone, widest = step.data["zone"], cm(b.scenario.width + b.scenario.height)
    while zone["point"] < widest and not places(b, step, piece)[1]:
        zone = {**zone, "point": zone["point"] + _WIDENING}
        step = b.amend(zone=zone)


def waiting(b: Battle, step: Step) -> list[Piece]:
    return [each for each in b.named(step.data["pieces"]) if each.status in ("reserve", "hidden")]


def places(b: Battle, step: Step, piece: Piece) -> tuple[int, list[Point]]:
    zone = step.data["zone"]
    points = functools.partial(zones.candidates, b, step.side, zone, piece)
    return zones.sample(points, functools.partial(zones.placed, b, piece, zone))


def _facing(b: Battle, side: str, x: int, y: int) -> int:
    if side in b.edges:
        return _INWARDS[b.edges[side]]
    return geometry.bearing(b.scenario.width // 2 - x, b.scenario.height // 2 - y)


def offer_places(b: Battle, step: Step, piece: Piece) -> list[Action]:
    return [
        {
            "type": "deploy",
            "piece": piece.id,
            "to": cm_point(*to),
            "facing": _facing(b, step.side, *to),
        }
        for to in places(b, step, piece)[1]
    ]


def _offer(b: Battle, step: Step) -> Iterator[Action]:
    pieces = waiting(b, step)
    leaders = {each.detachment: each for each in reversed(pieces)}
    for piece in reversed(leaders.values()) if step.data.get("one") else pieces[:1]:
        found = offer_places(b, step, piece)
        yield from found if found or piece is not pieces[0] else [{"type": "pass"}]
    if pieces[0].unit.kind == "infantry":
        for vehicle in b.on_table(step.side):
            if passes(_check_boarding, b, step, pieces[0], vehicle):
                yield {"type": "embark", "piece": pieces[0].id, "target": vehicle.id}


def _take(b: Battle, step: Step, name: str) -> Piece:
    piece = b.own(name, step.side)
    if name not in step.data["pieces"] or piece.status not in ("reserve", "hidden"):
        raise IllegalAction("not_now", f"{piece} is not waiting to be set up")
    if step.data.get("one"):
        own = [
            each for each in step.data["pieces"] if b.pieces[each].detachment == piece.detachment
        ]
        b.amend(pieces=own, one=False, optional=False)
    return piece


def _deploy(b: Battle, step: Step, action: Action) -> None:
    piece, zone, (x, y) = _take(b, step, action["piece"]), step.data["zone"], b.spot(action["to"])
    eased = 0 if passes(zones.placed, b, piece, zone, x, y, 0) else places(b, step, piece)[0]
    piece = zones.placed(b, piece, zone, x, y, eased)
    facing = action.get("facing", _facing(b, step.side, x, y))
    b.put(piece._replace(facing=facing, entered=b.phase == "end"))
    for passenger in b.named(piece.cargo):
        b.change(passenger, status="aboard")
    text = f"{piece} is set up at {written_point(piece.x, piece.y)}."
    b.tell("deployed", text, piece=piece.id, to=cm_point(piece.x, piece.y), facing=facing)


def _check_boarding(b: Battle, step: Step, stand: Piece, vehicle: Piece) -> None:
    zone = step.data["zone"]
    if "counter" in zone or zone.get("buildings"):
        raise IllegalAction("not_allowed", f"{stand} must set up on foot")
    transport.check_room_aboard(b, stand, vehicle)
    zones.check_inside(b, step.side, zone, vehicle.x, vehicle.y, vehicle.unit.radius, "")
    formation.check_joining(b, stand, vehicle)


def _embark(b: Battle, step: Step, action: Action) -> None:
    stand, vehicle = _take(b, step, action["piece"]), b.own(action["target"], step.side)
    _check_boarding(b, step, stand, vehicle)
    transport.embark(b, stand, vehicle)


def _leave_out(b: Battle, step: Step, action: Action) -> None:
    piece = waiting(b, step)[0]
    if places(b, step, piece)[1]:
        raise IllegalAction("not_allowed", f"there is room for {piece}")
    for each in (*b.named(piece.cargo), piece):
        b.change(each, status="left", aboard="", cargo=())
        b.tell("left_out", f"There is no room for {each}.", piece=each.id)
    b.has_new_losses = True


def _check_end(b: Battle, step: Step) -> None:
    if not step.data.get("optional"):
        raise IllegalAction("not_allowed", f"{waiting(b, step)[0]} has still to be set up")


def _pending(b: Battle, step: Step) -> dict[str, Any]:
    zone = zones.describe(b, step.side, step.data["zone"])
    if step.name == "hide":
        return {"waiting": _unassigned(b, step.side), "left": step.data["left"], "zone": zone}
    return {"waiting": [each.id for each in waiting(b, step)], "zone": zone}


def _take_counters(b: Battle, side: str, present: list[Detachment], zone: zones.Zone) -> list[Step]:
    stands = [each for each in b.named(_unplaced(b, present)) if each.unit.kind == "infantry"]
    for stand in stands:
        b.change(stand, status="hidden")
    dice = b.roll()
    count = len({stand.detachment for stand in stands}) + dice[0]
    text = f"The {side} side takes {count} hidden set-up counters."
    b.tell("counters_taken", text, side=side, dice=dice, count=count)
    return [Step("hide", side, {"left": count, "zone": zone})]


def hidden_detachments(b: Battle, side: str) -> list[str]:
    """Those that a counter stands for, or will. One whose counter was flipped is `uncovered`."""
    return [
        each.id
        for each in b.detachments_of(side)
        if not each.uncovered and any(piece.status == "hidden" for piece in b.named(each.pieces))
    ]


def _unassigned(b: Battle, side: str) -> list[str]:
    assigned = {counter.detachment for counter in b.counters.values()}
    return [name for name in hidden_detachments(b, side) if name not in assigned]


def _counter_at(b: Battle, step: Step, x: int, y: int, eased: int) -> Counter:
    zone, radius = step.data["zone"], b.cards.sizes["counter"]
    building = ground.building_at(b, x, y)
    if building:
        x, y = ground.cell_at(b, building, x, y)
    elif zone.get("buildings") and not eased:
        raise IllegalAction("outside_zone", "the counter must go in a building")
    elif b.scene.walls(x, y, x, y, radius):
        raise IllegalAction("occupied", "the counter would overlap a building")
    zones.check_inside(b, step.side, zone, x, y, radius, building.id if building else "")
    is_crowded = any(
        geometry.distance(x, y, each.x, each.y) < 2 * radius for each in b.counters.values()
    )
    if is_crowded or b.near(x, y, radius):
        raise IllegalAction("occupied", "something is there already")
    return Counter(f"c{len(b.counters) + 1}", step.side, x, y, building.id if building else "")


def _hiding_places(b: Battle, step: Step) -> tuple[int, list[Point]]:
    points = functools.partial(zones.candidates, b, step.side, step.data["zone"], None)
    return zones.sample(points, functools.partial(_counter_at, b, step))


def _offer_hiding(b: Battle, step: Step) -> Iterator[Action]:
    names, found = _unassigned(b, step.side), _hiding_places(b, step)[1]
    for to in found:
        yield from ({"type": "hide", "to": cm_point(*to), "detachment": name} for name in names)
        if step.data["left"] > len(names):
            yield {"type": "hide", "to": cm_point(*to)}
    if not found:
        yield {"type": "pass"}


def _hide(b: Battle, step: Step, action: Action) -> None:
    (x, y), name, names = b.spot(action["to"]), action.get("detachment"), _unassigned(b, step.side)
    if name is None and step.data["left"] <= len(names):
        raise IllegalAction("not_allowed", f"no dummy is left: hide {', '.join(names)}")
    if name is not None and name not in names:
        raise IllegalAction(
            "unknown_detachment", f"those still to hide are: {', '.join(names) or 'none'}"
        )
    eased = 0 if passes(_counter_at, b, step, x, y, 0) else _hiding_places(b, step)[0]
    counter = _counter_at(b, step, x, y, eased)._replace(detachment=name or "")
    b.counters[counter.id] = counter
    b.amend(left=step.data["left"] - 1)
    keys = {"counter": counter.id, "side": step.side, "to": cm_point(counter.x, counter.y)}
    b.tell(
        "counter_placed", f"{counter} is placed.", **keys, detachment=name, secret=["detachment"]
    )


def _stop_hiding(b: Battle, step: Step, action: Action) -> None:
    if _hiding_places(b, step)[1]:
        raise IllegalAction("not_allowed", "there is room for another counter")
    b.agenda.pop()
    for name in _unassigned(b, step.side):
        for stand in b.named(b.detachments[name].pieces):
            b.change(stand, status="left")
            b.tell("left_out", f"There is no room for {stand}.", piece=stand.id)


DEPLOY = questions.Question(
    "deploy",
    _is_due,
    _offer,
    {"deploy": _deploy, "embark": _embark, "pass": _leave_out},
    ends="done",
    check_end=_check_end,
    pending=_pending,
)
HIDE = questions.Question(
    "hide",
    lambda b, step: step.data["left"] > 0,
    _offer_hiding,
    {"hide": _hide, "pass": _stop_hiding},
    pending=_pending,
)
