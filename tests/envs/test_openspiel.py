import pickle
import random

import numpy as np
import pyspiel
import pytest
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import ismcts, mcts

import hulkcore
from hulkcore.envs import openspiel_game
from tests.envs.helpers import KINDLING, LIGHT_IT, STANDOFF, numbered
from tests.game.stops import VETERANS
from tests.support import EAST, blip, mission, terminator

SHORT = {"max_turns": 2}


@pytest.mark.parametrize(
    ("name", "settings"),
    [
        ("suicide-mission", {"options": SHORT}),
        ("training-burn", {}),
        ("training-hold", {"ruleset": VETERANS, "options": SHORT}),
        ("training-escape", {"ruleset": "2e", "options": SHORT}),
        ("training-hold", {"ruleset": "marshall", "options": {"stealer_seats": 2, **SHORT}}),
    ],
)
def test_openspiel_s_random_sim_test(name, settings):
    game = openspiel_game(name, **settings)
    pyspiel.random_sim_test(game, num_sims=2, serialize=True, verbose=False)


def dealt(game, names=(), seed=1):
    state, rng = game.new_initial_state(), random.Random(seed)
    while state.is_chance_node():
        state.apply_action(rng.choice(state.legal_actions()))
    for index in numbered(game.encoding, *names):
        state.apply_action(index)
    return state


def searcher(game, simulations):
    rng = np.random.RandomState(1)
    evaluator = mcts.RandomRolloutEvaluator(1, rng)
    return ismcts.ISMCTSBot(game, evaluator, uct_c=2, max_simulations=simulations, random_state=rng)


def play_out(game, bot):
    state = dealt(game)
    while not state.is_terminal():
        state.apply_action(bot.step(state))
    return state


def test_openspiel_s_ismcts_bot_plays_a_game():
    game = openspiel_game("training-burn", options=SHORT)
    assert play_out(game, searcher(game, 8)).returns() in ([1, -1], [0, 0], [-1, 1])


def test_openspiel_s_ismcts_bot_finds_a_win():
    game = openspiel_game(KINDLING, options={"max_turns": 1})
    bot, sampler = searcher(game, 200), random.Random(1).random
    bot.set_resampler(lambda state, player: state.resample_from_infostate(player, sampler))
    assert play_out(game, bot).returns() == [1, -1]


def test_a_pickled_state_plays_on():
    game = openspiel_game(KINDLING)
    state = pickle.loads(pickle.dumps(dealt(game, LIGHT_IT[:2])))
    state.apply_action(*numbered(game.encoding, LIGHT_IT[2]))
    assert state.returns() == [1, -1]


def test_it_is_registered_and_loads_from_its_string():
    assert str(dealt(pyspiel.load_game("hulkcore(mission=training-burn)"))).startswith("turn 1")
    game = openspiel_game(KINDLING, ruleset=VETERANS, options={"max_turns": 3}, seed=9)
    for twin in (pyspiel.load_game(str(game)), pickle.loads(pickle.dumps(game))):
        assert dealt(twin).state.position_hash() == dealt(game).state.position_hash()
        assert dealt(twin, LIGHT_IT).returns() == [1, -1]


def test_openspiel_s_rl_environment_takes_it():
    env = rl_environment.Environment(game := openspiel_game(KINDLING))
    env.reset()
    for index in numbered(game.encoding, *LIGHT_IT):
        step = env.step([index])
    assert (step.last(), step.rewards) == (True, [1, -1])


def test_the_turn_limit_is_told_apart():
    cut = dealt(openspiel_game(STANDOFF, options={"max_turns": 1}), ["end_turn"] * 2)
    won = dealt(openspiel_game(KINDLING), LIGHT_IT)
    assert [(each.is_terminal(), each.is_truncated()) for each in (cut, won)] == [
        (True, True),
        (True, False),
    ]


def known(state, player):
    return state.information_state_string(player), state.observation_tensor(player)


def test_twins_look_alike_and_resample_alike():
    def state(count):
        source = mission("M#B", cp=2, M=terminator(EAST), B=blip(count))
        return dealt(openspiel_game(source), ["end_turn", "end_turn", "piece 0"])

    one, other = state(1), state(3)
    assert known(one, 0) == known(other, 0)
    assert known(one, 1) != known(other, 1)
    again = [each.resample_from_infostate(0, lambda: 0.25) for each in (one, other)]
    assert known(again[0], 0) == known(one, 0)
    assert known(again[0], 1) == known(again[1], 1)
    assert again[0].legal_actions() == one.legal_actions()


def test_an_information_state_recalls_an_earlier_secret():
    def state(points):
        source = mission("M#B", cp=points, M=terminator(EAST), B=blip())
        return dealt(openspiel_game(source), ["end_turn"] * 2)

    one, other = state(1), state(5)
    assert one.observation_tensor(0) == other.observation_tensor(0)
    assert one.information_state_string(0) != other.information_state_string(0)


def test_a_masked_index_is_refused():
    state = dealt(openspiel_game(KINDLING))
    before = state.history(), known(state, 0)
    with pytest.raises(hulkcore.IllegalAction, match="masked out"):
        state.apply_action(1)
    assert (state.history(), known(state, 0)) == before


@pytest.mark.parametrize(
    ("text", "words"),
    [("mission=defnd", "defend"), ("options=max_turns", "are like"), ("document=abc", "base 64")],
)
def test_wrong_parameters_are_refused(text, words):
    openspiel_game("defend")
    with pytest.raises(hulkcore.HulkcoreError, match=words):
        pyspiel.load_game(f"hulkcore({text})")
