"""Elo ratings: a Bradley-Terry fit, with intervals from a sandwich estimate over blocks of games.

The games of a block share a seed, and so are not independent. Blocks are.
"""

import itertools
import math
from collections import Counter
from collections.abc import Iterable

from hulkcore.arena.intervals import Z

Block = tuple[tuple[int, int, float], ...]
"""For each game, two bots' numbers and the first one's score."""

_Matrix = list[list[float]]

_ELO = 400 / math.log(10)
_MOST_STEPS = 200
_SETTLED = 1e-9


def fit(bots: int, played: Iterable[Block]) -> list[tuple[float, float, float]]:
    """Each bot's rating and its interval, with the last bot at 0."""
    blocks = Counter(played)
    # A made-up pair won by each bot against each other keeps a clean sweep's rating finite.
    blocks.update(((a, b, 1.0),) * 2 for a, b in itertools.permutations(range(bots), 2))
    games = Counter[tuple[int, int, float]]()
    for block, times in blocks.items():
        for game in block:
            games[game] += times
    strengths = [0.0] * bots
    for _ in range(_MOST_STEPS):
        inverse = _inverse(_information(strengths, games))
        step = _times(inverse, _surprise(strengths, games))
        largest = max(map(abs, step))
        strengths[:-1] = (s + d / max(largest, 1) for s, d in zip(strengths, step, strict=False))
        if largest < _SETTLED:
            break
    variances = [0.0] * bots
    for block, times in blocks.items():
        for bot, pull in enumerate(_times(inverse, _surprise(strengths, Counter(block)))):
            variances[bot] += times * pull * pull
    margins = (Z * math.sqrt(variance) for variance in variances)
    return [
        (_ELO * strength, _ELO * (strength - margin), _ELO * (strength + margin))
        for strength, margin in zip(strengths, margins, strict=True)
    ]


def _expected(strengths: list[float], a: int, b: int) -> float:
    return 1 / (1 + math.exp(strengths[b] - strengths[a]))


def _surprise(strengths: list[float], games: Counter[tuple[int, int, float]]) -> list[float]:
    """What each bot but the last scored beyond its expectation."""
    surprise = [0.0] * len(strengths)
    for (a, b, score), times in games.items():
        beyond = times * (score - _expected(strengths, a, b))
        surprise[a] += beyond
        surprise[b] -= beyond
    return surprise[:-1]


def _information(strengths: list[float], games: Counter[tuple[int, int, float]]) -> _Matrix:
    matrix = [[0.0] * len(strengths) for _ in strengths]
    for (a, b, _), times in games.items():
        expected = _expected(strengths, a, b)
        for row, column in itertools.product((a, b), repeat=2):
            matrix[row][column] += times * expected * (1 - expected) * (1 if row == column else -1)
    return [row[:-1] for row in matrix[:-1]]


def _times(matrix: _Matrix, vector: list[float]) -> list[float]:
    return [sum(a * b for a, b in zip(row, vector, strict=True)) for row in matrix]


def _inverse(matrix: _Matrix) -> _Matrix:
    """Gauss-Jordan, since NumPy is optional. The matrix is positive definite: no pivot is zero."""
    size = len(matrix)
    rows = [row + [float(i == j) for j in range(size)] for i, row in enumerate(matrix)]
    for i in range(size):
        pivot = [value / rows[i][i] for value in rows[i]]
        rows = [[a - row[i] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[i] = pivot
    return [row[size:] for row in rows]
