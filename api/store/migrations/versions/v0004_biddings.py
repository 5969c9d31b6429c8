"""Biddings for the Marines."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "biddings",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("updated_at", sa.Double, nullable=False),
        sa.Column("state", sa.JSON, nullable=False),
        sa.Column("setup", sa.JSON, nullable=False),
    )
    op.create_index("biddings_by_age", "biddings", ["updated_at"])
