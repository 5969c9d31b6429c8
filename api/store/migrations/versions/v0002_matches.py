"""One row for each game's seats, clock and state of play, and notices between workers."""

import collections
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

_PAGE = 200


def upgrade() -> None:
    game = sa.ForeignKey("games.id", ondelete="CASCADE")
    matches = op.create_table(
        "matches",
        sa.Column("game_id", sa.String, game, primary_key=True),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("mission", sa.String, nullable=False),
        sa.Column("ruleset", sa.String, nullable=False),
        sa.Column("listed", sa.Boolean, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("seq", sa.Integer, nullable=False),
        sa.Column("status", sa.String, nullable=False),
        sa.Column("to_act", sa.String),
        sa.Column("winner", sa.String),
        sa.Column("reason", sa.String),
        sa.Column("updated_at", sa.Double, nullable=False),
        sa.Column("due_at", sa.Double),
        sa.Column("seats", sa.JSON, nullable=False),
        sa.Column("clock", sa.JSON(none_as_null=True)),
    )
    is_due = sa.text("due_at IS NOT NULL")
    op.create_index("matches_by_age", "matches", ["created_at", "game_id"])
    op.create_index(
        "matches_due", "matches", ["due_at"], sqlite_where=is_due, postgresql_where=is_due
    )
    op.create_table(
        "notices",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("text", sa.String, nullable=False),
    )
    _fill(op.get_bind(), matches)
    op.drop_table("seats")
    with op.batch_alter_table("checkpoints") as checkpoints:
        checkpoints.drop_column("version")
        checkpoints.drop_column("updated_at")


def _fill(connection: sa.Connection, matches: sa.Table) -> None:
    old = sa.MetaData()
    games, checkpoints, seats = (
        sa.Table(name, old, autoload_with=connection) for name in ("games", "checkpoints", "seats")
    )
    page = sa.select(games, checkpoints).join_from(games, checkpoints).order_by(games.c.id)
    last = ""
    while rows := connection.execute(page.where(games.c.id > last).limit(_PAGE)).all():
        seated: dict[str, list[dict[str, Any]]] = collections.defaultdict(list)
        theirs = sa.select(seats).where(seats.c.game_id.in_([row.id for row in rows]))
        for seat in connection.execute(theirs.order_by(seats.c.name)):
            kept = {"name": seat.name, "side": seat.side, "token_hash": seat.token_hash}
            seated[seat.game_id].append(kept | {"orders": {}})
        connection.execute(matches.insert(), [_match(row, seated[row.id]) for row in rows])
        last = rows[-1].id


def _match(row: Any, seats: list[dict[str, Any]]) -> dict[str, Any]:
    result = row.checkpoint["result"]
    return {
        "game_id": row.id,
        "created_at": _seconds(row.created_at),
        "mission": row.header["mission"]["name"],
        "ruleset": row.header["ruleset"],
        "listed": False,  # until now, only someone who was given its id could find it
        "revision": row.version,
        "version": row.version,
        "seq": row.checkpoint["seq"],
        "status": "over" if result else "playing",
        "to_act": None if result else row.checkpoint["position"]["to_act"],
        "winner": result and result["winner"],
        "reason": result and result["reason"],
        "updated_at": _seconds(row.updated_at),
        "seats": seats,
    }


def _seconds(moment: datetime) -> float:
    """SQLite has dropped the time zone."""
    return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
