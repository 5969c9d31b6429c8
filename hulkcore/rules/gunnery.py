"""What every shot shares: its target, its dice, and how many must hit."""

from typing import Final

from hulkcore.kernels.layout import Square
from hulkcore.rules import (
    bulkheads,
    casualties,
    charts,
    doors,
    hands,
    refusals,
    rolls,
    roster,
    squares,
    state,
    tables,
)
from hulkcore.rules.hands import Hand
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import DIE_FACES, Cause, Outcome, Side

TURNS_TO_RECHARGE: Final = 2


def is_target(g: state.Game, attacker: state.Piece, square: Square) -> bool:
    """An enemy model or a closed door."""
    if not squares.is_occupied(g, square):
        return squares.has_closed_door(g, square)
    occupant = squares.occupant(g, square)
    return occupant.side != attacker.side and not roster.is_blip(g, occupant)


def judge_harm(g: state.Game, gun: tables.Gun, square: Square) -> Verdict:
    """Of a target."""
    if charts.can_harm(g, gun, square):
        return refusals.FREE
    return refusals.refuse(
        Refusal.BULKHEAD if bulkheads.is_closed_at(g, square) else Refusal.IMMUNE
    )


def judge_load(g: state.Game, shooter: state.Piece, rounds: int) -> Verdict:
    gun = roster.profile(g, shooter).gun
    if gun.ammo > 0 and shooter.ammo < rounds:
        return refusals.refuse(Refusal.NO_AMMO, have=shooter.ammo)
    if roster.has_extras(g) and roster.kit(g, shooter).recharging > 0:
        return refusals.refuse(Refusal.RECHARGING)
    return refusals.FREE


def spend(g: state.Game, shooter: state.Piece, rounds: int) -> None:
    gun = roster.profile(g, shooter).gun
    if gun.ammo > 0:
        shooter.ammo = max(shooter.ammo - rounds, 0)
    if gun.wears_out_after > 0:
        kit = roster.kit(g, shooter)
        kit.fired = min(kit.fired + rounds, gun.wears_out_after)
    if gun.recharges:
        roster.kit(g, shooter).recharging = TURNS_TO_RECHARGE


def recharge(g: state.Game, side: Side) -> None:
    """As the side's turn begins."""
    for piece in roster.of_side(g, side):
        roster.kit(g, piece).recharging = max(roster.kit(g, piece).recharging - 1, 0)


def dice_at(g: state.Game, gun: tables.Gun, square: Square) -> int:
    """For each barrel, or each missile."""
    if gun.fires_bullets and squares.is_occupied(g, square):
        return gun.dice - int(roster.profile(g, squares.occupant(g, square)).bullet_proof)
    return gun.dice


def hits_to_kill(g: state.Game, square: Square) -> int:
    if squares.is_occupied(g, square):
        return roster.profile(g, squares.occupant(g, square)).hits_to_kill
    return 1


def outcome_of(g: state.Game, gun: tables.Gun, square: Square, hand: Hand, needed: int) -> Outcome:
    spare = hands.at_least(hand, needed) - hits_to_kill(g, square)
    if spare < 0:
        return Outcome.FAILURE
    return Outcome.OVERKILL if spare > 0 and gun.overkills else Outcome.SUCCESS


def is_hit(outcome: Outcome) -> bool:
    return outcome in (Outcome.SUCCESS, Outcome.OVERKILL, Outcome.PYRRHIC)


def as_told(outcome: Outcome) -> Outcome:
    return Outcome.SUCCESS if is_hit(outcome) else Outcome.FAILURE


def kill_chance(g: state.Game, square: Square, dice: int, needed: int) -> float:
    return rolls.chance_of_hits(dice, needed, hits_to_kill(g, square))


def chance_of_match(dice: int, needed: int, hits: int, kills: bool) -> float:
    """That the dice all show one number, and that they kill or do not."""
    faces = min(max(DIE_FACES + 1 - needed, 0), DIE_FACES)
    hitting = faces if dice >= hits else 0
    return rolls.chance_of_one_match(dice) * (hitting if kills else DIE_FACES - hitting)


def destroy(g: state.Game, shooter: state.Piece, square: Square) -> None:
    if squares.is_occupied(g, square):
        casualties.strike(g, squares.occupant(g, square), Cause.SHOT)
    else:
        doors.break_down(g, square, shooter.slot)
