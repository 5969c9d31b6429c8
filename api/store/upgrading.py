"""Run the migrations that a database lacks."""

from pathlib import Path

import alembic.command
import alembic.config
import sqlalchemy as sa
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from hulkcore.errors import needs_newer

from .errors import UnusableDatabase


def upgrade(connection: sa.Connection, version_table: str) -> None:
    config = alembic.config.Config()
    folder = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", folder.replace("%", "%%"))
    config.attributes.update(connection=connection, version_table=version_table)
    context = MigrationContext.configure(connection, opts={"version_table": version_table})
    _require_known_schema(connection, context, ScriptDirectory.from_config(config))
    alembic.command.upgrade(config, "head")


def _require_known_schema(
    connection: sa.Connection, context: MigrationContext, scripts: ScriptDirectory
) -> None:
    revision = context.get_current_revision()
    if revision is None:
        if sa.inspect(connection).get_table_names():
            raise UnusableDatabase("it holds another program's tables")
    elif revision not in {script.revision for script in scripts.walk_revisions()}:
        raise UnusableDatabase(needs_newer("its schema", revision, scripts.get_current_head()))
