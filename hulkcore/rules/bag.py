"""The bag of blip counters, and the discards that refill it."""

from typing import Final

from hulkcore.rules import forks, log, returns, roster, state, tables
from hulkcore.rules.events import Happening
from hulkcore.rules.terms import ProfileId

LAST_BAGFUL: Final = 32767
"""Fillings are numbered from 1, and start again after this one."""


def counter_of(g: state.Game, blip: state.Piece) -> tables.Counter:
    return g.mission.counters[blip.count]


def hidden_by(g: state.Game, blip: state.Piece) -> ProfileId:
    counter = counter_of(g, blip)
    return roster.profile(g, blip).becomes if counter.is_plain else counter.unit


def is_shown_at_once(g: state.Game, counter: int) -> bool:
    """Its model goes straight to the board, so it is never a blip."""
    if g.mission.counters[counter].is_plain:
        return False
    unit = g.mission.profiles[g.mission.counters[counter].unit]
    return unit.stalks > 0 or unit.protects


def blips_left(g: state.Game) -> int:
    """Counters for blips: in the bag, or discarded and waiting to go back into it."""
    total = 0
    for counter in range(len(g.bag)):
        if not is_shown_at_once(g, counter):
            total += g.bag[counter] + _coming_back(g, counter)
    return total


def draw(g: state.Game, only_blips: bool) -> int:
    """There must be a counter left for a blip."""
    if _size(g, True) == 0:
        _refill(g)
    log.forbid_undo(g)
    return take_at_random(g, only_blips)


def take_at_random(g: state.Game, only_blips: bool) -> int:
    place = forks.below(g, _size(g, only_blips))
    counter = 0
    while place >= _in_bag(g, counter, only_blips):
        place -= _in_bag(g, counter, only_blips)
        counter += 1
    g.bag[counter] -= 1
    return counter


def guess(g: state.Game) -> int:
    """A counter for a blip that came from no bag, by the odds of a full one.

    A unit of which there is only one stays in the bag or on the board, unless there is no other.
    """
    only_common = _mix_size(g, True) > 0
    place = forks.below(g, _mix_size(g, only_common))
    counter = 0
    while place >= _in_mix(g, counter, only_common):
        place -= _in_mix(g, counter, only_common)
        counter += 1
    return counter


def discard(g: state.Game, blip: state.Piece) -> None:
    """Face up, for both players to see."""
    log.forbid_undo(g)
    if g.mission.rules.blips_return_to_bag and blip.bagful != 0 and not counter_of(g, blip).once:
        g.bag[blip.count] += 1
        returns.mark(g, blip)
    else:
        g.discards[blip.count] += 1


def _in_bag(g: state.Game, counter: int, only_blips: bool) -> int:
    return 0 if only_blips and is_shown_at_once(g, counter) else g.bag[counter]


def _in_mix(g: state.Game, counter: int, only_common: bool) -> int:
    if is_shown_at_once(g, counter) or (only_common and g.mission.counters[counter].once):
        return 0
    return g.mission.bag_mix[counter]


def _mix_size(g: state.Game, only_common: bool) -> int:
    total = 0
    for counter in range(len(g.bag)):
        total += _in_mix(g, counter, only_common)
    return total


def _coming_back(g: state.Game, counter: int) -> int:
    is_gone = g.mission.rules.blips_return_to_bag or g.mission.counters[counter].once
    return 0 if is_gone else g.discards[counter]


def _size(g: state.Game, only_blips: bool) -> int:
    total = 0
    for counter in range(len(g.bag)):
        total += _in_bag(g, counter, only_blips)
    return total


def _refill(g: state.Game) -> None:
    for counter in range(len(g.bag)):
        returning = _coming_back(g, counter)
        g.bag[counter] += returning
        g.discards[counter] -= returning
    g.bagful = g.bagful % LAST_BAGFUL + 1
    log.note(g, Happening.BAG_REFILLED)
