"""The odds of a close assault with parries and re-rolls, if each is chosen as well as it can be."""

import functools
import math
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple

from hulkcore.rules import hands, melee_odds, roster, state
from hulkcore.rules.terms import DIE_FACES, Outcome, Step

_FACES = range(1, DIE_FACES + 1)
_ATTACKER, _DEFENDER = _FIGHTERS = 0, 1
_PLACES_THAT_COUNT = 12
_MOST_PAIRS_OF_THROWS = 5000
_DICE_KEPT = 6, 4, 3
"""Of each hand: the first that leaves few enough pairs. Only a mighty blow needs more than 3."""

Deaths = tuple[float, float]
"""The chances that two pieces die: here the attacker and the defender."""
_Dice = tuple[int, ...]  # lowest first


class _Choice(NamedTuple):
    chooser: int
    holder: int  # of the die that may be rolled again


class _Fighter(NamedTuple):
    throws: tuple[tuple[_Dice, float], ...]
    scores: tuple[tuple[_Dice, int], ...]  # of all that he may come to hold


def preference(own_death: float, enemy_death: float) -> tuple[float, float]:
    """The lower the better: first to survive, then to kill."""
    return round(own_death, _PLACES_THAT_COUNT), -round(enemy_death, _PLACES_THAT_COUNT)


def deaths(g: state.Game, after: Callable[[Outcome], Deaths], face: int | None = None) -> Deaths:
    """From the fight's step in hand. `face` is the die that its chooser rolls again, 0 for none."""
    choices = tuple(_choices(g))
    for kept in _DICE_KEPT:
        fighters = tuple(_fighter(g, who, choices, kept) for who in _FIGHTERS)
        if math.prod(len(fighter.throws) for fighter in fighters) <= _MOST_PAIRS_OF_THROWS:
            break
    outcomes = [Outcome(melee_odds.outcome_in_fight(g, *scores)) for scores in _SCORES]
    stakes = tuple(map(after, outcomes))
    return _solve(fighters, choices, stakes, face)


_SCORES = (0, 1), (0, 0), (1, 0)
"""An attack that is lost, one that is tied and one that is won."""


def _choices(g: state.Game) -> Iterable[_Choice]:
    frame, depth = g.doing, g.agenda_depth
    while frame.step != Step.END_FIGHT:
        if frame.step in (Step.PARRY, Step.REROLL):
            chooser = _ATTACKER if frame.piece == roster.extras(g).fight.attacker else _DEFENDER
            yield _Choice(chooser, chooser if frame.step == Step.REROLL else 1 - chooser)
        depth -= 1
        frame = g.agenda[depth]


def _fighter(g: state.Game, who: int, choices: tuple[_Choice, ...], kept: int) -> _Fighter:
    fight, is_attack = roster.extras(g).fight, who == _ATTACKER
    changes = sum(choice.holder == who for choice in choices)
    if g.doing.step == Step.ROLL_FIGHT:
        piece = g.pieces[fight.attacker if is_attack else fight.defender]
        lowest = min(changes + 1, kept // 2) if roster.profile(g, piece).mighty_blow else 0
        highest = min(changes + 1, kept - lowest)
        throws = _throws(melee_odds.dice_in_fight(g, is_attack), lowest, highest)
    else:
        hand = hands.Hand(fight.attack if is_attack else fight.defence)
        throws = ((tuple(face for face in _FACES for _ in range(hands.showing(hand, face))), 1.0),)
    held = _within_reach(throws, changes)
    scores = tuple((dice, melee_odds.score_in_fight(g, is_attack, hand)) for dice, hand in held)
    return _Fighter(throws, scores)


@functools.cache
def _throws(count: int, lowest: int, highest: int) -> tuple[tuple[_Dice, float], ...]:
    """Only so many dice at either end are kept, since no others can come to count."""
    chances: dict[_Dice, float] = {(): 1.0}
    for _ in range(count):
        earlier, chances = chances, defaultdict(float)
        for dice, chance in earlier.items():
            for face in _FACES:
                kept = sorted((*dice, face))
                if len(kept) > lowest + highest:
                    del kept[lowest]
                chances[tuple(kept)] += chance / DIE_FACES
    return tuple(chances.items())


@functools.lru_cache(maxsize=256)
def _within_reach(
    throws: tuple[tuple[_Dice, float], ...], changes: int
) -> tuple[tuple[_Dice, hands.Hand], ...]:
    held = {dice for dice, _ in throws}
    for _ in range(changes):
        held |= {new for dice in held for face in set(dice) for new in _rolled_again(dice, face)}
    return tuple((dice, functools.reduce(hands.with_die, dice, hands.EMPTY)) for dice in held)


@functools.lru_cache(maxsize=4096)
def _rolled_again(dice: _Dice, face: int) -> tuple[_Dice, ...]:
    kept = list(dice)
    kept.remove(face)
    return tuple(tuple(sorted((*kept, new))) for new in _FACES)


@functools.lru_cache(maxsize=256)
def _solve(
    fighters: tuple[_Fighter, ...],
    choices: tuple[_Choice, ...],
    stakes: tuple[Deaths, ...],
    first_face: int | None,
) -> Deaths:
    attack_scores, defence_scores = (dict(fighter.scores) for fighter in fighters)

    @functools.cache
    def worth(stage: int, attack: _Dice, defence: _Dice) -> Deaths:
        if stage == len(choices):
            lead = attack_scores[attack] - defence_scores[defence]
            return stakes[(lead >= 0) + (lead > 0)]
        chooser, holder = choices[stage]
        faces = {0, *(attack, defence)[holder]}
        if stage == 0 and first_face is not None:
            faces = {first_face}
        options = [chosen(stage, face, attack, defence) for face in sorted(faces)]
        return min(options, key=lambda each: preference(each[chooser], each[1 - chooser]))

    def chosen(stage: int, face: int, attack: _Dice, defence: _Dice) -> Deaths:
        if face == 0:  # a pass declines a second parry too
            return worth(stage + choices[stage:].count(choices[stage]), attack, defence)
        if choices[stage].holder == _ATTACKER:
            ends = [worth(stage + 1, new, defence) for new in _rolled_again(attack, face)]
        else:
            ends = [worth(stage + 1, attack, new) for new in _rolled_again(defence, face)]
        one, other = zip(*ends, strict=True)
        return sum(one) / DIE_FACES, sum(other) / DIE_FACES

    return weighed(
        (one * other, worth(0, attack, defence))
        for attack, one in fighters[_ATTACKER].throws
        for defence, other in fighters[_DEFENDER].throws
    )


def weighed(ends: Iterable[tuple[float, Deaths]]) -> Deaths:
    products = [(weight * one, weight * other) for weight, (one, other) in ends]
    one, other = zip(*products, strict=True)
    return math.fsum(one), math.fsum(other)
