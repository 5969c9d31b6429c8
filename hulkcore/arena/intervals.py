"""A 95% interval for the mean of independent numbers from 0 to 1, such as pairs' scores.

It holds the means that a score test accepts. For wins and losses that is Wilson's interval, and
for pairs of them it is Tango's. Unlike mean ± 1.96 standard errors, it keeps a width when every
pair ends alike.
"""

import functools
import statistics
from collections import Counter
from collections.abc import Callable, Sequence

Z = statistics.NormalDist().inv_cdf(0.975)

_HALVINGS = 32


def of_mean(samples: Sequence[float]) -> tuple[float, float]:
    return _of_sorted(tuple(sorted(Counter(samples).items())))


@functools.lru_cache(maxsize=1024)  # the cells of a large report are much alike
def _of_sorted(counts: tuple[tuple[float, int], ...]) -> tuple[float, float]:
    return _lowest(Counter(dict(counts))), 1 - _lowest(Counter({1 - x: n for x, n in counts}))


def _lowest(counts: Counter[float]) -> float:
    def excess(mean: float, tilt: float = 0) -> float:
        return sum(n * (x - mean) / (1 + tilt * (x - mean)) for x, n in counts.items())

    def is_rejected(mean: float) -> bool:
        # The likeliest distribution with this mean weighs each sample by 1 / (1 + tilt (x - mean)),
        # and its variance is the samples' mean excess divided by the tilt.
        tilt = _boundary(lambda tilt: excess(mean, tilt) > 0, 1 / mean)
        return excess(mean) * tilt > Z * Z

    observed = excess(0) / counts.total()
    return _boundary(is_rejected, observed) if observed else 0.0


def _boundary(holds: Callable[[float], bool], high: float) -> float:
    """Where, from 0 to `high`, it stops holding."""
    low = 0.0
    for _ in range(_HALVINGS):
        middle = (low + high) / 2
        low, high = (middle, high) if holds(middle) else (low, middle)
    return (low + high) / 2
