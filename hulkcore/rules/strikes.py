"""One roll of ordnance at one target. It has no sustained fire."""

from hulkcore.kernels.layout import Square
from hulkcore.rules import (
    charts,
    fixtures,
    gunnery,
    hands,
    log,
    rolls,
    rubble,
    runs,
    squares,
    state,
    tables,
)
from hulkcore.rules.armies import marksmanship
from hulkcore.rules.events import Happening
from hulkcore.rules.psychic import prescience, warp
from hulkcore.rules.terms import NO_FEATURE, Outcome


def can_strike(g: state.Game, weapon: tables.Gun, square: Square) -> bool:
    """Any piece, whoever's it is, or a closed door, or terrain that can be destroyed."""
    is_there = squares.is_occupied(g, square) or squares.has_closed_door(g, square)
    is_there = is_there or fixtures.target_at(g, square) != NO_FEATURE
    return (
        is_there
        and weapon.dice > 0
        and not warp.is_frozen(g, square)
        and charts.can_harm(g, weapon, square)
    )


def needed_at(g: state.Game, shooter: state.Piece, weapon: tables.Gun, square: Square) -> int:
    needed = prescience.eased(g, shooter, charts.score(weapon, charts.class_at(g, square)))
    return marksmanship.favoured(g, shooter, g.occupants[square], needed)


def _needed_if_aimed(
    g: state.Game, shooter: state.Piece, weapon: tables.Gun, square: Square
) -> int:
    return marksmanship.guided(g, shooter, needed_at(g, shooter, weapon, square))


def roll(
    g: state.Game, shooter: state.Piece, weapon: tables.Gun, square: Square, is_worn: bool
) -> Outcome:
    needed = _needed_if_aimed(g, shooter, weapon, square)
    dice = gunnery.dice_at(g, weapon, square)
    hand = rolls.hand(g, dice)
    outcome = gunnery.outcome_of(g, weapon, square, hand, needed)
    log.note(
        g,
        Happening.SHOT,
        shooter.slot,
        target=g.occupants[square],
        origin=shooter.at,
        at=square,
        against=needed,
        outcome=outcome,
    )
    outcome = rubble.screen(g, shooter, weapon, square, outcome)
    if is_worn and dice == weapon.dice and hands.is_match(hand):
        return Outcome.PYRRHIC if outcome == Outcome.SUCCESS else Outcome.BACKFIRE
    return outcome


def odds(
    g: state.Game,
    shooter: state.Piece,
    weapon: tables.Gun,
    square: Square,
    is_worn: bool,
    outcome: Outcome,
) -> float:
    piles = rubble.piles_in_line(g, weapon, shooter.at, square)
    of_its_hit = _clear_odds(g, shooter, weapon, square, is_worn, gunnery.hit_like(outcome))
    of_outcome = _clear_odds(g, shooter, weapon, square, is_worn, outcome)
    return gunnery.odds_past_rubble(piles, outcome, of_outcome, of_its_hit)


def _clear_odds(
    g: state.Game,
    shooter: state.Piece,
    weapon: tables.Gun,
    square: Square,
    is_worn: bool,
    outcome: Outcome,
) -> float:
    needed = _needed_if_aimed(g, shooter, weapon, square)
    dice = gunnery.dice_at(g, weapon, square)
    if is_worn and dice == weapon.dice:
        return runs.odds_at_risk(dice, needed, gunnery.hits_to_kill(g, square), outcome)
    return rolls.hit_or_miss(gunnery.kill_chance(g, square, dice, needed), outcome)


def resolve(
    g: state.Game, shooter: state.Piece, square: Square, outcome: Outcome, vaporises: bool = False
) -> None:
    if gunnery.is_hit(outcome):
        gunnery.destroy(g, shooter, square, vaporises)
    runs.settle_gun(g, shooter, outcome)
