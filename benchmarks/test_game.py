"""The interface with dicts and events, and loading a mission."""

import copy
import random

import pytest

import hulkcore
from benchmarks import workloads
from hulkcore.content import scenario

pytestmark = pytest.mark.parametrize("mission", workloads.MISSIONS)

ACTIONS = 1000
VIEWS = 200


def random_games(mission):
    """Whole games, as each position with the action that was played there."""
    choose = random.Random(1).choice
    played = []
    while len(played) < ACTIONS:
        game = hulkcore.Game(mission, seed=len(played))
        while not game.is_over:
            played.append((copy.copy(game), choose(game.legal_actions())))
            game.apply(played[-1][1])
    return played


def against_chess(compare, name, workload):
    chess = workloads.python_loop(workloads.CHESS.new_initial_state, steps=5000)
    compare(name, workload, "chess, from Python", chess)


def test_apply(compare, mission):
    played = random_games(mission)

    def run():
        for position, action in played:
            if position.version == 0:
                game = copy.copy(position)
            game.apply(action)
        return len(played)

    against_chess(compare, f"{mission}: Game.apply", run)


def test_view(compare, mission):
    games = [game for game, _ in random.Random(2).sample(random_games(mission), VIEWS)]
    against_chess(
        compare, f"{mission}: Game.view", lambda: len([game.view("marines") for game in games])
    )


def test_loading(compare, mission):
    def run():
        scenario.clear_caches()
        return len([hulkcore.Game(mission)])

    against_chess(compare, f"{mission}: first Game, reading the file", run)


def test_another_game(compare, mission):
    against_chess(
        compare,
        f"{mission}: each later Game",
        lambda: len([hulkcore.Game(mission) for _ in range(500)]),
    )
