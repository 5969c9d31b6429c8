"""Carrying out a move, with snap fire, mines and hidden troops on the way."""

from typing import Any

from hulkcore.epic.content.terms import other
from hulkcore.epic.measures import CM, CONTACT, cm, cm_point, written, written_point
from hulkcore.epic.rules import (
    casualties,
    collisions,
    fields,
    ground,
    hidden,
    journey,
    paths,
    questions,
    snap_fire,
    transport,
)
from hulkcore.epic.rules.battle import TITANS, Battle
from hulkcore.epic.rules.journey import Journey
from hulkcore.epic.rules.questions import passes
from hulkcore.epic.rules.state import Action, Counter, Piece, Step

_NUDGE = CM // 10


def begin(b: Battle, move: paths.Move) -> None:
    stops = [list(stop) for stop in move.stops]
    data = {"piece": move.piece.id, "stops": stops, "ending": move.ending, "target": move.target}
    b.push(Step("travel", other(move.piece.side), {**data, "travelled": 0}))


def _advance(b: Battle, trip: Journey, far: int) -> Journey:
    before, piece = trip.piece, b.put(trip.at(far))
    if far != trip.travelled or piece.facing != before.facing:
        bends = [(stop.x, stop.y) for stop in trip.stops if trip.travelled < stop.length < far]
        path = [cm_point(x, y) for x, y in ((before.x, before.y), *bends, (piece.x, piece.y))]
        distance, where = max(far - trip.travelled, 0), written_point(piece.x, piece.y)
        text = f"{piece} moves {written(distance)} cm to {where}, facing {piece.facing}."
        b.tell("moved", text, piece=piece.id, path=path, facing=piece.facing, distance=cm(distance))
    return trip._replace(piece=piece, travelled=far)


def _snap_fire(b: Battle, step: Step, action: Action) -> None:
    far, shots = snap_fire.plan(b, step, action)
    b.amend(travelled=far)
    snap_fire.fire(b, shots, _advance(b, journey.of(b, step), far))


def _settle(b: Battle, trip: Journey, far: int) -> Journey:
    """Stop there, or as little short of it as there is room: it may be over another's head."""
    while far > 0 and not passes(ground.check_room, b, trip.at(far)):
        far = max(far - _NUDGE, 0)
    return _advance(b, trip, far)


def _go_on(b: Battle, step: Step) -> None:
    trip = journey.of(b, step)
    if trip.piece.status != "table":
        return
    if ground.is_frozen(b, trip.piece):
        if not (trip.piece.building or passes(ground.check_clear, b, trip.piece)):
            finish(b, _settle(b, trip, trip.travelled).piece)
        return
    if any(name in b.markers and b.markers[name].kind == "stasis" for name in trip.ahead(b)):
        finish(b, _settle(b, trip, trip.travelled).piece)  # a field has sprung up in its way
        return
    far, met = journey.next_halt(b, trip)
    if trip.piece.crippled and trip.travelled < trip.length:
        finish(b, _settle(b, trip, trip.travelled).piece)
    elif met and not isinstance(met[0], Counter):
        b.push(step._replace(data={**step.data, "travelled": far}))
        fields.set_off(b, met[0], _advance(b, trip, far).piece)
    else:
        is_leaving = far == trip.length and trip.ending in ("exit", "embark")
        trip = _advance(b, trip, far) if is_leaving else _settle(b, trip, far)
        if trip.travelled == trip.length:
            _arrive(b, trip)
        elif not met:
            finish(b, trip.piece)
        for counter in met:
            if isinstance(counter, Counter):
                hidden.reveal(b, counter)


def _arrive(b: Battle, trip: Journey) -> None:
    piece, target = trip.piece, b.pieces.get(trip.target)
    if trip.ending == "exit":
        _leave(b, piece)
        return
    if target and (target.status != "table" or ground.gap(piece, target) > CONTACT):
        target = None  # lost to fire on the way
    if trip.ending == "embark":
        if target:
            transport.embark(b, piece, target)
        else:
            finish(b, _settle(b, trip, trip.length).piece)
        return
    if trip.target in b.buildings and piece.assaulting != trip.target:
        piece = b.change(piece, assaulting=trip.target, stormed=True)
    if target:
        collisions.begin(b, piece, target)
    elif trip.ending == "stop" or ground.opponents(b, piece) or _has_met_a_titan(b, piece):
        finish(b, piece)
    if foes := ground.opponents(b, b.pieces[piece.id]):
        for each in (piece, *foes):
            casualties.lose_support(b, each, "it is in close combat")
    hidden.uncover_at_walls(b, piece)


def _has_met_a_titan(b: Battle, piece: Piece) -> bool:
    return piece.unit.kind == "vehicle" and bool(ground.touching(b, piece, TITANS))


def _leave(b: Battle, piece: Piece) -> None:
    edges = ground.edges_at(b, piece.x, piece.y)
    edge = min(edges, key=edges.__getitem__)
    for each in (*b.named(piece.cargo), piece):
        casualties.lose_support(b, each, "it has left the table")
        b.change(each, status="left", left_by=edge, aboard="", cargo=(), done=True)
        b.tell("exited", f"{each} leaves the table by the {edge} edge.", piece=each.id, edge=edge)
    b.has_new_losses = True


def finish(b: Battle, piece: Piece) -> None:
    piece = b.change(piece, done=True)
    if b.order_of(piece) == "fall_back" and not paths.has_retreated(b, piece):
        casualties.destroy(b, piece, "abandoned", may_bail_out=True)


def _pending(b: Battle, step: Step) -> dict[str, Any]:
    trip = journey.of(b, step)
    return {
        "piece": trip.piece.id,
        "path": [cm_point(stop.x, stop.y) for stop in trip.stops],
        "travelled": cm(trip.travelled),
        "length": cm(trip.length),
        "target": trip.target or None,
    }


QUESTION = questions.Question(
    "snap_fire",
    snap_fire.is_due,
    snap_fire.offer,
    {"snap_fire": _snap_fire},
    ends="pass",
    close=_go_on,
    pending=_pending,
)
