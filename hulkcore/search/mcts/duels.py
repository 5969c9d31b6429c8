"""Rough odds between two models, for games with the later armies. All are house values."""

from typing import Final

from hulkcore.kernels.layout import NOWHERE, Square
from hulkcore.rules import hands, melee, roster, state, strikes
from hulkcore.rules.armies import wounds
from hulkcore.rules.terms import DIE_FACES, FRONT, Side
from hulkcore.search.mcts import atlas
from hulkcore.search.mcts.minds import Mind
from hulkcore.search.mcts.weights import ONE

IN_TOUCH: Final = 12
"""In steps."""
_EVEN_WIN: Final = 427
"""The chance of winning between equals, in parts of ONE; and what a point more adds to it."""
_POINT: Final = 140
_PARRY: Final = 600
_MOST_TRIES: Final = 3


def best_of(dice: int) -> int:
    """About the mean of the highest die, in parts of ONE."""
    return 0 if dice == 0 else 6 * ONE * dice // (dice + 1) + ONE // 2


def _prowess(g: state.Game, fighter: state.Piece) -> int:
    bonus = melee.score(g, fighter, FRONT, hands.with_die(hands.EMPTY, 1), 0) - 1
    parry = _PARRY * int(melee.may_parry(g, fighter, FRONT))
    return best_of(melee.own_dice(g, fighter)) + ONE * bonus + parry


def chance_of_beating(g: state.Game, one: state.Piece, other: state.Piece) -> int:
    """In one round, face to face."""
    lead = _prowess(g, one) - _prowess(g, other)
    return min(max(_EVEN_WIN + (_POINT * lead >> 10), 0), ONE)


def is_a_match(g: state.Game, one: state.Piece, other: state.Piece) -> bool:
    return _prowess(g, one) >= _prowess(g, other)


def toll(g: state.Game, winner: state.Piece, loser: state.Piece, rounds: int) -> int:
    """The part of the loser's life that so many rounds take. Only a tie leads to another."""
    wins = chance_of_beating(g, winner, loser)
    ties = max(ONE - wins - chance_of_beating(g, loser, winner), 0)
    total = 0
    for _ in range(min(rounds, _MOST_TRIES)):
        total += wins
        wins = wins * ties >> 10
    return total // wounds.left(g, loser)


def chance_of_hitting(g: state.Game, shooter: state.Piece, square: Square, shots: int) -> int:
    """With his gun, and with at least one of the shots. He may have yet to come in sight of it."""
    gun = roster.profile(g, shooter).gun
    if not strikes.can_strike(g, gun, square):
        return 0
    failing_faces = min(strikes.needed_at(g, shooter, gun, square) - 1, DIE_FACES)
    misses = ONE
    for _ in range(shots * gun.dice):
        misses = misses * max(failing_faces, 0) // DIE_FACES
    return ONE - misses


def steps_to_enemy(g: state.Game, mind: Mind, side: Side, square: Square) -> int:
    least = atlas.FARTHEST
    for enemy in roster.of_side(g, roster.enemy_of(side)):
        if not roster.is_waiting(enemy):
            least = min(least, atlas.steps(mind.brief.atlas, square, atlas.whereabouts(g, enemy)))
    return least


def gap(g: state.Game, mind: Mind, piece: state.Piece) -> int:
    """The steps to its nearest enemy."""
    if piece.at == NOWHERE:
        return atlas.FARTHEST
    return steps_to_enemy(g, mind, piece.side, piece.at)
