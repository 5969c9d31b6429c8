"""Opponents for people, from the weakest up. Their settings are house values."""

import random

from hulkcore.bots import checks, tabletop
from hulkcore.bots.heuristic import HeuristicBot
from hulkcore.bots.mcts import MctsBot
from hulkcore.game import seeds
from hulkcore.game.game import Game
from hulkcore.game.types import Action

LEVELS = ("easy", "normal", "hard")
HINT_LEVEL = "hard"

HARD_SECONDS = 0.15
"""A person sits through some fifty decisions in each of the other side's turns."""

_NORMAL_SIMULATIONS, _HARD_SIMULATIONS = 16, 512
_STRAYS = 0.25
_MISSES_A_REACTION = 0.5
_WANDERINGS = ("move", "turn")


class EasyBot:
    """The heuristic bot with lapses. No lapse is a deed that would throw the game away at once."""

    def __init__(self, seed: int | str | None = None) -> None:
        self._seed = seeds.given_or_fresh(seed)
        self._better_self = HeuristicBot(self._seed)

    def choose(self, game: Game) -> Action:
        meant = self._better_self.choose(game)
        chance = random.Random(f"{self._seed}:{game.version}:lapse")
        if tabletop.is_epic(game):
            return tabletop.lapse(game, meant, chance)
        if game.decision == "react" and chance.random() < _MISSES_A_REACTION:
            return {"type": "pass"}
        if game.decision == "act" and "piece" in meant and chance.random() < _STRAYS:
            strays = [
                action
                for action in game.legal_actions()
                if action["type"] in _WANDERINGS and action["piece"] == meant["piece"]
            ]
            return chance.choice(strays or [meant])
        return meant


class _Searcher(MctsBot):
    """Epic has no search, so there it is the heuristic bot."""

    def __init__(
        self, seed: int | str | None, simulations: int, seconds: float | None = None
    ) -> None:
        self._seed = seeds.given_or_fresh(seed)
        super().__init__(self._seed, simulations, seconds)

    def choose(self, game: Game) -> Action:
        checks.require_live(game)
        return tabletop.choose(game, self._seed) if tabletop.is_epic(game) else super().choose(game)


def normal(seed: int | str | None = None) -> MctsBot:
    return _Searcher(seed, simulations=_NORMAL_SIMULATIONS)


def hard(seed: int | str | None = None) -> MctsBot:
    return _Searcher(seed, simulations=_HARD_SIMULATIONS, seconds=HARD_SECONDS)
