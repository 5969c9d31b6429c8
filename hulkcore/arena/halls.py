"""Where games are played: a pool of referees on this machine, or one on each worker of Dask's."""

import contextlib
import json
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

from hulkcore.arena.children import ArenaError, Child, Ended, Message

_SECONDS_TO_LEAVE = 5


class Venue(NamedTuple):
    submit: Callable[[str], Future[Message]]
    """Takes a fixture as JSON, in which Dask looks for no tasks or keys."""
    capacity: int
    """How many games to have on order."""


class Hall:
    """A referee for each thread that is playing. They and their bots stay for the next game."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._referees: list[Child] = []
        self._free: list[Child] = []
        self._is_closed = False

    def play(self, fixture: str) -> Message:
        referee = self._take()
        try:
            answer = referee.ask(json.loads(fixture))
        except Ended as how:
            raise ArenaError(f"a referee's process {how}") from None
        with self._lock:
            self._free.append(referee)
        if "failure" in answer:
            raise ArenaError(answer["failure"])
        return answer

    def _take(self) -> Child:
        with self._lock:
            if self._is_closed:
                raise ArenaError("the match has been stopped")
            if self._free:
                return self._free.pop()
            self._referees.append(Child("hulkcore.arena.referee"))
            return self._referees[-1]

    def close(self) -> None:
        """Games in play are given up."""
        with self._lock:
            self._is_closed = True
        for referee in self._referees:
            referee.interrupt()
        for referee in self._referees:
            referee.stop(_SECONDS_TO_LEAVE)


@contextlib.contextmanager
def local(workers: int) -> Iterator[Venue]:
    with ThreadPoolExecutor(workers) as threads, contextlib.closing(Hall()) as hall:
        yield Venue(lambda fixture: threads.submit(hall.play, fixture), 2 * workers)
