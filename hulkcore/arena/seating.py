"""Seat built-in bots at a game in this process, as a referee seats any bot in another.

Nothing here loads a class by name, so a server may use it.
"""

from collections.abc import Callable

from hulkcore.arena import limits
from hulkcore.arena.results import CUT_OFF, Result
from hulkcore.bots import Bot
from hulkcore.game import internals, seeds
from hulkcore.game.game import Game


def seed_of(game: Game, seat: str, twin: int = 0) -> int:
    """For the seat's bot. It says nothing of the game's own."""
    secret = seeds.secret_of(internals.seed(game))
    return seeds.key(secret, f"arena {seat}", twin) % seeds.PORTABLE


def ending(game: Game) -> Result:
    """Its `winner`, `reason` and `turns`. A game that was stopped is drawn."""
    result = game.result or {"winner": None, "reason": CUT_OFF}
    return {**result, "turns": game.view(None)["turn"]}


def play_out(game: Game, create: Callable[[str, int], Bot]) -> Result:
    """`create` takes a side and a seed. A bot sees the game with other secrets and other dice."""
    seated = {
        seat["name"]: create(seat["side"], seed_of(game, seat["name"])) for seat in game.seats
    }
    while (seat := game.to_act) is not None and game.version < limits.DEFAULT_ACTIONS:
        game.apply(seated[seat].choose(internals.resampled(game, seat, internals.bot_seed(game))))
    return ending(game)
