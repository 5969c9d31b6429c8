"""Epic: actions and whole games, and how the cost grows with ten times the armies and the table."""

import copy
import itertools

import pytest

import hulkcore
from benchmarks import fronts
from benchmarks.test_game import against_chess
from hulkcore import bots

TIMES = 10
GAMES = 5
_EVERY = 7


def applying(games):
    def run():
        for played in games:
            game = copy.copy(played[0][0])
            for _, action in played:
                game.apply(action)
        return sum(map(len, games))

    return run


def _sample(games):
    return [game for game, _ in itertools.chain(*games)][::_EVERY]


def choosing(games):
    bot, positions = bots.create("heuristic", seed=1), _sample(games)
    return lambda: len([bot.choose(game) for game in positions])


def listing(games):
    """It counts the actions listed: ten times the army has ten times the shots to choose from."""
    positions = _sample(games)
    return lambda: sum(len(game.legal_actions()) for game in positions)


def viewing(games):
    """It counts the pieces shown."""
    positions = _sample(games)
    return lambda: sum(len(game.view("rebel")["pieces"]) for game in positions)


WORKLOADS = {
    "actions applied": applying,
    "heuristic choices": choosing,
    "actions listed": listing,
    "pieces viewed": viewing,
}


@pytest.mark.parametrize("name", WORKLOADS)
def test_the_usual_army(compare, name):
    against_chess(compare, f"epic: {name}", WORKLOADS[name](fronts.games(1, TIMES)))


@pytest.mark.parametrize("name", WORKLOADS)
def test_ten_times_the_army(compare, name):
    large, usual = fronts.games(TIMES, 1), fronts.games(1, TIMES)
    workload = WORKLOADS[name]
    compare(f"epic, army x{TIMES}: {name}", workload(large), "the usual army", workload(usual), 0.5)


def test_whole_games(compare):
    def run():
        for seed in range(GAMES):
            game = hulkcore.Game(fronts.MISSION, seed=seed)
            bot = bots.create("heuristic", seed=seed)
            while not game.is_over:
                game.apply(bot.choose(game))
        return GAMES

    against_chess(compare, f"{fronts.MISSION}: heuristic games, with set-up", run)
