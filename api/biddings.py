"""Stored biddings: each change is made exactly once, and the last one begins the game."""

import contextlib
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import orjson

import hulkcore
from hulkcore.errors import Fault
from hulkcore.rosters import house
from hulkcore.rosters.bidding import BIDDERS, GUEST, HOST, Bids

from . import credentials, limits, lobby, problems
from .background.bots import BotPool
from .callers import is_game_id
from .ledger import Ledger
from .matches import opening
from .matches.bidding import Bidding, Setup
from .matches.clocks import Clock
from .problems import Problem
from .store.biddings import BiddingStore, advancing
from .store.errors import Conflict

_ATTEMPTS = 20
_SECONDS_IN_DAY = 24 * 60 * 60


class Opened(NamedTuple):
    id: str
    tokens: dict[str, str]


class Biddings:
    def __init__(self, ledger: Ledger, bots: BotPool, expire_days: float | None) -> None:
        self._ledger, self._bots = ledger, bots
        self._store = BiddingStore(ledger.store)
        days = min(expire_days or limits.BIDDING_DAYS, limits.BIDDING_DAYS)
        self._lifetime = days * _SECONDS_IN_DAY

    def open(self, guest: opening.SeatWish | None, settings: dict[str, Any]) -> Opened:
        bot = guest["bot"] if isinstance(guest, Mapping) else None
        if bot:
            self._bots.require_room()
        setup, bids = self._ledger.read(settings["mission"], lambda: _tried(settings))
        tokens = {each: credentials.new_token() for each in ([HOST] if guest else BIDDERS)}
        bidding = Bidding(
            id=opening.new_id(),
            revision=0,
            title=setup["mission"]["name"],
            seed_chosen=setup["seed"] is not None,
            token_hashes={name: credentials.hashed(token) for name, token in tokens.items()},
            bot=bot,
            bids=bids,
        )
        self._store.expire(self._ledger.now() - self._lifetime)  # so that they cannot pile up
        self._store.add(bidding, setup, self._ledger.now())
        return Opened(bidding.id, tokens)

    def find(self, bidding_id: str) -> Bidding:
        since = self._ledger.now() - self._lifetime
        if not is_game_id(bidding_id) or not (found := self._store.bidding(bidding_id, since)):
            raise _unknown()
        return found

    def setup(self, bidding: Bidding) -> Setup:
        if (found := self._store.setup(bidding.id)) is None:
            raise _unknown()
        return found

    def claim(self, bidding: Bidding) -> str:
        """Returns the guest's token."""
        token = credentials.new_token()

        def change(now: Bidding) -> Bidding:
            if not now.is_open:
                raise Problem("seat_taken", "this bidding has its guest")
            hashes = {**now.token_hashes, GUEST: credentials.hashed(token)}
            return self._advance(now._replace(token_hashes=hashes))

        self._change(bidding, change)
        return token

    def bid(self, bidding: Bidding, bidder: str, number: int, points: float) -> Bidding:
        """A bot bids only now, and afresh at each try, so no refusal can give its bid away."""

        def change(now: Bidding) -> Bidding:
            if now.bids.bid_in(number, bidder) == points:
                return now
            now.require_round(number)
            bids = now.bids.with_bid(bidder, points)
            if now.bot:
                bids = bids.with_house_bid(GUEST, self.setup(now)["seed"])
                if bids.marines == GUEST:
                    return self._begin(now._replace(bids=bids), None)
            return self._advance(now._replace(bids=bids))

        return self._change(bidding, change)

    def field(self, bidding: Bidding, bidder: str, roster: dict[str, Any] | None) -> Bidding:
        def change(now: Bidding) -> Bidding:
            if now.bids.marines != bidder:
                raise Problem("not_your_decision", "only the lower bidder buys a force")
            if now.roster_hash is None:
                return self._begin(now, roster)
            if now.roster_hash != _hash_of(roster):
                raise Problem("not_your_decision", "the game has begun, with another roster")
            return now

        return self._change(bidding, change)

    def _change(self, bidding: Bidding, change: Callable[[Bidding], Bidding]) -> Bidding:
        """`change` is called again, on a later revision, if another request got in first."""
        for _ in range(_ATTEMPTS):
            try:
                with contextlib.suppress(Conflict):
                    return change(bidding)
            except hulkcore.IllegalAction as error:
                raise Problem(error.code, str(error)) from None
            bidding = self.find(bidding.id)
        raise Problem("server_busy", "this bidding keeps changing under the request; try again")

    def _advance(self, changed: Bidding) -> Bidding:
        after = changed._replace(revision=changed.revision + 1)
        self._store.advance(after, self._ledger.now())
        return after

    def _begin(self, won: Bidding, roster: dict[str, Any] | None) -> Bidding:
        """The game and the bidding's end are stored together, or neither is."""
        ledger, setup = self._ledger, self.setup(won)
        if won.bot:
            self._bots.require_room()
        mission = ledger.read([setup, roster], lambda: won.bids.fielded(roster, setup["mission"]))
        settings = {"mission": mission, "options": setup["options"], "seed": setup["seed"]}
        game = lobby.build(ledger, settings)
        terms = Clock(**setup["clock"]) if setup["clock"] else None, ledger.now(), setup["hints"]
        sitting = ledger.compute(
            game, lambda: opening.begin(won.id, game, won.seats_in(game), *terms)
        )
        after = won._replace(revision=won.revision + 1, roster_hash=_hash_of(roster))
        ledger.add(sitting, setup["listed"], advancing(after, ledger.now()))
        return after


def _tried(settings: dict[str, Any]) -> tuple[Setup, Bids]:
    """A fault that came to light after the bids were opened would have spoilt them."""
    mission, clock = hulkcore.load_mission(settings["mission"]), settings["clock"]
    setup = Setup(
        mission=mission,
        options=settings.get("options"),
        seed=settings.get("seed"),
        clock=clock and clock._asdict(),
        hints=settings["hints"],
        listed=settings["listed"],
    )
    game = hulkcore.Game(house.trial(mission), options=setup["options"])
    opening.check(game, {}, clock)
    if len(game.seats) > len(BIDDERS):
        fault = Fault("options", "each bidder takes one seat, so there can be no teams")
        raise problems.of_faults("invalid_request", [fault])
    return setup, Bids.for_mission(mission)


def _hash_of(roster: object) -> str:
    return credentials.hashed(orjson.dumps(roster, option=orjson.OPT_SORT_KEYS).decode())


def _unknown() -> Problem:
    return Problem("unknown_bidding", "there is no bidding with this id, or it has expired")
