"""The flamer: its shots, and its last resort. `bursts` has the choices that follow a shot."""

from hulkcore.kernels.layout import Square
from hulkcore.rules import (
    actions,
    agenda,
    bursts,
    casualties,
    doors,
    fire,
    log,
    markers,
    objects,
    refusals,
    roster,
    squares,
    state,
)
from hulkcore.rules.events import Happening
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import NO_DOOR, Action, Cause, Kind, Outcome, Spread, Step


def judge_shot(g: state.Game, shooter: state.Piece, action: Action) -> Verdict:
    square = actions.square(action)
    if shooter.ammo == 0:
        return refusals.refuse(Refusal.NO_AMMO)
    fills_sections = roster.profile(g, shooter).gun.spread == Spread.SECTION
    if fills_sections and squares.section(g, square) == squares.section(g, shooter.at):
        return refusals.refuse(Refusal.OWN_SECTION)
    aim = bursts.judge_aim(g, shooter, square)
    return aim if aim < 0 else roster.listed_cost(g, shooter, Kind.FLAME)


def shoot(g: state.Game, shooter: state.Piece, action: Action, outcome: Outcome) -> None:
    square = actions.square(action)
    spread = roster.profile(g, shooter).gun.spread
    g.flamed_from_areas |= g.mission.areas_at[shooter.at]
    bursts.use_fuel(g, shooter, square)
    if spread == Spread.SECTION:
        fire.start(g, square, True)
    elif spread == Spread.CHAIN:
        bursts.add_to_chain(g, shooter, square)
    elif spread == Spread.SQUARE:
        bursts.drop_first(g, shooter, square, markers.NO_CORNER)
    else:
        agenda.push(g, Step.TEMPLATE, piece=shooter.slot, square=square)


def judge_self_destruction(g: state.Game, piece: state.Piece, action: Action) -> Verdict:
    if piece.ammo == 0:
        return refusals.refuse(Refusal.NO_AMMO)
    return roster.listed_cost(g, piece, Kind.SELF_DESTRUCT)


def self_destruct(g: state.Game, piece: state.Piece, action: Action, outcome: Outcome) -> None:
    spread = roster.profile(g, piece).gun.spread
    log.note(g, Happening.SELF_DESTRUCTED, piece.slot, at=piece.at)
    if spread == Spread.SECTION:
        _gut_section(g, piece, piece.at)
    elif spread == Spread.TEMPLATE:
        agenda.push(g, Step.TEMPLATE, piece=piece.slot, square=piece.at)
    else:
        bursts.spill(g, piece, markers.NO_CORNER)


def _gut_section(g: state.Game, piece: state.Piece, origin: Square) -> None:
    """Nothing in it is spared, on either side of any door."""
    section = squares.section(g, origin)
    for square in squares.listed(g.board.sections, section):
        if g.mission.door_at[square] != NO_DOOR and doors.can_be_wrecked(g, square):
            doors.wreck(g, square, piece.slot)
    for square in squares.listed(g.board.sections, section):
        fire.light(g, square)
        log.attach_square(g, square)
        if squares.is_occupied(g, square):
            casualties.strike(g, squares.occupant(g, square), Cause.EXPLOSION)
    log.note(g, Happening.FIRE_SPREAD)
    objects.destroy_those_in_fire(g)
