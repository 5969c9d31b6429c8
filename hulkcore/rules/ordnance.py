"""`fire`: a shot of a grenade, a launcher or one of a gun's other modes, named by the action."""

from typing import Final

from hulkcore.kernels import grid
from hulkcore.kernels.layout import NOWHERE, Square
from hulkcore.rules import (
    actions,
    agenda,
    ground,
    gunnery,
    jets,
    log,
    malfunctions,
    melting,
    refusals,
    rolls,
    roster,
    smoke,
    splashes,
    squares,
    state,
    strikes,
    sweeps,
    tables,
    vision,
)
from hulkcore.rules.events import Happening
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import Action, Effect, Outcome, Step

STAYS_UP_ON: Final = 3
"""A grenade on a hole."""


def weapon_of(g: state.Game, action: Action) -> tables.Gun:
    return g.mission.ordnance[actions.number(action)]


def judge(g: state.Game, shooter: state.Piece, action: Action) -> Verdict:
    if roster.profile(g, shooter).ordnance >> actions.number(action) & 1 == 0:
        return refusals.refuse(Refusal.UNIT_CANNOT)
    weapon = weapon_of(g, action)
    load = _judge_load(g, shooter, weapon)
    if load < 0:
        return load
    aim = _judge_aim(g, shooter, weapon, actions.square(action))
    if aim < 0:
        return aim
    return (
        refusals.FREE if g.free_shot == shooter.slot and weapon.fires_on_the_move else weapon.cost
    )


def _judge_load(g: state.Game, shooter: state.Piece, weapon: tables.Gun) -> Verdict:
    if weapon.ammo > 0 and roster.kit(g, shooter).grenades == 0:
        return refusals.refuse(Refusal.NO_AMMO)
    if weapon.rounds == 0:
        return refusals.FREE
    if shooter.jammed:
        return refusals.refuse(Refusal.JAMMED)
    return gunnery.judge_load(g, shooter, weapon.rounds)


def _judge_aim(g: state.Game, shooter: state.Piece, weapon: tables.Gun, square: Square) -> Verdict:
    if weapon.effect == Effect.JET:
        return jets.judge(g, shooter, weapon, square)
    if weapon.effect != Effect.SECTION and not weapon.melts:
        if not gunnery.is_target(g, shooter, square):
            return refusals.refuse(Refusal.NO_TARGET)
        harm = gunnery.judge_harm(g, weapon, square)
        if harm < 0:
            return harm
    aim = vision.judge_aim(g, shooter, square, weapon.range)
    if aim < 0:
        return aim
    if weapon.grenade and g.board.tiles[square].level > g.board.tiles[shooter.at].level:
        return refusals.refuse(Refusal.WRONG_LEVEL)
    distance = grid.distance(g.board, shooter.at, square)
    if distance < weapon.min_range:
        return refusals.refuse(Refusal.TOO_CLOSE, weapon.min_range, distance)
    if weapon.melts:
        return melting.judge(g, shooter, square)
    if weapon.effect == Effect.SECTION:
        return splashes.judge(g, shooter, weapon, square)
    return (
        sweeps.judge(g, shooter, weapon, square) if weapon.effect == Effect.ARC else refusals.FREE
    )


def _is_worn(g: state.Game, shooter: state.Piece, weapon: tables.Gun) -> bool:
    return weapon.rounds > 0 and malfunctions.is_worn(g, shooter, weapon.rounds)


def roll(g: state.Game, shooter: state.Piece, action: Action) -> Outcome:
    """For what stands on the square that is aimed at. The rest follow in a step."""
    weapon = weapon_of(g, action)
    square = actions.square(action)
    is_from_gun = weapon.rounds > 0 and roster.profile(g, shooter).gun.ammo > 0
    log.note(
        g,
        Happening.FIRED,
        shooter.slot,
        origin=shooter.at,
        at=square,
        amount=shooter.ammo - weapon.rounds if is_from_gun else roster.kit(g, shooter).grenades - 1,
        against=actions.number(action),
        flag=is_from_gun or weapon.ammo > 0,
    )
    if _is_rolled_later(g, weapon, square):
        return Outcome.PENDING
    return _strike(g, shooter, weapon, square, _is_worn(g, shooter, weapon))


