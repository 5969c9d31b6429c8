"""Whole games of the six missions, and of the three with terrain."""

import pytest

import hulkcore
from hulkcore import bots
from tests.bots import matches
from tests.sizes import sample

MISSIONS = ["suicide-mission", "exterminate", "rescue", "cleanse-and-burn", "decoy", "defend"]
SEEDS = range(500, 505)
GAMES, WINS = sample((1, 1), thorough=(5, 4))


@pytest.mark.parametrize("mission", MISSIONS)
def test_its_marines_beat_random_stealers(mission):
    assert matches.winners(mission, "heuristic", "random", SEEDS[:GAMES])["marines"] >= WINS


@pytest.mark.parametrize("mission", MISSIONS)
def test_its_stealers_beat_random_marines(mission):
    assert matches.winners(mission, "random", "heuristic", SEEDS[:GAMES])["stealers"] >= WINS


@pytest.mark.parametrize("mission", MISSIONS)
def test_against_itself_it_plays_listed_actions_to_a_real_ending(mission):
    game, bot = hulkcore.Game(mission, seed=500), bots.create("heuristic", seed=500)
    while not game.is_over:
        action = bot.choose(game)
        assert action in game.legal_actions()
        game.apply(action)
    assert game.result["reason"] not in ("turn_limit", "forbidden_flame", "out_of_ammo")


@pytest.mark.parametrize("mission", ["cold-sleep", "bad-air", "the-long-way-down"])
@pytest.mark.parametrize("side", ["marines", "stealers"])
def test_it_beats_random_play_over_terrain(mission, side):
    names = {"marines": "random", "stealers": "random", side: "heuristic"}
    assert any(matches.winners(mission, **names, seeds=[seed])[side] for seed in SEEDS[:2])
