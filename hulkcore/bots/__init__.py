"""Bots. Each chooses for the seat to act, from what that seat may know."""

from collections.abc import Callable
from typing import Any, Protocol

from hulkcore.bots.uniform import RandomBot
from hulkcore.errors import InvalidArgument, unknown
from hulkcore.game.game import Game
from hulkcore.game.types import Action

__all__ = ["Bot", "create", "names"]


class Bot(Protocol):
    def choose(self, game: Game) -> Action: ...


_BOTS: dict[str, Callable[..., Bot]] = {"random": RandomBot}


def names() -> tuple[str, ...]:
    return tuple(_BOTS)


def create(name: str, **settings: Any) -> Bot:
    """Every bot takes a `seed`."""
    if name not in _BOTS:
        raise InvalidArgument(unknown("bot", name, _BOTS))
    return _BOTS[name](**settings)
