"""Names at the edge, numbers inside: the translation between them for one mission."""

import re
from collections.abc import Iterable

from hulkcore.content import broods, document, drawing, profiles
from hulkcore.content.rulesets import Ruleset
from hulkcore.content.seating import SHARED_POOL, Seating
from hulkcore.kernels import boards
from hulkcore.kernels.layout import NOWHERE, Square

CONCESSIONS = {"resign": "resigned", "forfeit": "forfeit"}
"""The ways to give a game up, and their reasons. A mission's own endings may use these too."""

_LATER_ID = re.compile(r"\D+([0-9]{1,40})")


class Names:
    """In each list, a thing's number is its place."""

    def __init__(
        self,
        mission: document.Mission,
        ruleset: Ruleset,
        endings: Iterable[document.Ending],
        seating: Seating,
    ) -> None:
        self.points = boards.in_square_order(drawing.floor_of(mission))
        self.squares = {point: Square(number) for number, point in enumerate(self.points)}
        self.sides = list(ruleset.sides)
        self.seating = seating
        self.seats = [seat.name for seat in seating.seats]
        self.squads = [squad.name for squad in seating.squads]
        self.sides_of_seats = [self.sides.index(seat.side) for seat in seating.seats]
        self.counters = ruleset.counter_names
        plain = ruleset.units[ruleset.blip_unit].becomes
        self.hidden_units = [
            ruleset.counters[name].unit if name in ruleset.counters else plain
            for name in self.counters
        ]
        self._first_seats = [seating.first_seat(side) for side in self.sides]
        self._side_pools = [
            SHARED_POOL if ruleset.rules["squad_command_points"] else side for side in self.sides
        ]
        self.units = list(ruleset.units)
        self.outfits = profiles.outfits(mission, ruleset)
        self.ordnance = profiles.ordnance(self.outfits, ruleset)
        self.broods = [broods.name_of(each, ruleset) for each in profiles.broods(mission)]
        self.options = [*broods.OPTIONS, *self.ordnance, *self.broods]
        self.entries = [entry["name"] for entry in mission["entries"]]
        self.cards = list(ruleset.deck.cards)
        self.objects = [item["name"] for item in mission["objects"]]
        self.areas = sorted(mission["areas"])
        self.walls = [wall["name"] for wall in mission["walls"]]
        reasons = [*CONCESSIONS.values(), *(ending["reason"] for ending in endings)]
        self.reasons = list(dict.fromkeys(reasons))
        self._starting_ids = [piece["id"] for piece in document.starting_pieces(mission)]
        self._starting_serials = {name: n for n, name in enumerate(self._starting_ids, start=1)}
        self._prefixes = [ruleset.units[outfit.unit].prefix for outfit in self.outfits]
        numbered = (re.fullmatch(r"[a-z]([0-9]+)", name) for name in self._starting_ids)
        highest = max((int(found[1]) for found in numbered if found), default=0)
        self._id_offset = max(highest - len(self._starting_ids), 0)

    def piece(self, serial: int, profile: int) -> str:
        """Later pieces are numbered on from the highest number among the mission's own ids."""
        if serial <= len(self._starting_ids):
            return self._starting_ids[serial - 1]
        return f"{self._prefixes[profile]}{serial + self._id_offset}"

    def serial(self, name: str) -> int | None:
        """The only serial that a piece with this id can have."""
        if name in self._starting_serials:
            return self._starting_serials[name]
        found = _LATER_ID.fullmatch(name)
        return int(found[1]) - self._id_offset if found else None

    def seat(self, side: int, number: int) -> str:
        return self.seats[self._first_seats[side] + number]

    def pool(self, side: int, squad: int) -> str:
        """Below zero, the one that the whole side shares."""
        return self._side_pools[side] if squad < 0 else self.squads[squad]

    def square(self, point: document.Point) -> Square:
        return self.squares[tuple(point)]

    def point(self, square: int) -> document.Point:
        return list(self.points[square])

    def point_or_none(self, square: int) -> document.Point | None:
        return None if square == NOWHERE else list(self.points[square])
