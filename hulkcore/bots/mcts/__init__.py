"""The `mcts` bot: the Python side of the native search in `hulkcore.search`."""

from hulkcore.bots.mcts.bot import MctsBot

__all__ = ["MctsBot"]
