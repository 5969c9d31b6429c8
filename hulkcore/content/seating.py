"""The seats of a game, and which squads each one plays."""

from typing import NamedTuple

from hulkcore.content import document
from hulkcore.content.rulesets import Options, Ruleset
from hulkcore.errors import InvalidArgument

SHARED_POOL = "commander"
"""Where squads have their own command points, the name of those that they share."""
SEAT_OPTIONS = {"marines": "marine_seats", "stealers": "stealer_seats"}


def called(seat: str) -> str:
    """As a sentence names it: `the marines`, but `marines-2`."""
    return f"the {seat}" if seat in SEAT_OPTIONS else seat


def called_with_verb(seat: str) -> str:
    """`the marines are`, but `marines-2 is`."""
    return f"{called(seat)} {'are' if seat in SEAT_OPTIONS else 'is'}"


class Seat(NamedTuple):
    name: str
    side: str


class Squad(NamedTuple):
    name: str
    side: str
    seat: int
    """Among its side's."""


class Seating:
    """Squads are dealt to their side's seats in turn. A side without any has one for each seat."""

    def __init__(self, mission: document.Mission, ruleset: Ruleset, options: Options) -> None:
        self.seats: list[Seat] = []
        self.squads: list[Squad] = []
        self._squad_of = _squads_by_piece(mission, next(iter(ruleset.sides)))
        for number, side in enumerate(ruleset.sides):
            count = options.get(SEAT_OPTIONS[side], 1)
            names = [side] if count == 1 else [f"{side}-{n}" for n in range(1, count + 1)]
            squads = (
                (list(dict.fromkeys(self._squad_of.values())) or [side]) if number == 0 else names
            )
            if len(squads) < count:
                found = f"the mission has {len(squads)}"
                raise InvalidArgument(
                    f"{SEAT_OPTIONS[side]} is {count}: each needs a squad, and {found}"
                )
            self.seats += [Seat(name, side) for name in names]
            self.squads += [Squad(name, side, n % count) for n, name in enumerate(squads)]
        self.has_teams = len(self.seats) > len(ruleset.sides)

    def first_seat(self, side: str) -> int:
        return [seat.side for seat in self.seats].index(side)

    def first_squad(self, side: str) -> int:
        return [squad.side for squad in self.squads].index(side)

    def squad_of(self, piece: document.Piece) -> int | None:
        """None for one that is dealt to a seat."""
        name = self._squad_of.get(piece["id"])
        return None if name is None else [squad.name for squad in self.squads].index(name)


def _squads_by_piece(mission: document.Mission, side: str) -> dict[str, str]:
    """In a ready position, those that name no squad make up one that has their side's name."""
    if "start" in mission:
        ours = [piece for piece in mission["start"]["pieces"] if piece["side"] == side]
        return {piece["id"]: piece.get("squad", side) for piece in ours}
    squads = [squad for squad in mission["squads"] if squad.get("side", side) == side]
    return {piece["id"]: squad["name"] for squad in squads for piece in squad["pieces"]}
