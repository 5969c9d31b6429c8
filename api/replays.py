"""Replays of stored games and of uploaded records. They take turns, away from live games."""

import threading
from collections.abc import Callable
from typing import Any

import orjson

from hulkcore import InvalidRecord
from hulkcore.content import files
from hulkcore.game import record_files

from . import history, limits, moments
from .concurrency import HeavyLane
from .matches.match import Match
from .problems import Problem
from .store.games import GameStore


class Replays:
    def __init__(self, store: GameStore) -> None:
        self._store = store
        self._lane = HeavyLane()
        # Each holds a whole record in memory. Slow uploads must not keep stored games out.
        self._stored = threading.Semaphore(limits.REPLAYS_AT_ONCE)
        self._uploaded = threading.Semaphore(limits.REPLAYS_AT_ONCE)

    def of_match(self, match: Match, seat: str | None, start: int) -> bytes:
        def fetch() -> bytes:
            if match.result is not None:
                moments.require_short(match.version)
            return history.record(self._store, match)

        return self._page(self._stored, fetch, orjson.loads, seat, start)

    def of_upload(self, receive: Callable[[], bytes], seat: str | None, start: int) -> bytes:
        return self._page(self._uploaded, receive, _parse_upload, seat, start)

    def _page(
        self,
        places: threading.Semaphore,
        fetch: Callable[[], bytes],
        parse: Callable[[bytes], dict[str, Any]],
        seat: str | None,
        start: int,
    ) -> bytes:
        if not places.acquire(blocking=False):
            raise Problem("server_busy", "too many replays are being worked on; try again")
        try:
            data = fetch()
            return self._lane.run(lambda: moments.page(parse(data), seat, start))
        except InvalidRecord as error:
            raise Problem(error.code, str(error)) from None
        finally:
            places.release()


def _parse_upload(data: bytes) -> dict[str, Any]:
    """Values are counted first: a file of nothing but `[],` takes 25 times its size in memory."""
    if sum(map(data.count, (b",", b"[", b"{"))) > limits.RECORD_VALUES:
        raise moments.too_long(f"it has over {limits.RECORD_VALUES:,} values")
    return record_files.parse(files.decode(data))
