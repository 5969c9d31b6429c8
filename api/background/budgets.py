"""How long the bots that search may think here. A caller picks a name, and never a setting."""

from hulkcore import Game, bots
from hulkcore.bots.levels import HARD_SECONDS
from hulkcore.game import internals

_SLOW = ("hard", "mcts")


def seconds_of(name: str, game: Game) -> float:
    """Zero for a bot that answers within a few milliseconds."""
    return HARD_SECONDS if name in _SLOW and internals.has_state(game) else 0.0


def create(name: str, seed: int | str) -> bots.Bot:
    return bots.create("hard" if name in _SLOW else name, seed=seed)
