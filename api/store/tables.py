"""The tables as they are now. A change here needs a migration, and a test compares the two."""

import sqlalchemy as sa

metadata = sa.MetaData()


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

# Apart from `games`, so that an action does not write the mission again.
checkpoints = sa.Table(
    "checkpoints",
    metadata,
    _game_id(),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("updated_at", sa.DateTime(timezone=True), nullable=False),
    sa.Column("checkpoint", sa.JSON, nullable=False),
)

seats = sa.Table(
    "seats",
    metadata,
    _game_id(),
    sa.Column("name", sa.String, primary_key=True),
    sa.Column("side", sa.String, nullable=False),
    sa.Column("token_hash", sa.String, nullable=False),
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
