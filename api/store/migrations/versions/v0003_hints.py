"""Whether a game allows hints. Those under way do not: their players never agreed to them."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    column = sa.Column("allows_hints", sa.Boolean, nullable=False, server_default=sa.false())
    op.add_column("matches", column)
