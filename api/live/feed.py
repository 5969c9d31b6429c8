"""Wake the followers of a game when any worker changes it. They then read the database."""

import contextlib
import logging
import threading
import time
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from .. import concurrency
from ..operation import metrics
from ..problems import Problem
from ..store.backend import Backend, Changed
from ..store.errors import Unavailable

_T = TypeVar("_T")

_log = logging.getLogger(__name__)

_MOST_SHARED = 16
_LINGER_SECONDS = 30
_RETRY_SECONDS = 0.5


class Lull:
    """The time from one change of a game to the next."""

    def __init__(self) -> None:
        self.ended = concurrency.new_event()
        self._reading = threading.Lock()
        self._shared: dict[Hashable, Any] = {}

    def once(self, key: Hashable, read: Callable[[], _T]) -> _T:
        """A game's followers mostly want the same, so the first reads it for all."""
        if key not in self._shared:
            with self._reading:
                if key not in self._shared:
                    if len(self._shared) >= _MOST_SHARED:
                        return read()
                    self._shared[key] = read()
        found: _T = self._shared[key]
        return found


class Channel:
    """Take its `lull` before reading the database, and wait on that: no change is then missed."""

    def __init__(self, game_id: str) -> None:
        self.game_id = game_id
        self.lull = Lull()
        self.followers = 0


class Feed:
    def __init__(self, backend: Backend, most_followers: int) -> None:
        self.followers = 0
        self._backend, self._most_followers = backend, most_followers
        self._channels: dict[str, Channel] = {}
        self._lock = threading.Lock()
        self._closed = threading.Event()
        self._listener: threading.Thread | None = None

    @property
    def is_closed(self) -> bool:
        return self._closed.is_set()

    def join(self, game_id: str) -> Channel:
        with self._lock:
            if self.followers >= self._most_followers:
                most = f"{self._most_followers:,} streams and long polls"
                raise Problem("too_many_streams", f"this server already holds {most}")
            channel = self._channels.setdefault(game_id, Channel(game_id))
            channel.followers += 1
            self.followers += 1
            metrics.OPEN_STREAMS.inc()
            self._listener = self._listener or concurrency.in_background(self._listen)
        return channel

    def leave(self, channel: Channel) -> None:
        with self._lock:
            channel.followers -= 1
            self.followers -= 1
            metrics.OPEN_STREAMS.dec()
            if not channel.followers:
                del self._channels[channel.game_id]

    def ring(self, changed: Changed) -> None:
        for game_id in list(self._channels) if changed is None else changed:
            if channel := self._channels.get(game_id):
                with self._lock:
                    lull, channel.lull = channel.lull, Lull()
                lull.ended.set()

    def close(self) -> None:
        self._closed.set()
        self.ring(None)
        if listener := self._listener:
            listener.join(timeout=_RETRY_SECONDS)

    def _listen(self) -> None:
        """Relay the other workers' changes, for as long as anyone follows a game here."""
        while not self.is_closed:
            try:
                self._relay_until_idle()
            except Unavailable:  # the store has reported it
                self._closed.wait(_RETRY_SECONDS)
            except Exception:
                _log.exception("listening for other workers' changes failed")
                self._closed.wait(_RETRY_SECONDS)
            with self._lock:
                if not self.followers:
                    self._listener = None
                    return

    def _relay_until_idle(self) -> None:
        last_wanted = time.monotonic()
        announcements = self._backend.announcements()
        with self._backend.outages.watch(), contextlib.closing(announcements):
            for changed in announcements:
                self.ring(changed)
                if self.followers:
                    last_wanted = time.monotonic()
                if self.is_closed or time.monotonic() > last_wanted + _LINGER_SECONDS:
                    return
