"""Ordnance that strikes a section as far as its closed doors, and those doors too.

Aimed at a closed door, it bursts on that door and reaches nothing else.
"""

from hulkcore.kernels import flames, grid
from hulkcore.kernels.layout import FACINGS, NOWHERE, REACHED, Square
from hulkcore.rules import (
    charts,
    fire,
    fixtures,
    ground,
    levels,
    malfunctions,
    refusals,
    squares,
    state,
    strikes,
    tables,
    traits,
)
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import NO_FEATURE, Target


def judge(g: state.Game, shooter: state.Piece, weapon: tables.Gun, square: Square) -> Verdict:
    if squares.section(g, square) == squares.section(g, shooter.at):
        return refusals.refuse(Refusal.OWN_SECTION)
    is_door = squares.has_closed_door(g, square)
    if is_door and not strikes.can_strike(g, weapon, square):
        return refusals.refuse(Refusal.DOOR_IN_THE_WAY)
    is_through_a_hole = levels.are_apart(g, shooter.at, square)
    is_tossed = weapon.thrown and not is_through_a_hole
    if is_tossed and not squares.do_sections_meet(g, shooter.at, square):
        return refusals.refuse(Refusal.NOT_ADJACENT)
    if weapon.dice > 0 and not is_door and traits.would_hit_a_friend(g, shooter, square):
        return refusals.refuse(Refusal.FRIEND_IN_THE_WAY)
    return refusals.FREE


def run(g: state.Game, frame: state.Frame) -> None:
    """The square that was aimed at has had its roll. `frame.remaining` is the weapon."""
    weapon = g.mission.ordnance[frame.remaining]
    section = squares.section(g, frame.square)
    flames.spread(g.board, g.floor, frame.square)
    for square in squares.listed(g.board.sections, section):
        if (
            square != frame.square
            and strikes.can_strike(g, weapon, square)
            and _is_exposed(g, square)
        ):
            needed = strikes.needed_at(g, g.pieces[frame.piece], weapon, square)
            malfunctions.blast(g, g.pieces[frame.piece], square, needed)
    against_doors = charts.score(weapon, Target.DOOR)
    for square in squares.listed(g.board.sections, section):
        if squares.was_reached(g, square) and against_doors != charts.HARMLESS:
            fixtures.blast(g, square)
    struck = fixtures.target_at(g, frame.square)
    if struck != NO_FEATURE and not squares.is_occupied(g, frame.square):
        fixtures.unmark(g, struck, ground.BLASTED)
    fixtures.settle(g, ground.BLASTED, frame.piece, against_doors)
    fire.spread_in_section(g, frame.square)


def _is_exposed(g: state.Game, square: Square) -> bool:
    """Reached by the blast, or a closed door that shares an edge with a square that is."""
    for facing in range(FACINGS if squares.has_closed_door(g, square) else 0):
        beside = grid.neighbour(g.board, square, 2 * facing)
        if beside != NOWHERE and g.floor.cells[beside] & REACHED != 0:
            return True
    return g.floor.cells[square] & REACHED != 0
