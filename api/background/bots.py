"""Bot seats and hints. Bots think in other processes, which are started when first needed."""

import contextlib
import logging
import queue
import threading
import time
from collections.abc import Iterator

from hulkcore import Action, Game, IllegalAction, bots
from hulkcore.game import internals

from .. import limits
from ..ledger import Ledger, Proposal
from ..matches.match import Match, Sitting
from ..matches.table import Table
from ..operation import metrics
from ..problems import Problem
from ..settings import Settings
from ..store.games import Saved
from . import budgets
from .process import BotFailure, BotProcess

_log = logging.getLogger(__name__)


class BotPool:
    def __init__(self, ledger: Ledger, settings: Settings) -> None:
        self._ledger, self._settings = ledger, settings
        self._processes = [BotProcess() for _ in range(settings.bot_processes)]
        self._idle: queue.LifoQueue[BotProcess] = queue.LifoQueue()
        for process in self._processes:
            self._idle.put(process)
        lanes = max(settings.bot_processes - 1, 1)
        self._for_long_thoughts = threading.Semaphore(lanes)
        """They leave a process for the quick ones."""
        self._for_long_hints = threading.Semaphore(lanes)
        """The rest queue apart, or each move of a seated bot would wait for them all."""
        self._for_hints = threading.Semaphore(limits.HINTS_WAITING)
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
            with self._lane(match.bot_to_act or "", game):
                saved = self._ledger.store.saved(match.id)
                if saved is None or (bot := saved.match.bot_to_act) is None:
                    return
                action, seconds = self._think(bot, saved)
            self._keep_pace(bot, game, seconds)
            (metrics.BOT_CHOICES if action else metrics.BOT_FAILURES).inc()
        finally:
            self._waiting.discard(match.id)

        def propose(sitting: Sitting) -> Proposal[None]:
            if sitting.match.version != saved.match.version:  # someone has undone, or resigned
                return Proposal(None)
            return self._ledger.at_table(sitting, lambda table: _play(table, action))

        if not self._is_closed:
            self._ledger.change(match.id, propose)

    def advise(self, saved: Saved, bot: str, game: Game) -> Action:
        """What the bot would play for the seat that is to act."""
        if not self._for_hints.acquire(blocking=False):
            raise Problem("server_busy", "too many hints are being asked for; try again")
        try:
            with self._lane(bot, game, is_hint=True):
                action, seconds = self._think(bot, saved, is_hint=True)
            self._keep_pace(bot, game, seconds)  # anyone may read how long requests take
        finally:
            self._for_hints.release()
        if action is None:
            raise Problem("server_busy", "the bot gave no hint in the time that it has; try again")
        return action

    def close(self) -> None:
        self._is_closed = True
        for process in self._processes:
            process.close()

    @contextlib.contextmanager
    def _lane(self, bot: str, game: Game, is_hint: bool = False) -> Iterator[None]:
        if not (internals.is_large(game) or budgets.seconds_of(bot, game)):
            yield
        elif is_hint:
            deadline = time.monotonic() + limits.HINT_WAIT_SECONDS
            with _taken(self._for_long_hints, deadline), _taken(self._for_long_thoughts, deadline):
                yield
        else:
            with self._for_long_thoughts:
                yield

    def _think(self, bot: str, saved: Saved, is_hint: bool = False) -> tuple[Action | None, float]:
        process = self._idle.get()
        began = time.monotonic()
        try:
            action = process.choose(bot, is_hint, saved, self._settings.bot_seconds)
            return action, time.monotonic() - began
        except BotFailure as failure:
            if not self._is_closed:
                _log.warning("the bot in game %s gave no move: %s", saved.match.id, failure)
            return None, time.monotonic() - began
        finally:
            self._idle.put(process)

    def _keep_pace(self, bot: str, game: Game, seconds_taken: float) -> None:
        """A bot with no command points left answers sooner, and the other seat must not see it."""
        if self._settings.bot_pace:
            pace = self._settings.bot_pace + budgets.seconds_of(bot, game)
            time.sleep(pace - seconds_taken % pace)


@contextlib.contextmanager
def _taken(places: threading.Semaphore, deadline: float) -> Iterator[None]:
    if not places.acquire(timeout=max(deadline - time.monotonic(), 0)):
        raise Problem("server_busy", "the bots are busy with other games; try again")
    try:
        yield
    finally:
        places.release()


def _play(table: Table, action: Action | None) -> None:
    seat = table.game.to_act or ""
    if action is not None:
        try:
            return table.act(seat, action)
        except IllegalAction as error:
            _log.error("the bot in game %s chose an illegal move: %s", table.before.id, error.code)
    return table.act(seat, bots.default_action(table.game))
