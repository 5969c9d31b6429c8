"""The position that a mission starts from."""

from collections.abc import Iterable

from hulkcore.content import fields, limits
from hulkcore.epic.content import cards
from hulkcore.epic.content.missions import Scenario
from hulkcore.epic.content.reading import Data
from hulkcore.epic.content.terms import SIDES, other
from hulkcore.epic.measures import fixed, fixed_point
from hulkcore.epic.rules import forces, formation, ground, scenery
from hulkcore.epic.rules.battle import Battle
from hulkcore.epic.rules.state import UNKNOWN, Building, Counter, Detachment, Marker, Piece, Step
from hulkcore.errors import Fault, IllegalAction, InvalidMission

_FIRST_STEPS = {
    "orders": "order_phase",
    "movement": "movement_phase",
    "combat": "combat_phase",
    "close_combat": "close_combat",
    "end": "end_phase",
}


def position(scenario: Scenario) -> Battle:
    """Nothing has been rolled yet. Raises InvalidMission if things overlap."""
    b, faults = Battle(scenario), list[Fault]()
    for index, given in enumerate(scenario.mission["buildings"]):
        building = _building(b, given)
        near = b.scene.buildings_near(building.x, building.y, 4 * b.cards.sizes["cell"])
        if any(ground.gap_between_buildings(b, building, b.buildings[name]) < 0 for name in near):
            faults.append(Fault(f"buildings[{index}].at", "it overlaps another building"))
        if not all(b.holds(*cell) for cell in b.cells(building)):
            faults.append(Fault(f"buildings[{index}].at", "part of it is off the table"))
        b.put_building(building)
    if "start" in scenario.mission:
        faults += _lay_out(b, scenario.mission["start"])
    else:
        forces.muster(b)
        b.push(Step("set_up"))
    if len(faults) > limits.FAULTS:
        faults = [*faults[: limits.FAULTS], fields.stopped("mission")]
    if faults:
        raise InvalidMission(faults)
    return b


def _building(b: Battle, given: Data) -> Building:
    height = given.get("height", "low")
    traits = {key: given[key] for key in Building._field_defaults if key in given}
    return Building(
        given["id"],
        given["shape"],
        *fixed_point(given["at"]),
        given.get("facing", 0),
        b.cards.sizes[height] if isinstance(height, str) else fixed(height),
        **traits,
    )


def _lay_out(b: Battle, start: Data) -> list[Fault]:
    phase, faults = start.get("phase", "orders"), []
    b.turn, b.first = start.get("turn", 1), start.get("first_player", SIDES[0])
    edges = start.get("edges") or {SIDES[0]: "south"}
    scenery.take_edge(b, *next(iter(edges.items())))
    b.edges |= edges
    b.support |= {side: tuple(names) for side, names in start.get("support", {}).items()}
    for index, given in enumerate(start.get("pieces", ())):
        try:
            _enlist(b, given, phase)
        except IllegalAction as refusal:
            faults.append(Fault(f"start.pieces[{index}].at", str(refusal)))
    if faults:
        return faults
    for piece in list(b.pieces.values()):
        _relate(b, piece)
    for name, detachment in b.detachments.items():
        if detachment.order:
            b.change_detachment(name, scattered=not formation.is_kept(b, name))
    _scatter_counters(b, start.get("counters", ()))
    for given in start.get("markers", ()):
        load = given.get("load", "explosive") if given["kind"] == "mine" else ""
        x, y = fixed_point(given["at"])
        side, is_armed = given.get("side", SIDES[0]), given.get("armed", False)
        b.put_marker(Marker(given["id"], given["kind"], x, y, side, load, b.turn - 1, is_armed))
    b.push(Step(_FIRST_STEPS[phase]))
    return []


def _enlist(b: Battle, given: Data, phase: str) -> None:
    unit, name = b.cards.units[given["unit"]], given.get("detachment") or given["id"]
    if "weapons" in given:
        unit = unit._replace(mounts=cards.mounts(given["weapons"], b.cards.weapons))
    keys = ("facing", "commander", "aboard", "support", "damage", "crippled")
    piece = Piece(given["id"], given["side"], unit, name, given.get("status", "aboard"))
    piece = piece._replace(**{key: given[key] for key in keys if key in given})
    piece = piece._replace(shields=min(given.get("shields", unit.shields), unit.shields))
    b.put(ground.set_down(b, piece, *fixed_point(given["at"])) if "at" in given else piece)
    old = b.detachments.get(name, Detachment(name, piece.side, ()))
    has_orders = phase != "orders" and piece.status != "hidden"
    b.detachments[name] = old._replace(
        pieces=(*old.pieces, piece.id),
        elite=old.elite or given.get("elite", False),
        fell_back=old.fell_back or given.get("fell_back", False),
        order=given.get("order", old.order or "none") if has_orders else old.order,
        revealed=old.revealed or (has_orders and phase != "movement"),
    )


def _relate(b: Battle, piece: Piece) -> None:
    """A stand at the wall of a building that the enemy holds is assaulting it."""
    if piece.aboard:
        carrier = b.pieces[piece.aboard]
        b.change(carrier, cargo=(*carrier.cargo, piece.id))
    elif piece.status == "table" and piece.unit.kind == "infantry" and not piece.building:
        for building in ground.buildings_touched(b, piece):
            if ground.occupants(b, building.id, other(piece.side)):
                b.change(piece, assaulting=building.id, stormed=b.order_of(piece) == "charge")


def _scatter_counters(b: Battle, counters: Iterable[Data]) -> None:
    """Those that name no detachment are dealt any hidden ones that are left over."""
    for given in counters:
        x, y = fixed_point(given["at"])
        building = ground.building_at(b, x, y)
        x, y = ground.cell_at(b, building, x, y) if building else (x, y)
        inside, held = building.id if building else "", given.get("detachment", UNKNOWN)
        b.counters[given["id"]] = Counter(given["id"], given["side"], x, y, inside, held)
