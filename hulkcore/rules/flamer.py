"""The flamer: its shots, and its last resort."""

from hulkcore.rules import (
    actions,
    casualties,
    doors,
    fire,
    log,
    objects,
    refusals,
    roster,
    squares,
    state,
    vision,
)
from hulkcore.rules.events import Happening
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import NO_DOOR, Action, Cause, DoorState, Kind, Outcome


def judge_shot(g: state.Game, shooter: state.Piece, action: Action) -> Verdict:
    square = actions.square(action)
    if shooter.ammo == 0:
        return refusals.refuse(Refusal.NO_AMMO)
    if squares.section(g, square) == squares.section(g, shooter.at):
        return refusals.refuse(Refusal.OWN_SECTION)
    if squares.has_closed_door(g, square):
        return refusals.refuse(Refusal.DOOR_IN_THE_WAY)
    aim = vision.judge_aim(g, shooter, square, roster.profile(g, shooter).gun.range)
    return aim if aim < 0 else roster.listed_cost(g, shooter, Kind.FLAME)


def shoot(g: state.Game, shooter: state.Piece, action: Action, outcome: Outcome) -> None:
    square = actions.square(action)
    shooter.ammo -= 1
    g.flamed_from_areas |= g.mission.areas_at[shooter.at]
    log.note(g, Happening.FLAMED, shooter.slot, origin=shooter.at, at=square, amount=shooter.ammo)
    fire.start(g, square, True)


def judge_self_destruction(g: state.Game, piece: state.Piece, action: Action) -> Verdict:
    if piece.ammo == 0:
        return refusals.refuse(Refusal.NO_AMMO)
    return roster.listed_cost(g, piece, Kind.SELF_DESTRUCT)


def self_destruct(g: state.Game, piece: state.Piece, action: Action, outcome: Outcome) -> None:
    """Nothing in the section is spared, on either side of any door."""
    section = squares.section(g, piece.at)
    log.note(g, Happening.SELF_DESTRUCTED, piece.slot, at=piece.at)
    for square in squares.listed(g.board.sections, section):
        door = g.mission.door_at[square]
        if door != NO_DOOR and g.doors[door] != DoorState.DESTROYED:
            doors.wreck(g, square, piece.slot)
    for square in squares.listed(g.board.sections, section):
        fire.light(g, square)
        log.attach_square(g, square)
        if squares.is_occupied(g, square):
            casualties.strike(g, squares.occupant(g, square), Cause.EXPLOSION)
    log.note(g, Happening.FIRE_SPREAD)
    objects.destroy_those_in_fire(g)
