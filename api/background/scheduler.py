"""Find the games that need the server, and attend to each.

What is due is kept in the database, so any worker may take it up, after a restart too.
"""

import contextlib
import functools
import logging
import threading
import time

from .. import concurrency, limits
from ..ledger import Ledger, Proposal
from ..matches.clocks import Alarm
from ..matches.match import Match, Sitting
from ..problems import Problem
from ..store.backend import BUSY_SECONDS
from ..store.errors import Unavailable
from .bots import BotPool

_log = logging.getLogger(__name__)

_POLL_SECONDS = 0.1
_SWEEP_SECONDS = 60
_SWEPT_AT_ONCE = 500
_MOST_ATTENDED = 1000
_SECONDS_IN_DAY = 24 * 60 * 60


class Scheduler:
    def __init__(self, ledger: Ledger, bots: BotPool, expire_days: float | None) -> None:
        self._ledger, self._bots = ledger, bots
        self._attended: dict[str, bool] = {}
        """Each game that a thread is attending to, and whether it must look again."""
        self._lock = threading.Lock()
        self._closed = threading.Event()
        self._serving_since: float | None = ledger.now()
        self._threads = [concurrency.in_background(self._poll)]
        if expire_days is not None:
            sweep = functools.partial(self._sweep, expire_days * _SECONDS_IN_DAY)
            self._threads.append(concurrency.in_background(sweep))

    def notice(self, match: Match) -> None:
        if match.bot_to_act is not None:
            self._attend_soon(match.id)

    def attend(self, game_id: str) -> None:
        match = self._ledger.match(game_id)
        if match.bot_to_act is not None:
            self._bots.move(match)
        elif match.clock is not None:
            self._ledger.change(game_id, self._forfeit_if_abandoned)  # which sounds the others

    def close(self) -> None:
        self._closed.set()
        for thread in self._threads:
            thread.join(timeout=_POLL_SECONDS)

    def _poll(self) -> None:
        outages = self._ledger.store.backend.outages
        failures, last_look = outages.failures, time.monotonic()
        while not self._closed.wait(_POLL_SECONDS):
            try:
                due = self._ledger.store.lease_due(self._ledger.now())
            except Unavailable:  # the store has reported it
                self._serving_since = None
                continue
            except Exception:
                _log.exception("looking for due games failed")
                self._closed.wait(BUSY_SECONDS)
                continue
            has_hung = time.monotonic() - last_look >= BUSY_SECONDS
            # Reads may have worked all along, while a player's move was turned away.
            if self._serving_since is None or has_hung or failures != outages.failures:
                self._serving_since = self._ledger.now()
            failures, last_look = outages.failures, time.monotonic()
            for game_id in due:
                self._attend_soon(game_id)

    def _attend_soon(self, game_id: str) -> None:
        """A game that is turned away, or that fails, comes due again when its lease ends."""
        with self._lock:
            is_new = game_id not in self._attended
            if is_new and len(self._attended) >= _MOST_ATTENDED:
                return
            self._attended[game_id] = True
        if is_new:
            concurrency.in_background(functools.partial(self._keep_attending, game_id))

    def _keep_attending(self, game_id: str) -> None:
        while self._must_look_again(game_id):
            try:
                with contextlib.suppress(Unavailable, Problem):
                    self.attend(game_id)
            except Exception:
                _log.exception("attending to game %s failed", game_id)

    def _must_look_again(self, game_id: str) -> bool:
        with self._lock:
            if self._attended[game_id] and not self._closed.is_set():
                self._attended[game_id] = False
                return True
            del self._attended[game_id]
            return False

    def _forfeit_if_abandoned(self, sitting: Sitting) -> Proposal[None]:
        """After an outage, the players get a while to come back."""
        clock, now, since = sitting.match.clock, self._ledger.now(), self._serving_since
        deadline = clock and clock.deadline
        if not (clock and deadline and since and deadline.alarm == Alarm.ABANDON):
            return Proposal(None)
        grace = min(clock.abandon_seconds or 0, limits.GRACE_SECONDS)
        if now < max(deadline.at, since + grace):
            return Proposal(None)
        return self._ledger.at_table(sitting, lambda table: table.sound(Alarm.ABANDON))

    def _sweep(self, lifetime: float) -> None:
        while not self._closed.is_set():
            old: list[str] = []
            try:
                with contextlib.suppress(Unavailable):
                    old = self._expire(self._ledger.now() - lifetime)
            except Exception:
                _log.exception("deleting old games failed")
            if len(old) < _SWEPT_AT_ONCE:
                self._closed.wait(max(min(_SWEEP_SECONDS, lifetime), _POLL_SECONDS))

    def _expire(self, moment: float) -> list[str]:
        old = self._ledger.store.untouched_since(moment, _SWEPT_AT_ONCE)
        for game_id in old:
            if self._closed.is_set():
                break
            began = time.monotonic()
            if self._ledger.delete(game_id, untouched_since=moment):
                _log.info("game %s has expired", game_id)
            self._closed.wait(time.monotonic() - began)  # play gets half of the writer, at least
        return old
