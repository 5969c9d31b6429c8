"""A worker's one writer. Writes that wait together share a transaction, and so one sync to disk."""

import collections
import contextlib
import functools
import queue
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import Any, NamedTuple, TypeVar

import sqlalchemy as sa

from .. import concurrency
from ..operation import metrics
from .backend import Backend
from .errors import Conflict, Unavailable

_T = TypeVar("_T")

_LARGEST_GROUP = 200  # their ids must fit PostgreSQL's 8,000 bytes for a notice


class Step(NamedTuple):
    rank: int
    """Its place in a transaction."""
    statement: sa.Executable
    is_guard: bool = False
    """If it misses a row, the write fails with Conflict."""


Rows = dict[Step, list[dict[str, Any]]]


class Write(NamedTuple):
    game_id: str
    rows: Rows


class _Waiting(NamedTuple):
    write: Write
    done: Future[None]


class Writer:
    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._turn = threading.Lock()
        self._queue: queue.Queue[_Waiting | None] = queue.Queue()
        self._is_closed = False
        self._thread = concurrency.in_background(self._serve)

    def commit(self, write: Write) -> None:
        """When it returns, all of the write is on disk."""
        if self._is_closed:
            raise Unavailable("the server is stopping")
        waiting = _Waiting(write, Future())
        self._queue.put(waiting)
        waiting.done.result()

    def transact(self, work: Callable[[sa.Connection], _T]) -> _T:
        """A transaction of its own. A commit that fails may have been made, so is not repeated."""
        with self._turn, metrics.COMMIT_SECONDS.time():
            try:
                with self._backend.outages.watch(), self._backend.writer.connect() as connection:
                    result = self._begin_with(work, connection)
                    self._commit(connection)
                    return result
            except Unavailable:
                self._backend.writer.dispose()  # a connection that is read-only stays so
                raise

    def close(self) -> None:
        self._is_closed = True
        self._queue.put(None)
        self._thread.join()

    def _begin_with(self, work: Callable[[sa.Connection], _T], connection: sa.Connection) -> _T:
        try:
            self._backend.begin(connection)
            return work(connection)
        except sa.exc.DBAPIError as error:
            if not error.connection_invalidated:
                raise
        connection.rollback()  # the database has restarted since this was last used
        self._backend.begin(connection)
        return work(connection)

    def _commit(self, connection: sa.Connection) -> None:
        try:
            self._backend.patiently(connection.commit)
        except sa.exc.DBAPIError:
            self._backend.disown_notices()  # if it was made, nothing else tells the streams here
            raise

    def _serve(self) -> None:
        while True:
            taken = [self._queue.get()]
            with contextlib.suppress(queue.Empty):
                while len(taken) < _LARGEST_GROUP:
                    taken.append(self._queue.get_nowait())
            # In one order everywhere, so that two workers cannot deadlock.
            group = sorted(filter(None, taken), key=lambda each: each.write.game_id)
            if group:
                self._settle(group)
            if self._is_closed and self._queue.empty():
                return

    def _settle(self, group: Sequence[_Waiting]) -> None:
        try:
            self.transact(functools.partial(self._write, [each.write for each in group]))
        except Exception as error:
            for each in group:
                if len(group) == 1 or isinstance(error, Unavailable):
                    each.done.set_exception(error)
                else:
                    self._settle([each])  # so that one write's failure is no other's
        else:
            for each in group:
                each.done.set_result(None)

    def _write(self, writes: Sequence[Write], connection: sa.Connection) -> None:
        merged: Rows = collections.defaultdict(list)
        for write in writes:
            for step, rows in write.rows.items():
                merged[step] += rows
        for step in sorted(merged, key=lambda step: step.rank):
            if rows := merged[step]:
                result = connection.execute(step.statement, rows)
                if step.is_guard and result.rowcount != len(rows):
                    raise Conflict
        self._backend.announce(connection, [write.game_id for write in writes])
