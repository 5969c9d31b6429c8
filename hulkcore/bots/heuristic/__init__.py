"""The `heuristic` bot: rules of thumb for both sides. Every weight in it is a house value."""

from hulkcore.bots.heuristic.bot import HeuristicBot

__all__ = ["HeuristicBot"]
