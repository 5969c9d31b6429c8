"""The queries of games. Each write is whole or not at all, and any call may raise Unavailable."""

import zlib
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any, NamedTuple

import sqlalchemy as sa

from hulkcore.game.progress import History
from hulkcore.game.types import Action, Checkpoint, Event, Header

from ..matches.match import Match
from . import rows
from .backend import Backend
from .tables import actions, answers, biddings, checkpoints, events, games, matches
from .writer import Rows, Step, Write, Writer


class Answer(NamedTuple):
    """The reply to an accepted request that had an Idempotency-Key."""

    seat: str
    key_hash: str
    request_hash: str
    body: bytes


class Change(NamedTuple):
    match: Match
    checkpoint: Checkpoint | None
    """None if no action was played."""
    history: History
    now: float


class Saved(NamedTuple):
    match: Match
    header: Header
    checkpoint: Checkpoint


class Place(NamedTuple):
    """Of a game in the list, which is newest first."""

    created_at: float
    game_id: str


class Listed(NamedTuple):
    match: Match
    mission: str
    ruleset: str
    created_at: float
    updated_at: float


def _of_game(table: sa.Table) -> sa.ColumnElement[bool]:
    return table.c.game_id == sa.bindparam("game")


def _between(number: sa.Column[int]) -> sa.ColumnElement[bool]:
    return (number > sa.bindparam("after")) & (number <= sa.bindparam("last"))


_IS_UNCHANGED = matches.c.revision == sa.bindparam("from_revision")
_UPDATE_MATCH = Step(0, matches.update().where(_of_game(matches), _IS_UNCHANGED), is_guard=True)
_UPDATE_CHECKPOINT = Step(1, checkpoints.update().where(_of_game(checkpoints)))
_INSERT = {
    table: Step(rank, table.insert())
    for rank, table in enumerate((games, matches, checkpoints, actions, events, answers), start=2)
}

_MATCH = sa.select(matches).where(_of_game(matches))
_CHECKPOINT = _MATCH.add_columns(checkpoints.c.checkpoint).join(
    checkpoints, checkpoints.c.game_id == matches.c.game_id
)
_HEADER = sa.select(games.c.header).where(games.c.id == sa.bindparam("game"))
_EVENTS = sa.select(events.c.event).where(_of_game(events), _between(events.c.seq))
_EVENTS = _EVENTS.order_by(events.c.seq)
_ACTIONS = sa.select(actions.c.action).where(_of_game(actions), _between(actions.c.version))
_ACTIONS = _ACTIONS.order_by(actions.c.version)
_ANSWER = sa.select(answers).where(
    _of_game(answers),
    answers.c.seat == sa.bindparam("seat"),
    answers.c.key_hash == sa.bindparam("key"),
)
_IS_DUE = matches.c.due_at <= sa.bindparam("now")
_DUE = sa.select(matches.c.game_id).where(_IS_DUE).order_by(matches.c.due_at).limit(100)
_LEASE = matches.update().where(_of_game(matches), _IS_DUE)


