"""A PostgreSQL database, which several hosts can share.

psycopg chooses how to wait when it is imported, so under gevent this is imported after patching.
"""

import contextlib
import logging
from collections.abc import Callable, Collection, Generator, Iterator
from typing import Any, TypeVar

import psycopg
import sqlalchemy as sa

from . import backend

_T = TypeVar("_T")

_CHANNEL = "hulkcore"
_MIGRATION_LOCK = int.from_bytes(b"hulkcore")
_LISTEN_SECONDS = 0.1
_READERS = 5

# A host that vanishes is noticed within seconds, and the URL may say otherwise.
_CONNECTION = {
    "application_name": "hulkcore",
    "client_encoding": "utf8",
    "connect_timeout": str(backend.BUSY_SECONDS),
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "10000",
}
_NOTIFY = sa.select(sa.func.pg_notify(_CHANNEL, sa.bindparam("notice", type_=sa.String)))

# psycopg warns of this beside the error that it raises, so in an outage for write after write.
logging.getLogger("psycopg").addFilter(
    lambda record: not str(record.msg).startswith("error ignored terminating")
)


class Postgres(backend.Backend):
    def __init__(self, url: sa.URL) -> None:
        url = url.set(drivername="postgresql+psycopg", query=_CONNECTION | dict(url.query))
        super().__init__(
            _engine(url, isolation_level="AUTOCOMMIT", pool_size=_READERS, max_overflow=0),
            _engine(url, isolation_level="READ COMMITTED", pool_size=1, max_overflow=0),
        )

    @contextlib.contextmanager
    def migrating(self) -> Iterator[sa.Connection]:
        with self.writer.begin() as connection:
            connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            yield connection

    def begin(self, connection: sa.Connection) -> None:
        """The driver does."""

    def patiently(self, work: Callable[[], _T]) -> _T:
        return work()  # the driver waits on a socket, which gevent knows of

    def announce(self, connection: sa.Connection, game_ids: Collection[str]) -> None:
        connection.execute(_NOTIFY, {"notice": self._notice(game_ids)})

    def announcements(self) -> Generator[backend.Changed]:
        _, parameters = self.reader.dialect.create_connect_args(self.reader.url)
        try:
            with psycopg.connect(autocommit=True, **parameters) as listener:
                listener.execute(f"LISTEN {_CHANNEL}")
                origin = None
                while True:
                    if origin != self._origin:  # at first, and if a notice was wrongly passed over
                        origin = self._origin
                        yield None
                    heard = list(listener.notifies(timeout=_LISTEN_SECONDS, stop_after=1))
                    yield {name for each in heard for name in self._named_by_others(each.payload)}
        except psycopg.Error as error:
            raise self.outages.note(error) from None


def _engine(url: sa.URL, **options: Any) -> sa.Engine:
    engine = sa.create_engine(url, **backend.ENGINE_OPTIONS, **options)
    sa.event.listen(engine, "connect", _configure)
    return engine


def _configure(connection: psycopg.Connection, _: object) -> None:
    """A worker that freezes in a transaction must not keep its games locked."""
    connection.execute(f"SET lock_timeout = {max(round(backend.BUSY_SECONDS * 1000), 1)}")
    connection.execute("SET idle_in_transaction_session_timeout = '30s'")
    connection.commit()
