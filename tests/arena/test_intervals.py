"""The intervals of scores, against SciPy and against Tango's published formula."""

import itertools
import math

import pytest
from scipy import optimize, stats

from hulkcore.arena import intervals

Z = stats.norm.ppf(0.975)


@pytest.mark.parametrize(("wins", "games"), [(0, 1), (0, 20), (1, 2), (7, 20), (78, 120), (40, 40)])
def test_for_single_games_it_is_wilsons(wins, games):
    expected = stats.binomtest(wins, games).proportion_ci(method="wilson")
    found = intervals.of_mean([1.0] * wins + [0.0] * (games - wins))
    assert found == pytest.approx(tuple(expected), abs=1e-6)


def tango(won, split, lost):
    """His interval is for the difference won - lost, as a share of the pairs."""
    pairs = won + split + lost

    def statistic(difference):
        b = -won - lost + (2 * pairs - won + lost) * difference
        c = -lost * difference * (1 - difference)
        losing = (math.sqrt(b * b - 8 * pairs * c) - b) / (4 * pairs)
        variance = pairs * (2 * losing + difference * (1 - difference))
        return (won - lost - pairs * difference) / math.sqrt(variance)

    seen = (won - lost) / pairs
    low = optimize.brentq(lambda each: statistic(each) - Z, -1 + 1e-9, seen - 1e-9)
    high = optimize.brentq(lambda each: statistic(each) + Z, seen + 1e-9, 1 - 1e-9)
    return (1 + low) / 2, (1 + high) / 2


def of_pairs(won, split, lost):
    return intervals.of_mean([1.0] * won + [0.5] * split + [0.0] * lost)


@pytest.mark.parametrize("pairs", [(25, 28, 7), (3, 0, 2), (0, 10, 0), (4, 6, 0), (0, 1, 9)])
def test_for_pairs_it_is_tangos(pairs):
    assert of_pairs(*pairs) == pytest.approx(tango(*pairs), abs=1e-6)


@pytest.mark.parametrize("chances", [(0.4, 0.5, 0.1), (0.05, 0.9, 0.05), (0.8, 0.15, 0.05)])
def test_it_holds_the_true_score_about_95_times_in_100(chances):
    pairs, truth, held = 12, chances[0] + chances[1] / 2, 0.0
    for won, split in itertools.product(range(pairs + 1), repeat=2):
        if (lost := pairs - won - split) >= 0:
            low, high = of_pairs(won, split, lost)
            held += stats.multinomial.pmf([won, split, lost], pairs, chances) * (low < truth < high)
    assert held > 0.93


def test_with_draws_and_many_pairs_it_nears_the_normal_one():
    scores = [0.0] * 300 + [0.25] * 500 + [0.5] * 2000 + [0.75] * 900 + [1.0] * 1300
    expected = stats.norm.interval(0.95, stats.tmean(scores), stats.sem(scores))
    assert intervals.of_mean(scores) == pytest.approx(expected, abs=2e-4)
