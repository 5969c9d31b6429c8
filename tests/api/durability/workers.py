"""Single processes of a server that a test has started: its workers and their bots."""

import contextlib
import os
import signal
import subprocess

from tests.api import processes
from tests.api.processes import eventually

PATIENT = {"heartbeat_seconds": 3600, "client_seconds": 3600, "bot_pace": 0}
"""With these settings no timer comes to the rescue of a stream that was not woken."""


def _ps(*arguments):
    return subprocess.run(["ps", *arguments], capture_output=True, text=True).stdout


def state_of(pid):
    return _ps("-o", "stat=", "-p", str(pid)).strip()[:1]


def is_gone(pid):
    return state_of(pid) in ("", "Z")  # in a container, nobody may ever wait for an orphan


def bots_of(server):
    workers = server.workers()
    pairs = (map(int, line.split()) for line in _ps("-A", "-o", "pid=,ppid=").splitlines())
    return sorted(pid for pid, parent in pairs if parent in workers)


@contextlib.contextmanager
def frozen(*pids):
    try:
        for pid in pids:
            os.kill(pid, signal.SIGSTOP)
        eventually(lambda: all(state_of(pid) in ("T", "") for pid in pids))
        yield
    finally:
        for pid in pids:
            with contextlib.suppress(ProcessLookupError):
                os.kill(pid, signal.SIGCONT)


class Worker:
    """A door to one worker. The others are frozen while its connections are made."""

    _MADE_AT_ONCE = 50

    def __init__(self, server, pid):
        self.server, self.pid = server, pid
        self._spare = []

    def stock(self, count):
        """So that no worker is frozen during that many requests."""
        if len(self._spare) < count:
            with frozen(*set(self.server.workers()) - {self.pid}):
                for _ in range(max(count, self._MADE_AT_ONCE)):
                    self._spare.append(self.server.connect())
                    assert processes.request(self._spare[-1], "GET", "/").status == 200

    def connect(self):
        self.stock(1)
        return self._spare.pop()

    def close(self):
        for connection in self._spare:
            connection.close()


@contextlib.contextmanager
def workers_of(*servers):
    doors = [Worker(server, pid) for server in servers for pid in server.workers()]
    try:
        yield doors
    finally:
        for door in doors:
            door.close()


def open_streams(server):
    """Streams and long polls, in all of its workers."""
    lines = server.request("GET", "/metrics").body.decode().splitlines()
    (count,) = (line.split()[1] for line in lines if line.startswith("hulkcore_open_streams "))
    return float(count)
