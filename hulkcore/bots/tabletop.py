"""Where the bots turn for a game of Epic. Its code is imported only when it is first needed."""

import random
from typing import Any, cast

from hulkcore.game.game import Game
from hulkcore.game.progress import Setup
from hulkcore.game.types import Action
from hulkcore.kernels.plain import copied

AUTOMATIC_DECISIONS = (
    *("place_building", "buy", "dismiss", "edge", "nominate", "deploy", "hide", "reveal"),
    *("takeout", "lie_low", "place_marker", "casualty", "heroics", "pair", "primary"),
    *("assault_titan", "occupy", "end_phase"),
)


def is_epic(game: Game) -> bool:
    return not isinstance(game._setup, Setup)


def choose(game: Game, seed: str) -> Action:
    from hulkcore.bots import epic

    return _handed_over(epic.choose(game, seed))


def lapse(game: Game, meant: Action, chance: random.Random) -> Action:
    from hulkcore.bots import epic

    return _handed_over(epic.lapse(game, meant, chance))


def default_action(game: Game) -> Action:
    from hulkcore.bots import epic

    return _handed_over(epic.default_action(game))


def _handed_over(action: Any) -> Action:
    return cast(Action, copied(action))
