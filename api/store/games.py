"""Every query. Each write is one transaction."""

import zlib
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any, NamedTuple

import sqlalchemy as sa

from hulkcore.game.progress import History
from hulkcore.game.types import Checkpoint, Event, Header

from .tables import actions, answers, checkpoints, events, games, seats


class StoredSeat(NamedTuple):
    name: str
    side: str
    token_hash: str


class Answer(NamedTuple):
    """The reply to an accepted request that had an Idempotency-Key."""

    seat: str
    key_hash: str
    request_hash: str
    body: bytes


class GameStore:
    def __init__(self, engine: sa.Engine) -> None:
        self.engine = engine

    def add(
        self,
        game_id: str,
        header: Header,
        players: Sequence[StoredSeat],
        checkpoint: Checkpoint,
        history: History,
    ) -> None:
        game = {"id": game_id, "created_at": datetime.now(UTC), "header": header}
        with self.engine.begin() as connection:
            connection.execute(games.insert(), game)
            _insert(connection, seats, game_id, [seat._asdict() for seat in players])
            _insert(connection, checkpoints, game_id, [_checkpoint_row(checkpoint)])
            _append(connection, game_id, 0, history)

    def advance(
        self,
        game_id: str,
        from_version: int,
        checkpoint: Checkpoint,
        history: History,
        answer: Answer | None,
    ) -> bool:
        """Stores nothing, and returns False, unless the game is still at `from_version`."""
        guarded = checkpoints.update().where(
            checkpoints.c.game_id == game_id, checkpoints.c.version == from_version
        )
        with self.engine.begin() as connection:
            if not connection.execute(guarded, _checkpoint_row(checkpoint)).rowcount:
                return False
            _append(connection, game_id, from_version, history)
            if answer is not None:
                row = answer._asdict()
                row["deflated_body"] = zlib.compress(row.pop("body"))
                _insert(connection, answers, game_id, [row])
        return True

    def seats(self, game_id: str) -> list[StoredSeat]:
        """Empty if there is no such game. The other queries are about one that exists."""
        query = sa.select(seats).filter_by(game_id=game_id)
        return [StoredSeat(row.name, row.side, row.token_hash) for row in self._rows(query)]

    def version(self, game_id: str) -> int:
        query = sa.select(checkpoints.c.version).where(checkpoints.c.game_id == game_id)
        return int(self._rows(query)[0].version)

    def saved(self, game_id: str) -> tuple[Header, Checkpoint]:
        query = sa.select(games.c.header, checkpoints.c.checkpoint).join_from(games, checkpoints)
        (row,) = self._rows(query.where(games.c.id == game_id))
        return row.header, row.checkpoint

    def events(self, game_id: str, after: int) -> list[Event]:
        query = sa.select(events.c.event).where(events.c.game_id == game_id, events.c.seq > after)
        return [row.event for row in self._rows(query.order_by(events.c.seq))]

    def history(self, game_id: str) -> History:
        query = sa.select(actions.c.action).where(actions.c.game_id == game_id)
        played = [row.action for row in self._rows(query.order_by(actions.c.version))]
        return History(played, self.events(game_id, 0))

    def answer(self, game_id: str, seat: str, key_hash: str) -> Answer | None:
        query = sa.select(answers).filter_by(game_id=game_id, seat=seat, key_hash=key_hash)
        for row in self._rows(query):
            return Answer(seat, key_hash, row.request_hash, zlib.decompress(row.deflated_body))
        return None

    def ping(self) -> None:
        self._rows(sa.select(games.c.id).limit(1))

    def _rows(self, query: sa.Executable) -> Sequence[Any]:
        with self.engine.connect() as connection:
            return connection.execute(query).all()


def _checkpoint_row(checkpoint: Checkpoint) -> dict[str, Any]:
    now = datetime.now(UTC)
    return {"version": checkpoint["version"], "updated_at": now, "checkpoint": checkpoint}


def _append(connection: sa.Connection, game_id: str, from_version: int, history: History) -> None:
    numbered = enumerate(history.actions, start=from_version + 1)
    _insert(connection, actions, game_id, [{"version": n, "action": each} for n, each in numbered])
    told = [{"seq": event["seq"], "event": event} for event in history.events]
    _insert(connection, events, game_id, told)


def _insert(
    connection: sa.Connection, table: sa.Table, game_id: str, rows: list[dict[str, Any]]
) -> None:
    if rows:
        connection.execute(table.insert(), [{"game_id": game_id, **row} for row in rows])
