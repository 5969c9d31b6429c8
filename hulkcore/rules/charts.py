"""A gun's chart: the score that it needs against each class of target."""

from typing import Final

from hulkcore.kernels import grid
from hulkcore.kernels.layout import Square
from hulkcore.rules import bulkheads, fixtures, roster, squares, state, tables
from hulkcore.rules.terms import DIE_FACES, Target

BITS: Final = 3
"""Of each score, the first class lowest."""
HARMLESS: Final = DIE_FACES + 1


def score(gun: tables.Gun, target: Target) -> int:
    return score_in(gun.chart, target)


def score_in(chart: int, target: Target) -> int:
    return chart >> BITS * target & (1 << BITS) - 1


def nearest_class(target: Target) -> Target:
    """The one that stands in for it on a chart that does not have it."""
    if target == Target.ASPECT:
        return Target.POWER_ARMOUR
    if target == Target.HEAVY_ASPECT:
        return Target.TERMINATOR
    return Target.HYBRID if target == Target.LIGHT_ASPECT else target


def class_at(g: state.Game, square: Square) -> Target:
    """Of the piece there, or else of the door. Terrain counts as a door."""
    if squares.is_occupied(g, square):
        return roster.profile(g, squares.occupant(g, square)).target_class
    return class_of_door(g, square)


def class_of_door(g: state.Game, square: Square) -> Target:
    return Target.BULKHEAD if bulkheads.is_closed_at(g, square) else Target.DOOR


def can_harm(g: state.Game, gun: tables.Gun, square: Square) -> bool:
    target = class_at(g, square)
    if gun.deflects and target == Target.DOOR and not squares.has_closed_door(g, square):
        return not fixtures.is_ladder_at(g, square) and score(gun, target) != HARMLESS
    return score(gun, target) != HARMLESS


def aimed_score(
    g: state.Game, gun: tables.Gun, target: Target, origin: Square, square: Square
) -> int:
    """With the penalty of a gun that does less at long range."""
    needed = score(gun, target)
    if gun.harder_beyond >> target & 1 == 0 or needed >= DIE_FACES:
        return needed
    if grid.distance(g.board, origin, square) <= gun.close_range:
        return needed
    return min(needed + 1 + (gun.much_harder_beyond >> target & 1), DIE_FACES)
