"""Where things are: gaps, contact, buildings, rubble, stasis and free room."""

from collections.abc import Iterator

from hulkcore.epic import _geometry as geometry
from hulkcore.epic.content.terms import other
from hulkcore.epic.measures import BESIDE, CONTACT, SLACK, Point, written, written_point
from hulkcore.epic.rules.battle import HULLS, PIECES, STANDS, Battle
from hulkcore.epic.rules.questions import passes
from hulkcore.epic.rules.state import Box, Building, Counter, Marker, Piece
from hulkcore.errors import IllegalAction

_OUTWARDS = ((0, -1), (1, 0), (0, 1), (-1, 0))


def gap(one: Piece, another: Piece) -> int:
    apart = geometry.distance(one.x, one.y, another.x, another.y)
    return apart - one.unit.radius - another.unit.radius


def gap_to_point(piece: Piece, x: int, y: int) -> int:
    return geometry.distance(piece.x, piece.y, x, y) - piece.unit.radius


def gap_to_building(b: Battle, piece: Piece, building: str) -> int:
    return b.scene.distance_to(building, piece.x, piece.y) - piece.unit.radius


def gap_between_buildings(b: Battle, one: Building, another: Building) -> int:
    """Negative if they overlap."""
    others = b.boxes(another)
    return min(_gap_between_boxes(box, each) for box in b.boxes(one) for each in others)


def _gap_between_boxes(one: Box, another: Box) -> int:
    across = max(one[0] - another[2], another[0] - one[2])
    down = max(one[1] - another[3], another[1] - one[3])
    if across < 0 and down < 0:
        return max(across, down)
    return geometry.distance(0, 0, max(across, 0), max(down, 0))


def edges_at(b: Battle, x: int, y: int) -> dict[str, int]:
    """How far a point is from each edge."""
    return {"north": y, "east": b.scenario.width - x, "south": b.scenario.height - y, "west": x}


def building_at(b: Battle, x: int, y: int) -> Building | None:
    """One that still stands."""
    found = (b.buildings[name] for name in b.scene.buildings_near(x, y, 0))
    return next((each for each in found if not each.rubble), None)


def buildings_touched(b: Battle, piece: Piece) -> list[Building]:
    names = b.scene.buildings_near(piece.x, piece.y, piece.unit.radius + CONTACT)
    return [b.buildings[name] for name in names if not b.buildings[name].rubble]


def is_in_rubble(b: Battle, piece: Piece) -> bool:
    return any(b.buildings[name].rubble for name in b.scene.buildings_near(piece.x, piece.y, 0))


def cell_at(b: Battle, building: Building, x: int, y: int) -> Point:
    return min(b.cells(building), key=lambda cell: geometry.distance(x, y, *cell))


def walls_of(b: Battle, building: Building, cell: Point, beyond: int) -> list[Point]:
    """A point so far outside the middle of each of the cell's outer walls."""
    (x, y), size, cells = cell, b.cards.sizes["cell"], b.cells(building)
    far = (size + 1) // 2 + beyond
    return [
        (x + across * far, y + down * far)
        for across, down in _OUTWARDS
        if (x + across * size, y + down * size) not in cells
    ]


def _stands_around(b: Battle, building: str, side: str) -> list[Piece]:
    middle = b.buildings[building]
    return b.near(middle.x, middle.y, 4 * b.cards.sizes["cell"], STANDS, side)


def occupants(b: Battle, building: str, side: str = "") -> list[Piece]:
    return [each for each in _stands_around(b, building, side) if each.building == building]


def attackers(b: Battle, building: str, side: str = "") -> list[Piece]:
    return [each for each in _stands_around(b, building, side) if each.assaulting == building]


def touching(b: Battle, piece: Piece, kinds: int = PIECES) -> list[Piece]:
    """The enemies in base contact. A wall keeps a stand in a building from any."""
    if piece.building:
        return []
    found = b.near(piece.x, piece.y, piece.unit.radius + CONTACT, kinds, other(piece.side))
    return [each for each in found if not each.building and not is_frozen(b, each)]


def opponents(b: Battle, piece: Piece) -> list[Piece]:
    """Those with which it is in close combat."""
    kind = piece.unit.kind
    if kind == "titan" or piece.status != "table" or is_frozen(b, piece):
        return []
    if kind == "vehicle":
        return touching(b, piece, STANDS)
    if piece.building:
        found = attackers(b, piece.building, other(piece.side))
        return [each for each in found if not is_frozen(b, each)]
    found = touching(b, piece, STANDS | HULLS)
    if piece.assaulting and not is_building_frozen(b, piece.assaulting):
        found += occupants(b, piece.assaulting, other(piece.side))
    return found


