"""Ratings, against closed forms, SciPy's optimiser, and bots whose strength is known."""

import itertools
import math
import random

import numpy as np
import pytest
from scipy import optimize, special

from hulkcore.arena import ratings

ELO = 400 / math.log(10)
Z = special.ndtri(0.975)

SWEPT, SPLIT, LOST = (((0, 1, a), (1, 0, b)) for a, b in [(1.0, 0.0), (0.0, 0.0), (0.0, 1.0)])


@pytest.mark.parametrize(("swept", "split"), [(10, 0), (4, 26), (0, 10), (1, 0)])
def test_two_bots_get_the_log_odds_with_half_a_game_added_to_each(swept, split):
    games = 2 * (swept + split)
    share = (2 * swept + split + 0.5) / (games + 1)
    rating, margin = ELO * special.logit(share), ELO * Z / math.sqrt(games * share * (1 - share))
    first, last = ratings.fit(2, [SWEPT] * swept + [SPLIT] * split)
    assert first == pytest.approx((rating, rating - margin, rating + margin), abs=1e-4)
    assert last == (0, 0, 0)


def test_games_that_always_go_the_same_way_as_their_pair_count_as_one():
    _, low, high = ratings.fit(2, [SWEPT, LOST] * 200)[0]
    of_400_games = ELO * Z / math.sqrt(400 / 4)
    assert (low, high) == pytest.approx((-of_400_games, of_400_games), rel=0.01)


def played(elos, seeds, rng, luck_of_the_seed=0.0):
    """So often, a game goes by one number that is drawn for the whole seed."""
    blocks = []
    for _ in range(seeds):
        shared, block = rng.random(), []
        for a, b in itertools.permutations(range(len(elos)), 2):
            luck = rng.random() if rng.random() >= luck_of_the_seed else abs((a > b) - shared)
            block.append((a, b, float(luck < special.expit((elos[a] - elos[b]) / ELO))))
        blocks.append(tuple(block))
    return blocks


@pytest.mark.parametrize("luck_of_the_seed", [0.0, 0.8])
def test_four_bots_agree_with_a_general_optimiser(luck_of_the_seed):
    blocks = played([500, 150, -100, 0], 15, random.Random(1), luck_of_the_seed)
    a, b, scores = np.array(blocks).reshape(-1, 3).T
    design = (np.eye(4)[a.astype(int)] - np.eye(4)[b.astype(int)])[:, :3]

    def information(strengths):
        chance = special.expit(design @ strengths)
        return design.T * (chance * (1 - chance)) @ design

    def cost(strengths):
        lead = design @ strengths
        likelihood = scores @ special.log_expit(lead) + (1 - scores) @ special.log_expit(-lead)
        return -likelihood - np.linalg.slogdet(information(strengths))[1] / 2

    best = optimize.minimize(cost, np.zeros(3)).x
    bread = np.linalg.inv(information(best))
    by_game = design * (scores - special.expit(design @ best))[:, None]
    meat = 15 * np.cov(by_game.reshape(15, -1, 3).sum(axis=1).T)
    margin = Z * np.sqrt(np.maximum(bread.diagonal(), (bread @ meat @ bread).diagonal()))
    expected = ELO * np.column_stack([best, best - margin, best + margin])
    assert np.array(ratings.fit(4, blocks)[:3]) == pytest.approx(expected, abs=0.05)


@pytest.mark.parametrize("elos", [(100, 0), (700, 300, 0)])
def test_the_interval_holds_the_true_rating_about_95_times_in_100(elos):
    rng = random.Random(2)
    fits = [ratings.fit(len(elos), played(elos, 20, rng, 0.5))[0] for _ in range(200)]
    assert 182 <= sum(low < elos[0] < high for _, low, high in fits) <= 198


def test_bots_that_each_beat_all_below_them_are_rated_in_order():
    block = tuple((a, b, float(a < b)) for a, b in itertools.permutations(range(16), 2))
    found = [rating for rating, _, _ in ratings.fit(16, [block] * 400)]
    assert all(math.inf > higher > lower for higher, lower in itertools.pairwise(found))
