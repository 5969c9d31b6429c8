"""Matches between bots, in pairs of games with the sides swapped. See docs/arena.md."""

from hulkcore.arena.balance import estimate_balance
from hulkcore.arena.children import ArenaError
from hulkcore.arena.estimates import Balance
from hulkcore.arena.report import Report
from hulkcore.arena.running import read, run

__all__ = ["ArenaError", "Balance", "Report", "estimate_balance", "read", "run"]
