"""Count what each client has used, in bounded memory."""

import threading
import time
from collections import Counter, OrderedDict
from collections.abc import Callable

MOST_CLIENTS = 50_000


class Buckets:
    """A token bucket for each client, which holds `size` and refills in `seconds`.

    When there are too many, the one that has been left alone longest is forgotten.
    """

    def __init__(
        self, size: int, seconds: float, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._size = size
        self._rate = size / seconds
        self._clock = clock
        self._levels: OrderedDict[str, tuple[float, float]] = OrderedDict()
        self._lock = threading.Lock()

    def take(self, client: str) -> float:
        """Zero if there was a token to take, else the seconds until there is one."""
        with self._lock:
            now = self._clock()
            tokens, then = self._levels.pop(client, (self._size, now))
            tokens = min(self._size, tokens + (now - then) * self._rate)
            self._levels[client] = (tokens - 1 if tokens >= 1 else tokens, now)
            if len(self._levels) > MOST_CLIENTS:
                self._levels.popitem(last=False)
        return 0 if tokens >= 1 else (1 - tokens) / self._rate


class Places:
    """Each client may hold `size` at once."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._held: Counter[str] = Counter()
        self._lock = threading.Lock()

    def take(self, client: str) -> bool:
        with self._lock:
            if self._held[client] >= self._size:
                return False
            self._held[client] += 1
            return True

    def give_back(self, client: str) -> None:
        with self._lock:
            self._held[client] -= 1
            if not self._held[client]:
                del self._held[client]