class GameStore:
    def __init__(self, backend: Backend) -> None:
        self.backend = backend
        self.writer = Writer(backend)

    def add(self, header: Header, first: Change, listed: bool, along: Rows | None = None) -> None:
        """`along` is written in the same transaction."""
        game_id, now = first.match.id, first.now
        game = {"id": game_id, "created_at": datetime.fromtimestamp(now, UTC), "header": header}
        fixed = {"mission": header["mission"]["name"], "ruleset": header["ruleset"]}
        match = fixed | {"game_id": game_id, "created_at": now, "listed": listed}
        match["allows_hints"] = first.match.allows_hints
        steps: Rows = {
            _INSERT[games]: [game],
            _INSERT[matches]: [match | rows.row_of(first.match, now)],
            _INSERT[checkpoints]: [{"game_id": game_id, "checkpoint": first.checkpoint}],
        }
        self.writer.commit(Write(game_id, steps | _history_rows(first) | (along or {})))

    def advance(self, change: Change, answer: Answer | None) -> None:
        """Raises Conflict unless the stored match is at the revision before."""
        match = change.match
        guard = {"game": match.id, "from_revision": match.revision - 1}
        steps = {_UPDATE_MATCH: [guard | rows.row_of(match, change.now)]} | _history_rows(change)
        if change.checkpoint is not None:
            steps[_UPDATE_CHECKPOINT] = [{"game": match.id, "checkpoint": change.checkpoint}]
        if answer is not None:
            row: dict[str, Any] = answer._asdict() | {"game_id": match.id}
            row["deflated_body"] = zlib.compress(answer.body, level=1)
            del row["body"]
            steps[_INSERT[answers]] = [row]
        self.writer.commit(Write(match.id, steps))

    def delete(self, game_id: str, untouched_since: float | None = None) -> bool:
        """The match goes first: every other write takes its lock first too."""
        guard = matches.delete().filter_by(game_id=game_id)
        if untouched_since is not None:
            guard = guard.where(matches.c.updated_at < untouched_since)

        def delete(connection: sa.Connection) -> bool:
            if not connection.execute(guard).rowcount:
                return False
            self.backend.patiently(lambda: connection.execute(games.delete().filter_by(id=game_id)))
            connection.execute(biddings.delete().filter_by(id=game_id))
            self.backend.announce(connection, [game_id])
            return True

        return self.writer.transact(delete)

    def lease_due(self, now: float) -> list[str]:
        """Some games whose clock or bot needs a worker, and that no other worker has taken."""
        due = sorted(row.game_id for row in self.backend.rows(_DUE, now=now))
        lease = {"now": now, "due_at": now + rows.LEASE_SECONDS}

        def take(connection: sa.Connection) -> list[str]:
            return [
                each for each in due if connection.execute(_LEASE, lease | {"game": each}).rowcount
            ]

        return self.writer.transact(take) if due else []

    def match(self, game_id: str) -> Match | None:
        return next(map(rows.match_of, self.backend.rows(_MATCH, game=game_id)), None)

    def checkpoint(self, game_id: str) -> tuple[Match, Checkpoint] | None:
        found = self.backend.rows(_CHECKPOINT, game=game_id)
        return next(((rows.match_of(row), row.checkpoint) for row in found), None)

    def saved(self, game_id: str) -> Saved | None:
        header, latest = self.backend.rows(_HEADER, game=game_id), self.checkpoint(game_id)
        return Saved(latest[0], header[0].header, latest[1]) if header and latest else None

    def events(self, game_id: str, after: int, last: int) -> list[Event]:
        return [
            row.event for row in self.backend.rows(_EVENTS, game=game_id, after=after, last=last)
        ]

    def actions(self, game_id: str, after: int, last: int) -> list[Action]:
        return [
            row.action for row in self.backend.rows(_ACTIONS, game=game_id, after=after, last=last)
        ]

    def answer(self, game_id: str, seat: str, key_hash: str) -> Answer | None:
        for row in self.backend.rows(_ANSWER, game=game_id, seat=seat, key=key_hash):
            return Answer(seat, key_hash, row.request_hash, zlib.decompress(row.deflated_body))
        return None

    def page(self, wanted: Mapping[str, object], after: Place | None, size: int) -> list[Listed]:
        """`wanted` gives values by their columns' names."""
        age = (matches.c.created_at, matches.c.game_id)
        query = sa.select(matches).filter_by(**wanted).order_by(*map(sa.desc, age)).limit(size)
        if after is not None:
            query = query.where(sa.tuple_(*age) < tuple(after))
        return [
            Listed(rows.match_of(row), row.mission, row.ruleset, row.created_at, row.updated_at)
            for row in self.backend.rows(query, may_scan=True)
        ]

    def untouched_since(self, moment: float, most: int) -> list[str]:
        query = sa.select(matches.c.game_id).where(matches.c.updated_at < moment).limit(most)
        return [row.game_id for row in self.backend.rows(query, may_scan=True)]

    def ping(self) -> None:
        self.backend.rows(sa.select(matches.c.game_id).limit(1))

    def close(self) -> None:
        self.writer.close()
        self.backend.close()


def _history_rows(change: Change) -> Rows:
    game_id, history = change.match.id, change.history
    numbered = enumerate(history.actions, start=change.match.version - len(history.actions) + 1)
    return {
        _INSERT[actions]: [{"game_id": game_id, "version": n, "action": a} for n, a in numbered],
        _INSERT[events]: [
            {"game_id": game_id, "seq": e["seq"], "event": e} for e in history.events
        ],
    }
