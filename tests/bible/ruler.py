"""Lines of sight from 0,0, worked out as with a ruler on the board."""

import functools
import itertools
from fractions import Fraction


def crossed(x, y):
    """The squares between 0,0 and x,y whose insides the line crosses, and the corners it meets."""
    cuts = sorted({Fraction(2 * n + 1, 2 * abs(d)) for d in (x, y) for n in range(abs(d))})
    stops = [Fraction(0), *cuts, Fraction(1)]
    path = [(round(x * (a + b) / 2), round(y * (a + b) / 2)) for a, b in itertools.pairwise(stops)]
    corners = [
        ((a[0], b[1]), (b[0], a[1]))
        for a, b in itertools.pairwise(path)
        if a[0] != b[0] and a[1] != b[1]
    ]
    return path[1:-1], corners


def seen_from_the_origin(walls, models):
    @functools.cache
    def is_seen(square):
        path, corners = crossed(*square)
        return not any(map(blocks, path)) and not any(all(map(blocks, two)) for two in corners)

    def blocks(square):
        return square in walls or (square in models and is_seen(square))

    return is_seen
