"""`fire`: a shot of a grenade, a launcher or one of a gun's other modes, named by the action."""

from hulkcore.kernels import grid
from hulkcore.kernels.layout import Square
from hulkcore.rules import (
    actions,
    agenda,
    gunnery,
    log,
    malfunctions,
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
    if weapon.effect != Effect.SECTION:
        if not gunnery.is_target(g, shooter, square):
            return refusals.refuse(Refusal.NO_TARGET)
        harm = gunnery.judge_harm(g, weapon, square)
        if harm < 0:
            return harm
    aim = vision.judge_aim(g, shooter, square, weapon.range)
    if aim < 0:
        return aim
    distance = grid.distance(g.board, shooter.at, square)
    if distance < weapon.min_range:
        return refusals.refuse(Refusal.TOO_CLOSE, weapon.min_range, distance)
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
    if not strikes.can_strike(g, weapon, square):
        return Outcome.FAILURE
    return strikes.roll(g, shooter, weapon, square, _is_worn(g, shooter, weapon))


def odds(g: state.Game, shooter: state.Piece, action: Action, outcome: Outcome) -> float:
    weapon = weapon_of(g, action)
    if not strikes.can_strike(g, weapon, actions.square(action)):
        return rolls.hit_or_miss(0.0, outcome)
    return strikes.odds(g, weapon, actions.square(action), _is_worn(g, shooter, weapon), outcome)


def resolve(g: state.Game, shooter: state.Piece, action: Action, outcome: Outcome) -> None:
    weapon = weapon_of(g, action)
    square = actions.square(action)
    setting = actions.number(action) + sweeps.WORN * int(_is_worn(g, shooter, weapon))
    _spend(g, shooter, weapon)
    if weapon.effect == Effect.ARC:
        sweeps.settle(g, shooter, square, setting, outcome)
        return
    fills_section = weapon.effect == Effect.SECTION and not squares.has_closed_door(g, square)
    strikes.resolve(g, shooter, square, outcome)
    if fills_section and weapon.dice > 0:
        number = actions.number(action)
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
