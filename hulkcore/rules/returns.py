"""What both sides can tell from the counters that were shown and went straight back in the bag.

Such a counter was not under any blip that was already in play. So each counter has a mark: the
youngest piece's serial when it last went back. Only a blip younger than that can hide it.
"""

from hulkcore.rules import state


def mark(g: state.Game, blip: state.Piece) -> None:
    """Counters of a kind look alike. Taking the latest that it can have been rules out least."""
    first = _first(g, blip.count)
    chosen = -1
    for place in range(first, first + g.mission.bag_mix[blip.count]):
        if g.returns[place] < blip.serial and (chosen < 0 or g.returns[place] > g.returns[chosen]):
            chosen = place
    g.returns[chosen] = g.last_serial


def ruled_out(g: state.Game, counter: int, serial: int) -> int:
    """How many counters of that kind cannot be under the blip with that serial."""
    if len(g.returns) == 0:
        return 0
    first = _first(g, counter)
    total = 0
    for place in range(first, first + g.mission.bag_mix[counter]):
        total += int(g.returns[place] >= serial)
    return total


def _first(g: state.Game, counter: int) -> int:
    place = 0
    for earlier in range(counter):
        place += g.mission.bag_mix[earlier]
    return place
