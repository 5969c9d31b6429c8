"""A child process that answers a line of JSON with another, and cannot outlive its parent."""

import contextlib
import json
import os
import signal
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from typing import Any

from hulkcore.errors import HulkcoreError

Message = dict[str, Any]

INSIDE = "HULKCORE_INSIDE_ARENA"

# The shell's input ends when the parent does, however it does. The child could not watch for that
# itself: native code may hold its interpreter for ever.
_GUARD = ("/bin/sh", "-c", "read line; kill -s KILL 0")
_SECONDS_BETWEEN_LOOKS = 0.25
_CHUNK = 1 << 16
_STANDARD_ERROR = 2


class ArenaError(HulkcoreError):
    """The match cannot go on. The games that were finished are kept."""

    code = "arena_error"


class Ended(Exception):
    """The child has gone, and the message says how."""


class Child:
    def __init__(self, module: str) -> None:
        """It runs the module's `main`, in a process group that it shares with its guard."""
        self._stopping = threading.Lock()
        self._guard = subprocess.Popen(_GUARD, stdin=subprocess.PIPE, process_group=0)
        self._socket, theirs = socket.socketpair()
        with theirs:
            code = f"from {module} import main; main()"
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-u", "-c", code, str(theirs.fileno())],
                stdin=subprocess.DEVNULL,
                stdout=_STANDARD_ERROR,
                pass_fds=[theirs.fileno()],
                env=_environment(),
                process_group=self._guard.pid,
            )

    def ask(self, message: Message, seconds: float | None = None) -> Message:
        """Raises TimeoutError or Ended, and is of no more use after either."""
        try:
            deadline = None if seconds is None else time.monotonic() + seconds
            self._socket.settimeout(seconds)
            self._socket.sendall(_line(message))
            answer: Message = json.loads(self._read_line(deadline))
        except TimeoutError:
            self.stop(0)
            raise
        except (OSError, ValueError):
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._process.wait(1)
            self.stop(0)
            raise Ended(_ending(self._process.returncode)) from None
        return answer

    def _read_line(self, deadline: float | None) -> bytearray:
        line = bytearray()
        while not line.endswith(b"\n"):
            left = _SECONDS_BETWEEN_LOOKS if deadline is None else deadline - time.monotonic()
            if left <= 0:
                raise TimeoutError
            self._socket.settimeout(min(left, _SECONDS_BETWEEN_LOOKS))
            try:
                chunk = self._socket.recv(_CHUNK)
            except TimeoutError:
                if self._process.poll() is None:  # a child of its own may hold the socket open
                    continue
                chunk = b""
            if not chunk:
                raise ConnectionError
            line += chunk
        return line

    def interrupt(self) -> None:
        """Ask it to end. Any thread may."""
        self._process.terminate()

    def stop(self, patience: float) -> None:
        """Give it so many seconds to end, and then kill it and all that it started."""
        with self._stopping:
            if self._guard.returncode is not None:
                return
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._process.wait(patience)
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(self._guard.pid, signal.SIGKILL)
            self._process.kill()  # in case it has left the group
            self._process.wait()
            self._guard.communicate()
            self._socket.close()


def require_outside() -> None:
    """A script that is imported for its bot would otherwise start matches without end."""
    if INSIDE in os.environ:
        raise ArenaError('a bot cannot start a match: put it under `if __name__ == "__main__":`')


def serve(answer: Callable[[Message], Message]) -> None:
    """The child's end."""
    signal.signal(signal.SIGTERM, _leave)
    with (
        contextlib.suppress(ConnectionError),
        socket.socket(fileno=int(sys.argv.pop())) as parent,
        parent.makefile("rb") as lines,
    ):
        parent.set_inheritable(False)
        for line in lines:
            parent.sendall(_line(answer(json.loads(line))))


def _leave(number: int, frame: object) -> None:
    signal.signal(number, signal.SIG_IGN)
    sys.exit(0)


def _line(message: Message) -> bytes:
    return json.dumps(message, separators=(",", ":")).encode() + b"\n"


def _environment() -> dict[str, str]:
    """The same order in sets, and in sums of floats, wherever a game is played."""
    path = os.pathsep.join(os.path.abspath(folder) for folder in sys.path)  # noqa: PTH100
    fixed = {"PYTHONHASHSEED": "0", "PYTHONPATH": path, INSIDE: "1"}
    return {"OMP_NUM_THREADS": "1", **os.environ, **fixed}


def _ending(status: int) -> str:
    if status >= 0:
        return f"exited with status {status}"
    return f"was ended by signal {-status} ({signal.strsignal(-status)})"
