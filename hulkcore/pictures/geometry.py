"""Squares, and the paths that go round them, in the art's units. Paths know nothing of levels."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import NamedTuple

from hulkcore.content import drawing
from hulkcore.kernels import boards

SQUARE = 100
"""Units to a square."""

Point = boards.Point


class Block(NamedTuple):
    """A rectangle of squares."""

    x: int
    y: int
    width: int
    height: int

    def squares(self) -> list[Point]:
        return [(self.x + x, self.y + y) for y in range(self.height) for x in range(self.width)]


def around(squares: Collection[Point]) -> Block:
    xs, ys = ([square[axis] for square in squares] for axis in (0, 1))
    return Block(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)


def point(square: Sequence[int]) -> Point:
    return boards.moved(square)


def ahead(square: Sequence[int], facing: str, steps: int = 1) -> Point:
    across, down = drawing.ahead([0, 0], facing)
    return boards.moved(square, steps * across, steps * down)


def centre(square: Sequence[int]) -> Point:
    return square[0] * SQUARE + SQUARE // 2, square[1] * SQUARE + SQUARE // 2


def degrees(facing: str | None) -> int:
    """The art faces north."""
    return 90 * drawing.FACINGS.index(facing) if facing else 0


def filled(squares: Iterable[Point]) -> str:
    runs = _runs(sorted((y, x) for x, y in squares))
    return "".join(f"M{x} {y}h{length}v{SQUARE}h{-length}z" for y, x, length in runs)


def outline(squares: Collection[Point]) -> str:
    return edges(squares, lambda _, beyond: beyond not in squares)


def edges(squares: Iterable[Point], is_drawn: Callable[[Point, Point], bool]) -> str:
    """Those between one of the squares and a neighbour, each once."""
    level, upright = set(), set()
    for x, y in squares:
        level |= {(max(y, n), x) for n in (y - 1, y + 1) if is_drawn((x, y), (x, n))}
        upright |= {(max(x, n), y) for n in (x - 1, x + 1) if is_drawn((x, y), (n, y))}
    across = (f"M{x} {y}h{length}" for y, x, length in _runs(sorted(level)))
    down = (f"M{x} {y}v{length}" for x, y, length in _runs(sorted(upright)))
    return "".join((*across, *down))


def _runs(steps: list[tuple[int, int]]) -> list[list[int]]:
    """Each unbroken run of (line, place along it): its line, start and length, in units."""
    runs: list[list[int]] = []
    for line, place in ((line * SQUARE, place * SQUARE) for line, place in steps):
        if runs and runs[-1][0] == line and sum(runs[-1][1:]) == place:
            runs[-1][2] += SQUARE
        else:
            runs.append([line, place, SQUARE])
    return runs
