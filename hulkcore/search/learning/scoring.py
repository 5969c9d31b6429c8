"""What learners are told of a game's course: how it ended, and a potential for shaping rewards."""

from typing import Final

from hulkcore.kernels.flat import Array
from hulkcore.kernels.layout import NOWHERE
from hulkcore.kernels.records import Record, Short
from hulkcore.rules import native, roster, state
from hulkcore.rules.terms import Side

ONE: Final = 10000
"""Potentials are whole numbers, in which this stands for 1."""


class Course(Record):
    """What the Marines of one mission have to do."""

    marine_count: int  # at the start, and at least 1
    runner_count: int  # likewise
    escape_counts: bool
    runs: Array[bool]  # by profile
    nearness: Array[Short]  # by square: ONE at a goal, and 0 at the furthest from any


@native.exported
def is_truncated(g: state.Game) -> bool:
    """Whether the turn limit, which is the last ending, has cut the game short."""
    limit = g.mission.endings[len(g.mission.endings) - 1]
    is_due = g.turn_over and g.turn >= g.mission.conditions[limit.first_condition].goal
    return g.over and is_due and g.winner == limit.winner and g.reason == limit.reason


@native.exported
def potential(g: state.Game, course: Course) -> int:
    """The Marines', from -ONE to ONE, out of public facts. The terms are house values.

    It is 0 at a true end, so that shaping adds the same to the return of every policy.
    """
    if g.over and not is_truncated(g):
        return 0
    kills = g.forces[Side.STEALERS].losses
    losses = min(g.forces[Side.MARINES].losses, course.marine_count)
    fighting = ONE * kills // (kills + course.marine_count) - ONE * losses // course.marine_count
    nearness = ONE * g.forces[Side.MARINES].escaped if course.escape_counts else 0
    for piece in roster.of_side(g, Side.MARINES):
        if piece.at != NOWHERE and course.runs[piece.profile]:
            nearness += course.nearness[piece.at]
    return (fighting + min(nearness // course.runner_count, ONE)) // 2
