"""The games played most recently, since resuming one costs more than playing an action."""

import threading
from collections import OrderedDict

from hulkcore import Game


class GameCache:
    """Threads share the games in it, so play only on a copy."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._games: OrderedDict[str, Game] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, game_id: str, version: int) -> Game | None:
        with self._lock:
            game = self._games.get(game_id)
            if game is None or game.version != version:
                return None
            self._games.move_to_end(game_id)
            return game

    def put(self, game_id: str, game: Game) -> None:
        with self._lock:
            self._games[game_id] = game
            self._games.move_to_end(game_id)
            if len(self._games) > self._size:
                self._games.popitem(last=False)
