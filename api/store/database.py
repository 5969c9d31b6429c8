"""Open a database by its URL, and bring its tables up to date."""

import contextlib
import re
from pathlib import Path

import alembic.command
import alembic.config
import sqlalchemy as sa
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from hulkcore.errors import needs_newer, quoted

from .backend import Backend
from .errors import UnusableDatabase as UnusableDatabase
from .errors import reason_of
from .sqlite import SQLite

VERSION_TABLE = "hulkcore_version"

_SQLITE = ("sqlite", "sqlite+pysqlite")
_POSTGRES = ("postgresql", "postgres", "postgresql+psycopg", "postgresql+psycopg2")
_AT_IN_PASSWORD = re.compile(r"[^/]*//[^:/]*:[^@]*@[^=@]*@[^=]*/")  # after an =, it is an option's
_FORM = (
    "write it as sqlite:///games.db, sqlite:////var/lib/games.db for an absolute path, "
    "or postgresql://user:password@host/name"
)


def backend(url: str) -> Backend:
    parsed = _parsed(url)
    if parsed.drivername in _SQLITE:
        return SQLite(_path_of(parsed))
    try:
        from .postgres import Postgres
    except ImportError:
        advice = "pip install 'hulkcore[postgres]'"
        raise UnusableDatabase(f"PostgreSQL needs psycopg: {advice}") from None
    return Postgres(parsed)


def describe(url: str) -> str:
    """Where the games are, with no password."""
    parsed = _parsed(url)
    if parsed.drivername in _SQLITE:
        return str(_path_of(parsed))
    return parsed.set(query={}).render_as_string(hide_password=True)


def prepare(url: str) -> None:
    """Create or migrate the tables. A database that is refused is left as it was."""
    config = alembic.config.Config()
    folder = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", folder.replace("%", "%%"))
    with contextlib.closing(backend(url)) as database:
        try:
            with database.migrating() as connection:
                _require_known_schema(connection, ScriptDirectory.from_config(config))
                config.attributes.update(connection=connection, version_table=VERSION_TABLE)
                alembic.command.upgrade(config, "head")
        except (sa.exc.DBAPIError, UnusableDatabase) as error:
            message = f"cannot use the database {describe(url)!r}: {reason_of(error)}"
            raise UnusableDatabase(message) from None


def _parsed(url: str) -> sa.URL:
    try:
        parsed = sa.make_url(url)
    except (sa.exc.ArgumentError, ValueError):
        raise UnusableDatabase(f"the database is not given as a URL; {_FORM}") from None
    if parsed.drivername not in _SQLITE + _POSTGRES:
        kind = quoted(parsed.drivername)
        raise UnusableDatabase(f"only SQLite and PostgreSQL are supported, not {kind}; {_FORM}")
    # The rest of the password would be shown, and looked up, as the host.
    if "@" in (parsed.host or "") or _AT_IN_PASSWORD.match(url):
        raise UnusableDatabase("write an @ in the database's password as %40")
    return parsed


def _path_of(url: sa.URL) -> Path:
    extras = url.host or url.port or url.username or url.query
    if extras or not url.database or url.database == ":memory:":
        raise UnusableDatabase(f"the database's URL must name a file and nothing else; {_FORM}")
    return Path(url.database).absolute()


def _require_known_schema(connection: sa.Connection, scripts: ScriptDirectory) -> None:
    context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
    revision = context.get_current_revision()
    if revision is None:
        if sa.inspect(connection).get_table_names():
            raise UnusableDatabase("it holds another program's tables")
    elif revision not in {script.revision for script in scripts.walk_revisions()}:
        raise UnusableDatabase(needs_newer("its schema", revision, scripts.get_current_head()))
