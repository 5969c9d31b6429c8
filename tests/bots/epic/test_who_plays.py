"""Which bots play Epic, and how the others say so."""

import pytest

import hulkcore
from hulkcore import bots, envs, epic
from hulkcore.bots import checks
from tests.bots.epic.playing import choice, play_out

ADVICE = "its bots are random, heuristic, easy, normal and hard"


@pytest.mark.parametrize("name", bots.names())
def test_asking_beforehand_agrees_with_trying(name):
    game, bot = hulkcore.Game("convoy", seed=1), bots.create(name, seed=1)
    checks.require_playable(name, hulkcore.Game("decoy"))
    if name != "mcts":
        checks.require_playable(name, game)
        assert game.apply(bot.choose(game))[0]["type"] == "building_placed"
        return
    for attempt in (lambda: checks.require_playable(name, game), lambda: bot.choose(game)):
        with pytest.raises(hulkcore.InvalidArgument, match=ADVICE):
            attempt()


@pytest.mark.parametrize(
    "make",
    [
        envs.pettingzoo_env,
        envs.gymnasium_env,
        envs.openspiel_game,
        lambda mission: envs.Encoding(mission),
        lambda mission: envs.Batch(mission, 2),
    ],
)
def test_the_environments_refuse(make):
    for mission in ("convoy", epic.load_mission("convoy")):
        with pytest.raises(hulkcore.InvalidArgument, match=ADVICE):
            make(mission)


def test_normal_and_hard_are_the_heuristic_bot_and_easy_lapses_harmlessly():
    game, lapses = hulkcore.Game("engage-and-destroy", seed=1), set()
    easy, normal, hard = (bots.create(name, seed=1) for name in ("easy", "normal", "hard"))
    while not game.is_over:
        action = easy.choose(game)
        assert normal.choose(game) == hard.choose(game) == choice(game)
        if action != choice(game):
            lapses.add(action["type"])
            assert action.get("order") != "fall_back"
        game.apply(action)
    assert {"move", "order"} <= lapses <= {"move", "order", "pass"}


@pytest.mark.parametrize("mission", epic.mission_names())
def test_heuristic_never_loses_to_random_from_either_side(mission):
    """A random convoy often gets a draw, by driving something off the table."""
    options = {"buildings": 8}
    ours = play_out(hulkcore.Game(mission, seed=1, options=options), "heuristic", "random")
    theirs = play_out(hulkcore.Game(mission, seed=1, options=options), "random", "heuristic")
    assert ours["winner"] == "imperial"
    assert theirs["winner"] == "rebel" or theirs["reason"] == "convoy_stopped"


def test_a_choice_is_the_caller_s_to_change():
    game = hulkcore.Game("convoy", seed=1)
    while game.decision != "orders":
        game.apply(choice(game))
    bots.default_action(game).clear()
    assert bots.default_action(game) == {"type": "done"}
