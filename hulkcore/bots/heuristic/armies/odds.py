"""Rough chances from the rule set's charts, for places where a piece does not yet stand.

They are the chances of a hit. A preview gives that of a kill, which is 0 while wounds remain.
"""

import functools
from typing import NamedTuple

from hulkcore.bots.heuristic.scene import Piece
from hulkcore.bots.heuristic.terrain import Terrain
from hulkcore.content.armoury import Weapon
from hulkcore.rules.terms import DIE_FACES

_SCORED_AS = {"aspect": "power_armour", "heavy_aspect": "terminator", "light_aspect": "hybrid"}
_FACES = range(1, DIE_FACES + 1)


class Duel(NamedTuple):
    wins: float
    loses: float


def of_hit(weapon: Weapon, target: Piece) -> float:
    kind = target.unit.target_class
    scores = (getattr(weapon, f"vs_{each}", None) for each in (kind, _SCORED_AS.get(kind)))
    needed: int = next(filter(None, scores), weapon.needed)
    misses = min(max(needed - 1, 0), DIE_FACES) / DIE_FACES
    return 1 - misses ** max(weapon.dice, 1)


def of_duel(terrain: Terrain, attacker: Piece, defender: Piece) -> Duel:
    """Face to face."""
    dice, bonus = _hand(terrain, attacker)
    defence_dice, defence_bonus = _hand(terrain, defender)
    return _duel(dice, defence_dice, bonus - defence_bonus)


def _hand(terrain: Terrain, fighter: Piece) -> tuple[int, int]:
    """Its dice and its bonus, in which a parry counts for 1."""
    dice = (fighter.blade.dice if fighter.blade else 1) + fighter.unit.extra_dice
    bonus = fighter.unit.assault_bonus
    for name in fighter.weapons:
        weapon = terrain.ruleset.weapons[name]
        dice += weapon.extra_dice
        bonus += weapon.bonus + weapon.skill + bool(weapon.parries) + weapon.stings
    return max(dice, 1), bonus


@functools.cache
def _duel(dice: int, defence_dice: int, lead: int) -> Duel:
    def best_is(face: int, count: int) -> float:
        return (face / DIE_FACES) ** count - ((face - 1) / DIE_FACES) ** count

    falls = [
        (own + lead - other, best_is(own, dice) * best_is(other, defence_dice))
        for own in _FACES
        for other in _FACES
    ]
    return Duel(
        sum(chance for margin, chance in falls if margin > 0),
        sum(chance for margin, chance in falls if margin < 0),
    )
