"""A move, which is what the search chooses among: a piece's walk and the deed that ends it.

A move is one int. An answer to a question is a move with no walk.
"""

from typing import Final

from hulkcore.kernels.flat import Array
from hulkcore.kernels.records import Long, Record
from hulkcore.rules import native
from hulkcore.rules.terms import NO_PIECE, Action, Slot
from hulkcore.search.mcts.atlas import NO_POSE

NO_ACTION: Final = Action(-1)
WORST: Final = -(1 << 30)

_DEED_MASK: Final = (1 << 31) - 1
_PIECE_SHIFT: Final = 32
_PIECE_MASK: Final = 255
_POSE_SHIFT: Final = 40
_POSE_MASK: Final = (1 << 16) - 1
_ROUND_SHIFT: Final = 56


class Proposal(Record):
    move: Long
    score: int


class Options(Record):
    """The best `limit` moves that were offered, best first."""

    limit: int
    count: int
    round: int  # of the marines' phase, which the moves that come are marked with
    best: Array[Proposal]


def make(slot: Slot, pose: int, last: Action) -> int:
    return (pose + 1) << _POSE_SHIFT | slot << _PIECE_SHIFT | last + 1


@native.exported
def answer(action: Action) -> int:
    return make(NO_PIECE, NO_POSE, action)


def piece(move: int) -> Slot:
    return Slot(move >> _PIECE_SHIFT & _PIECE_MASK)


def destination(move: int) -> int:
    return (move >> _POSE_SHIFT & _POSE_MASK) - 1


def round_of(move: int) -> int:
    return move >> _ROUND_SHIFT


def is_same(move: int, other: int) -> bool:
    """Whatever their rounds."""
    return (move ^ other) & (1 << _ROUND_SHIFT) - 1 == 0


def deed(move: int) -> Action:
    return Action((move & _DEED_MASK) - 1)


def reset(out: Options, limit: int) -> None:
    out.limit = limit
    out.count = 0
    out.round = 0


def offer(out: Options, move: int, score: int) -> None:
    """Of equals, the first stays ahead."""
    score = max(score, WORST)
    if out.count < out.limit:
        out.count += 1
    elif score <= out.best[out.count - 1].score:
        return
    place = out.count - 1
    while place > 0 and out.best[place - 1].score < score:
        out.best[place].move = out.best[place - 1].move
        out.best[place].score = out.best[place - 1].score
        place -= 1
    out.best[place].move = move | out.round << _ROUND_SHIFT
    out.best[place].score = score
