"""The checks of input that all bots share."""

from hulkcore.errors import InvalidArgument, quoted
from hulkcore.game import explanations
from hulkcore.game.game import Game
from hulkcore.rules.refusals import Refusal


def require_game(game: object) -> None:
    if not isinstance(game, Game):
        raise InvalidArgument(f"a bot chooses in a hulkcore.Game, not in {quoted(game)}")


def require_live(game: Game) -> None:
    require_game(game)
    if game.is_over:
        raise explanations.plain_refusal(Refusal.GAME_OVER)
