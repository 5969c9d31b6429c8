"""The `random` bot: every legal action is equally likely."""

import random

from hulkcore.bots import checks
from hulkcore.game import seeds
from hulkcore.game.game import Game
from hulkcore.game.types import Action


class RandomBot:
    def __init__(self, seed: int | str | None = None) -> None:
        self._random = random.Random(seeds.given_or_fresh(seed))

    def choose(self, game: Game) -> Action:
        checks.require_live(game)
        return self._random.choice(game.legal_actions())
