"""The queries of biddings. Any call may raise Unavailable."""

import sqlalchemy as sa

from ..matches.bidding import Bidding, Setup
from .games import GameStore
from .tables import biddings
from .writer import Rows, Step, Write

_EXPIRED_AT_ONCE = 100

_IS_IT = biddings.c.id == sa.bindparam("bidding")
_IS_UNCHANGED = biddings.c.revision == sa.bindparam("from_revision")
_IS_FRESH = biddings.c.updated_at >= sa.bindparam("since")
_INSERT = Step(-2, biddings.insert())
_UPDATE = Step(-1, biddings.update().where(_IS_IT, _IS_UNCHANGED), is_guard=True)
_STATE = sa.select(biddings.c.state).where(_IS_IT, _IS_FRESH)
_SETUP = sa.select(biddings.c.setup).where(_IS_IT)
_EXPIRED = sa.select(biddings.c.id).where(~_IS_FRESH).limit(_EXPIRED_AT_ONCE)


class BiddingStore:
    def __init__(self, games: GameStore) -> None:
        self._backend, self._writer = games.backend, games.writer

    def add(self, bidding: Bidding, setup: Setup, now: float) -> None:
        row = {"id": bidding.id, "setup": setup} | _row_of(bidding, now)
        self._writer.commit(Write(bidding.id, {_INSERT: [row]}))

    def advance(self, bidding: Bidding, now: float) -> None:
        self._writer.commit(Write(bidding.id, advancing(bidding, now)))

    def bidding(self, bidding_id: str, touched_since: float) -> Bidding | None:
        found = self._backend.rows(_STATE, bidding=bidding_id, since=touched_since)
        return next((Bidding.load(row.state) for row in found), None)

    def setup(self, bidding_id: str) -> Setup | None:
        return next((row.setup for row in self._backend.rows(_SETUP, bidding=bidding_id)), None)

    def expire(self, untouched_since: float) -> None:
        if old := [row.id for row in self._backend.rows(_EXPIRED, since=untouched_since)]:
            delete = biddings.delete().where(biddings.c.id.in_(old), ~_IS_FRESH)
            self._writer.transact(lambda each: each.execute(delete, {"since": untouched_since}))


def advancing(bidding: Bidding, now: float) -> Rows:
    """A write that has these raises Conflict, unless the stored one is at the revision before."""
    guard = {"bidding": bidding.id, "from_revision": bidding.revision - 1}
    return {_UPDATE: [guard | _row_of(bidding, now)]}


def _row_of(bidding: Bidding, now: float) -> dict[str, object]:
    return {"revision": bidding.revision, "updated_at": now, "state": bidding.saved()}
