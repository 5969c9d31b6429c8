"""The records that the kernels work on."""

from enum import auto
from typing import Final, NewType

from hulkcore.kernels.flat import Array
from hulkcore.kernels.records import Long, Record, Shared, Short, Term, UnsignedByte, Word

Square = NewType("Square", Short)
"""A floor square's number. Squares are numbered by level, then y, then x."""

Section = NewType("Section", Short)

NOWHERE: Final = Square(-1)
MAX_SQUARES: Final = 2000
LEVEL_RANGE: Final = 2
"""What each level adds to a range. A house value, above 1 so that no two levels seem adjacent."""

DIRECTIONS: Final = 8
"""Directions go clockwise from north, so a facing's direction is twice its number."""
NOT_ADJACENT: Final = -1
NO_PATH: Final = -1
FACINGS: Final = 4

# What stands in a square: the bits of `Floor.cells`.
PIECE: Final = 1
CLOSED_DOOR: Final = 2
FIRE: Final = 4
REACHED: Final = 8
"""Set by `flames.spread` for its caller to read and clear."""
MARINE_SMOKE: Final = 16
"""Laid in a turn of the Marines. It blocks sight and nothing else."""
STEALER_SMOKE: Final = 32
SMOKE: Final = 48
OBSTACLE: Final = 64
"""It blocks sight even when it is unseen, and fire spreads past it."""
VEIL: Final = 128
"""A psychic marker that blocks sight."""


class Facing(Term):
    NORTH = auto()
    EAST = auto()
    SOUTH = auto()
    WEST = auto()
    NONE = -1


class Tile(Record):
    x: Short
    y: Short
    section: Section
    level: Short


class SquareLists(Record):
    """List number `key` is `squares[starts[key]:starts[key + 1]]`."""

    starts: Array[int]
    squares: Array[Square]


class SquareSet(Record):
    words: Array[Word]


class Board(Record):
    """What never changes about a board."""

    adjacent: Shared[SquareLists]  # by square
    sections: Shared[SquareLists]  # by section
    arcs: Shared[SquareLists]  # by square * FACINGS + facing, on an empty board
    tiles: Array[Tile]
    neighbours: Array[Square]  # by square * DIRECTIONS + direction
    above: Array[Square]  # by square: the floor square straight above it, or NOWHERE
    below: Array[Square]
    lines: Array[Word]  # for each square, the set of those that no wall hides from it
    set_words: int
    only_the_seen_block: bool  # a piece that the viewer cannot see hides nothing from him


class Floor(Record):
    cells: Array[UnsignedByte]


TALLY_STRIDE: Final = 4


class Tally(Record):
    """Runs of numbers, end to end from 0. `stops` has room for a stride more than `count`."""

    count: Long
    total: Long
    stops: Array[int]  # one past each run's last number


class Dice(Record):
    key: Word
