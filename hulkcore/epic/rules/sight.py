"""Where a weapon is, what it can turn to, and what it sees."""

from hulkcore.epic import _geometry as geometry
from hulkcore.epic.content.cards import Mount
from hulkcore.epic.measures import SLACK, Point
from hulkcore.epic.rules import ground
from hulkcore.epic.rules.battle import Battle
from hulkcore.epic.rules.state import Building, Counter, Piece

UNSEEN, IN_COVER = int(geometry.UNSEEN), int(geometry.IN_COVER)
ALL_ROUND = 360

Target = Piece | Building | Counter
Body = tuple[int, int, int, int]

_COUNTER_HEIGHT = 1


def muzzle(piece: Piece, mount: Mount | None) -> Point:
    """A mount is two thirds of the way from the centre to its side of the hull: a house value."""
    if mount is None or mount.arc == ALL_ROUND or piece.unit.kind == "infantry":
        return piece.x, piece.y
    far = 2 * piece.unit.radius // 3
    return geometry.ahead(piece.x, piece.y, piece.facing + mount.bearing, far)


def range_to(b: Battle, piece: Piece, mount: Mount, target: Target) -> int:
    x, y = muzzle(piece, mount)
    own = piece.unit.radius if piece.unit.kind == "infantry" else 0
    if isinstance(target, Building):
        return b.scene.distance_to(target.id, x, y) - own
    return geometry.distance(x, y, target.x, target.y) - own - radius_of(b, target)


def radius_of(b: Battle, target: Piece | Counter) -> int:
    return target.unit.radius if isinstance(target, Piece) else b.cards.sizes["counter"]


def is_in_arc(b: Battle, piece: Piece, mount: Mount, target: Target) -> bool:
    if mount.arc == ALL_ROUND or piece.unit.kind == "infantry":
        return True
    if isinstance(target, Building):
        return any(
            _bears(piece, mount, *cell, b.cards.sizes["cell"] // 2) for cell in b.cells(target)
        )
    return _bears(piece, mount, target.x, target.y, radius_of(b, target))


def _bears(piece: Piece, mount: Mount, x: int, y: int, radius: int) -> bool:
    facing = piece.facing + mount.bearing
    return geometry.in_arc(x - piece.x, y - piece.y, radius, facing, mount.arc)


def _bodies(b: Battle, thing: Piece | Counter) -> list[Body]:
    """What can be seen of it. In a building, that is a point at each of its outer walls."""
    height = thing.unit.height if isinstance(thing, Piece) else _COUNTER_HEIGHT
    if not thing.building:
        return [(thing.x, thing.y, radius_of(b, thing), height)]
    if isinstance(thing, Piece) and thing.hiding:
        return []
    windows = ground.walls_of(b, b.buildings[thing.building], (thing.x, thing.y), SLACK)
    return [(x, y, 0, height) for x, y in windows]


def _best(
    b: Battle,
    piece: Piece,
    mount: Mount | None,
    targets: list[Body],
    hull_down: bool = False,
    through: str | None = None,
) -> int:
    best = UNSEEN
    for own in _bodies(b, piece):
        x, y = own[:2] if piece.building else muzzle(piece, mount)
        for target in targets:
            best = max(best, b.scene.sight(x, y, own, target, hull_down, through))
            if best and through:
                return best
    return best


def view_of(b: Battle, piece: Piece, mount: Mount | None, target: Target) -> int:
    """Unseen, in cover, or in the open."""
    if not isinstance(target, Building):
        is_vehicle = isinstance(target, Piece) and target.unit.kind == "vehicle"
        return _best(b, piece, mount, _bodies(b, target), is_vehicle)
    radius = b.cards.sizes["cell"] // 2
    cells = [
        (x, y, radius, target.height)
        for x, y in b.cells(target)
        if mount is None or _bears(piece, mount, x, y, radius) or piece.unit.kind == "infantry"
    ]
    return _best(b, piece, mount, cells, through=target.id)


def sees(b: Battle, piece: Piece, target: Target) -> bool:
    """From any of its weapons, whatever their arcs."""
    mounts = piece.unit.mounts if piece.unit.kind != "infantry" else ()
    return any(view_of(b, piece, mount, target) for mount in mounts or (None,))


def sees_point(b: Battle, piece: Piece, x: int, y: int) -> bool:
    """A point on a building is seen if that part of the building is."""
    building = ground.building_at(b, x, y)
    height, through = (building.height, building.id) if building else (piece.unit.height, None)
    return _best(b, piece, None, [(x, y, 0, height)], through=through) != UNSEEN
