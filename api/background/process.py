"""One child process that thinks for bots. `thinker` is its other end."""

import contextlib
import socket
import subprocess
import sys
import threading
from collections.abc import Mapping
from typing import Any

import orjson

from hulkcore import Action
from hulkcore.arena.results import Result
from hulkcore.game.types import Header

from ..store.games import Saved

_SECONDS_TO_START = 60


class BotFailure(Exception):
    pass


class OutOfTime(BotFailure):
    pass


class BotProcess:
    """One that fails is ended, and started again for the next decision."""

    def __init__(self) -> None:
        self._child: tuple[subprocess.Popen[bytes], socket.socket] | None = None
        self._lock = threading.Lock()
        self._is_closed = False

    def choose(self, bot: str, is_hint: bool, saved: Saved, seconds: float) -> Action:
        job = ["choose", saved.match.id, bot, is_hint, saved.header, saved.checkpoint]
        action: Action = self._work(job, seconds)
        return action

    def play_out(self, header: Header, bots: Mapping[str, str], seconds: float) -> Result:
        """A whole game from its start, with a bot for each side."""
        result: Result = self._work(["play_out", header, bots], seconds)
        return result

    def close(self) -> None:
        self._is_closed = True
        self._end()

    def _work(self, job: list[object], seconds: float) -> Any:
        question = orjson.dumps(job, option=orjson.OPT_APPEND_NEWLINE)
        try:
            try:
                answer = self._ask(question, seconds)
            except ConnectionError:  # if it was killed from outside, the bot is not to blame
                self._end()
                answer = self._ask(question, seconds)
        except OSError as error:
            self._end()
            if isinstance(error, TimeoutError):
                raise OutOfTime(f"it took over {seconds:g} s") from None
            raise BotFailure(str(error)) from None
        if "failure" in answer:
            raise BotFailure(answer["failure"])
        return answer["done"]

    def _ask(self, question: bytes, seconds: float) -> Any:
        line = self._line()
        line.settimeout(seconds)
        line.sendall(question)
        return _receive(line)

    def _line(self) -> socket.socket:
        """A socket, since a pipe has no time limit."""
        with self._lock:
            if self._is_closed:
                raise ConnectionError("the server is stopping")
            if self._child is not None:
                return self._child[1]
            line, far_end = socket.socketpair()
            with far_end:
                command = [sys.executable, "-P", "-m", f"{__package__}.thinker"]
                ends = far_end.fileno()
                # A session of its own keeps Ctrl-C from it. It ends when the line does.
                process = subprocess.Popen(command, stdin=ends, stdout=ends, start_new_session=True)
            self._child = process, line
        line.settimeout(_SECONDS_TO_START)
        _receive(line)
        return line

    def _end(self) -> None:
        with self._lock:
            child, self._child = self._child, None
        if child is not None:
            process, line = child
            with contextlib.suppress(ProcessLookupError):
                process.kill()
            process.wait()
            line.close()


def _receive(line: socket.socket) -> Any:
    received = b""
    while not received.endswith(b"\n"):
        if not (part := line.recv(1 << 16)):
            raise ConnectionError("its process has ended")
        received += part
    return orjson.loads(received)
