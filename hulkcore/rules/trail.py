"""One way for chance to go, chosen by a search that tries them all."""

from enum import auto

from hulkcore.kernels.flat import Array
from hulkcore.kernels.records import Long, Record, Term


class Fork(Term):
    """A kind of draw. Each has a size, and its result is a number from 0 up."""

    EVEN = auto()  # one of so many, all equally likely
    TEST = auto()  # 1 if a die reaches that score
    HAND = auto()  # so many dice, as a `Hand`
    NONE = -1


class Trail(Record):
    meeting: Long  # a hash of where play last stood between the choices and the open fork, or 0
    hashed_bytes: int
    length: int
    used: int
    size: int
    fork: Fork  # the first for which there was no choice
    is_void: bool
    choices: Array[int]
