"""The `heuristic` bot's play of Epic. Every weight in it is a house value."""

from hulkcore.bots.epic.bot import choose, lapse
from hulkcore.bots.epic.defaults import default_action

__all__ = ["choose", "default_action", "lapse"]
