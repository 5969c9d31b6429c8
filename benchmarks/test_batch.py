"""`Batch` with its masks and observations, under uniformly random indices.

A step takes one index in one game. Only some steps complete an action, while every step of chess
does, so the target is held against both counts.
"""

import random

import numpy as np
import pytest
from open_spiel.python.observation import make_observation

from benchmarks import workloads
from hulkcore import envs

pytestmark = pytest.mark.parametrize("mission", workloads.MISSIONS)

GAMES = 1024
_CALLS = 100  # so that the rounds together span whole games, from the set-up on


def batch_steps(mission, only_actions):
    batch = envs.Batch(mission, GAMES, seed=1, ruleset="1e")

    def run():
        played = sum(int(batch.step(batch.random_actions()).played.sum()) for _ in range(_CALLS))
        return played if only_actions else GAMES * _CALLS

    return run


def chess_steps(look, steps):
    choose = random.Random(1).choice

    def run():
        played = 0
        while played < steps:
            state = workloads.CHESS.new_initial_state()
            while not state.is_terminal():
                legal = state.legal_actions()
                look(state, legal)
                state.apply_action(choose(legal))
                played += 1
        return played

    return run


def chess_with_its_masks():
    return chess_steps(
        lambda state, _: (state.legal_actions_mask(), state.observation_tensor()), 4000
    )


def chess_into_arrays():
    """The quickest way that we know: OpenSpiel fills one array again and again, and no list."""
    observation, size = make_observation(workloads.CHESS), workloads.CHESS.num_distinct_actions()

    def look(state, legal):
        observation.set_from(state, state.current_player())
        np.zeros(size, np.int8)[legal] = 1

    return chess_steps(look, 15_000)


@pytest.mark.parametrize("counted", ["steps", "whole actions"])
def test_batch(compare, mission, counted):
    compare(
        f"{mission}: Batch of 1,024, {counted}",
        batch_steps(mission, only_actions=counted != "steps"),
        "chess, masks, tensors",
        chess_with_its_masks(),
        target=10,
    )


def test_batch_against_chess_at_its_quickest(compare, mission):
    compare(
        f"{mission}: Batch of 1,024, whole actions",
        batch_steps(mission, only_actions=True),
        "chess, into arrays",
        chess_into_arrays(),
    )
