"""What the `mcts` bot's thought costs."""

import copy
import time

import pytest

import hulkcore
from benchmarks import workloads
from hulkcore import bots

pytestmark = pytest.mark.parametrize("mission", workloads.MISSIONS)

_DECISIONS = 300
_POSITIONS = 4


def openings_of_phases(mission):
    """The first decision of each side's action phase, from the second turn on."""
    game, script, found = (
        hulkcore.Game(mission, seed=1),
        bots.create("mcts", seed=1, simulations=0),
        {},
    )
    while not game.is_over and len(found) < _POSITIONS:
        if game.decision == "act" and (turn := game.view(None)["turn"]) > 1:
            found.setdefault((turn, game.to_act), copy.copy(game))
        game.apply(script.choose(game))
    return list(found.values())


def searches(games, threads):
    bot = bots.create("mcts", seed=1, threads=threads)
    return lambda: len([bot.choose(game) for game in games])


def test_two_threads(compare, mission):
    games = openings_of_phases(mission)
    compare(
        f"{mission}: mcts searches, two threads",
        searches(games, 2),
        "one thread",
        searches(games, 1),
    )


def test_time_for_a_decision(note, mission):
    game, bot, seconds = hulkcore.Game(mission, seed=1), bots.create("mcts", seed=1), []
    while not game.is_over and len(seconds) < _DECISIONS:
        started = time.perf_counter()
        action = bot.choose(game)
        seconds.append(time.perf_counter() - started)
        game.apply(action)
    mean, most = 1000 * sum(seconds) / len(seconds), 1000 * max(seconds)
    note(f"{mission}: mcts takes {mean:.1f} ms a decision, and at most {most:.0f}")
