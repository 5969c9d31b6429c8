"""Open a database by its URL, and bring its tables up to date."""

import contextlib
import sqlite3
from pathlib import Path

import alembic.command
import alembic.config
import orjson
import sqlalchemy as sa
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from hulkcore.errors import quoted

VERSION_TABLE = "hulkcore_version"

_BUSY_SECONDS = 5
_FORM = "write it as sqlite:///games.db, or sqlite:////var/lib/games.db for an absolute path"


class UnusableDatabase(Exception):
    """The message says why, and never holds a URL's password."""


def connect(url: str) -> sa.Engine:
    path = _path_of(url)
    try:
        with contextlib.suppress(FileExistsError):
            path.touch(mode=0o600, exist_ok=False)  # it will hold every game's seed
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", error)
        raise UnusableDatabase(f"cannot create the database {str(path)!r}: {reason}") from None
    engine = sa.create_engine(
        sa.URL.create("sqlite", database=str(path)),
        connect_args={"timeout": _BUSY_SECONDS},
        hide_parameters=True,  # or a logged error could show a seed
        json_serializer=lambda data: orjson.dumps(data).decode(),
        json_deserializer=orjson.loads,
    )
    sa.event.listen(engine, "connect", _configure)
    try:
        _migrate(engine)
    except (sa.exc.DBAPIError, UnusableDatabase) as error:
        engine.dispose()
        reason = getattr(error, "orig", error)
        raise UnusableDatabase(f"cannot use the database {str(path)!r}: {reason}") from None
    return engine


def _path_of(url: str) -> Path:
    try:
        parsed = sa.make_url(url)
    except (sa.exc.ArgumentError, ValueError):
        raise UnusableDatabase(f"the database is not given as a URL; {_FORM}") from None
    if parsed.drivername not in ("sqlite", "sqlite+pysqlite"):
        kind = quoted(parsed.drivername)
        raise UnusableDatabase(f"only SQLite databases are supported, not {kind}; {_FORM}")
    extras = parsed.host or parsed.port or parsed.username or parsed.query
    if extras or not parsed.database or parsed.database == ":memory:":
        raise UnusableDatabase(f"the database's URL must name a file and nothing else; {_FORM}")
    return Path(parsed.database).absolute()


def _configure(connection: sqlite3.Connection, _: object) -> None:
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")


def _migrate(engine: sa.Engine) -> None:
    """A database that is refused is left as it was."""
    config = alembic.config.Config()
    folder = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", folder.replace("%", "%%"))
    with engine.connect() as connection:
        # The driver begins no transaction for DDL, and two servers may start at once.
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        _require_known_schema(connection, ScriptDirectory.from_config(config))
        config.attributes.update(connection=connection, version_table=VERSION_TABLE)
        alembic.command.upgrade(config, "head")
        connection.commit()
        connection.exec_driver_sql("PRAGMA journal_mode = WAL")


def _require_known_schema(connection: sa.Connection, scripts: ScriptDirectory) -> None:
    context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
    revision = context.get_current_revision()
    if revision is None:
        if sa.inspect(connection).get_table_names():
            raise UnusableDatabase("it holds another program's tables")
    elif revision not in {script.revision for script in scripts.walk_revisions()}:
        raise UnusableDatabase(
            f"its schema {quoted(revision)} needs a newer hulkcore; "
            f"this one reads up to {quoted(scripts.get_current_head())}"
        )
