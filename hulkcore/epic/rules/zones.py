"""Where a piece or a counter may be set up, and a sample of such places.

A zone has the keys of a mission's, or else `counter` and `building`, for revealed troops. Where
there is no room, its demands are eased: first for a building or an exact point, then for formation.
"""

from collections.abc import Callable, Iterator, Mapping
from itertools import islice
from typing import Any

from hulkcore.epic import _geometry as geometry
from hulkcore.epic.content.terms import other
from hulkcore.epic.measures import CM, Point, cm, cm_point, fixed, written
from hulkcore.epic.rules import formation, ground, hidden
from hulkcore.epic.rules.battle import HULLS, STANDS, TITANS, Battle
from hulkcore.epic.rules.questions import passes
from hulkcore.epic.rules.state import Box, Piece
from hulkcore.errors import IllegalAction

Zone = Mapping[str, Any]
Check = Callable[[int, int, int], object]
"""Takes a point, and how far the demands are eased."""

_WITHOUT_FORMATION = 2
EASINGS = _WITHOUT_FORMATION + 1
_OFFERED, _TRIED = 12, 600
_STRIDES, _PARTS = (7549, 5698), 10_000
"""Steps that spread points evenly over a box: the powers of the plastic number's inverse."""


def box(b: Battle, side: str, zone: Zone) -> Box:
    width, height = b.scenario.width, b.scenario.height
    if circle := _circle(b, zone):
        x, y, radius = circle
        return (*b.clamped(x - radius, y - radius), *b.clamped(x + radius, y + radius))
    if "edge" not in zone and not zone.get("half"):
        return 0, 0, width, height
    edge = b.edges[side]
    across = height if edge in ("north", "south") else width
    deep = min(fixed(zone["edge"]), across) if "edge" in zone else (across - 1) // 2
    return {
        "north": (0, 0, width, deep),
        "south": (0, height - deep, width, height),
        "west": (0, 0, deep, height),
        "east": (width - deep, 0, width, height),
    }[edge]


def _circle(b: Battle, zone: Zone) -> tuple[int, int, int] | None:
    if "point" in zone and b.point:
        return b.point[0], b.point[1], fixed(zone["point"])
    return None


def check_inside(
    b: Battle, side: str, zone: Zone, x: int, y: int, radius: int, building: str
) -> None:
    """A place in a building counts as near an edge as the building's middle."""
    west, north, east, south = box(b, side, zone)
    mx, my = (
        (b.buildings[building].x, b.buildings[building].y)
        if building and zone.get("buildings")
        else (x, y)
    )
    if circle := _circle(b, zone):
        if (far := geometry.distance(x, y, *circle[:2])) > circle[2]:
            message = (
                f"that is {written(far)} cm from the nominated point; {zone['point']} is the most"
            )
            raise IllegalAction("outside_zone", message)
    elif not (west <= mx <= east and north <= my <= south):
        edge = b.edges.get(side, "")
        most = f"{zone['edge']} cm" if "edge" in zone else "under half way"
        far = ground.edges_at(b, mx, my).get(edge, 0)
        message = f"that is {written(far)} cm from the {edge} edge; the {side} side may go {most}"
        raise IllegalAction("outside_zone", message)
    if "away" in zone:
        _check_away(b, side, zone, x, y, radius)
    if building and building == b.scenario.mission["victory"].get("building"):
        raise IllegalAction("outside_zone", f"nobody may set up in building {building}")


def _check_away(b: Battle, side: str, zone: Zone, x: int, y: int, radius: int) -> None:
    reach = fixed(zone["away"]) + radius - 1
    if zone.get("from") == "buildings":
        names = b.scene.buildings_near(x, y, max(reach, 0))
        gaps = [(b.scene.distance_to(name, x, y), f"building {name}") for name in names]
    else:
        foes = b.near(x, y, reach, HULLS | TITANS, other(side))
        gaps = [(ground.gap_to_point(foe, x, y), str(foe)) for foe in foes]
    if gaps:
        far, what = min(gaps)
        message = f"that is {written(far - radius)} cm from {what}; {zone['away']} is the least"
        raise IllegalAction("outside_zone", message)


