"""Run `hulkcore serve` as a real process, on loopback.

with running(tmp_path, workers=2, database=url, env={"HULKCORE_BOT_PACE": "0"}) as server:
    status, headers, body = server.request("POST", "/v1/games", {"mission": "rescue"})
"""

import contextlib
import http.client
import json
import os
import re
import signal
import socket
import subprocess
import sys
import threading
import time
from pathlib import Path
from typing import NamedTuple

COMMAND = [sys.executable, "-m", "hulkcore", "serve"]
HELLO = [sys.executable, str(Path(__file__).with_name("hello.py"))]
"""The same server with the same flags, but its app is a bare Flask "hello" at `/`."""
SECONDS_TO_HANG = 60
DIRECT = {name: value for name, value in os.environ.items() if not name.startswith("HULKCORE_")}
DIRECT |= {name: os.environ[name] for name in ["HULKCORE_INTERPRET"] if name in os.environ}
DIRECT |= {"no_proxy": "127.0.0.1"}

# A child inherits an ignored signal, but not a handler. Tests that are themselves run under nohup
# must still start servers that heed a hangup.
if signal.getsignal(signal.SIGHUP) == signal.SIG_IGN:
    signal.signal(signal.SIGHUP, lambda number, frame: None)


class Reply(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class Server:
    """A server that is ready. A thread gathers its output, so it never waits on a full pipe."""

    def __init__(self, process):
        self.process = process
        self.lines = []
        """All that it has written, but for the greeting."""
        for line in process.stdout:
            if found := re.match(r"Serving on http://\S+:(\d+)", line):
                break
            self.lines.append(line)
        else:
            raise AssertionError(f"the server did not start:\n{self.output}")
        self.greeting, self.port = line, int(found[1])
        self.url = f"http://127.0.0.1:{self.port}"
        self._reader = threading.Thread(target=self._gather, daemon=True)
        self._reader.start()

    def _gather(self):
        for line in self.process.stdout:
            self.lines.append(line)

    @property
    def output(self):
        return "".join(self.lines)

    @property
    def log(self):
        return [json.loads(line) for line in list(self.lines)]

    def socket(self):
        return socket.create_connection(("127.0.0.1", self.port), SECONDS_TO_HANG)

    def connect(self):
        """A connection that is kept alive, and so stays with one worker."""
        return http.client.HTTPConnection("127.0.0.1", self.port, timeout=SECONDS_TO_HANG)

    def request(self, method, path, body=None, token=None, headers=None):
        """On a new connection."""
        with contextlib.closing(self.connect()) as connection:
            return request(connection, method, path, body, token, headers)

    def call(self, path, body=None, token=None):
        """The JSON of a GET, or with a body of a POST, that must succeed."""
        reply = self.request("GET" if body is None else "POST", path, body, token)
        assert reply.status < 300, reply.body
        return reply.json

    @contextlib.contextmanager
    def stream(self, path, headers=None):
        """The response to a request for Server-Sent Events, once its headers have come."""
        with contextlib.closing(self.connect()) as connection:
            connection.request("GET", path, None, {"Accept": "text/event-stream"} | (headers or {}))
            with connection.getresponse() as response:
                yield response

    def workers(self):
        """Their process ids."""
        listing = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid="], text=True)
        pairs = (map(int, line.split()) for line in listing.splitlines())
        return sorted(pid for pid, parent in pairs if parent == self.process.pid)

    def kill(self):
        """SIGKILL, for the master and its workers at once. Their bots then end by themselves."""
        _kill_group(self.process)
        return self.wait()

    def stop(self):
        self.process.terminate()
        return self.wait()

    def wait(self):
        """The exit status and the output, once every process of the server has gone."""
        self.process.wait(SECONDS_TO_HANG)
        self._reader.join(SECONDS_TO_HANG)
        assert not self._reader.is_alive(), "a process has outlived the master"
        return self.process.returncode, self.output


def request(connection, method, path, body=None, token=None, headers=None):
    sent = {} if body is None else {"Content-Type": "application/json"}
    sent |= {} if token is None else {"Authorization": f"Bearer {token}"}
    data = None if body is None else json.dumps(body).encode()
    connection.request(method, path, data, sent | (headers or {}))
    with connection.getresponse() as response:
        return Reply(response.status, response.headers, response.read())


def eventually(condition):
    """Its first true value."""
    deadline = time.monotonic() + SECONDS_TO_HANG
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never came true"
        time.sleep(0.02)
    return value


def _kill_group(process):
    with contextlib.suppress(ProcessLookupError, PermissionError):
        os.killpg(process.pid, signal.SIGKILL)


@contextlib.contextmanager
def _guarded(process):
    """Its group is killed if the tests end with no chance to do so, as by SIGTERM or SIGKILL."""
    command = ["sh", "-c", 'read -r _; kill -s KILL -- "-$1"', "guard", str(process.pid)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, start_new_session=True) as guard:
        try:
            yield
        finally:
            guard.kill()
            _kill_group(process)


@contextlib.contextmanager
def started(command, folder=None, env=None):
    """A process in a group of its own, all of which is killed at the end."""
    with (
        subprocess.Popen(
            command,
            cwd=folder,
            env=DIRECT | (env or {}),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            start_new_session=True,
        ) as process,
        _guarded(process),
    ):
        yield process


def flags(**settings):
    """`max_streams=2` is `--max-streams=2`, and a list repeats its flag."""
    return [
        f"--{name.replace('_', '-')}={each}"
        for name, value in settings.items()
        for each in (value if isinstance(value, list) else [value])
    ]


@contextlib.contextmanager
def running(folder, port=0, *, env=None, command=COMMAND, **settings):
    """A server in that folder, with its games in `hulkcore.db` unless `database` says where."""
    env = {"TMPDIR": str(folder)} | (env or {})  # a killed server leaves its workers' metrics
    with started([*command, *flags(port=port, **settings)], folder, env) as process:
        server = Server(process)
        try:
            yield server
        finally:
            server.kill()
