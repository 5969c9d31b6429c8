"""Making a bot, and what it says to bad input."""

import pytest

import hulkcore
from hulkcore import bots

NAMES = ["random", "heuristic", "mcts"]


def test_the_bots_are_listed():
    assert set(NAMES) <= set(bots.names())


@pytest.mark.parametrize(
    ("name", "message"),
    [("heuristc", "did you mean 'heuristic'"), (None, "unknown bot None"), ([], "unknown bot")],
)
def test_an_unknown_bot_is_refused(name, message):
    with pytest.raises(hulkcore.InvalidArgument, match=message):
        bots.create(name)


@pytest.mark.parametrize("name", NAMES)
def test_an_unknown_setting_is_refused(name):
    with pytest.raises(hulkcore.InvalidArgument, match="setting 'sead'; did you mean 'seed'"):
        bots.create(name, sead=1)


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("seed", [1.5, True, b"1", [1], "x" * 257, "a\nb"])
def test_a_bad_seed_is_refused(name, seed):
    with pytest.raises(hulkcore.InvalidArgument, match="a seed is a whole number"):
        bots.create(name, seed=seed)


@pytest.mark.parametrize("name", NAMES)
def test_a_finished_game_is_refused(name):
    game = hulkcore.Game("decoy", seed=1)
    game.resign("marines")
    with pytest.raises(hulkcore.IllegalAction) as caught:
        bots.create(name).choose(game)
    assert caught.value.code == "game_over"


@pytest.mark.parametrize("name", NAMES)
def test_a_search_state_is_refused(name):
    with pytest.raises(hulkcore.InvalidArgument, match=r"hulkcore\.Game"):
        bots.create(name).choose(hulkcore.Game("decoy", seed=1).state)


@pytest.mark.parametrize("name", NAMES)
def test_choosing_leaves_the_game_as_it_was(name):
    game = hulkcore.Game("decoy", seed=1)
    bot = bots.create(name, seed=1)
    for _ in range(30):
        before = game.record()
        action = bot.choose(game)
        assert game.record() == before
        game.apply(action)


def test_the_random_bot_picks_each_action_about_equally_often():
    game, bot = hulkcore.Game("suicide-mission", seed=1), bots.create("random", seed=1)
    entries = [bot.choose(game)["entry"] for _ in range(3000)]
    # Six entry areas: 500 each, with a standard deviation of 20.
    assert all(420 < entries.count(name) < 580 for name in "ABCDEF")
