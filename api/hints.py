"""A bot's advice to the seat that is to act. It stores nothing."""

from hulkcore import served
from hulkcore.game import storage

from .background.bots import BotPool
from .callers import Player
from .ledger import Ledger
from .matches import enquiries
from .problems import Problem
from .store.games import Saved


def give(ledger: Ledger, bots: BotPool, player: Player, level: str) -> served.Hint:
    """It is about the position as the request found it, whatever is played meanwhile."""
    match, game = ledger.sitting(player.match)
    player.require_seat_in(match)
    if not match.allows_hints:
        raise Problem("hints_forbidden", "this game is played without hints")
    enquiries.require_holder(game, match.seats[player.seat])
    enquiries.require_decision(game, player.seat)
    saved = ledger.compute(
        game, lambda: Saved(match, storage.header(game), storage.checkpoint(game))
    )
    action = bots.advise(saved, level, game)
    preview = ledger.compute(game, lambda: game.preview(action))
    return {"version": match.version, "level": level, "action": action, **preview}
