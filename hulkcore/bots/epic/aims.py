"""What the victory condition makes things worth, and where it sends each piece."""

import functools
from typing import NamedTuple

from hulkcore.bots.epic import routes
from hulkcore.bots.epic.outlook import Outlook
from hulkcore.epic import _geometry as geometry
from hulkcore.epic.measures import Point
from hulkcore.epic.rules import ground, victory
from hulkcore.epic.rules.state import IN_PLAY, Building, Piece

_VITAL, _COUNTED, _UNCOUNTED = 4.0, 1.0, 0.4
_COMMANDER = 1.3
_A_COUNTER = 100
_LEAST_WORTH = 10


class Goal(NamedTuple):
    at: Point
    edge: str = ""
    """The one to leave by."""
    building: str = ""
    """The one to take."""

    @property
    def is_errand(self) -> bool:
        """Getting there matters more than fighting."""
        return bool(self.edge or self.building)


class Aims:
    def __init__(self, look: Outlook) -> None:
        self._look, self._b = look, look.b
        self.kind: str = look.victory["kind"]
        self.prize: str = look.victory.get("building", "")
        self.vital: str = look.victory.get("detachment", "")
        """The convoy, or the detachment to be destroyed."""

    def counts(self, piece: Piece) -> bool:
        return self._look.victory.get("count") != "vehicles" or piece.unit.kind == "vehicle"

    def worth(self, piece: Piece) -> float:
        """Of destroying it, or of keeping it, with its passengers."""
        weight = _COUNTED if self.counts(piece) else _UNCOUNTED
        if piece.detachment == self.vital or (self.prize and piece.building == self.prize):
            weight = _VITAL
        own = max(piece.unit.points, _LEAST_WORTH) * weight * (_COMMANDER if piece.commander else 1)
        if not piece.cargo:
            return own
        return own + sum(map(self.worth, self._b.named(piece.cargo))) / 2

    @functools.cached_property
    def nests(self) -> list[tuple[Building, float]]:
        """The buildings whose fall would bury enemies, with what those are worth."""
        b, held = self._b, dict[str, float]()
        for foe in self._look.foes:
            if foe.building:
                held[foe.building] = held.get(foe.building, 0) + self.worth(foe)
        for counter in b.counters.values():
            if counter.building and counter.side == self._look.enemy:
                held[counter.building] = held.get(counter.building, 0) + _A_COUNTER
        return [
            (b.buildings[name], worth)
            for name, worth in held.items()
            if not (b.buildings[name].indestructible or name == self.prize)
        ]

    @functools.cached_property
    def is_withdrawing(self) -> bool:
        """A side that leads on points, against a stronger one, wins by leaving the table."""
        look, b = self._look, self._b
        if self.kind != "points":
            return False
        lead = victory.points(b, look.side) - victory.points(b, look.enemy)
        if lead < look.victory.get("margins", {}).get(look.side, 1):
            return False
        balance = sum(
            each.unit.points * (1 if each.side == look.side else -1)
            for each in b.pieces.values()
            if each.status in IN_PLAY or (each.status == "reserve" and each.side == look.enemy)
        )
        return balance < 0

    def is_convoy(self, piece: Piece) -> bool:
        is_ours = self.kind == "convoy" and piece.side == self._look.side
        return is_ours and piece.detachment == self.vital

    def is_quarry(self, piece: Piece) -> bool:
        return self.kind == "destroy" and piece.detachment == self.vital

    def goal(self, piece: Piece) -> Goal:
        """It is chosen from the head of the detachment, so that all of it goes one way."""
        look, b = self._look, self._b
        head = next(iter(look.placed(piece.detachment)), piece)
        if self.is_convoy(piece) and look.enemy in b.edges:
            return self._edge(head, b.edges[look.enemy])
        if self.is_withdrawing and piece.status == "table":
            edges = ground.edges_at(b, head.x, head.y)
            return self._edge(head, min(edges, key=edges.__getitem__))
        if self.prize and not (prize := b.buildings[self.prize]).rubble:
            return Goal((prize.x, prize.y), building=prize.id * (piece.unit.kind == "infantry"))
        if head.status != "table":
            head = head._replace(x=b.scenario.width // 2, y=b.scenario.height // 2)
        return Goal(self._prey(head))

    def _edge(self, piece: Piece, edge: str) -> Goal:
        return Goal(next(routes.on_the_edge(self._b, (piece.x, piece.y), edge)), edge=edge)

    def _prey(self, piece: Piece) -> Point:
        look, b = self._look, self._b
        hunted = b.members(self.vital) if self.vital in b.detachments else []
        foes = [each for each in hunted if each.side == look.enemy and each.status == "table"]
        spots = [(each.x, each.y) for each in foes or look.nearest_foes(piece, 1)]
        if not foes:
            spots += [(each.x, each.y) for each in b.counters.values() if each.side == look.enemy]
        return min(
            spots,
            key=lambda spot: geometry.distance(piece.x, piece.y, *spot),
            default=(b.scenario.width // 2, b.scenario.height // 2),
        )
