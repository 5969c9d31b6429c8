"""Work that must not hold up other requests.

The app is written with `threading`. Under gevent its threads are greenlets that share one real
thread, so whatever waits for the disk, or computes for long, is sent to another.
"""

import threading
import time
from collections.abc import Callable
from typing import TypeVar

import gevent.event
import gevent.monkey

from .problems import Problem

_T = TypeVar("_T")

_HEAVY_THREADS = 2
_MOST_HEAVY_JOBS = 64


def in_background(work: Callable[[], None]) -> threading.Thread:
    thread = threading.Thread(target=work, daemon=True)
    thread.start()
    return thread


def let_others_run() -> None:
    time.sleep(1e-6)  # gevent does not look at its sockets during a sleep of 0


def new_event() -> threading.Event:
    """Gevent's own wakes a crowd several times sooner than the patched one of `threading`."""
    event: threading.Event = gevent.event.Event() if _is_under_gevent() else threading.Event()
    return event


def _is_under_gevent() -> bool:
    is_patched: bool = gevent.monkey.is_module_patched("threading")
    return is_patched


def aside(work: Callable[[], _T]) -> _T:
    """Call it on a real thread, and wait."""
    if not _is_under_gevent():
        return work()

    def caught() -> tuple[_T] | Exception:
        """Gevent would print the exception as well as raise it."""
        try:
            return (work(),)
        except Exception as error:
            return error

    outcome: tuple[_T] | Exception = gevent.get_hub().threadpool.apply(caught)
    if isinstance(outcome, Exception):
        raise outcome
    return outcome[0]


class HeavyLane:
    """Long computations take turns here, so that they get only a share of the interpreter."""

    def __init__(self, most_jobs: int = _MOST_HEAVY_JOBS) -> None:
        self._admitted = threading.Semaphore(most_jobs)
        self._running = threading.Semaphore(_HEAVY_THREADS)

    def run(self, work: Callable[[], _T]) -> _T:
        if not self._admitted.acquire(blocking=False):
            raise Problem("server_busy", "too many large missions are being worked on; try again")
        try:
            with self._running:
                return aside(work)
        finally:
            self._admitted.release()