def placed(b: Battle, piece: Piece, zone: Zone, x: int, y: int, eased: int) -> Piece:
    piece = ground.set_down(b, piece, x, y)
    if "counter" in zone:
        _check_revealed(b, piece, zone, bool(b.members(piece.detachment)), eased)
    else:
        check_inside(b, piece.side, zone, piece.x, piece.y, piece.unit.radius, piece.building)
        if (
            zone.get("buildings")
            and piece.unit.kind == "infantry"
            and not (piece.building or eased)
        ):
            raise IllegalAction("outside_zone", f"{piece} must set up in a building")
    if ground.touching(b, piece):
        raise IllegalAction("not_allowed", f"{piece} may not set up in contact with the enemy")
    if eased < _WITHOUT_FORMATION:
        for each in (piece, *b.named(piece.cargo)):
            formation.check_joining(b, each, piece)
    return piece


def _check_revealed(b: Battle, stand: Piece, zone: Zone, has_mates: bool, eased: int) -> None:
    x, y = zone["counter"]
    far = geometry.distance(x, y, stand.x, stand.y)
    if not has_mates:
        # Each easing lets it stray another link from the counter.
        if far > formation.LINK * eased:
            raise IllegalAction("outside_zone", "the first stand goes where the counter was")
    elif stand.building and zone["building"]:
        if (far := b.scene.distance_to(stand.building, x, y)) > formation.LINK:
            message = (
                f"building {stand.building} is {written(far)} cm from the counter; 6 is the most"
            )
            raise IllegalAction("outside_zone", message)
    elif eased >= _WITHOUT_FORMATION:
        raise IllegalAction("formation", "revealed stands must keep their formation")
    else:
        reach = hidden.NOTICED_AT + stand.unit.radius - 1
        for foe in b.near(stand.x, stand.y, reach, STANDS, other(stand.side)):
            message = f"that is {written(ground.gap(stand, foe))} cm from {foe}; 12 is the least"
            raise IllegalAction("outside_zone", message)


def scattered(area: Box, start: int = 0) -> Iterator[Point]:
    """Points all over a box, in whole centimetres where it has room for that."""
    west, north, east, south = area
    for number in range(start, start + _TRIED):
        across, down = ((_PARTS // 2 + number * stride) % _PARTS for stride in _STRIDES)
        x, y = west + (east - west) * across // _PARTS, north + (south - north) * down // _PARTS
        yield max(x - x % CM, west), max(y - y % CM, north)


def candidates(b: Battle, side: str, zone: Zone, piece: Piece | None) -> Iterator[Point]:
    if "counter" in zone:
        yield zone["counter"][0], zone["counter"][1]
    mates = (
        [b.pieces[each.aboard or each.id] for each in b.members(piece.detachment)] if piece else []
    )
    cells = [cell for each in b.buildings.values() if not each.rubble for cell in b.cells(each)]
    is_indoors = zone.get("buildings") or zone.get("building")
    if is_indoors:
        yield from cells if mates else sorted(cells, key=lambda cell: sum(cell) * _STRIDES[0] % 97)
    if piece and "counter" in zone and not mates:
        mates = [piece._replace(x=zone["counter"][0], y=zone["counter"][1])]
    for clearance in (CM, 3 * CM, 5 * CM) if piece else ():
        for mate in reversed(mates):
            yield from ground.around(mate, piece or mate, clearance)
    yield from scattered(
        box(b, side, zone), len(b.pieces) - sum(p.status == "reserve" for p in b.pieces.values())
    )


def _each_once(points: Iterator[Point]) -> Iterator[Point]:
    seen: set[Point] = set()
    for point in points:
        if point not in seen:
            seen.add(point)
            yield point


def sample(points: Callable[[], Iterator[Point]], check: Check) -> tuple[int, list[Point]]:
    """The least easing under which there is room, and some places."""
    for eased in range(EASINGS):
        fits = (point for point in _each_once(points()) if passes(check, *point, eased))
        if found := list(islice(fits, _OFFERED)):
            return eased, found
    return EASINGS - 1, []


def describe(b: Battle, side: str, zone: Zone) -> dict[str, Any]:
    told: dict[str, Any] = {"box": [cm(each) for each in box(b, side, zone)]}
    if circle := _circle(b, zone):
        told |= {"centre": cm_point(*circle[:2]), "radius": cm(circle[2])}
    if "counter" in zone:
        told["counter"] = cm_point(*zone["counter"])
    return told | {key: zone[key] for key in ("away", "from", "buildings") if key in zone}
