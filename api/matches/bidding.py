"""What the server keeps about a bidding for the Marines. The rule itself is the engine's `Bids`."""

from collections.abc import Mapping
from typing import Any, NamedTuple, TypedDict

from hulkcore import Game, Mission, served
from hulkcore.content.armoury import SIDES
from hulkcore.rosters.bidding import BIDDERS, GUEST, Bids

from .. import credentials
from ..problems import Problem
from .match import Seat


class Setup(TypedDict):
    """Of the game that is to come."""

    mission: Mission
    options: dict[str, Any] | None
    seed: int | str | None
    clock: dict[str, Any] | None
    hints: bool
    listed: bool


class Bidding(NamedTuple):
    id: str
    """The game's too."""
    revision: int
    title: str
    seed_chosen: bool
    token_hashes: Mapping[str, str]
    bot: str | None
    """The guest."""
    bids: Bids
    roster_hash: str | None = None
    """Of the request that began the game, so that its retry is known."""

    @property
    def is_open(self) -> bool:
        return GUEST not in self.token_hashes and self.bot is None

    def holder_of(self, token: str) -> str | None:
        given = credentials.hashed(token)
        holders = self.token_hashes.items()
        return next((name for name, held in holders if credentials.are_same(held, given)), None)

    def seats_in(self, game: Game) -> dict[str, Seat]:
        """A bidder's token becomes its seat's, so no reply that is lost can lose a seat."""
        by_side = dict(zip(SIDES, sorted(BIDDERS, key=self.bids.marines.__ne__), strict=True))
        seats = {}
        for each in game.seats:
            bidder = by_side[each["side"]]
            taker = self.token_hashes.get(bidder), self.bot if bidder == GUEST else None
            seats[each["name"]] = Seat(each["name"], each["side"], *taker)
        return seats

    def require_round(self, number: int) -> None:
        if number != self.bids.round:
            raise Problem("stale_round", f"the bidding is in round {self.bids.round}, not {number}")

    def view(self, bidder: str | None) -> served.BiddingView:
        return {
            "id": self.id,
            "mission": self.title,
            "status": "begun" if self.roster_hash else "buying" if self.bids.marines else "bidding",
            "is_open": self.is_open,
            "bot": self.bot,
            "seed_chosen": self.seed_chosen,
            **self.bids.view(bidder),
        }

    def saved(self) -> dict[str, Any]:
        return self._asdict() | {"bids": self.bids._asdict()}

    @classmethod
    def load(cls, saved: dict[str, Any]) -> "Bidding":
        return cls(**saved)._replace(bids=Bids(**saved["bids"]))
