"""Real servers, each with one worker, whose databases are on the disk that holds the checkout."""

import contextlib
import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

import pytest

from tests.api import databases, processes

_BUILD = Path(__file__).parents[2] / "build"


@pytest.fixture(scope="session")
def folder(note):
    """The usual temporary folder may be in memory."""
    _BUILD.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=_BUILD) as name:
        note(f"fsync of 4 KB for SQLite's files: {_fsync_seconds(name) * 1000:.2f} ms")
        yield Path(name)


def _fsync_seconds(folder):
    seconds = []
    with tempfile.TemporaryFile(dir=folder, buffering=0) as file:
        for _ in range(200):
            file.write(bytes(4096))
            began = time.perf_counter()
            os.fsync(file.fileno())
            seconds.append(time.perf_counter() - began)
    return statistics.median(seconds)


@pytest.fixture(scope="session")
def cluster(note):
    with databases.cluster() as running:
        note(
            f"fsync of 4 KB for PostgreSQL's files: {_fsync_seconds(running.folder) * 1000:.2f} ms"
        )
        yield running


@pytest.fixture(params=["SQLite", "PostgreSQL"])
def kind(request):
    return request.param


@pytest.fixture
def new_database(kind, folder, request):
    if kind == "PostgreSQL":
        return request.getfixturevalue("cluster").new_database
    return lambda: f"sqlite:///{tempfile.mkdtemp(dir=folder)}/games.db"


@pytest.fixture
def serve(folder):
    with contextlib.ExitStack() as servers:
        yield lambda **settings: servers.enter_context(processes.running(folder, **settings))


@pytest.fixture
def megabytes():
    def resident(server):
        """Of the master and its workers together."""
        pids = ",".join(map(str, [server.process.pid, *server.workers()]))
        sizes = subprocess.check_output(["ps", "-o", "rss=", "-p", pids], text=True)
        return sum(map(int, sizes.split())) * 1024 / 1e6

    return resident
