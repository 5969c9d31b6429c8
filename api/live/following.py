"""One caller who follows one game, from a cursor of its own."""

import time
from collections.abc import Iterator

import orjson

from .. import history, problems
from ..callers import Caller
from ..ledger import Ledger
from ..matches import enquiries
from ..matches.match import Match
from ..problems import Problem
from ..store.errors import Unavailable
from .feed import Feed, Lull

_OPENING = b"retry: 1000\n\n"  # something must be sent for the headers to go
_HEARTBEAT = b": heartbeat\n\n"
_RETRY_SECONDS = 1.0


class Follower:
    """It holds a place in the feed until it is closed."""

    def __init__(self, ledger: Ledger, feed: Feed, caller: Caller, after: int) -> None:
        self._ledger, self._feed, self._caller, self._after = ledger, feed, caller, after
        self._channel = feed.join(caller.match.id)
        self._viewed: object = None
        self._is_closed = False

    def close(self) -> None:
        if not self._is_closed:
            self._is_closed = True
            self._feed.leave(self._channel)

    def wait(self, seconds: float) -> Match:
        """The match, once it has events after the cursor or is over, or when the time is up."""
        deadline = time.monotonic() + seconds
        while True:
            lull = self._channel.lull
            match = self._match(lull)
            if match.seq > self._after or match.result or self._feed.is_closed:
                return match
            if not lull.ended.wait(max(deadline - time.monotonic(), 0)):
                return match

    def stream(self, heartbeat_seconds: float, with_views: bool) -> Iterator[bytes]:
        """Server-Sent Events, until the game is over or gone, or the caller loses its seat."""
        yield _OPENING
        last_sent = time.monotonic()
        while True:
            lull = self._channel.lull
            if self._feed.is_closed:
                return
            news = b""
            try:
                match = self._match(lull)
                news = self._events(lull, match)
                if with_views and self._after >= match.seq:
                    news += self._view(lull, match)
            except (Unavailable, Problem) as error:
                if isinstance(error, Problem) and error.code != "server_busy":
                    return
                patience = _RETRY_SECONDS  # the cursor is past any news, so that is still sent
            else:
                if not news and match.result:
                    return
                is_behind = self._after < match.seq or match.result
                patience = 0 if is_behind else heartbeat_seconds
            if news or time.monotonic() >= last_sent + heartbeat_seconds:
                yield news or _HEARTBEAT
                last_sent = time.monotonic()
            until_heartbeat = max(last_sent + heartbeat_seconds - time.monotonic(), 0)
            lull.ended.wait(min(patience, until_heartbeat))

    def _match(self, lull: Lull) -> Match:
        """What the lull shares may be a moment older than what the caller was let in by."""
        caller = self._caller
        shared = lull.once("match", lambda: self._ledger.store.match(caller.match.id))
        if shared is None:
            raise problems.unknown_game()
        match = shared if shared.revision > caller.match.revision else caller.match
        caller.require_seat_in(match)
        return match

    def _events(self, lull: Lull, match: Match) -> bytes:
        if self._after >= match.seq:
            return b""

        def read() -> tuple[bytes, int]:
            events = history.page(self._ledger.store, match, self._caller.side, self._after)
            messages = (b"id: %d\ndata: %b\n\n" % (e["seq"], orjson.dumps(e)) for e in events)
            return b"".join(messages), events[-1]["seq"]

        news, self._after = lull.once(("events", self._caller.side, self._after), read)
        return news

    def _view(self, lull: Lull, match: Match) -> bytes:
        """Not for every revision: that would show when another seat changes its orders."""
        visible = match.version, match.open_seats, match.bots
        if visible == self._viewed:
            return b""
        ledger, seat = self._ledger, self._caller.seat

        def read() -> bytes:
            sitting = ledger.sitting(match)
            if sitting.match.version != match.version:
                return b""  # the events that lead to it are on their way
            view = ledger.compute(sitting.game, lambda: enquiries.view(sitting, seat, ledger.now()))
            return b"event: view\ndata: %b\n\n" % orjson.dumps(view)

        is_first = self._viewed is None  # a shared one's clock may be long out of date
        message = read() if is_first else lull.once(("view", seat, match.revision), read)
        self._viewed = visible
        return message
