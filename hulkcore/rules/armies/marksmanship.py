"""What changes the score and the dice of a shot, and what some guns do after a hit."""

from typing import Final

from hulkcore.kernels.layout import Square
from hulkcore.rules import agenda, hands, log, rolls, roster, state
from hulkcore.rules.armies import troopers
from hulkcore.rules.events import Happening
from hulkcore.rules.hands import Hand
from hulkcore.rules.psychic import prescience
from hulkcore.rules.terms import (
    DIE_FACES,
    NO_PIECE,
    Slot,
    Step,
)

_GUIDED_SCORE: Final = 2
_PIT_ON: Final = 4


def eased(g: state.Game, shooter: state.Piece, target: Slot, needed: int) -> int:
    """For a gun. What cannot harm its target still cannot."""
    if not roster.has_extras(g):
        return needed
    needed = prescience.eased(g, shooter, needed)
    if not g.mission.has_armies:
        return needed
    needed = _lowered(favoured(g, shooter, target, needed), troopers.of(g, shooter).aim)
    return guided(g, shooter, needed)


def favoured(g: state.Game, shooter: state.Piece, target: Slot, needed: int) -> int:
    """By Battle Fate and Doom, which count for every roll."""
    if not g.mission.has_armies:
        return needed
    is_marked = target != NO_PIECE and troopers.of(g, g.pieces[target]).marked
    return _lowered(needed, int(troopers.of(g, shooter).fated) + int(is_marked))


def guided(g: state.Game, shooter: state.Piece, needed: int) -> int:
    is_guided = g.mission.has_armies and troopers.of(g, shooter).guided
    return min(needed, _GUIDED_SCORE) if is_guided and needed <= DIE_FACES else needed


def _lowered(needed: int, bonus: int) -> int:
    return max(needed - bonus, 1) if needed <= DIE_FACES else needed


def may_improve(g: state.Game, shooter: state.Piece) -> bool:
    """Not with a gun that matching dice would burst."""
    gun = roster.profile(g, shooter).gun
    is_safe = not gun.explodes and gun.wears_out_after == 0
    return g.mission.has_armies and troopers.drill(g, shooter).crack_shot and is_safe


def improved(g: state.Game, shooter: state.Piece, hand: Hand, needed: int, hits: int) -> Hand:
    """A crack shot rolls the lowest die of a miss again."""
    if hand == hands.EMPTY or hands.at_least(hand, needed) >= hits or not may_improve(g, shooter):
        return hand
    return with_new_die(g, shooter, hand, hands.lowest(hand))


def with_new_die(g: state.Game, shooter: state.Piece, hand: Hand, face: int) -> Hand:
    """The event of the shot then lists the dice as they end up."""
    changed = hands.with_die(hands.without_die(hand, face), rolls.die(g))
    log.note(
        g, Happening.SHOT_REROLLED, shooter.slot, amount=face, own_dice=hands.at_least(hand, 1)
    )
    log.attach_hand(g, changed)
    return changed


def follow_through(g: state.Game, shooter: state.Piece, square: Square, is_hit: bool) -> None:
    """Call it before the target is struck."""
    troopers.of(g, shooter).aim = 0
    gun = roster.profile(g, shooter).gun
    if is_hit and gun.melts:
        agenda.push(g, Step.PIT, piece=shooter.slot, square=square, remaining=_PIT_ON)
    if is_hit and gun.ricochets > 0 and troopers.holds_an_enemy(g, shooter.side, square):
        agenda.push(g, Step.RICOCHET, piece=shooter.slot, square=square, remaining=gun.ricochets)
