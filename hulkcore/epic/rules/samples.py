"""A finite sample of a piece's moves. They are only candidates, still to be judged."""

from collections.abc import Iterator

from hulkcore.epic import _geometry as geometry
from hulkcore.epic.content.terms import other
from hulkcore.epic.measures import BESIDE, CM, EVERYWHERE, SLACK, Point, cm_point
from hulkcore.epic.rules import formation, ground, paths
from hulkcore.epic.rules.battle import HULLS, Battle
from hulkcore.epic.rules.state import Action, Piece

_COMPASS = (0, 45, -45, 90, -90, 135, -135, 180)
_EDGE_BEARINGS = {"north": 0, "east": 90, "south": 180, "west": 270}
_STATION = 2 * CM


def moves(b: Battle, piece: Piece) -> Iterator[Action]:
    if piece.status == "aboard":
        for x, y in ground.around(b.pieces[piece.aboard], piece, BESIDE // 4):
            yield {"type": "disembark", "piece": piece.id, "to": cm_point(x, y)}
        return
    far = paths.allowance(b, piece) - piece.moved - SLACK
    if piece.unit.kind == "infantry":
        for building in ground.buildings_touched(b, piece):
            for cell in b.cells(building):
                yield {"type": "enter", "piece": piece.id, "to": cm_point(*cell)}
    if piece.building:
        yield from _from_a_building(b, piece, far)
        return
    if far > 0:
        for point in dict.fromkeys(_destinations(b, piece, far)):
            if b.holds(*point):
                yield {"type": "move", "piece": piece.id, "path": [cm_point(*point)]}
        yield from _exits(b, piece, far)
    if piece.unit.kind != "infantry":
        for turn in (90, -90):
            yield {"type": "move", "piece": piece.id, "facing": (piece.facing + turn) % 360}
    if piece.unit.kind == "vehicle" and b.order_of(piece) == "fall_back":
        behind = geometry.ahead(piece.x, piece.y, piece.facing + 180, far // 2 - SLACK)
        yield {"type": "move", "piece": piece.id, "path": [cm_point(*behind)], "reverse": True}
    if piece.cargo and not piece.moved and b.order_of(piece) == "advance":
        halfway = geometry.ahead(piece.x, piece.y, piece.facing, far // 2)
        yield {"type": "move", "piece": piece.id, "path": [cm_point(*halfway)], "more": True}
    for kind, target in _targets(b, piece, far):
        yield {"type": kind, "piece": piece.id, "target": target}


def _destinations(b: Battle, piece: Piece, far: int) -> Iterator[Point]:
    x, y = piece.x, piece.y
    yield from _stations(b, piece, far)
    ways = [piece.facing + turn for turn in _COMPASS]
    for foe in b.near(x, y, EVERYWHERE, side=other(piece.side))[:1]:
        away = 180 * (b.order_of(piece) == "fall_back")
        ways.insert(0, geometry.bearing(foe.x - x, foe.y - y) + away)
    for way in ways:
        yield geometry.ahead(x, y, way, far)
        yield geometry.ahead(x, y, way, far // 2)


def _stations(b: Battle, piece: Piece, far: int) -> Iterator[Point]:
    """Places by the nearest comrade that has moved, or is cut off, or else on the way there."""
    mates = [
        b.pieces[each.aboard or each.id]
        for each in b.members(piece.detachment)
        if each.id != piece.id and (each.done or formation.link(b, piece, each) > formation.LINK)
    ]
    if mates:
        mate = min(mates, key=lambda each: ground.gap(piece, each))
        for point in ground.around(mate, piece, _STATION, every=90):
            distance = min(geometry.distance(piece.x, piece.y, *point), far)
            yield geometry.along(piece.x, piece.y, *point, distance)


def _exits(b: Battle, piece: Piece, far: int) -> Iterator[Action]:
    for edge, distance in ground.edges_at(b, piece.x, piece.y).items():
        if distance <= far + SLACK:
            point = geometry.ahead(piece.x, piece.y, _EDGE_BEARINGS[edge], distance)
            yield {"type": "exit", "piece": piece.id, "path": [cm_point(*point)]}


def _targets(b: Battle, piece: Piece, far: int) -> Iterator[tuple[str, str]]:
    reach, detachment = far + SLACK + piece.unit.radius, b.detachments[piece.detachment]
    if detachment.order == "charge" or detachment.eager or piece.unit.kind == "titan":
        yield from (
            ("move", foe.id) for foe in b.near(piece.x, piece.y, reach, side=other(piece.side))
        )
    for name in b.scene.buildings_near(piece.x, piece.y, max(reach, 0)):
        if not b.buildings[name].rubble:
            yield "move", name
    if piece.unit.kind == "infantry":
        yield from (
            ("embark", each.id) for each in b.near(piece.x, piece.y, reach, HULLS, piece.side)
        )


def _from_a_building(b: Battle, piece: Piece, far: int) -> Iterator[Action]:
    building = b.buildings[piece.building]
    clear = piece.unit.radius + BESIDE // 4
    doors = [
        door for cell in b.cells(building) for door in ground.walls_of(b, building, cell, clear)
    ]
    for door in doors:
        way = geometry.bearing(door[0] - building.x, door[1] - building.y)
        path = [cm_point(*door), cm_point(*geometry.ahead(*door, way, far))]
        yield {"type": "move", "piece": piece.id, "path": path}
    for kind, name in _targets(b, piece, far + 2 * b.cards.sizes["cell"]):
        target = b.pieces.get(name) or b.buildings[name]
        door = min(doors, key=lambda each: geometry.distance(each[0], each[1], target.x, target.y))
        yield {"type": kind, "piece": piece.id, "path": [cm_point(*door)], "target": name}
