"""A seed fixes what a bot does."""

import os
import pickle
import subprocess
import sys

import pytest

import hulkcore
from hulkcore import bots

_PRINT_A_GAME = """
import hulkcore
game, bot = hulkcore.Game("rescue", seed=3), hulkcore.bots.create("heuristic", seed="three")
while not game.is_over and game.version < 400:
    print(action := bot.choose(game))
    game.apply(action)
"""


def opening(name, seed):
    game, bot = hulkcore.Game("decoy", seed=1), bots.create(name, seed=seed)
    while not game.is_over and game.version < 80:
        game.apply(bot.choose(game))
    return game.record()["actions"]


@pytest.mark.parametrize("name", ["random", "heuristic"])
def test_a_number_and_its_text_are_one_seed(name):
    assert opening(name, 7) == opening(name, "7")


@pytest.mark.parametrize("name", ["random", "heuristic"])
def test_seeds_differ(name):
    assert len({str(opening(name, seed)) for seed in range(4)}) > 1


def test_the_hash_seed_makes_no_difference():
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", _PRINT_A_GAME], env=os.environ | {"PYTHONHASHSEED": hash_seed}
        )
        for hash_seed in ("1", "2")
    )
    assert first.count(b"\n") > 100
    assert first == second


def test_a_new_heuristic_bot_can_take_over_a_saved_game():
    game, veteran = hulkcore.Game("suicide-mission", seed=2), bots.create("heuristic", seed=2)
    while not game.is_over:
        action = veteran.choose(game)
        if game.version % 10 == 0:
            saved = pickle.loads(pickle.dumps(game))
            assert bots.create("heuristic", seed=2).choose(saved) == action
        game.apply(action)
