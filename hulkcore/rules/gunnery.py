"""What every shot shares: its target, its dice, and how many must hit."""

from typing import Final

from hulkcore.kernels.layout import Square
from hulkcore.rules import (
    bulkheads,
    casualties,
    charts,
    doors,
    fixtures,
    hands,
    refusals,
    rolls,
    roster,
    rubble,
    squares,
    state,
    tables,
)
from hulkcore.rules.hands import Hand
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import DIE_FACES, NO_FEATURE, NO_PIECE, Cause, Outcome, Side, Slot

TURNS_TO_RECHARGE: Final = 2


def is_target(g: state.Game, attacker: state.Piece, square: Square) -> bool:
    """An enemy model, a closed door, or terrain that can be destroyed."""
    if not squares.is_occupied(g, square):
        return squares.has_closed_door(g, square) or fixtures.target_at(g, square) != NO_FEATURE
    occupant = squares.occupant(g, square)
    if occupant.side == attacker.side:
        return square == attacker.at and fixtures.faces_outer_door(g, attacker)
    return not roster.is_blip(g, occupant)


def victim_at(g: state.Game, attacker: state.Piece, square: Square) -> Slot:
    """One who aims at his own square aims at its outer door."""
    return NO_PIECE if square == attacker.at else g.occupants[square]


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


def destroy(g: state.Game, attacker: state.Piece, square: Square, vaporises: bool = False) -> None:
    if victim_at(g, attacker, square) != NO_PIECE:
        casualties.strike(g, squares.occupant(g, square), Cause.SHOT)
    elif squares.has_closed_door(g, square):
        doors.break_down(g, square, attacker.slot)
    else:
        fixtures.destroy(g, fixtures.target_at(g, square), attacker.slot, not vaporises)


def odds_past_rubble(piles: int, outcome: Outcome, of_outcome: float, of_its_hit: float) -> float:
    """From the odds on a clear line: of the outcome, and of `hit_like` it."""
    passes = rubble.chance_of_passing(piles)
    if is_hit(outcome):
        return of_outcome * passes
    if outcome in (Outcome.FAILURE, Outcome.BACKFIRE):
        return of_outcome + of_its_hit * (1.0 - passes)
    return of_outcome


def hit_like(miss: Outcome) -> Outcome:
    return Outcome.PYRRHIC if miss == Outcome.BACKFIRE else Outcome.SUCCESS
