"""What differs between one kind of database and another."""

import abc
import secrets
from collections.abc import Callable, Collection, Generator, Sequence
from contextlib import AbstractContextManager
from typing import Any, TypeVar

import orjson
import sqlalchemy as sa

from .errors import Outages

_T = TypeVar("_T")

BUSY_SECONDS = 5
"""How long a lock or a connection is waited for."""

ENGINE_OPTIONS: dict[str, Any] = {
    "hide_parameters": True,  # or a logged error could show a seed
    "json_serializer": lambda data: orjson.dumps(data).decode(),
    "json_deserializer": orjson.loads,
    "pool_timeout": BUSY_SECONDS,
}

Changed = Collection[str] | None
"""The ids of games, or None if any game may have changed."""


class Backend(abc.ABC):
    """It connects only when it is first used."""

    def __init__(self, reader: sa.Engine, writer: sa.Engine) -> None:
        self.reader, self.writer = reader, writer
        self.outages = Outages()
        self._origin = secrets.token_hex(4)

    @abc.abstractmethod
    def migrating(self) -> AbstractContextManager[sa.Connection]:
        """A transaction for changing tables. A second server that starts at once must wait."""

    @abc.abstractmethod
    def begin(self, connection: sa.Connection) -> None:
        """Begin a transaction that will write."""

    @abc.abstractmethod
    def patiently(self, work: Callable[[], _T]) -> _T:
        """Do something slow on a connection, without holding up other requests."""

    @abc.abstractmethod
    def announce(self, connection: sa.Connection, game_ids: Collection[str]) -> None:
        """Tell the other workers, if this transaction commits."""

    @abc.abstractmethod
    def announcements(self) -> Generator[Changed]:
        """What the other workers announce. The first is None, and it often yields nothing new."""

    def rows(self, query: sa.Executable, may_scan: bool = False, **values: Any) -> Sequence[Any]:
        def read() -> Sequence[Any]:
            with self.reader.connect() as connection:
                if may_scan:
                    return self.patiently(lambda: connection.execute(query, values).all())
                return connection.execute(query, values).all()

        with self.outages.watch():
            try:
                return read()
            except sa.exc.DBAPIError as error:
                if not error.connection_invalidated:
                    raise
                return read()  # the database has restarted since that connection was last used

    def disown_notices(self) -> None:
        """Hear of this worker's commits so far as if another had made them."""
        self._origin = secrets.token_hex(4)

    def close(self) -> None:
        self.reader.dispose()
        self.writer.dispose()

    def _notice(self, game_ids: Collection[str]) -> str:
        return " ".join([self._origin, *game_ids])

    def _named_by_others(self, notice: str) -> list[str]:
        origin, _, game_ids = notice.partition(" ")
        return [] if origin == self._origin else game_ids.split()
