"""A move that is under way: where the piece is at each point of it, and what lies in wait."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from hulkcore.epic import _geometry as geometry
from hulkcore.epic.rules import fields, ground, hidden
from hulkcore.epic.rules.battle import Battle
from hulkcore.epic.rules.paths import Stop
from hulkcore.epic.rules.state import Counter, Marker, Piece, Step


class Journey(NamedTuple):
    piece: Piece
    stops: list[Stop]
    travelled: int
    ending: str
    target: str

    @property
    def length(self) -> int:
        return self.stops[-1].length

    def at(self, far: int) -> Piece:
        """The piece as it will be so far along."""
        stop = self.stops[-1] if far >= self.length else self.stops[0]
        for start, end in pairwise(self.stops):
            if start.length < far <= end.length and far < self.length:
                part = far - start.length
                x, y = geometry.along(start.x, start.y, end.x, end.y, part)
                cost = start.cost + (end.cost - start.cost) * part // (end.length - start.length)
                stop = end._replace(x=x, y=y, cost=cost)
        return self.piece._replace(
            x=stop.x, y=stop.y, facing=stop.facing, turns=stop.turns, moved=stop.cost
        )

    def ahead(self, b: Battle) -> Iterator[str]:
        """The bodies that the rest of it runs into."""
        x, y = self.piece.x, self.piece.y
        for stop in (each for each in self.stops if each.length > self.travelled):
            yield from b.scene.swept(x, y, stop.x, stop.y, self.piece.unit.radius)
            x, y = stop.x, stop.y

    def first_within(self, x: int, y: int, radius: int) -> int | None:
        """How far along it next comes that near a point."""
        here = self.at(self.travelled)
        start = Stop(here.x, here.y, 0, 0, self.travelled, 0)
        for end in (stop for stop in self.stops if stop.length >= self.travelled):
            far = geometry.first_within(start.x, start.y, end.x, end.y, x, y, radius)
            if far is not None:
                return min(start.length + far, end.length)
            start = end
        return None


def of(b: Battle, step: Step) -> Journey:
    data = step.data
    stops = [Stop(*stop) for stop in data["stops"]]
    return Journey(
        b.pieces[data["piece"]], stops, data["travelled"], data["ending"], data["target"]
    )


def _hazards(b: Battle, journey: Journey) -> Iterator[tuple[Marker | Counter, int | None]]:
    for marker in b.markers.values():
        yield marker, fields.danger(b, marker, journey.piece)
    for counter in b.counters.values():
        is_exposed = not (counter.building or ground.is_frozen(b, counter))
        if counter.side != journey.piece.side and is_exposed:
            yield counter, hidden.notice_from(b, journey.piece)


def next_halt(b: Battle, journey: Journey) -> tuple[int, list[Marker | Counter]]:
    """How far it gets before it ends or sets something off, and what it sets off there."""
    met = [
        (far, thing)
        for thing, radius in _hazards(b, journey)
        if radius is not None
        and (far := journey.first_within(thing.x, thing.y, radius)) is not None
    ]
    halt = min((far for far, _ in met), default=journey.length)
    return halt, [thing for far, thing in met if far == halt]
