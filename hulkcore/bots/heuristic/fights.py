"""Choices in the middle of a close assault. A life counts for twice a kill."""

from typing import NamedTuple

from hulkcore.bots.heuristic.scene import Piece, Scene
from hulkcore.game.types import Action
from hulkcore.rules.terms import DIE_FACES

_LIFE_IN_KILLS = 2
_ROLL_TO_HOLD = 2
"""A psyker spends enough that this roll matches the best that his enemy can score."""
_USUAL_LOW_DIE = 2


class _Standing(NamedTuple):
    lead: int
    own_dice: list[int]
    enemy_dice: list[int]
    enemy: Piece


def channel(scene: Scene) -> Action | None:
    if scene.pending["defender"] is None:
        return None  # a door will fall to patience
    psyker, enemy = scene.subject, _standing(scene).enemy
    best = enemy.unit.fixed_score
    if best is None:
        best = DIE_FACES + _bonus(enemy) + _USUAL_LOW_DIE * enemy.unit.mighty_blow
    points = min(best - _bonus(psyker) - _ROLL_TO_HOLD, psyker.psi)
    return scene.answer("channel", points=points)


def parry(scene: Scene) -> Action | None:
    """The enemy's best die, unless that could spoil a win or a safe tie."""
    standing = _standing(scene)
    *others, highest = standing.enemy_dice
    gains = 0 if highest in others else highest - 1
    is_worth_it = _is_worth_it(standing.lead, gains, risks=DIE_FACES - highest)
    return scene.answer("parry", die=highest) if is_worth_it else None


def reroll(scene: Scene) -> Action | None:
    """His own worst die, on the same terms."""
    standing = _standing(scene)
    lowest, *others = standing.own_dice
    gains = DIE_FACES - standing.own_dice[-1]
    is_worth_it = _is_worth_it(standing.lead, gains, risks=0 if others else lowest - 1)
    return scene.answer("reroll", die=lowest) if is_worth_it else None


def _is_worth_it(lead: int, gains: int, risks: int) -> bool:
    """From a tie, so many faces of the new die would win, and so many lose."""
    return lead < 0 or (lead == 0 and gains > _LIFE_IN_KILLS * risks)


def _bonus(fighter: Piece) -> int:
    return fighter.unit.assault_bonus + (fighter.blade.bonus if fighter.blade else 0)


def _standing(scene: Scene) -> _Standing:
    fight = scene.pending
    lead = fight["score"] - fight["defence_score"]
    attack, defence = sorted(fight["dice"]), sorted(fight["defence_dice"])
    if fight["piece"] == fight["attacker"]:
        return _Standing(lead, attack, defence, scene.pieces[fight["defender"]])
    return _Standing(-lead, defence, attack, scene.pieces[fight["attacker"]])
