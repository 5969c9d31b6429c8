"""A bot's process: for each line of JSON that it reads, it writes one."""

import contextlib
import os
import select
import sys
import threading
from collections import OrderedDict
from collections.abc import Callable, Mapping
from typing import NamedTuple

import orjson

from hulkcore import Action, Game, bots
from hulkcore.arena import seating
from hulkcore.arena.results import Result
from hulkcore.bots.mcts import MctsBot
from hulkcore.game import internals, storage
from hulkcore.game.types import Header

from . import budgets

_NICENESS = 10  # requests come first
_GAMES_KEPT = 64
_LARGE_GAMES_KEPT = 4


class _Known(NamedTuple):
    game: Game
    searchers: dict[tuple[str, str | None], bots.Bot]
    """By name and seat. One that is kept carries its move out, and does not search at each step."""


class _Thinker:
    def __init__(self) -> None:
        self._games: OrderedDict[str, _Known] = OrderedDict()

    def choose(
        self, game_id: str, name: str, is_hint: bool, header: object, checkpoint: object
    ) -> Action:
        """The bot is handed a game in which all that its seat does not know is dealt anew."""
        game, searchers = self._resume(game_id, header, checkpoint)
        seed = internals.bot_seed(game)
        bot = budgets.create(name, seed)
        if isinstance(bot, MctsBot) and not is_hint:
            bot = searchers.setdefault((name, game.to_act), bot)
        return bot.choose(internals.resampled(game, game.to_act, seed))

    def _resume(self, game_id: str, header: object, checkpoint: object) -> _Known:
        if known := self._games.pop(game_id, None):
            known = known._replace(game=storage.resume_like(known.game, checkpoint))
        else:
            known = _Known(storage.resume(header, checkpoint), {})
        self._games[game_id] = known
        while len(self._games) > 1 and self._is_full():
            self._games.popitem(last=False)
        return known

    def _is_full(self) -> bool:
        large = sum(internals.is_large(known.game) for known in self._games.values())
        return len(self._games) > _GAMES_KEPT or large > _LARGE_GAMES_KEPT


def _play_out(header: Header, names: Mapping[str, str]) -> Result:
    """Only a process that is kept for estimates is asked, and seated bots come before it."""
    os.nice(_NICENESS)
    game = Game(header["mission"], options=header["options"], seed=header["seed"])
    return seating.play_out(game, lambda side, seed: budgets.create(names[side], seed))


def main() -> None:
    os.nice(_NICENESS)
    os.set_blocking(sys.stdin.fileno(), True)  # gevent made the socket otherwise
    threading.Thread(target=_end_with_server, daemon=True).start()
    jobs: dict[str, Callable[..., object]] = {"choose": _Thinker().choose, "play_out": _play_out}
    _say({})
    for line in sys.stdin.buffer:
        try:
            job, *arguments = orjson.loads(line)
            answer = {"done": jobs[job](*arguments)}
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
