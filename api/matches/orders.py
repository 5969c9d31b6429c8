"""A seat's standing orders. What each one plays is the engine's to say."""

from collections.abc import Sequence
from typing import NamedTuple

from hulkcore import Action, Game, bots, served

PASS_THIS_TURN = "pass_this_turn"
REACTIONS = ("always", "when_target", PASS_THIS_TURN)


class Orders(NamedTuple):
    react: str = "always"
    passing_turn: int | None = None
    """The turn in which every reaction is passed. After it, `react` holds again."""
    automatic: Sequence[str] = ()

    def amended(self, turn: int, react: str | None, automatic: Sequence[str] | None) -> "Orders":
        orders = self if automatic is None else self._replace(automatic=sorted(set(automatic)))
        if react == PASS_THIS_TURN:
            return orders._replace(passing_turn=turn)
        return orders if react is None else orders._replace(react=react, passing_turn=None)

    def answer(self, game: Game) -> Action | None:
        """None if the player is to be asked."""
        is_passing = (
            self.passing_turn is not None
            and bots.standing_action(game, react="pass") is not None  # cheaper than a view
            and self.passing_turn == game.view(None)["turn"]
        )
        react = "pass" if is_passing else self.react
        return bots.standing_action(game, react=react, automatic=self.automatic)

    def shown(self, turn: int) -> served.Orders:
        react = PASS_THIS_TURN if self.passing_turn == turn else self.react
        return {"react": react, "automatic": list(self.automatic)}
