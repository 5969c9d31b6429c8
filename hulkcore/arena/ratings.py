"""Elo ratings: a Bradley-Terry fit with Firth's penalty, which keeps a clean sweep's finite.

The games of a block share a seed, and so may not be independent. Blocks are. An interval rests on
the larger of the model's variance and the one that the blocks show.
"""

import itertools
import math
from collections import Counter, defaultdict
from collections.abc import Iterable

from hulkcore.arena.intervals import Z

Block = tuple[tuple[int, int, float], ...]
"""For each game, two bots' numbers and the first one's score. Every two bots meet in it."""

_Games = dict[tuple[int, int, float], float]
_Matrix = list[list[float]]

_ELO = 400 / math.log(10)
_MOST_STEPS = 500
_SETTLED = 1e-8


def fit(bots: int, played: Iterable[Block]) -> list[tuple[float, float, float]]:
    """Each bot's rating and its 95% interval, with the last bot at 0. It needs a block or more."""
    blocks = Counter(played)
    games: _Games = defaultdict(float)
    for block, times in blocks.items():
        for game in block:
            games[game] += times
    strengths = _strengths(bots, games)
    covariance = _covariance(strengths, games)
    pulls = {block: _pull(covariance, strengths, dict(Counter(block))) for block in blocks}
    found = []
    for bot, strength in enumerate(strengths):
        shown = _variance_of_sum([(pulls[block][bot], times) for block, times in blocks.items()])
        margin = Z * math.sqrt(max(covariance[bot][bot], shown))
        found.append((_ELO * strength, _ELO * (strength - margin), _ELO * (strength + margin)))
    return found


def _strengths(bots: int, games: _Games) -> list[float]:
    strengths = [0.0] * bots
    for _ in range(_MOST_STEPS):
        padded = _with_penalty(strengths, games)
        step = _pull(_covariance(strengths, padded), strengths, padded)
        largest = max(map(abs, step))
        strengths = [s + d / max(largest, 1) for s, d in zip(strengths, step, strict=True)]
        if largest < _SETTLED:
            break
    return strengths


def _with_penalty(strengths: list[float], games: _Games) -> _Games:
    """The penalty acts as a part of a drawn game beside each real one: that game's leverage."""
    spread, padded = _covariance(strengths, games), defaultdict(float, games)
    for (a, b, _), times in games.items():
        of_difference = spread[a][a] + spread[b][b] - 2 * spread[a][b]
        padded[a, b, 0.5] += times * _weight(strengths, a, b) * of_difference
    return padded


def _expected(strengths: list[float], a: int, b: int) -> float:
    return 1 / (1 + math.exp(strengths[b] - strengths[a]))


def _weight(strengths: list[float], a: int, b: int) -> float:
    return _expected(strengths, a, b) * _expected(strengths, b, a)


def _pull(covariance: _Matrix, strengths: list[float], games: _Games) -> list[float]:
    """How far these games would move each strength, by what was scored beyond expectation."""
    surprise = [0.0] * len(strengths)
    for (a, b, score), times in games.items():
        beyond = times * (score - _expected(strengths, a, b))
        surprise[a] += beyond
        surprise[b] -= beyond
    return [sum(c * s for c, s in zip(row, surprise, strict=True)) for row in covariance]


def _covariance(strengths: list[float], games: _Games) -> _Matrix:
    """The inverse of the information. The last bot is fixed, so its row and column are zero."""
    information = [[0.0] * len(strengths) for _ in strengths]
    for (a, b, _), times in games.items():
        weight = times * _weight(strengths, a, b)
        for row, column in itertools.product((a, b), repeat=2):
            information[row][column] += weight if row == column else -weight
    free = _inverse([row[:-1] for row in information[:-1]])
    return [*([*row, 0.0] for row in free), [0.0] * len(strengths)]


def _variance_of_sum(samples: list[tuple[float, int]]) -> float:
    """From each value and the times that it came up."""
    count = sum(times for _, times in samples)
    mean = sum(value * times for value, times in samples) / count
    return sum((value - mean) ** 2 * times for value, times in samples) * count / max(count - 1, 1)


def _inverse(matrix: _Matrix) -> _Matrix:
    """Gauss-Jordan, since NumPy is optional. The matrix is positive definite: no pivot is zero."""
    size = len(matrix)
    rows = [row + [float(i == j) for j in range(size)] for i, row in enumerate(matrix)]
    for i in range(size):
        pivot = [value / rows[i][i] for value in rows[i]]
        rows = [[a - row[i] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[i] = pivot
    return [row[size:] for row in rows]
