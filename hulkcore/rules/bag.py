"""The bag of blip counters, and the discards that refill it."""

from typing import Final

from hulkcore.kernels import dice
from hulkcore.rules import log, state
from hulkcore.rules.events import Happening

LAST_BAGFUL: Final = 32767
"""Fillings are numbered from 1, and start again after this one."""


def counters_left(g: state.Game) -> int:
    """In the bag, or discarded and waiting to go back into it."""
    total = 0
    for count in range(len(g.bag)):
        total += g.bag[count] + g.discards[count]
    return total


def draw(g: state.Game, blip: state.Piece) -> None:
    if _size(g) == 0:
        _refill(g)
    log.forbid_undo(g)
    blip.count = take_at_random(g)
    blip.bagful = g.bagful


def take_at_random(g: state.Game) -> int:
    place = dice.below(g.dice, _size(g))
    count = 0
    while place >= g.bag[count]:
        place -= g.bag[count]
        count += 1
    g.bag[count] -= 1
    return count


def guess_count(g: state.Game) -> int:
    """A count for a blip that came from no bag, by the odds of a full one."""
    total = 0
    for counters in g.mission.bag_mix:
        total += counters
    place = dice.below(g.dice, total)
    count = 0
    while place >= g.mission.bag_mix[count]:
        place -= g.mission.bag_mix[count]
        count += 1
    return count


def discard(g: state.Game, blip: state.Piece) -> None:
    """Face up, for both players to see."""
    log.forbid_undo(g)
    g.discards[blip.count] += 1


def _size(g: state.Game) -> int:
    total = 0
    for counters in g.bag:
        total += counters
    return total


def _refill(g: state.Game) -> None:
    for count in range(len(g.bag)):
        g.bag[count] = g.discards[count]
        g.discards[count] = 0
    g.bagful = g.bagful % LAST_BAGFUL + 1
    log.note(g, Happening.BAG_REFILLED)
