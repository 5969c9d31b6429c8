"""A position, with the dice and the events of the action that is being played on it."""

import functools
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from hulkcore.epic import _geometry as geometry
from hulkcore.epic import measures
from hulkcore.epic.content import terms
from hulkcore.epic.content.missions import Scenario
from hulkcore.epic.measures import Point
from hulkcore.epic.rules.state import (
    IN_PLAY,
    Box,
    Building,
    Counter,
    Detachment,
    Marker,
    Piece,
    Step,
)
from hulkcore.errors import IllegalAction, unknown

STANDS, HULLS, TITANS = int(geometry.STAND), int(geometry.HULL), int(geometry.TITAN)
PIECES = STANDS | HULLS | TITANS

_BODIES = {"infantry": STANDS, "vehicle": HULLS, "titan": TITANS}
_SIDE_BITS = {"": 0, "imperial": int(geometry.FIRST_SIDE), "rebel": int(geometry.SECOND_SIDE)}
_SCREENS = ("blind", "stasis")


def _no_dice() -> int:
    raise AssertionError("dice were rolled outside an action")


class Battle:
    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.cards = scenario.cards
        self.options = scenario.options
        self.turn = 0
        self.first = terms.SIDES[0]
        self.phase = "setup"
        self.segment = ""
        self.edges: dict[str, str] = {}
        self.point: tuple[int, ...] = ()
        """The one that was nominated for a side to set up around."""
        self.pieces: dict[str, Piece] = {}
        self.detachments: dict[str, Detachment] = {}
        self.buildings: dict[str, Building] = {}
        self.counters: dict[str, Counter] = {}
        self.markers: dict[str, Marker] = {}
        self.markers_made = 0
        self.support: dict[str, tuple[str, ...]] = dict.fromkeys(terms.SIDES, ())
        self.discards: dict[str, int] = {}
        """By side, the missiles that were lost face down. It is replaced, and never changed."""
        self.agenda: list[Step] = []
        self.waiting: tuple[str, ...] = ()
        """The detachments still to be ordered, or the pieces still to move or fire."""
        self.active = ""
        """The detachment that is firing."""
        self.result: dict[str, Any] | None = None
        self.scene = geometry.Scene()
        self.die: Callable[[], int] = _no_dice
        self.events: list[dict[str, Any]] = []
        self.irreversible = False
        self.has_new_losses = False

    def copy(self) -> "Battle":
        twin = Battle.__new__(Battle)
        twin.__dict__ = self.__dict__.copy()
        twin.pieces, twin.detachments = self.pieces.copy(), self.detachments.copy()
        twin.buildings, twin.counters = self.buildings.copy(), self.counters.copy()
        twin.markers, twin.support = self.markers.copy(), self.support.copy()
        twin.agenda, twin.scene = self.agenda.copy(), self.scene.copy()
        twin.die, twin.events, twin.irreversible = _no_dice, [], False
        return twin

    @property
    def over(self) -> bool:
        return self.result is not None

    @property
    def players(self) -> tuple[str, str]:
        """The First Player, and then the other."""
        return self.first, terms.other(self.first)

    def roll(self, count: int = 1) -> list[int]:
        self.irreversible = True
        return [self.die() for _ in range(count)]

    def tell(self, kind: str, text: str, /, **keys: Any) -> None:
        self.events.append({"type": kind, **keys, "text": text[0].upper() + text[1:]})

    def push(self, *steps: Step) -> None:
        """They are done in this order, before anything that was waiting."""
        self.agenda += reversed(steps)

    def each_player(self, name: str, **data: Any) -> list[Step]:
        return [Step(name, side, data) for side in self.players]

    def amend(self, **data: Any) -> Step:
        step = self.agenda[-1]
        self.agenda[-1] = step._replace(data={**step.data, **data})
        return self.agenda[-1]

    def stop_waiting_for(self, name: str) -> None:
        if name in self.waiting:
            place = self.waiting.index(name)
            self.waiting = self.waiting[:place] + self.waiting[place + 1 :]

    def put(self, piece: Piece) -> Piece:
        self.pieces[piece.id] = piece
        if piece.status == "table":
            unit = piece.unit
            kind = _BODIES[unit.kind] | _SIDE_BITS[piece.side]
            self.scene.put(piece.id, piece.x, piece.y, unit.radius, unit.height, kind)
        else:
            self.scene.remove(piece.id)
        return piece

    def change(self, piece: Piece, **fields: Any) -> Piece:
        """The change is made to the piece as it is now, however old the one given."""
        return self.put(self.pieces[piece.id]._replace(**fields))

    def change_detachment(self, name: str, **fields: Any) -> None:
        self.detachments[name] = self.detachments[name]._replace(**fields)

    def put_building(self, building: Building) -> None:
        self.buildings[building.id] = building
        height = self.cards.sizes["rubble"] if building.rubble else building.height
        self.scene.build(building.id, self.boxes(building), height)

    def put_marker(self, marker: Marker) -> None:
        self.markers[marker.id] = marker
        if marker.kind in _SCREENS:
            radius = self.cards.sizes[marker.kind]
            self.scene.put(marker.id, marker.x, marker.y, radius, 0, geometry.SCREEN)

    def remove_marker(self, marker: Marker, text: str) -> None:
        del self.markers[marker.id]
        self.scene.remove(marker.id)
        self.tell("marker_removed", f"{marker} {text}.", marker=marker.id)

    def cells(self, building: Building) -> tuple[Point, ...]:
        """Their centres."""
        return _cells(*building[1:5], self.cards.sizes["cell"])

    def boxes(self, building: Building) -> list[Box]:
        size = self.cards.sizes["cell"]
        corners = ((x - size // 2, y - size // 2) for x, y in self.cells(building))
        return [(x, y, x + size, y + size) for x, y in corners]

    def near(self, x: int, y: int, far: int, kinds: int = PIECES, side: str = "") -> list[Piece]:
        """The pieces whose base is within `far` of a point, nearest first."""
        return [self.pieces[name] for name in self.scene.near(x, y, far, kinds, _SIDE_BITS[side])]

    def order_of(self, piece: Piece) -> str:
        return self.detachments[piece.detachment].order

    def members(self, detachment: str) -> list[Piece]:
        """Those on the table or aboard a vehicle."""
        pieces = self.named(self.detachments[detachment].pieces)
        return [piece for piece in pieces if piece.status in IN_PLAY]

    def named(self, names: Iterable[str]) -> list[Piece]:
        return [self.pieces[name] for name in names]

    def on_table(self, side: str = "") -> list[Piece]:
        everyone = self.pieces.values()
        return [each for each in everyone if each.status == "table" and side in ("", each.side)]

    def detachments_of(self, side: str) -> list[Detachment]:
        return [each for each in self.detachments.values() if each.side == side]

    def find(self, name: str) -> Piece:
        if name not in self.pieces:
            raise IllegalAction("unknown_piece", unknown("piece", name, self.pieces))
        return self.pieces[name]

    def own(self, name: str, side: str) -> Piece:
        piece = self.find(name)
        if piece.side != side:
            raise IllegalAction("enemy_piece", f"{piece} is not of the {side} side, who are to act")
        return piece

    def own_detachment(self, name: str, side: str) -> Detachment:
        if name not in self.detachments or self.detachments[name].side != side:
            names = [each.id for each in self.detachments_of(side)]
            raise IllegalAction("unknown_detachment", unknown(f"{side} detachment", name, names))
        return self.detachments[name]

    def holds(self, x: int, y: int) -> bool:
        return 0 <= x <= self.scenario.width and 0 <= y <= self.scenario.height

    def clamped(self, x: int, y: int) -> Point:
        return min(max(x, 0), self.scenario.width), min(max(y, 0), self.scenario.height)

    def spot(self, given: Sequence[float]) -> Point:
        """A point of an action."""
        x, y = measures.fixed_point(given)
        if not self.holds(x, y):
            size = " by ".join(map(measures.written, (self.scenario.width, self.scenario.height)))
            where = measures.written_point(x, y)
            raise IllegalAction("off_table", f"{where} is off the table, which is {size} cm")
        return x, y


@functools.lru_cache(4096)
def _cells(shape: str, x: int, y: int, facing: int, size: int) -> tuple[Point, ...]:
    offsets: Sequence[Point] = terms.SHAPES[shape]
    for _ in range(facing // 90):
        offsets = [(-down, across) for across, down in offsets]
    return tuple((x + across * size, y + down * size) for across, down in offsets)
