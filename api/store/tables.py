"""The tables as they are now. A change here needs a migration, and a test compares the two."""

import sqlalchemy as sa

metadata = sa.MetaData()

_IS_DUE = sa.text("due_at IS NOT NULL")


def _game_id() -> sa.Column[str]:
    game = sa.ForeignKey("games.id", ondelete="CASCADE")
    return sa.Column("game_id", sa.String, game, primary_key=True)


games = sa.Table(
    "games",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
    sa.Column("header", sa.JSON, nullable=False),
)

# One small row, which guards each write and is all that a list or a clock reads.
# Its times are seconds since 1970.
matches = sa.Table(
    "matches",
    metadata,
    _game_id(),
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
    sa.Column("due_at", sa.Double),  # when a clock or a bot needs a worker
    sa.Column("seats", sa.JSON, nullable=False),
    sa.Column("clock", sa.JSON(none_as_null=True)),
    sa.Column("allows_hints", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Index("matches_by_age", "created_at", "game_id"),
    sa.Index("matches_due", "due_at", sqlite_where=_IS_DUE, postgresql_where=_IS_DUE),
)

# Apart from `games`, so that an action does not write the mission again.
checkpoints = sa.Table(
    "checkpoints",
    metadata,
    _game_id(),
    sa.Column("checkpoint", sa.JSON, nullable=False),
)

actions = sa.Table(
    "actions",
    metadata,
    _game_id(),
    sa.Column("version", sa.Integer, primary_key=True),  # the one that the action led to
    sa.Column("action", sa.JSON, nullable=False),
    sqlite_with_rowid=False,
)

events = sa.Table(
    "events",
    metadata,
    _game_id(),
    sa.Column("seq", sa.Integer, primary_key=True),
    sa.Column("event", sa.JSON, nullable=False),  # with its secrets
    sqlite_with_rowid=False,
)

answers = sa.Table(
    "answers",
    metadata,
    _game_id(),
    sa.Column("seat", sa.String, primary_key=True),
    sa.Column("key_hash", sa.String, primary_key=True),
    sa.Column("request_hash", sa.String, nullable=False),
    sa.Column("deflated_body", sa.LargeBinary, nullable=False),
)

# A bidding has the id that its game will have. Its `state` holds the sealed bids.
biddings = sa.Table(
    "biddings",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("updated_at", sa.Double, nullable=False),
    sa.Column("state", sa.JSON, nullable=False),
    sa.Column("setup", sa.JSON, nullable=False),
    sa.Index("biddings_by_age", "updated_at"),
)

# How SQLite's workers tell each other what they have committed. PostgreSQL has NOTIFY.
notices = sa.Table(
    "notices",
    metadata,
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("text", sa.String, nullable=False),
)
