"""The box's tile shapes, and each way that one can be joined to an open end.

A square is the complex number x + yj and a direction is one step, so `* 1j` is a right turn.
"""

import functools
from dataclasses import dataclass
from typing import NamedTuple

from hulkcore.generator import recipes

NORTH, EAST, SOUTH, WEST = WAYS = (-1j, 1 + 0j, 1j, -1 + 0j)

_ARROWS = {"^": NORTH, ">": EAST, "v": SOUTH, "<": WEST}
_AROUND = [complex(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]


class End(NamedTuple):
    """A tile's square, and the way in which it is open."""

    at: complex
    way: complex

    def onward(self, steps: int) -> "End":
        return End(self.at + steps * self.way, self.way)


@dataclass(frozen=True, eq=False)
class Shape:
    kind: str
    count: int
    squares: tuple[complex, ...]
    ends: tuple[End, ...]


class Tile(NamedTuple):
    shape: Shape
    squares: tuple[complex, ...]
    ends: tuple[End, ...]
    """The first is the one by which it was joined on."""
    border: tuple[complex, ...]
    """The squares that touch it, by an edge or a corner."""

    def moved(self, by: complex) -> "Tile":
        return Tile(
            self.shape,
            tuple([square + by for square in self.squares]),
            tuple([End(at + by, way) for at, way in self.ends]),
            tuple([square + by for square in self.border]),
        )


@functools.cache
def box() -> tuple[Shape, ...]:
    return tuple(_shape(**each) for each in recipes.read("tiles")["tiles"])


def _shape(kind: str, count: int, drawing: list[str]) -> Shape:
    marks = {
        complex(x, y): mark
        for y, row in enumerate(drawing)
        for x, mark in enumerate(row)
        if mark != "."
    }
    ends = tuple(End(at, _ARROWS[mark]) for at, mark in marks.items() if mark in _ARROWS)
    return Shape(kind, count, tuple(marks), ends)


@functools.cache
def fittings(shape: Shape, way: complex) -> tuple[Tile, ...]:
    """The shape joined by each of its ends to an end at 0 that is open this way."""
    return tuple(_fitting(shape, joint, way) for joint in shape.ends)


def _fitting(shape: Shape, joint: End, way: complex) -> Tile:
    turn = -way * joint.way.conjugate()
    squares = tuple((square - joint.at) * turn + way for square in shape.squares)
    ends = (joint, *(end for end in shape.ends if end != joint))
    near = dict.fromkeys(square + step for square in squares for step in _AROUND)
    return Tile(
        shape,
        squares,
        tuple(End((end.at - joint.at) * turn + way, end.way * turn) for end in ends),
        tuple(square for square in near if square not in squares),
    )


def joined(shape: Shape, end: End) -> Tile:
    """For a shape that is alike from every end, as a corridor is."""
    return fittings(shape, end.way)[0].moved(end.at)


def along(offset: complex, way: complex) -> int:
    """How far the offset goes this way."""
    return int((offset * way.conjugate()).real)
