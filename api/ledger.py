"""Stored matches: load one, and change it exactly once, whichever workers try."""

import contextlib
import threading
import time
import weakref
from collections.abc import Callable, Iterator
from typing import Generic, NamedTuple, TypeVar

import orjson

from hulkcore import Game, HulkcoreError
from hulkcore.game import internals, storage

from . import problems
from .cache import SittingCache
from .concurrency import HeavyLane
from .matches.clocks import Alarm
from .matches.match import Match, Sitting
from .matches.table import Table
from .operation import metrics
from .problems import Problem
from .store.errors import Conflict
from .store.games import Answer, Change, GameStore
from .store.writer import Rows

_T = TypeVar("_T")

_CACHED_GAMES = 1000
_CACHED_BYTES = 256 << 20
_ATTEMPTS = 20
_SECONDS_IN_LINE = 20
_SHORT_DOCUMENT_BYTES = 16_000
_MOST_SHORT_DOCUMENTS = 10_000  # after a restart, every player and stream may come at once


class Proposal(NamedTuple, Generic[_T]):
    result: _T
    """What the caller gets, once the rest is stored."""
    table: Table | None = None
    answer: Answer | None = None


class _Turns:
    """They only save wasted work. The guard in the database is what keeps writes apart."""

    def __init__(self) -> None:
        self._locks: weakref.WeakValueDictionary[str, threading.RLock]
        self._locks = weakref.WeakValueDictionary()

    @contextlib.contextmanager
    def at(self, game_id: str) -> Iterator[None]:
        """The wait is limited, or each in line would wait out a locked database in its turn."""
        lock = self._locks.setdefault(game_id, threading.RLock())
        if not lock.acquire(timeout=_SECONDS_IN_LINE):
            raise Problem("server_busy", "too many requests are waiting for this game; try again")
        try:
            yield
        finally:
            lock.release()


class Ledger:
    def __init__(self, store: GameStore) -> None:
        self.store = store
        self.now: Callable[[], float] = time.time
        self.heavy = HeavyLane()
        self.on_change: list[Callable[[Match], None]] = []
        self.on_delete: list[Callable[[str], None]] = []
        self._cache = SittingCache(_CACHED_GAMES, _CACHED_BYTES)
        self._short_documents = HeavyLane(_MOST_SHORT_DOCUMENTS)
        self._changing, self._loading = _Turns(), _Turns()  # apart, so no read waits for a write

    def compute(self, game: Game, work: Callable[[], _T]) -> _T:
        """Every use of the engine goes through here, so that a large game holds up no other."""
        return self.heavy.run(work) if internals.is_large(game) else work()

    def read(self, document: object, work: Callable[[], _T]) -> _T:
        """Make a game from it. Until then, only its length tells how much work that is."""
        is_short = len(orjson.dumps(document)) <= _SHORT_DOCUMENT_BYTES
        return (self._short_documents if is_short else self.heavy).run(work)

    def match(self, game_id: str) -> Match:
        if (match := self.store.match(game_id)) is None:
            self._cache.drop(game_id)
            raise problems.unknown_game()
        return match

    def last_known(self, game_id: str) -> Match | None:
        held = self._cache.get(game_id)
        return held and held.match

    def at_any_version(self, match: Match) -> Game:
        """For what does not hang on the position."""
        return (self._cache.get(match.id) or self.sitting(match)).game

    def sitting(self, match: Match) -> Sitting:
        """The match with its game, or a later revision of both."""
        held = self._cache.get(match.id)
        if held is None or held.match.version != match.version:
            with self._loading.at(match.id):
                return self._load(match)
        return Sitting(match, held.game)

    def add(self, sitting: Sitting, listed: bool, along: Rows | None = None) -> None:
        match, game = sitting
        header, first = self.compute(game, lambda: (storage.header(game), self._change(sitting)))
        self.store.add(header, first, listed, along)
        metrics.GAMES_CREATED.inc()
        self._publish(Sitting(match, game))

    def change(self, game_id: str, propose: Callable[[Sitting], Proposal[_T]]) -> _T:
        """`propose` may be called again, on a later revision, if another worker got in first.

        It is first tried on the cached match, which saves a query: if that is out of date, the
        write's guard fails. Anything that ends without a write is decided on the stored match.
        """
        with self._changing.at(game_id):
            if (guess := self._cache.get(game_id)) and not self._overdue(guess.match):
                with contextlib.suppress(Problem, HulkcoreError, Conflict):
                    proposal = propose(guess)
                    if self._store(proposal):
                        return proposal.result
            for _ in range(_ATTEMPTS):
                with contextlib.suppress(Conflict):
                    sitting = self.sitting(self.match(game_id))
                    if alarm := self._overdue(sitting.match):  # so that no late action counts
                        self._store(self.at_table(sitting, lambda table: table.sound(alarm)))
                        continue
                    proposal = propose(sitting)
                    self._store(proposal)
                    return proposal.result
        raise Problem("server_busy", "this game keeps changing under the request; try again")

    def at_table(self, sitting: Sitting, work: Callable[[Table], _T]) -> Proposal[_T]:
        table = Table(sitting, self.now())
        return Proposal(self.compute(sitting.game, lambda: work(table)), table)

    def delete(self, game_id: str, untouched_since: float | None = None) -> bool:
        if not self.store.delete(game_id, untouched_since):
            return False
        self._cache.drop(game_id)
        for tell in self.on_delete:
            tell(game_id)
        return True

    def _overdue(self, match: Match) -> Alarm | None:
        """Not a forfeit: whoever has just sent a request has not abandoned the game."""
        deadline = match.clock and match.clock.deadline
        if deadline and deadline.alarm != Alarm.ABANDON and deadline.at <= self.now():
            return deadline.alarm
        return None

    def _store(self, proposal: Proposal[_T]) -> bool:
        table = proposal.table
        if table is None or not table.is_changed:
            return False
        change = self.compute(table.game, lambda: self._change(Sitting(table.after, table.game)))
        self.store.advance(change, proposal.answer)
        metrics.ACTIONS.inc(len(change.history.actions))
        if table.sounded:
            metrics.CLOCKS_FIRED[table.sounded].inc()
        self._publish(Sitting(change.match, table.game))
        return True

    def _change(self, sitting: Sitting) -> Change:
        history = storage.take_history(sitting.game)
        has_moved = history.actions or sitting.match.revision == 0
        checkpoint = storage.checkpoint(sitting.game) if has_moved else None
        return Change(sitting.match, checkpoint, history, self.now())

    def _publish(self, sitting: Sitting) -> None:
        self._cache.put(sitting)
        for tell in self.on_change:
            tell(sitting.match)

    def _load(self, match: Match) -> Sitting:
        held = self._cache.get(match.id)
        if held is not None and held.match.version == match.version:  # loaded while this waited
            return Sitting(match, held.game)
        if held is not None and (latest := self.store.checkpoint(match.id)):
            game = self.compute(held.game, lambda: storage.resume_like(held.game, latest[1]))
            loaded = Sitting(latest[0], game)
        elif saved := self.store.saved(match.id):
            game = self.read(saved.header, lambda: storage.resume(saved.header, saved.checkpoint))
            loaded = Sitting(saved.match, game)
        else:
            raise problems.unknown_game()
        self._cache.put(loaded)
        return loaded
