"""Alembic runs this, with the connection and the transaction that `database.prepare` opened."""

from alembic import context

context.configure(**context.config.attributes)
context.run_migrations()