def _is_rolled_later(g: state.Game, weapon: tables.Gun, square: Square) -> bool:
    """Fire has rolls of its own, and a grenade may first drop through a hole."""
    return weapon.effect == Effect.JET or (weapon.grenade and ground.has(g, square, ground.HOLE))


def _strike(
    g: state.Game, shooter: state.Piece, weapon: tables.Gun, square: Square, is_worn: bool
) -> Outcome:
    if not strikes.can_strike(g, weapon, square):
        return Outcome.FAILURE
    return strikes.roll(g, shooter, weapon, square, is_worn)


def odds(g: state.Game, shooter: state.Piece, action: Action, outcome: Outcome) -> float:
    weapon = weapon_of(g, action)
    square = actions.square(action)
    if _is_rolled_later(g, weapon, square):
        return 1.0 if outcome == Outcome.PENDING else 0.0
    if not strikes.can_strike(g, weapon, square):
        return rolls.hit_or_miss(0.0, outcome)
    return strikes.odds(g, shooter, weapon, square, _is_worn(g, shooter, weapon), outcome)


def resolve(g: state.Game, shooter: state.Piece, action: Action, outcome: Outcome) -> None:
    weapon = weapon_of(g, action)
    square = actions.square(action)
    setting = actions.number(action) + sweeps.WORN * int(_is_worn(g, shooter, weapon))
    _spend(g, shooter, weapon)
    if weapon.effect == Effect.ARC:
        sweeps.settle(g, shooter, square, setting, outcome)
    elif weapon.effect == Effect.JET:
        jets.lay(g, shooter, actions.number(action), square, weapon.markers)
    elif outcome == Outcome.PENDING:
        agenda.push(
            g, Step.LOB, piece=shooter.slot, square=square, remaining=actions.number(action)
        )
    else:
        _go_off(g, shooter, actions.number(action), square, outcome)


def run_lob(g: state.Game, frame: state.Frame) -> None:
    """For a grenade on a hole. `frame.remaining` is the weapon."""
    shooter = g.pieces[frame.piece]
    stays = rolls.test(g, STAYS_UP_ON)
    log.note(
        g,
        Happening.GRENADE_ROLLED,
        shooter.slot,
        at=frame.square,
        against=STAYS_UP_ON,
        outcome=stays,
    )
    square = frame.square if stays == Outcome.SUCCESS else g.board.below[frame.square]
    if square != NOWHERE:
        outcome = _strike(g, shooter, g.mission.ordnance[frame.remaining], square, False)
        _go_off(g, shooter, frame.remaining, square, outcome)


def _go_off(
    g: state.Game, shooter: state.Piece, number: int, square: Square, outcome: Outcome
) -> None:
    weapon = g.mission.ordnance[number]
    fills_section = weapon.effect == Effect.SECTION and not squares.has_closed_door(g, square)
    if weapon.melts:
        agenda.push(g, Step.MELT, piece=shooter.slot, square=square)
    strikes.resolve(g, shooter, square, outcome, weapon.vaporises)
    if fills_section and weapon.dice > 0:
        agenda.push(g, Step.SPLASH, piece=shooter.slot, square=square, remaining=number)
    if fills_section and weapon.smoke:
        smoke.lay(g, square)


def _spend(g: state.Game, shooter: state.Piece, weapon: tables.Gun) -> None:
    if weapon.ammo > 0:
        roster.kit(g, shooter).grenades -= 1
    if weapon.rounds > 0:
        gunnery.spend(g, shooter, weapon.rounds)
    if weapon.recharges:
        roster.kit(g, shooter).recharging = gunnery.TURNS_TO_RECHARGE
