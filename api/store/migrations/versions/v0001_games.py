"""Games, with their seats, checkpoints, actions, events and remembered answers."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "games",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("header", sa.JSON, nullable=False),
    )
    op.create_table(
        "checkpoints",
        _game_id(),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("updated_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("checkpoint", sa.JSON, nullable=False),
    )
    op.create_table(
        "seats",
        _game_id(),
        sa.Column("name", sa.String, primary_key=True),
        sa.Column("side", sa.String, nullable=False),
        sa.Column("token_hash", sa.String, nullable=False),
    )
    op.create_table(
        "actions",
        _game_id(),
        sa.Column("version", sa.Integer, primary_key=True),
        sa.Column("action", sa.JSON, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "events",
        _game_id(),
        sa.Column("seq", sa.Integer, primary_key=True),
        sa.Column("event", sa.JSON, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "answers",
        _game_id(),
        sa.Column("seat", sa.String, primary_key=True),
        sa.Column("key_hash", sa.String, primary_key=True),
        sa.Column("request_hash", sa.String, nullable=False),
        sa.Column("deflated_body", sa.LargeBinary, nullable=False),
    )


def _game_id() -> sa.Column[str]:
    game = sa.ForeignKey("games.id", ondelete="CASCADE")
    return sa.Column("game_id", sa.String, game, primary_key=True)
