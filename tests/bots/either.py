"""Let either bot play a drawn position: `mcts` by its script, which its rollouts follow too."""

import pytest

import hulkcore
from hulkcore import bots

both_bots = pytest.mark.parametrize("name", ["heuristic", "mcts"])


def create(name):
    return bots.create(name, seed=1, **({"simulations": 0} if name == "mcts" else {}))


def play_turns(game, name, turns=1):
    """The texts of its actions in so many of its phases. The other seat does what it must."""
    seat, bot, played = game.to_act, create(name), []
    while not game.is_over and played.count("end_turn") < turns:
        if game.to_act == seat:
            played.append(hulkcore.format_action(bot.choose(game)))
            game.apply(played[-1])
        elif game.decision == "react":
            game.apply("pass")
        else:
            game.apply(bots.default_action(game))
    return played
