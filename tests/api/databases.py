"""A private PostgreSQL server for the tests, and what to do on a machine that lacks a program."""

import contextlib
import functools
import itertools
import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import pytest

ROLE = "hulkcore"
PATIENCE = 120  # seconds, for a machine that is busy

# Its input is a pipe from the tests, which closes however they end, even by SIGKILL.
JANITOR = 'read -r _; "$1" stop --pgdata "$2/data" --mode immediate; rm -rf "$2"'


def require(found, reason):
    """Return `found`. Without it, skip the test, or fail it where every test must run."""
    if found:
        return found
    if os.environ.get("HULKCORE_REQUIRE_ALL") == "1":
        pytest.fail(f"{reason}, and HULKCORE_REQUIRE_ALL=1 forbids skipping", pytrace=False)
    pytest.skip(reason)


def likely_folders():
    if initdb := shutil.which("initdb"):
        yield Path(initdb).resolve().parent
    if pg_config := shutil.which("pg_config"):
        answer = subprocess.run([pg_config, "--bindir"], capture_output=True, text=True)
        if answer.returncode == 0:
            yield Path(answer.stdout.strip())
    debian = Path("/usr/lib/postgresql").glob("[0-9]*/bin")
    yield from sorted(debian, key=lambda folder: float(folder.parent.name), reverse=True)


@functools.cache
def programs():
    """The folder of PostgreSQL's server programs, or None."""
    for folder in likely_folders():
        if all((folder / name).exists() for name in ("initdb", "pg_ctl", "postgres", "createdb")):
            return folder
    return None


def owner():
    """Arguments for `subprocess` that drop root, as which PostgreSQL refuses to run."""
    return {"user": "postgres", "extra_groups": []} if os.geteuid() == 0 else {}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Cluster:
    def __init__(self, folder):
        self.folder = folder
        self.data = folder / "data"
        self.log = folder / "server.log"
        self.port = free_port()
        self.password = secrets.token_hex(12)
        self._numbers = itertools.count(1)

    def run(self, program, *arguments):
        """Run one of PostgreSQL's programs, aimed at this server, and return its output."""
        environment = {key: value for key, value in os.environ.items() if key[:2] != "PG"} | {
            "LC_ALL": "C",
            "PGCTLTIMEOUT": str(PATIENCE),
            "PGDATA": str(self.data),
            "PGHOST": "127.0.0.1",
            "PGPASSWORD": self.password,
            "PGPORT": str(self.port),
            "PGUSER": ROLE,
        }
        command = [programs() / program, *arguments]
        done = subprocess.run(
            command, cwd=self.folder, env=environment, capture_output=True, text=True, **owner()
        )
        if done.returncode:
            log = self.log.read_text(errors="replace")[-2000:] if self.log.exists() else ""
            raise RuntimeError(f"{program} failed:\n{done.stdout}{done.stderr}{log}")
        return done.stdout

    def initialise(self):
        secret = self.folder / "password"
        secret.write_text(self.password)
        secret.chmod(0o644)  # the folder is private
        # SCRAM is slow on purpose, and the tests connect thousands of times.
        access = ("--username", ROLE, "--auth", "md5", "--pwfile", secret)
        # --no-sync spares only initdb's own flush. The server keeps fsync on.
        self.run("initdb", *access, "--encoding", "UTF8", "--no-sync")
        with (self.data / "postgresql.conf").open("a") as settings:
            settings.write("listen_addresses = '127.0.0.1'\nunix_socket_directories = ''\n")
            settings.write("max_connections = 200\n")

    def start(self):
        """Start on the same port as before, and wait until connections are accepted."""
        self.run("pg_ctl", "start", "--wait", "--log", self.log)

    def stop(self):
        """Stop as in a crash: no checkpoint, and every connection is cut."""
        self.run("pg_ctl", "stop", "--wait", "--mode", "immediate")

    def new_database(self):
        """Create an empty database, and return its URL."""
        name = f"games{next(self._numbers)}"
        self.run("createdb", name)
        return f"postgresql://{ROLE}:{self.password}@127.0.0.1:{self.port}/{name}"


@contextlib.contextmanager
def cluster():
    """A running server in a temporary folder. Both are gone afterwards."""
    require(programs(), "PostgreSQL's initdb and pg_ctl are not installed")
    folder = Path(tempfile.mkdtemp(prefix="hulkcore-postgresql-"))
    if owner():
        shutil.chown(folder, owner()["user"])
    with subprocess.Popen(
        ["sh", "-c", JANITOR, "janitor", programs() / "pg_ctl", folder],
        cwd="/",
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,  # out of the reach of Ctrl-C
        **owner(),
    ) as janitor:
        try:
            server = Cluster(folder)
            server.initialise()
            server.start()
            yield server
        finally:
            janitor.communicate(b"\n")  # a forked child may still hold the pipe open
