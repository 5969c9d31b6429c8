"""The root's budget goes to the moves that are hard to tell apart."""

import collections
import math
import random

import pytest

from hulkcore.bots.mcts import race
from hulkcore.search.mcts import tree


def run(means, head_starts, simulations, noise):
    """All the moves share a seed's luck, and each has some noise of its own."""
    tries = collections.Counter()

    def play(trials, deadline):
        tries.update(number for number, _ in trials)
        return [
            means[number]
            + random.Random(seed).uniform(-1, 1)
            + noise * random.Random(seed + 1 + number).uniform(-1, 1)
            for number, seed in trials
        ]

    budget = race.Budget(simulations, math.inf)
    return race.winner(head_starts, play, budget, random.Random(1), 16), tries


def test_a_small_lead_shows_through_shared_luck_and_ends_the_race_early():
    best, tries = run([0, 0, 0.01, 0], [0] * 4, 1000, noise=0)
    assert best == 2
    assert tries.total() < 400


def test_the_closest_rivals_are_tried_most():
    best, tries = run([-0.5, 0.3, -0.5, 0.29, -0.5, -0.5], [0] * 6, 1000, noise=0.5)
    assert best in (1, 3)
    assert min(tries[1], tries[3]) > 3 * tries[0]
    assert tries.total() <= 1000


@pytest.mark.parametrize(("simulations", "best"), [(6, 0), (600, 1)])
def test_evidence_outweighs_a_head_start(simulations, best):
    assert run([0, 0.1], [1, 0], simulations, noise=0)[0] == best


@pytest.mark.parametrize("number", [1.0, 1.0001, 2.0, 144.0, 1e7])
def test_the_square_root(number):
    assert tree.square_root(number) == pytest.approx(math.sqrt(number))
