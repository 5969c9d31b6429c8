"""Runs of sustained fire, and guns that burst in them. A door or a reload is NO_PIECE."""

from typing import Final

from hulkcore.kernels.layout import Square
from hulkcore.rules import (
    agenda,
    casualties,
    charts,
    gunnery,
    hands,
    log,
    malfunctions,
    rolls,
    roster,
    state,
)
from hulkcore.rules.armies import marksmanship
from hulkcore.rules.events import Happening
from hulkcore.rules.hands import Hand
from hulkcore.rules.terms import NO_PIECE, Outcome, Slot, Step

_LOWEST_HIT: Final = 2


def _continues(shooter: state.Piece, target: Slot, square: Square) -> bool:
    return shooter.run_door == square if target == NO_PIECE else shooter.run_piece == target


def needed_score(
    g: state.Game, shooter: state.Piece, target: Slot, square: Square, may_sustain: bool = True
) -> int:
    """One less for each earlier shot of a run at the same target.

    Against every class it falls by as many steps as against a Stealer, and no lower than 2. A gun
    that gets down to 2 against a Stealer does so against all.
    """
    gun = roster.profile(g, shooter).gun
    which = charts.class_of_door(g, square) if target == NO_PIECE else charts.class_at(g, square)
    first = charts.aimed_score(g, gun, which, shooter.at, square)
    earlier = shooter.run_shots if may_sustain and _continues(shooter, target, square) else 0
    if gun.sustained_floor > _LOWEST_HIT:
        earlier = min(earlier, gun.needed - gun.sustained_floor)
    needed = max(first - earlier, min(first, min(gun.sustained_floor, _LOWEST_HIT)))
    return marksmanship.eased(g, shooter, target, needed)


def may_explode(
    g: state.Game, shooter: state.Piece, target: Slot, square: Square, dice: int
) -> bool:
    """Only a full set of dice can match: a pair is no triple."""
    gun = roster.profile(g, shooter).gun
    is_hot = gun.explodes and _continues(shooter, target, square)
    return dice >= gun.dice and (is_hot or malfunctions.is_worn(g, shooter, 1))


def after_shot(
    g: state.Game, shooter: state.Piece, target: Slot, square: Square, hand: Hand, outcome: Outcome
) -> Outcome:
    """Count the shot, and return its outcome with what it has done to the gun."""
    gun = roster.profile(g, shooter).gun
    is_match = (gun.explodes or gun.wears_out_after > 0) and hands.is_match(hand)
    if is_match and may_explode(g, shooter, target, square, hands.at_least(hand, 1)):
        outcome = Outcome.PYRRHIC if gunnery.is_hit(outcome) else Outcome.BACKFIRE
    if g.free_shot != shooter.slot and gun.sustained_floor < gun.needed:
        _extend(shooter, target, square)
    return outcome


def _extend(shooter: state.Piece, target: Slot, square: Square) -> None:
    if not _continues(shooter, target, square):
        roster.end_run(shooter)
        shooter.run_piece = target
        if target == NO_PIECE:
            shooter.run_door = square
    shooter.run_shots += 1


def odds_at_risk(dice: int, needed: int, hits: int, outcome: Outcome) -> float:
    """Of a shot that kills with so many hits, and blows the gun up if its dice match."""
    explosion = gunnery.chance_of_match(dice, needed, hits, gunnery.is_hit(outcome))
    if outcome in (Outcome.PYRRHIC, Outcome.BACKFIRE):
        return explosion
    if outcome in (Outcome.SUCCESS, Outcome.FAILURE):
        return rolls.hit_or_miss(rolls.chance_of_hits(dice, needed, hits), outcome) - explosion
    return 0.0


def settle_gun(g: state.Game, shooter: state.Piece, outcome: Outcome) -> None:
    if outcome in (Outcome.PYRRHIC, Outcome.BACKFIRE):
        log.note(g, Happening.GUN_EXPLODED, shooter.slot, at=shooter.at)
        casualties.blow_up(g, shooter)
        if roster.profile(g, shooter).gun.wears_out_after > 0:
            agenda.push(g, Step.MALFUNCTION, piece=shooter.slot)
