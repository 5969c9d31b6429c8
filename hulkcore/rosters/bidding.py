"""Sealed bidding for the Marines. The lower bidder plays them, with a force of no more points."""

from collections.abc import Mapping
from typing import NamedTuple

from hulkcore.content import document, missions
from hulkcore.errors import IllegalAction, InvalidArgument, unknown
from hulkcore.rosters import catalogue, checking, fielding, house, reading, types

BIDDERS = HOST, GUEST = ("host", "guest")


class Bids(NamedTuple):
    """How a bidding stands, as plain data. No message quotes a bid, or even a mistyped one."""

    least: float
    usual_points: float | None
    round: int
    sealed: Mapping[str, float]
    opened: Mapping[str, float] | None
    """Of the last round in which both have bid."""

    @classmethod
    def for_mission(cls, mission: document.Mission) -> "Bids":
        return cls(house.least_points(mission), fielding.mission_points(mission), 1, {}, None)

    @property
    def marines(self) -> str | None:
        if self.opened is None or self.opened[HOST] == self.opened[GUEST]:
            return None
        return min(BIDDERS, key=self.opened.__getitem__)

    @property
    def points(self) -> float | None:
        return min(self.opened.values()) if self.opened and self.marines else None

    def with_bid(self, bidder: str, points: object) -> "Bids":
        _require_bidder(bidder)
        if self.marines:
            raise _out_of_turn(f"the bidding is over, and the {self.marines} has the Marines")
        if bidder in self.sealed:
            raise _out_of_turn(f"the {bidder} has bid in this round, and a bid cannot be changed")
        sealed = {**self.sealed, bidder: self._amount(points)}
        if len(sealed) < len(BIDDERS):
            return self._replace(sealed=sealed)
        after = self._replace(sealed={}, opened={each: sealed[each] for each in BIDDERS})
        return after if after.marines else after._replace(round=self.round + 1)

    def with_house_bid(self, bidder: str, seed: int | str | None) -> "Bids":
        return self.with_bid(bidder, house.bid(self.least, self.usual_points, seed, self.round))

    def bid_in(self, number: int, bidder: str) -> float | None:
        """The bidder's bid in that round, if it is this one or the one before."""
        if self.opened and number == self.round - (not self.marines):
            return self.opened[bidder]
        return self.sealed.get(bidder) if number == self.round else None

    def view(self, bidder: str | None) -> types.BidsView:
        if bidder is not None:
            _require_bidder(bidder)
        return {
            "bidder": bidder,
            "least": self.least,
            "usual_points": self.usual_points,
            "round": self.round,
            "to_bid": [] if self.marines else [each for each in BIDDERS if each not in self.sealed],
            "own_bid": self.sealed.get(bidder or ""),
            "opened": dict(self.opened) if self.opened else None,
            "marines": self.marines,
            "points": self.points,
        }

    def fielded(
        self, roster: checking.Source | None, mission: document.Mission
    ) -> document.Mission:
        if self.points is None:
            raise _out_of_turn("nobody has the Marines yet")
        if roster is None:
            roster = house.roster(mission, self.points)
        return fielding.field_roster(roster, mission, limit=self.points)

    def _amount(self, given: object) -> float:
        points = reading.as_points(given)
        if points is None:
            raise InvalidArgument(f"a bid is a number of {reading.POINTS}")
        if (amount := catalogue.number(points)) < self.least:
            raise InvalidArgument(f"no force for this mission costs less than {self.least}")
        return amount


class Bidding:
    """The `host` and the `guest` each bid in secret, and again after a tie.

    Raises InvalidMission if no force can be fielded in the mission.
    """

    def __init__(self, mission: missions.Source) -> None:
        self._mission = missions.load(mission)
        self._bids = Bids.for_mission(self._mission)

    def bid(self, bidder: str, points: float | str) -> None:
        self._bids = self._bids.with_bid(bidder, points)

    def bid_for_bot(self, bidder: str, *, seed: int | str | None = None) -> None:
        """By the house policy, which knows nothing of the other's bid."""
        self._bids = self._bids.with_house_bid(bidder, seed)

    def view(self, bidder: str | None = None) -> types.BidsView:
        """All that the bidder may know; by default, a spectator."""
        return self._bids.view(bidder)

    def field(self, roster: checking.Source | None = None) -> document.Mission:
        """The mission with the winner's roster, or else the house's. The bid is its limit."""
        return self._bids.fielded(roster, self._mission)


def _require_bidder(bidder: object) -> None:
    if bidder not in BIDDERS:
        raise InvalidArgument(unknown("bidder", bidder, BIDDERS))


def _out_of_turn(message: str) -> IllegalAction:
    return IllegalAction("not_your_decision", message)
