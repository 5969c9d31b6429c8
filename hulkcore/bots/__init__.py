"""Bots. Each chooses for the seat to act, from what that seat may know."""

import inspect
from collections.abc import Callable
from typing import Any, Protocol

from hulkcore.bots import levels
from hulkcore.bots.heuristic import HeuristicBot
from hulkcore.bots.mcts import MctsBot
from hulkcore.bots.standing import default_action, standing_action
from hulkcore.bots.uniform import RandomBot
from hulkcore.errors import InvalidArgument, unknown
from hulkcore.game.game import Game
from hulkcore.game.types import Action

__all__ = ["Bot", "create", "default_action", "names", "standing_action"]


class Bot(Protocol):
    def choose(self, game: Game) -> Action:
        """One of the game's legal actions. Raises IllegalAction if the game is over."""


_BOTS: dict[str, Callable[..., Bot]] = {
    "random": RandomBot,
    "heuristic": HeuristicBot,
    "mcts": MctsBot,
    "easy": levels.EasyBot,
    "normal": levels.normal,
    "hard": levels.hard,
}


def names() -> tuple[str, ...]:
    return tuple(_BOTS)


def create(name: str, **settings: Any) -> Bot:
    """Every bot takes a `seed`. Raises InvalidArgument for a wrong name or setting."""
    if not isinstance(name, str) or name not in _BOTS:
        raise InvalidArgument(unknown("bot", name, _BOTS))
    known = inspect.signature(_BOTS[name]).parameters
    for setting in settings:
        if setting not in known:
            raise InvalidArgument(unknown(f"{name} bot setting", setting, known))
    return _BOTS[name](**settings)
