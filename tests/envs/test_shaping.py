"""Shaped rewards, against the formula in docs/envs.md."""

import numpy as np
import pytest

from hulkcore import envs
from tests.envs.helpers import KINDLING, LIGHT_IT, numbered
from tests.support import EAST, WEST, dice, genestealer, mission, terminator

RUN = mission(
    "M....#G",
    M=terminator(EAST),
    G=genestealer(WEST),
    exits=[{"at": [4, 0]}],
    victory=[
        {
            "winner": "marines",
            "reason": "away",
            "when": [{"type": "escaped", "side": "marines", "at_least": 1}],
        }
    ],
)


def rewards(source, names, **settings):
    """The Marines', which a batch and the PettingZoo environment must agree on."""
    batch, env = envs.Batch(source, 1, **settings), envs.pettingzoo_env(source, **settings)
    env.reset()
    told = []
    for index in numbered(batch.encoding, *names):
        env.step(index)
        told.append(env.rewards["marines"])
        assert batch.step([index]).rewards[0] == pytest.approx([told[-1], -told[-1]])
        assert env.rewards["stealers"] == -told[-1]
    return told


def test_without_shaping_only_the_end_is_rewarded():
    assert rewards(KINDLING, LIGHT_IT) == [0, 0, 1]


def test_each_of_four_steps_to_the_exit_earns_an_eighth_and_a_step_back_loses_it():
    names = ["piece 0", "move forward", "move forward", "move back"]
    assert rewards(RUN, names, shaping=2) == [0, 2 / 8, 2 / 8, -2 / 8]


def test_the_turn_limit_takes_nothing_back():
    names = ["piece 0", "move forward", "end_turn", "end_turn"]
    assert rewards(RUN, names, shaping=1, options={"max_turns": 1}) == [0, 1 / 8, 0, 0]


def test_the_first_kill_of_a_lone_marine_earns_a_quarter():
    pieces = {"M": terminator(EAST), "G": genestealer(WEST), "H": genestealer(WEST)}
    env = envs.pettingzoo_env(mission("M..GH", **pieces), shaping=1)
    env.reset()
    with dice(env.game, 6, 6):
        for index in numbered(env.encoding, "piece 0", "shoot", "square 3,0"):
            env.step(index)
    assert env.rewards["marines"] == 1 / 4


@pytest.mark.parametrize("name", ["training-burn", "training-hold", "training-escape"])
def test_shaping_adds_the_same_to_every_game_s_return(name):
    plain, shaped = (envs.Batch(name, 64, seed=1, shaping=weight) for weight in (0, 1))
    extra, totals, shaped_steps = np.zeros(64), [], 0
    for _ in range(300):
        indices = plain.random_actions()
        step = plain.step(indices)
        gain = (shaped.step(indices).rewards - step.rewards)[:, 0]
        shaped_steps += np.count_nonzero(gain)
        extra += gain
        totals += extra[step.terminated].tolist()
        extra[step.terminated] = 0
    assert shaped_steps > 0
    assert len(totals) > 64
    assert np.ptp(totals) < 1e-5