def is_in_hard_cover(b: Battle, stand: Piece) -> bool:
    if stand.status != "table":
        return False
    has_broken_in = bool(stand.assaulting) and not stand.stormed
    return bool(stand.building) or has_broken_in or is_in_rubble(b, stand)


def stasis_fields(b: Battle) -> list[Marker]:
    return [marker for marker in b.markers.values() if marker.kind == "stasis"]


def is_building_frozen(b: Battle, building: str) -> bool:
    inside = b.cards.sizes["stasis"] - SLACK
    return any(b.scene.distance_to(building, each.x, each.y) < inside for each in stasis_fields(b))


def is_frozen(b: Battle, thing: Piece | Counter) -> bool:
    if not b.markers:
        return False
    if isinstance(thing, Piece):
        thing = b.pieces[thing.aboard] if thing.aboard else thing
        if thing.status != "table":
            return False
    if thing.building:
        return is_building_frozen(b, thing.building)
    radius = thing.unit.radius if isinstance(thing, Piece) else b.cards.sizes["counter"]
    inside = b.cards.sizes["stasis"] + radius - SLACK
    return any(
        geometry.distance(thing.x, thing.y, each.x, each.y) < inside for each in stasis_fields(b)
    )


def check_thawed(b: Battle, thing: Piece | Counter) -> None:
    if is_frozen(b, thing):
        raise IllegalAction("frozen", f"{thing} is in a stasis field")


def check_commander(piece: Piece) -> None:
    if not piece.commander or piece.status != "table":
        raise IllegalAction("not_allowed", f"{piece} has no commander on the table")


def check_room(b: Battle, piece: Piece) -> None:
    check_clear(b, piece)
    if is_frozen(b, piece):
        raise IllegalAction("frozen", "nothing may enter a stasis field")


def check_clear(b: Battle, piece: Piece) -> None:
    """That its base fits where it is, on the open table."""
    x, y, radius = piece.x, piece.y, piece.unit.radius
    if not b.holds(x, y):
        raise IllegalAction("off_table", f"{written_point(x, y)} is off the table")
    for name in b.scene.walls(x, y, x, y, radius):
        if not b.buildings[name].rubble or piece.unit.kind == "vehicle":
            raise IllegalAction("occupied", f"{piece} would stand on building {name}")
    for each in b.near(x, y, radius - SLACK - 1):
        if each.id != piece.id:
            overlap = written(-gap(piece, each))
            raise IllegalAction("occupied", f"{piece} would overlap {each} by {overlap} cm")


def set_down(b: Battle, piece: Piece, x: int, y: int) -> Piece:
    """The piece as it would stand there: in a cell, if it is a stand and that is a building."""
    building = building_at(b, x, y) if piece.unit.kind == "infantry" else None
    if building is None:
        placed = piece._replace(status="table", x=x, y=y, building="", aboard="")
        check_room(b, placed)
        return placed
    x, y = cell_at(b, building, x, y)
    for each in occupants(b, building.id):
        if each.side != piece.side:
            raise IllegalAction("occupied", f"the enemy holds {building}")
        if (each.x, each.y) == (x, y):
            raise IllegalAction("occupied", f"{each} is in that part of {building}")
    if is_building_frozen(b, building.id):
        raise IllegalAction("frozen", f"{building} is in a stasis field")
    return piece._replace(status="table", x=x, y=y, building=building.id, aboard="")


def check_beside(piece: Piece, distance: int, what: object) -> None:
    if distance > BESIDE:
        far = f"{written(distance)} cm from {what}; it must be within {written(BESIDE)}"
        raise IllegalAction("not_beside", f"{piece} would be {far}")


def around(centre: Piece, piece: Piece, clearance: int, every: int = 45) -> list[Point]:
    far = centre.unit.radius + piece.unit.radius + clearance
    return [
        geometry.ahead(centre.x, centre.y, centre.facing + 90 + turn, far)
        for turn in range(0, 360, every)
    ]


def places_beside(b: Battle, centre: Piece, stand: Piece) -> Iterator[Piece]:
    """Free places in the open, clear of the enemy."""
    for clearance in (BESIDE // 4, BESIDE - SLACK):
        for x, y in around(centre, stand, clearance):
            placed = stand._replace(status="table", x=x, y=y, building="", aboard="")
            if passes(check_room, b, placed) and not touching(b, placed):
                yield placed
