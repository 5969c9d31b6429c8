"""Ways to put a test's own database out of order, for the length of a `with`."""

import contextlib
import os
import resource
import shutil
import signal
import sqlite3
from pathlib import Path

from tests.api.databases import require
from tests.api.processes import COMMAND, eventually
from tests.api.support import connected, run_sql

_CUT_CONNECTIONS = """
SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity
WHERE datname = current_database() AND application_name = 'hulkcore'
"""
_NO_ROOM = """
CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql
AS 'BEGIN RAISE disk_full USING MESSAGE = ''No space left on device''; END';
CREATE TRIGGER no_room BEFORE INSERT ON events EXECUTE FUNCTION no_room()
"""


def bound_by_permissions():
    """The command of a server that cannot write to a read-only file, as root can."""
    if os.geteuid():
        return COMMAND
    setpriv = require(shutil.which("setpriv"), "setpriv is not installed")
    return [setpriv, "--bounding-set=-dac_override", "--inh-caps=-dac_override", *COMMAND]


def _path(database):
    return Path(database.removeprefix("sqlite:///"))


@contextlib.contextmanager
def sqlite_full(server, database, cluster=None):
    """The kernel lets the worker write nothing beyond a file's first page."""
    require(hasattr(resource, "prlimit"), "only Linux can change another process's limits")
    (worker,) = server.workers()
    before = resource.prlimit(worker, resource.RLIMIT_FSIZE)
    resource.prlimit(worker, resource.RLIMIT_FSIZE, (4096, before[1]))
    yield
    resource.prlimit(worker, resource.RLIMIT_FSIZE, before)


@contextlib.contextmanager
def sqlite_locked(server, database, cluster=None):
    with contextlib.closing(sqlite3.connect(_path(database), timeout=60)) as intruder:
        intruder.execute("BEGIN EXCLUSIVE")
        yield


@contextlib.contextmanager
def sqlite_read_only(server, database):
    """A file's mode counts when it is opened, so the worker is replaced."""
    _path(database).chmod(0o400)
    (worker,) = server.workers()
    os.kill(worker, signal.SIGKILL)
    eventually(lambda: server.workers() not in ([], [worker]))
    yield
    _path(database).chmod(0o600)


@contextlib.contextmanager
def postgresql_down(server, database, cluster):
    cluster.stop()
    try:
        yield
    finally:
        cluster.start()


@contextlib.contextmanager
def postgresql_full(server, database, cluster):
    """A trigger gives the error of a full disk, part of the way through each transaction."""
    run_sql(database, _NO_ROOM)
    yield
    run_sql(database, "DROP TRIGGER no_room ON events")


@contextlib.contextmanager
def postgresql_read_only(server, database, cluster):
    """As with a standby after a failover, a connection made meanwhile stays read-only."""
    alter = f"ALTER DATABASE {database.rpartition('/')[2]}"
    run_sql(database, f"{alter} SET default_transaction_read_only = on")
    run_sql(database, _CUT_CONNECTIONS)
    yield
    run_sql(database, f"SET TRANSACTION READ WRITE; {alter} RESET ALL")


@contextlib.contextmanager
def postgresql_locked(server, database, cluster):
    with connected(database) as intruder:
        intruder.exec_driver_sql("LOCK TABLE matches IN EXCLUSIVE MODE")
        yield
