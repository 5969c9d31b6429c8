"""Exact chances, from the same numbers that the dice are rolled against."""

import math
from collections import defaultdict
from collections.abc import Iterable
from itertools import product

from hulkcore.epic.content.cards import Mode
from hulkcore.epic.rules import casualties, collisions, shooting
from hulkcore.epic.rules.aiming import Shot
from hulkcore.epic.rules.battle import Battle
from hulkcore.epic.rules.state import Piece

_DIE = range(1, 7)
_MOST_HITS = 200
"""Following fire has no limit, but the chance of more than this is lost in a float's rounding."""


def at_least(needed: int) -> float:
    return min(max(7 - needed, 0), 6) / 6


def to_hit(needed: int) -> float:
    return at_least(max(needed, 2)) if needed <= 6 else at_least(shooting.second_roll(needed)) / 6


def fails_save(piece: Piece, modifier: int = 0) -> float:
    return 1 - at_least(piece.unit.save - modifier)


def _harm(piece: Piece, mode: Mode) -> float:
    """That one hit destroys it, or damages a Titan."""
    if piece.unit.kind == "infantry":
        return fails_save(piece, mode.save)
    outcomes = [casualties.damage_of(mode, die) for die in _DIE]
    return (outcomes.count("critical") + outcomes.count("superficial") * fails_save(piece)) / 6


def _survives(piece: Piece, shot: Shot, barrels: int) -> float:
    first, again, spared = (
        to_hit(shot.needed),
        to_hit(shot.needed_again),
        1 - _harm(piece, shot.mode),
    )
    after_a_hit = (1 - again) / (1 - again * spared) if shot.mode.following else 1
    return (1 - first + first * spared * after_a_hit) ** barrels


def _titan_falls(titan: Piece, shots: list[Shot], barrels: int | None, is_inside: bool) -> float:
    """Follows the chance of each number of shields and of damage, barrel by barrel."""
    states = defaultdict(float, {(0 if is_inside else titan.shields, titan.damage): 1.0})
    for shot in shots:
        harm = _harm(titan, shot.mode)
        for _ in range(barrels or shot.mount.barrels):
            rolling, states, chance = states, defaultdict(float), to_hit(shot.needed)
            for _ in range(_MOST_HITS if shot.mode.following else 1):
                struck = defaultdict[tuple[int, int], float](float)
                for (shields, damage), weight in rolling.items():
                    states[shields, damage] += weight * (1 - chance)
                    wounded = min(damage + 1, titan.unit.structure)
                    worse, tells = ((shields - 1, damage), 1) if shields else ((0, wounded), harm)
                    struck[worse] += weight * chance * tells
                    struck[shields, damage] += weight * chance * (1 - tells)
                rolling, chance = struck, to_hit(shot.needed_again)
            for state, weight in rolling.items():
                states[state] += weight
    return sum(weight for (_, damage), weight in states.items() if damage >= titan.unit.structure)


def of_shots(
    piece: Piece, shots: Iterable[Shot], barrels: int | None = None, inside_shields: bool = False
) -> float:
    """That those of them which are at the piece destroy it."""
    own = [shot for shot in shots if shot.target.id == piece.id]
    if piece.unit.kind == "titan":
        return _titan_falls(piece, own, barrels, inside_shields)
    return 1 - math.prod(_survives(piece, shot, barrels or shot.mount.barrels) for shot in own)


def of_collision(b: Battle, piece: Piece, target: Piece) -> tuple[float, float]:
    """That the target, and that the mover, is destroyed."""
    if piece.unit.kind == "titan":
        return to_hit(collisions.stomp_needs(b, piece, target)), 0.0
    if target.unit.kind == "infantry":
        own, other = collisions.overrun_bonuses(b, piece, target)
        margins = [w + x + own - y - z - other for w, x, y, z in product(_DIE, repeat=4)]
        wins, loses = sum(each >= 0 for each in margins), sum(each <= 0 for each in margins)
        return wins * fails_save(target) / len(margins), loses * fails_save(piece) / len(margins)
    own, other = collisions.ram_bonuses(b, piece, target)
    margins = [x + own - y - other for x, y in product(_DIE, repeat=2)]
    if target.unit.kind == "titan":
        harm = sum(
            1 if each >= collisions.DECISIVE else fails_save(target) for each in margins if each > 0
        )
        return harm / len(margins) * (target.damage + 1 >= target.unit.structure), 1.0
    return _wrecked(target, [-each for each in margins]), _wrecked(piece, margins)


def _wrecked(vehicle: Piece, leads: list[int]) -> float:
    losing = (lead for lead in leads if lead < collisions.DECISIVE)
    return sum(1 if lead < 0 else fails_save(vehicle) for lead in losing) / len(leads)
