"""What the server keeps about a game, beside the game itself."""

from typing import Any, NamedTuple

from hulkcore import Game, Result

from ..replies import Status
from .clocks import Clock
from .orders import Orders


class Seat(NamedTuple):
    name: str
    side: str
    token_hash: str | None = None
    bot: str | None = None
    orders: Orders = Orders()

    @property
    def is_open(self) -> bool:
        return self.token_hash is None and self.bot is None

    @property
    def is_a_persons(self) -> bool:
        return self.token_hash is not None and self.bot is None

    @property
    def is_given_up(self) -> bool:
        """A bot stands in for its person, whose token still follows the game."""
        return self.token_hash is not None and self.bot is not None

    def saved(self) -> dict[str, Any]:
        return self._asdict() | {"orders": self.orders._asdict()}

    @classmethod
    def load(cls, saved: dict[str, Any]) -> "Seat":
        return cls(**saved)._replace(orders=Orders(**saved["orders"]))


class Match(NamedTuple):
    id: str
    revision: int
    """Grows with every change, where `version` counts only actions. It guards each write."""
    version: int
    seq: int
    to_act: str | None
    result: Result | None
    seats: dict[str, Seat]
    clock: Clock | None
    allows_hints: bool = True

    @property
    def open_seats(self) -> list[str]:
        return [] if self.result else [name for name, seat in self.seats.items() if seat.is_open]

    @property
    def bots(self) -> dict[str, str]:
        return {name: seat.bot for name, seat in self.seats.items() if seat.bot}

    @property
    def status(self) -> Status:
        return "over" if self.result else "waiting" if self.open_seats else "playing"

    @property
    def bot_to_act(self) -> str | None:
        return None if self.to_act is None else self.seats[self.to_act].bot


class Sitting(NamedTuple):
    """A match with its game. Requests share both, so a change is made at a `Table`."""

    match: Match
    game: Game
