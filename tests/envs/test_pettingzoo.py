import copy
import pickle

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import hulkcore
from hulkcore.envs import pettingzoo_env
from tests.envs.helpers import KINDLING, LIGHT_IT, STANDOFF, numbered
from tests.game.stops import VETERANS

# PettingZoo's advice, from which it exempts its own masked games by name.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo.test.api_test")

each_game = pytest.mark.parametrize(
    ("name", "settings"),
    [
        ("suicide-mission", {}),
        ("training-escape", {"shaping": 0.5, "render_mode": "ansi"}),
        ("training-hold", {"ruleset": VETERANS, "options": {"max_turns": 2}}),
        ("shut-the-gates", {}),
        ("the-brood-throne", {"options": {"marine_seats": 2, "stealer_seats": 2}}),
    ],
)


@each_game
def test_pettingzoo_s_api_test(name, settings):
    api_test(pettingzoo_env(name, seed=1, **settings), num_cycles=100)


@each_game
def test_pettingzoo_s_seed_test(name, settings):
    seed_test(lambda: pettingzoo_env(name, **settings), num_cycles=100)


def play_out(env, seed):
    rng = np.random.default_rng(seed)
    for _ in env.agent_iter():
        seen, _, terminated, truncated, _ = env.last()
        env.step(None if terminated or truncated else rng.choice(seen["action_mask"].nonzero()[0]))
    return env.game.record()


def test_an_episode_is_the_game_of_that_seed():
    env = pettingzoo_env("training-hold")
    env.reset(seed=5)
    record, game = play_out(env, 1), hulkcore.Game("training-hold", seed=5)
    for action in record["actions"]:
        game.apply(action)
    assert game.is_over
    assert game.record() == record
    env.reset()
    assert env.game.seed_hash != game.seed_hash


def test_a_copy_plays_on_alike():
    env = pettingzoo_env("training-burn", shaping=1)
    env.reset(seed=1)
    env.step(*numbered(env.encoding, "piece 1"))
    twins = [copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
    assert [play_out(twin, 2) for twin in twins] == [play_out(env, 2)] * 2


def ending(source, names, **settings):
    env = pettingzoo_env(source, **settings)
    env.reset(seed=1)
    for index in numbered(env.encoding, *names):
        env.step(index)
    told = {}
    for agent in env.agent_iter():
        _, reward, terminated, truncated, info = env.last()
        told[agent] = reward, terminated, truncated, info["result"]["reason"]
        env.step(None)
    return told


def test_a_win_terminates():
    told = ending(KINDLING, LIGHT_IT)
    assert told == {"marines": (1, True, False, "lit"), "stealers": (-1, True, False, "lit")}


def test_the_turn_limit_truncates():
    told = ending(STANDOFF, ["end_turn"] * 2, options={"max_turns": 1})
    assert told == dict.fromkeys(["marines", "stealers"], (0, False, True, "turn_limit"))


def test_only_the_seat_to_act_has_a_mask():
    env = pettingzoo_env("training-burn")
    env.reset(seed=1)
    assert [env.observe(seat)["action_mask"].any() for seat in env.agents] == [True, False]


def test_a_masked_index_changes_nothing():
    env = pettingzoo_env("training-burn")
    with pytest.raises(hulkcore.InvalidArgument, match="call reset first"):
        env.step(0)
    env.reset(seed=1)
    before = env.observe("marines")
    with pytest.raises(hulkcore.IllegalAction, match="masked out"):
        env.step(*numbered(env.encoding, "flame"))
    assert all(np.array_equal(before[key], seen) for key, seen in env.observe("marines").items())


@pytest.mark.parametrize("method", ["last", "agent_iter"])
def test_the_usual_loop_asks_for_a_reset_first(method):
    with pytest.raises(hulkcore.InvalidArgument, match="call reset first"):
        getattr(pettingzoo_env(KINDLING), method)()


def test_the_picture_shows_the_board():
    env = pettingzoo_env(KINDLING, render_mode="ansi")
    env.reset()
    assert env.render() == "turn 1: marines to act\nM>. .   G<"
