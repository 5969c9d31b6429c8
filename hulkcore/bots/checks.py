"""The checks of input that all bots share."""

from hulkcore.errors import InvalidArgument, quoted
from hulkcore.game import explanations, internals
from hulkcore.game.game import Game
from hulkcore.rules.refusals import Refusal

NO_STATE = (
    "plays Space Hulk only, since Epic has no state for search:"
    " its bots are random, heuristic, easy, normal and hard"
)
_SEARCHERS = ("mcts",)


def can_play(name: str, game: Game) -> bool:
    return name not in _SEARCHERS or internals.has_state(game)


def require_playable(name: str, game: Game) -> None:
    """Raises InvalidArgument if the built-in bot of that name cannot play this game."""
    if not can_play(name, game):
        raise InvalidArgument(f"the bot {quoted(name)} {NO_STATE}")


def require_game(game: object) -> None:
    if not isinstance(game, Game):
        raise InvalidArgument(f"a bot chooses in a hulkcore.Game, not in {quoted(game)}")


def require_live(game: Game) -> None:
    require_game(game)
    if game.is_over:
        raise explanations.plain_refusal(Refusal.GAME_OVER)
