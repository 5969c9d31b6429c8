"""What every shot shares: its target, its dice, and how many must hit."""

from hulkcore.kernels.layout import Square
from hulkcore.rules import (
    casualties,
    doors,
    hands,
    rolls,
    roster,
    squares,
    state,
    tables,
)
from hulkcore.rules.hands import Hand
from hulkcore.rules.terms import DIE_FACES, Cause, Outcome


def is_target(g: state.Game, attacker: state.Piece, square: Square) -> bool:
    """An enemy model or a closed door."""
    if not squares.is_occupied(g, square):
        return squares.has_closed_door(g, square)
    occupant = squares.occupant(g, square)
    return occupant.side != attacker.side and not roster.is_blip(g, occupant)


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
