"""Bot seats. They think in other processes, which are started when they are first needed."""

import contextlib
import logging
import queue
import threading
import time

from hulkcore import Action, IllegalAction, bots
from hulkcore.game import storage

from ..ledger import Ledger, Proposal
from ..matches.match import Match, Sitting
from ..matches.table import Table
from ..operation import metrics
from ..problems import Problem
from ..settings import Settings
from ..store.games import Saved
from .process import BotFailure, BotProcess

_log = logging.getLogger(__name__)


class BotPool:
    def __init__(self, ledger: Ledger, settings: Settings) -> None:
        self._ledger, self._settings = ledger, settings
        self._processes = [BotProcess() for _ in range(settings.bot_processes)]
        self._idle: queue.LifoQueue[BotProcess] = queue.LifoQueue()
        for process in self._processes:
            self._idle.put(process)
        self._for_large_games = threading.Semaphore(max(settings.bot_processes - 1, 1))
        self._waiting: set[str] = set()
        self._is_closed = False

    def require_room(self) -> None:
        if len(self._waiting) >= self._settings.max_bot_games:
            raise Problem("too_many_bots", "too many games are waiting for a bot; try again")

    def move(self, match: Match) -> None:
        """Play one decision for the bot that is to act."""
        self._waiting.add(match.id)
        try:
            match, game = self._ledger.sitting(match)
            with self._for_large_games if storage.is_large(game) else contextlib.nullcontext():
                saved = self._ledger.store.saved(match.id)
                if saved is None or saved.match.bot_to_act is None:
                    return
                action, seconds = self._think(saved)
            self._keep_pace(seconds)
            (metrics.BOT_CHOICES if action else metrics.BOT_FAILURES).inc()
        finally:
            self._waiting.discard(match.id)

        def propose(sitting: Sitting) -> Proposal[None]:
            if sitting.match.version != saved.match.version:  # someone has undone, or resigned
                return Proposal(None)
            return self._ledger.at_table(sitting, lambda table: _play(table, action))

        if not self._is_closed:
            self._ledger.change(match.id, propose)

    def close(self) -> None:
        self._is_closed = True
        for process in self._processes:
            process.close()

    def _think(self, saved: Saved) -> tuple[Action | None, float]:
        process = self._idle.get()
        began = time.monotonic()
        try:
            return process.choose(saved, self._settings.bot_seconds), time.monotonic() - began
        except BotFailure as failure:
            if not self._is_closed:
                _log.warning("the bot in game %s gave no move: %s", saved.match.id, failure)
            return None, time.monotonic() - began
        finally:
            self._idle.put(process)

    def _keep_pace(self, seconds_taken: float) -> None:
        """A bot with no command points left answers sooner, and the other seat must not see it."""
        if pace := self._settings.bot_pace:
            time.sleep(pace - seconds_taken % pace)


def _play(table: Table, action: Action | None) -> None:
    seat = table.game.to_act or ""
    if action is not None:
        try:
            return table.act(seat, action)
        except IllegalAction as error:
            _log.error("the bot in game %s chose an illegal move: %s", table.before.id, error.code)
    return table.act(seat, bots.default_action(table.game))
