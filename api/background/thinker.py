"""A bot's process: for each line of JSON that it reads, it writes one."""

import contextlib
import os
import select
import sys
import threading
from collections import OrderedDict

import orjson

from hulkcore import Action, Game, bots
from hulkcore.game import storage

_NICENESS = 10  # requests come first
_GAMES_KEPT = 64


class _Thinker:
    def __init__(self) -> None:
        self._games: OrderedDict[str, Game] = OrderedDict()

    def choose(self, game_id: str, bot: str, header: object, checkpoint: object) -> Action:
        """The bot is handed a game in which all that its seat does not know is dealt anew."""
        game = self._resume(game_id, header, checkpoint)
        seed = storage.bot_seed(game)
        return bots.create(bot, seed=seed).choose(storage.resampled(game, game.to_act, seed))

    def _resume(self, game_id: str, header: object, checkpoint: object) -> Game:
        known = self._games.pop(game_id, None)
        game = (
            storage.resume_like(known, checkpoint) if known else storage.resume(header, checkpoint)
        )
        self._games[game_id] = game
        while len(self._games) > 1 and self._is_full():
            self._games.popitem(last=False)
        return game

    def _is_full(self) -> bool:
        return (
            len(self._games) > _GAMES_KEPT or sum(map(storage.is_large, self._games.values())) > 4
        )


def main() -> None:
    os.nice(_NICENESS)
    os.set_blocking(sys.stdin.fileno(), True)  # gevent made the socket otherwise
    threading.Thread(target=_end_with_server, daemon=True).start()
    thinker = _Thinker()
    _say({})
    for line in sys.stdin.buffer:
        try:
            answer: dict[str, object] = {"action": thinker.choose(*orjson.loads(line))}
        except Exception as error:
            answer = {"failure": type(error).__name__}  # its message might hold a secret
        _say(answer)


def _end_with_server() -> None:
    """Even in the middle of a thought, which nobody would be left to cut short."""
    line = select.poll()
    line.register(sys.stdin, select.POLLHUP)
    line.poll()
    os._exit(0)


def _say(answer: dict[str, object]) -> None:
    os.write(sys.stdout.fileno(), orjson.dumps(answer, option=orjson.OPT_APPEND_NEWLINE))


if __name__ == "__main__":
    with contextlib.suppress(ConnectionError):  # the server has been killed
        main()
