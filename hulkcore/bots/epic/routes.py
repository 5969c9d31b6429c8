"""Making up a move, and asking the rules about it."""

from collections.abc import Iterator, Sequence

from hulkcore.bots.epic.outlook import Outlook
from hulkcore.epic import _geometry as geometry
from hulkcore.epic.measures import BESIDE, CM, Point, cm_point
from hulkcore.epic.rules import fields, ground, journey, movement, paths
from hulkcore.epic.rules.battle import Battle
from hulkcore.epic.rules.paths import Move
from hulkcore.epic.rules.state import Action, Building, Piece
from hulkcore.errors import IllegalAction

_SPOTS_TRIED = 8


def move(piece: Piece, path: Sequence[Point], **more: object) -> Action:
    points = {"path": [cm_point(*point) for point in path]} if path else {}
    return {"type": "move", "piece": piece.id, **points, **more}


def judged(look: Outlook, action: Action) -> Move | None:
    """None if it is illegal."""
    try:
        return movement.plan(look.b, look.side, action)
    except IllegalAction:
        return None


def planned(look: Outlook, piece: Piece, action: Action) -> Move | None:
    """As `judged`, but quicker, for it leaves out formation."""
    if action["type"] != "move":
        return judged(look, action)
    try:
        return paths.plan(look.b, piece, action)
    except IllegalAction:
        return None


def may_hold(look: Outlook, piece: Piece) -> bool:
    return look.allows({"type": "hold", "piece": piece.id})


def bearing(start: Point, end: Point) -> int:
    return geometry.bearing(end[0] - start[0], end[1] - start[1])


def turned(facing: int, wanted: int, most: int) -> int:
    """The facing that is nearest to the one wanted, after a turn of at most so many degrees."""
    turn = (wanted - facing + 180) % 360 - 180
    return (facing + min(max(turn, -most), most)) % 360


def on_the_edge(b: Battle, start: Point, edge: str) -> Iterator[Point]:
    """The nearest point, and then some to either side of it."""
    width, height = b.scenario.width, b.scenario.height
    for aside in (0, 3 * CM, -3 * CM, 7 * CM, -7 * CM, 12 * CM, -12 * CM):
        x = {"west": 0, "east": width}.get(edge, start[0] + aside)
        yield b.clamped(x, {"north": 0, "south": height}.get(edge, start[1] + aside))


def round_the_walls(b: Battle, stand: Piece, building: Building) -> Iterator[list[Point]]:
    """Paths to the nearest few places before its walls: straight there, and by a bend."""
    here = stand.x, stand.y
    spots = sorted(_doors(b, stand, building), key=lambda spot: geometry.distance(*here, *spot))
    for spot in spots[:_SPOTS_TRIED]:
        if b.near(*spot, stand.unit.radius):
            continue
        yield [spot]
        yield [geometry.along(building.x, building.y, *spot, 3 * b.cards.sizes["cell"]), spot]


def _doors(b: Battle, stand: Piece, building: Building) -> list[Point]:
    clear = stand.unit.radius + BESIDE // 4
    return [
        door for cell in b.cells(building) for door in ground.walls_of(b, building, cell, clear)
    ]


def starts(b: Battle, piece: Piece) -> list[tuple[list[Point], Point]]:
    """How a path may begin, and where the piece then is. From a building, that is at a door."""
    if not piece.building:
        return [([], (piece.x, piece.y))]
    doors = _doors(b, piece, b.buildings[piece.building])
    free = [door for door in doors if b.holds(*door) and not b.near(*door, piece.unit.radius - 1)]
    return [([door], door) for door in free or doors]


def is_harmless(b: Battle, move: Move) -> bool:
    return move.ending == "stop" and not move.target and not is_mined(b, move)


def is_mined(b: Battle, move: Move) -> bool:
    """Whether it runs into a mine or a vortex."""
    trip = journey.Journey(move.piece, move.stops, 0, move.ending, move.target)
    return any(
        (radius := fields.danger(b, marker, move.piece)) is not None
        and trip.first_within(marker.x, marker.y, radius) is not None
        for marker in b.markers.values()
    )
