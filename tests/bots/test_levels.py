"""The opponents that are meant for people."""

import pytest

import hulkcore
from hulkcore import bots
from hulkcore.bots.levels import LEVELS
from hulkcore.game import internals
from tests.bots import matches
from tests.sizes import sample


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_takes_a_seed_and_nothing_else(level):
    game = hulkcore.Game("suicide-mission", seed=1)
    assert bots.create(level, seed="x").choose(game) in game.legal_actions()
    with pytest.raises(hulkcore.InvalidArgument, match=f"{level} bot setting 'seconds'"):
        bots.create(level, seconds=100)
    with pytest.raises(hulkcore.InvalidArgument, match="a seed is a whole number"):
        bots.create(level, seed=1.5)


@pytest.mark.parametrize("level", LEVELS)
def test_a_finished_game_is_refused(level):
    game = hulkcore.Game("decoy", seed=1)
    game.resign("marines")
    with pytest.raises(hulkcore.IllegalAction, match="over"):
        bots.create(level).choose(game)


@pytest.mark.parametrize("ruleset", ["1e", "2e", "marshall", "bible"])
def test_easy_lapses_only_into_harmless_legal_actions_and_on_no_secret(ruleset):
    game = hulkcore.Game("suicide-mission", seed=1, ruleset=ruleset)
    easy, careful = bots.create("easy", seed=1), bots.create("heuristic", seed=1)
    lapses = set()
    while not game.is_over and game.version < 200:
        action = easy.choose(game)
        assert action in game.legal_actions()
        assert easy.choose(internals.resampled(game, game.to_act, "twin")) == action
        if action != careful.choose(game):
            lapses.add(action["type"])
        game.apply(action)
    assert {"move", "turn"} <= lapses <= {"move", "turn", "pass"}


def test_easy_still_beats_random_play_from_both_sides():
    seeds, wins = sample((range(2), 1), thorough=(range(5), 3))
    assert matches.winners("suicide-mission", "easy", "random", seeds)["marines"] >= wins
    assert matches.winners("suicide-mission", "random", "easy", seeds)["stealers"] >= wins
