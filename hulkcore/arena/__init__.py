"""Matches between bots, in pairs of games with the sides swapped. See docs/arena.md."""

from hulkcore.arena.children import ArenaError
from hulkcore.arena.report import Report
from hulkcore.arena.running import read, run

__all__ = ["ArenaError", "Report", "read", "run"]
