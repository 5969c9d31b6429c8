"""What is true of every position that play can lead to."""

from collections.abc import Iterator

from hulkcore.epic import notation, step_soundness
from hulkcore.epic.content import terms
from hulkcore.epic.measures import CONTACT, SLACK
from hulkcore.epic.rules import engine, ground, state, turns
from hulkcore.epic.rules.battle import Battle
from hulkcore.epic.rules.state import UNKNOWN, Piece

_Facts = Iterator[tuple[object, str]]
_PHASES = ("setup", "orders", "movement", "combat", "end")


def faults(b: Battle) -> Iterator[str]:
    yield from (text for holds, text in _of_play(b) if not holds)
    yield from (text for holds, text in _of_things(b) if not holds)
    yield from step_soundness.faults(b)
    moving = {step.data["piece"] for step in b.agenda if step.name == "travel"}
    for piece in b.pieces.values():
        yield from (f"{piece.id} {text}" for holds, text in _of_piece(b, piece) if not holds)
        if piece.status == "table" and piece.id not in moving and not b.over:
            yield from (
                f"{piece.id} {text}" for holds, text in _of_place(b, piece, moving) if not holds
            )


def _of_play(b: Battle) -> _Facts:
    yield b.turn >= 1 and b.first in terms.SIDES, "the turn or the First Player is wrong"
    segments = ("", *turns.MOVEMENT_SEGMENTS, "close_combat")
    yield b.phase in _PHASES and b.segment in segments, "the phase or the segment is unknown"
    is_paired = set(b.edges) in (set(), set(terms.SIDES))
    yield is_paired and set(b.edges.values()) <= set(terms.EDGES), "the edges are wrong"
    yield b.over != bool(b.agenda), "a game has steps to take just as long as it is not over"
    yield not b.result or b.result["winner"] in (*terms.SIDES, None), "the winner is no side"
    for step in b.agenda:
        is_question = step.name in engine.QUESTIONS and step.side in terms.SIDES
        yield is_question or step.name in engine.STEPS, f"the step {step.name} is unknown"
    yield b.over or b.agenda[-1].name in engine.QUESTIONS, "nobody is being asked"
    yield all(name in b.pieces or name in b.detachments for name in b.waiting), "a stranger waits"
    yield not b.active or b.active in b.detachments, "a stranger is firing"
    quarry = b.scenario.mission["victory"].get("detachment")
    is_judged = bool(quarry) and b.phase != "setup" and not b.over
    yield not is_judged or quarry in b.detachments, "the detachment that decides it is missing"


def _of_things(b: Battle) -> _Facts:
    names = [*b.pieces, *b.buildings, *b.counters, *b.markers]
    yield len(names) == len(set(names)), "two things share an id"
    yield all(map(notation.is_name, (*names, *b.detachments))), "an id is not a name"
    is_ready = "start" in b.scenario.mission
    yield is_ready or not any(map(terms.is_kept_id, b.buildings)), "a building has a piece's id"
    armies = b.scenario.mission.get("sides", {})
    for each in b.detachments.values():
        forces = armies.get(each.side, {}).get("forces", ())
        yield each.force < len(forces), f"{each.id} is no force of the mission"
        owners = {(piece.side, piece.detachment) for piece in b.named(each.pieces)}
        yield owners == {(each.side, each.id)} and each.side in terms.SIDES, f"{each.id} is mixed"
        yield each.order in ("", UNKNOWN, *terms.ORDERS), f"{each.id} has unknown orders"
        yield each.morale in ("pass", "pinned", "fall_back"), f"{each.id} has unknown morale"
    for building in b.buildings.values():
        yield building.facing in (0, 90, 180, 270), f"{building} is askew"
        yield all(b.holds(*cell) for cell in b.cells(building)), f"{building} is off the table"
    held = [each.detachment for each in b.counters.values() if each.detachment not in ("", UNKNOWN)]
    yield len(held) == len(set(held)), "two counters stand for one detachment"
    for counter in b.counters.values():
        yield counter.side in terms.SIDES and b.holds(counter.x, counter.y), f"{counter} is astray"
        yield (
            not counter.building or not b.buildings[counter.building].rubble,
            f"{counter} is buried",
        )
        if counter.detachment in held:
            stands = b.named(b.detachments[counter.detachment].pieces)
            yield all(each.side == counter.side for each in stands), f"{counter} hides the enemy"
            yield any(each.status == "hidden" for each in stands), f"{counter} hides nobody"
    for marker in b.markers.values():
        yield marker.kind in terms.MARKERS and b.holds(marker.x, marker.y), f"{marker} is astray"
        yield (
            (marker.kind == "mine") == (marker.load in (*terms.LOADS, UNKNOWN)),
            f"{marker} is misloaded",
        )
    called = [each.support for each in b.pieces.values() if each.support]
    support = {*called, *(name for held in b.support.values() for name in held)}
    yield support <= {UNKNOWN, *b.cards.support}, "a support counter is unknown"
    yield (
        all(side in terms.SIDES and count > 0 for side, count in b.discards.items()),
        "the discarded support counters are miscounted",
    )


def _of_piece(b: Battle, piece: Piece) -> _Facts:
    yield piece.status in state.STATUSES, "has an unknown status"
    yield piece.id in b.detachments[piece.detachment].pieces, "is not in its detachment"
    yield 0 <= piece.facing < 360 and len(piece.origin) in (0, 2), "has a wrong facing or origin"
    yield len(piece.cargo) <= piece.unit.carries, "is overloaded"
    yield all(each.aboard == piece.id for each in b.named(piece.cargo)), "carries a stranger"
    yield not piece.aboard or piece.id in b.pieces[piece.aboard].cargo, "is not in its vehicle"
    is_carried = bool(piece.aboard) and b.pieces[piece.aboard].status == "table"
    yield is_carried == (piece.status == "aboard"), "and its vehicle are not together"
    yield 0 <= piece.shields <= piece.unit.shields, "has too many shields"
    yield piece.moved <= max(piece.unit.advance, piece.unit.charge), "has moved too far"
    is_led = piece.commander or piece.building or piece.aboard or piece.assaulting
    yield piece.unit.kind == "infantry" or not is_led, "does what only a stand can"
    yield not piece.assaulting or piece.assaulting in b.buildings, "assaults no building"


def _of_place(b: Battle, piece: Piece, moving: set[str]) -> _Facts:
    x, y, radius = piece.x, piece.y, piece.unit.radius
    yield b.holds(x, y), "is off the table"
    for each in b.near(x, y, radius - CONTACT):
        yield each.id == piece.id or each.id in moving, f"overlaps {each.id}"
    if piece.building:
        building = b.buildings[piece.building]
        yield (
            not building.rubble and (x, y) in b.cells(building),
            "is not in a cell of its building",
        )
        yield not ground.occupants(b, building.id, terms.other(piece.side)), "lodges with the enemy"
    else:
        for name in b.scene.walls(x, y, x, y, radius - SLACK):
            yield b.buildings[name].rubble and piece.unit.kind != "vehicle", f"overlaps {name}"
