"""The games used most recently, since resuming one costs more than playing an action."""

import threading
from collections import OrderedDict

from hulkcore.game import internals

from .matches.match import Sitting


class SittingCache:
    """What it holds may be out of date: another worker may have played on."""

    def __init__(self, most_games: int, most_bytes: int) -> None:
        self._most_games, self._room = most_games, most_bytes
        self._held: OrderedDict[str, tuple[Sitting, int]] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, game_id: str) -> Sitting | None:
        with self._lock:
            if (held := self._held.get(game_id)) is None:
                return None
            self._held.move_to_end(game_id)
            return held[0]

    def put(self, sitting: Sitting) -> None:
        with self._lock:
            held = self._held.pop(sitting.match.id, None)
            size = held[1] if held else internals.footprint(sitting.game)
            self._room -= 0 if held else size
            self._held[sitting.match.id] = sitting, size
            while len(self._held) > 1 and (self._room < 0 or len(self._held) > self._most_games):
                self._room += self._held.popitem(last=False)[1][1]

    def drop(self, game_id: str) -> None:
        with self._lock:
            if (held := self._held.pop(game_id, None)) is not None:
                self._room += held[1]
