"""Open a database by its URL, and bring its tables up to date."""

import contextlib
import pkgutil
import re
from pathlib import Path

import sqlalchemy as sa

from hulkcore.errors import quoted

from .backend import Backend
from .errors import UnusableDatabase as UnusableDatabase
from .errors import reason_of
from .migrations import versions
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
    with contextlib.closing(backend(url)) as database:
        try:
            with database.migrating() as connection:
                if not _is_current(connection):
                    from . import upgrading  # Alembic is slow to import, and seldom needed

                    upgrading.upgrade(connection, VERSION_TABLE)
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


def _is_current(connection: sa.Connection) -> bool:
    """Each migration's file is named for its revision, so this needs no Alembic."""
    newest = max(each.name for each in pkgutil.iter_modules(versions.__path__))
    if not sa.inspect(connection).has_table(VERSION_TABLE):
        return False
    found = connection.scalars(sa.text(f"SELECT version_num FROM {VERSION_TABLE}"))
    return [f"v{revision}" for revision in found] == [newest.partition("_")[0]]
