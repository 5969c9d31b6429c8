"""What each power is aimed at, and whether it gets there: by sight, blind or free."""

from typing import Final, NamedTuple

from hulkcore.kernels import grid, paths
from hulkcore.kernels.layout import CLOSED_DOOR, MAX_SQUARES, NO_PATH, NOWHERE, OBSTACLE, Square
from hulkcore.rules import ground, levels, refusals, roster, squares, state, vision
from hulkcore.rules.psychic import warp
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import Area, Power, Targeting

WALLED: Final = CLOSED_DOOR | OBSTACLE


class Reach(NamedTuple):
    area: Area


REACHES: Final = {
    Power.MIASMA: Reach(Area.SECTION),
    Power.VORTEX: Reach(Area.SECTION),
    Power.HELLFIRE: Reach(Area.SECTION),
    Power.JINX: Reach(Area.SECTION),
    Power.STASIS: Reach(Area.SECTION),
    Power.WARP_TIME: Reach(Area.SECTION),
    Power.CONTROL: Reach(Area.MODEL),
    Power.SCAN: Reach(Area.SECTION),
    Power.SMITE: Reach(Area.SECTION),
    Power.LIGHTNING_ARC: Reach(Area.MODEL),
    Power.ASSAIL: Reach(Area.MODEL),
    Power.BLAST: Reach(Area.FEATURE),
    Power.SWITCH: Reach(Area.DOOR),
    Power.TELEPORT: Reach(Area.SQUARE),
    Power.SPEED: Reach(Area.SELF),
    Power.PRESCIENCE: Reach(Area.SELF),
    Power.AURA: Reach(Area.SELF),
}


def range_of(g: state.Game, power: Power) -> int:
    limit = g.mission.spells[power].range
    return limit if limit > 0 else MAX_SQUARES


def judge(g: state.Game, caster: state.Piece, power: Power, square: Square) -> Verdict:
    if warp.is_in_miasma(g, square):
        return refusals.refuse(Refusal.MIASMA)
    if warp.is_frozen(g, square):
        return refusals.refuse(Refusal.STASIS)
    reach = range_of(g, power)
    targeting = g.mission.spells[power].targeting
    if targeting == Targeting.SIGHT:
        if square != caster.at and not vision.sees(g, caster, square):
            return refusals.refuse(Refusal.OUT_OF_SIGHT)
        return vision.judge_range(g, caster.at, square, reach)
    is_free = targeting == Targeting.FREE
    if is_free and reach == MAX_SQUARES and not _may_be_cut_off(g, caster.at, square):
        return refusals.FREE
    if is_beyond(g, caster.at, square, reach):
        return vision.judge_range(g, caster.at, square, reach)
    veils = warp.LEACHING if is_free else warp.OPAQUE
    steps = route(g, caster.at, square, reach, 0 if is_free else WALLED, veils)
    if steps == NO_PATH:
        return refusals.refuse(Refusal.NO_ROUTE)
    return refusals.refuse(Refusal.OUT_OF_RANGE, steps, reach) if steps > reach else refusals.FREE


def _may_be_cut_off(g: state.Game, origin: Square, square: Square) -> bool:
    """Where there is no route at all, a Miasma cannot lie across it."""
    if not warp.is_anywhere(g, Power.MIASMA):
        return False
    return route(g, origin, square, MAX_SQUARES, 0, 0) != NO_PATH


def is_beyond(g: state.Game, origin: Square, square: Square, reach: int) -> bool:
    """Too far for any route. A hole is one step, though range counts more for a level."""
    return grid.distance(g.board, origin, square) > reach + int(levels.are_apart(g, origin, square))


def route(
    g: state.Game, origin: Square, square: Square, radius: int, solid: int, veils: int
) -> int:
    """Its steps, or NO_PATH. It reaches another level through one hole."""
    if not levels.are_apart(g, origin, square):
        return paths.length(g.board, g.floor, g.barriers, origin, square, radius, solid, veils)
    shortest = NO_PATH
    for number in range(len(g.ground)):
        upper = Square(number)
        if not ground.has(g, upper, ground.HOLE) or g.board.below[upper] == NOWHERE:
            continue
        is_descent = not levels.are_apart(g, origin, upper)
        near = upper if is_descent else g.board.below[upper]
        far = g.board.below[upper] if is_descent else upper
        before = _leg(g, origin, near, radius, solid, veils)
        after = NO_PATH if before == NO_PATH else _leg(g, square, far, radius, solid, veils)
        if after != NO_PATH and (shortest == NO_PATH or before + 1 + after < shortest):
            shortest = before + 1 + after
    return shortest


def _leg(g: state.Game, end: Square, hole: Square, radius: int, solid: int, veils: int) -> int:
    """From one end of a route to a hole, which it must then pass."""
    is_veiled = warp.has(g, hole, veils) and squares.section(g, hole) != squares.section(g, end)
    is_filled = hole != end and g.floor.cells[hole] & solid != 0
    if is_veiled or is_filled or levels.are_apart(g, end, hole):
        return NO_PATH
    return paths.length(g.board, g.floor, g.barriers, end, hole, radius, solid, veils)


def judge_section(g: state.Game, caster: state.Piece, square: Square) -> Verdict:
    if warp.marker_at(g, square) != Power.NONE:
        return refusals.refuse(Refusal.SECTION_MARKED)
    if squares.has_closed_door(g, square):
        return refusals.refuse(Refusal.DOOR_IN_THE_WAY)
    return refusals.FREE


def judge_model(g: state.Game, caster: state.Piece, square: Square) -> Verdict:
    """Any other model, or an enemy's blip."""
    if square == caster.at or not squares.is_occupied(g, square):
        return refusals.refuse(Refusal.NO_TARGET)
    target = squares.occupant(g, square)
    if roster.is_blip(g, target) and target.side == caster.side:
        return refusals.refuse(Refusal.NO_TARGET)
    return refusals.refuse(Refusal.IMMUNE) if roster.profile(g, target).machine else refusals.FREE


def judge_enemy(g: state.Game, caster: state.Piece, square: Square) -> Verdict:
    if not squares.holds_a_foe_of(g, caster, square):
        return refusals.refuse(Refusal.NO_ENEMY)
    return judge_model(g, caster, square)


def judge_self(g: state.Game, caster: state.Piece, square: Square) -> Verdict:
    return refusals.FREE if square == caster.at else refusals.refuse(Refusal.WRONG_SQUARE)


def is_in_section(g: state.Game, piece: state.Piece, square: Square) -> bool:
    return piece.at != NOWHERE and squares.section(g, piece.at) == squares.section(g, square)
