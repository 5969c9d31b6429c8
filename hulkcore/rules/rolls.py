"""Six-sided dice, and the exact odds of the same rolls."""

from typing import Final

from hulkcore.kernels import dice
from hulkcore.rules import forks, hands, state
from hulkcore.rules.hands import Hand
from hulkcore.rules.terms import DIE_FACES, Outcome
from hulkcore.rules.trail import Fork

_MOST_TRIES: Final = 8
"""Given dice could ask for a reroll for ever. After so many, a fair draw decides."""


def die(g: state.Game) -> int:
    log = g.log
    if log is None:
        return 1 + dice.below(g.dice, DIE_FACES)
    if log.script_used < log.script_length:
        result = log.script[log.script_used]
        log.script_used += 1
    else:
        result = 1 + forks.below(g, DIE_FACES)
    log.dice[log.dice_count] = result
    log.dice_count += 1
    log.irreversible = True
    return result


def hand(g: state.Game, count: int) -> Hand:
    chosen = forks.chosen(g, Fork.HAND, count)
    if chosen != forks.NOT_CHOSEN:
        return Hand(chosen)
    rolled = hands.EMPTY
    for _ in range(count):
        rolled = hands.with_die(rolled, die(g))
    return rolled


def test(g: state.Game, needed: int) -> Outcome:
    """One die, for at least that."""
    reached = forks.chosen(g, Fork.TEST, needed)
    if reached == forks.NOT_CHOSEN:
        reached = int(die(g) >= needed)
    return Outcome.SUCCESS if reached == 1 else Outcome.FAILURE


def pick(g: state.Game, options: int) -> int:
    """Choose fairly with dice: each option has an equal run of results, and the rest roll again."""
    chosen = forks.chosen(g, Fork.EVEN, options)
    if chosen != forks.NOT_CHOSEN:
        return chosen
    results = DIE_FACES if options <= DIE_FACES else DIE_FACES * DIE_FACES
    for _ in range(_MOST_TRIES):
        result = die(g) - 1
        if results > DIE_FACES:
            result = result * DIE_FACES + die(g) - 1
        choice = result // (results // options)
        if choice < options:
            return choice
    return dice.below(g.dice, options)


def chance_of_at_least(count: int, score: int) -> float:
    """That the best of so many dice reaches the score."""
    one_below = min(max(score - 1, 0), DIE_FACES) / DIE_FACES
    all_below = 1.0
    for _ in range(count):
        all_below *= one_below
    return 1.0 - all_below


def chance_of_hits(count: int, score: int, hits: int) -> float:
    """That at least `hits` of so many dice reach the score."""
    one = chance_of_at_least(1, score)
    fewer = 0.0
    for exactly in range(min(hits, count + 1)):
        chance = 1.0
        for number in range(count):
            chance *= one * (count - number) / (number + 1) if number < exactly else 1.0 - one
        fewer += chance
    return 1.0 - fewer


def hit_or_miss(hit: float, outcome: Outcome) -> float:
    """The chance of an outcome, for a roll that can only succeed or fail."""
    if outcome == Outcome.SUCCESS:
        return hit
    return 1.0 - hit if outcome == Outcome.FAILURE else 0.0


def chance_of_exactly(count: int, score: int) -> float:
    return chance_of_at_least(count, score) - chance_of_at_least(count, score + 1)


def chance_of_extremes(count: int, lowest: int, highest: int) -> float:
    """That these are the lowest and the highest of so many dice."""
    faces = highest - lowest + 1
    missing_an_end = 2.0 * _all_among(count, faces - 1) - _all_among(count, faces - 2)
    return _all_among(count, faces) - missing_an_end


def _all_among(count: int, faces: int) -> float:
    return 1.0 - chance_of_at_least(count, faces + 1)


def chance_of_one_match(count: int) -> float:
    """That two or more dice all show one given number."""
    chance = 1.0 if count > 1 else 0.0
    for _ in range(count):
        chance /= DIE_FACES
    return chance
