"""Making up a move, and asking the rules about it."""

from collections.abc import Sequence

from hulkcore.bots.epic.outlook import Outlook
from hulkcore.epic.measures import BESIDE, Point, cm_point
from hulkcore.epic.rules import fields, ground, journey, movement
from hulkcore.epic.rules.battle import Battle
from hulkcore.epic.rules.paths import Move
from hulkcore.epic.rules.state import Action, Piece
from hulkcore.errors import IllegalAction


def move(piece: Piece, path: Sequence[Point], **more: object) -> Action:
    points = {"path": [cm_point(*point) for point in path]} if path else {}
    return {"type": "move", "piece": piece.id, **points, **more}


def judged(look: Outlook, action: Action) -> Move | None:
    """None if it is illegal."""
    try:
        return movement.plan(look.b, look.side, action)
    except IllegalAction:
        return None


def starts(b: Battle, piece: Piece) -> list[tuple[list[Point], Point]]:
    """How a path may begin, and where the piece then is. From a building, that is at a door."""
    if not piece.building:
        return [([], (piece.x, piece.y))]
    building, clear = b.buildings[piece.building], piece.unit.radius + BESIDE // 4
    return [
        ([door], door)
        for cell in b.cells(building)
        for door in ground.walls_of(b, building, cell, clear)
    ]


def is_mined(b: Battle, move: Move) -> bool:
    """Whether it runs into a mine or a vortex."""
    trip = journey.Journey(move.piece, move.stops, 0, move.ending, move.target)
    return any(
        (radius := fields.danger(b, marker, move.piece)) is not None
        and trip.first_within(marker.x, marker.y, radius) is not None
        for marker in b.markers.values()
    )
