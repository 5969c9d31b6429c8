"""A file, which the workers of one host can share."""

import contextlib
import sqlite3
import time
from collections.abc import Callable, Collection, Generator, Iterator
from pathlib import Path
from typing import TypeVar

import sqlalchemy as sa

from .. import concurrency
from . import backend
from .errors import UnusableDatabase
from .tables import notices

_T = TypeVar("_T")

_POLL_SECONDS = 0.01
_RETRY_SECONDS = 0.001
_NOTICES_KEPT = 500
_MIGRATION_SECONDS = 600  # another server may be migrating many games

_ANNOUNCE = notices.insert()
_NOTICES_AFTER = (
    sa.select(notices).where(notices.c.number > sa.bindparam("last")).order_by(notices.c.number)
)


class SQLite(backend.Backend):
    def __init__(self, path: Path) -> None:
        self.path = path
        super().__init__(self._engine(backend.BUSY_SECONDS), self._engine(0))

    def _engine(self, busy_seconds: float) -> sa.Engine:
        engine = sa.create_engine(
            sa.URL.create("sqlite", database=str(self.path)),
            connect_args={"timeout": busy_seconds},
            **backend.ENGINE_OPTIONS,
        )
        sa.event.listen(engine, "connect", _configure)
        return engine

    @contextlib.contextmanager
    def migrating(self) -> Iterator[sa.Connection]:
        self._create_file()
        with self.reader.connect() as connection:
            # The driver begins no transaction for DDL.
            _when_free(connection.exec_driver_sql, "BEGIN IMMEDIATE", _MIGRATION_SECONDS)
            yield connection
            connection.commit()
            _when_free(connection.exec_driver_sql, "PRAGMA journal_mode = WAL", _MIGRATION_SECONDS)

    def _create_file(self) -> None:
        try:
            with contextlib.suppress(FileExistsError):
                self.path.touch(mode=0o600, exist_ok=False)  # it will hold every game's seed
        except (OSError, ValueError) as error:
            reason = getattr(error, "strerror", error)
            raise UnusableDatabase(f"it cannot be created: {reason}") from None

    def begin(self, connection: sa.Connection) -> None:
        _when_free(connection.exec_driver_sql, "BEGIN IMMEDIATE", backend.BUSY_SECONDS)

    def patiently(self, work: Callable[[], _T]) -> _T:
        return concurrency.aside(work)

    def announce(self, connection: sa.Connection, game_ids: Collection[str]) -> None:
        number = connection.execute(_ANNOUNCE, {"text": self._notice(game_ids)}).lastrowid
        if number % _NOTICES_KEPT == 0:
            connection.execute(notices.delete().where(notices.c.number <= number - _NOTICES_KEPT))

    def announcements(self) -> Generator[backend.Changed]:
        with self.reader.connect() as connection:
            last = connection.scalar(sa.select(sa.func.max(notices.c.number))) or 0
            yield None
            while True:
                time.sleep(_POLL_SECONDS)
                rows = connection.execute(_NOTICES_AFTER, {"last": last}).all()
                has_missed_some = bool(rows) and rows[0].number != last + 1
                last = rows[-1].number if rows else last
                named = {game_id for row in rows for game_id in self._named_by_others(row.text)}
                yield None if has_missed_some else named


def _configure(connection: sqlite3.Connection, _: object) -> None:
    # This reads the file, which another connection locks for a moment as it opens or closes.
    _when_free(connection.execute, "PRAGMA synchronous = FULL", backend.BUSY_SECONDS)
    connection.execute("PRAGMA foreign_keys = ON")


def _when_free(execute: Callable[[str], object], statement: str, seconds: float) -> None:
    """SQLite's own wait for a lock would freeze a gevent worker, and backs off to 100 ms."""
    deadline = time.monotonic() + seconds
    while True:
        try:
            execute(statement)
            return
        except (sa.exc.OperationalError, sqlite3.OperationalError) as error:
            code = getattr(getattr(error, "orig", error), "sqlite_errorcode", 0) & 0xFF
            if code != sqlite3.SQLITE_BUSY or time.monotonic() >= deadline:
                raise
        time.sleep(_RETRY_SECONDS)
