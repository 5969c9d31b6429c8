"""Who knows what, and dealing the rest anew."""

from typing import Final

from hulkcore.kernels import dice
from hulkcore.rules import bag, command, native, returns, roster, state
from hulkcore.rules.armies import farseer
from hulkcore.rules.psychic import cards, nemesis
from hulkcore.rules.terms import SIDES, Side

_MOST_DEALS: Final = 1000


@native.exported
def knows_command_points(g: state.Game, observer: Side, owner: Side) -> bool:
    return observer == owner or g.forces[owner].shown or g.mission.rules.open_command_points


def knows_count(observer: Side, owner: Side) -> bool:
    return observer == owner


@native.exported
def resample(g: state.Game, observer: Side, seed: int) -> None:
    dice.reseed(g.dice, ~seed)  # so that a playout with the same seed draws other numbers
    for number in range(SIDES):
        owner = Side(number)
        is_dealt = command.has_pool(g, owner) and g.turn > 0
        if is_dealt and not knows_command_points(g, observer, owner):
            _redraw_points(g, owner)
    if not knows_count(observer, Side.STEALERS):
        _redeal_blips(g)
    if g.mission.has_cards:
        _redeal_cards(g, observer)
    if g.mission.has_armies:
        farseer.redeal(g, observer)


def _redeal_cards(g: state.Game, observer: Side) -> None:
    """To deal again until the hand fits what its player has done keeps the odds exact."""
    for _ in range(_MOST_DEALS):
        cards.redeal(g, observer)
        if not nemesis.lacks_its_card(g):
            return


def _redraw_points(g: state.Game, owner: Side) -> None:
    """A squad that has used the side's points has none of its own left."""
    highest = g.mission.sides[owner].command_points
    force = g.forces[owner]
    if not force.has_no_points:
        added = command.bonus(g, owner)
        lowest = max(force.spent - added, 1) if force.spent > 0 else 1
        force.drawn = max(_between(g, lowest, highest) + added, 0)
    for squad in range(len(g.pools)):
        pool = g.pools[squad]
        if pool.rolled and g.mission.squads[squad].side == owner and not pool.run_dry:
            pool.drawn = _between(g, max(pool.spent, 1 + pool.bonus), highest + pool.bonus)


def _between(g: state.Game, lowest: int, highest: int) -> int:
    return lowest + dice.below(g.dice, highest - lowest + 1)


def _redeal_blips(g: state.Game) -> None:
    """Both players know what went into each filling of the bag, and what has come out face up.

    So a filling's hidden counters are known as a set, and only their places are dealt again.
    """
    for blip in roster.of_side(g, Side.STEALERS):
        if roster.profile(g, blip).is_ambush:
            continue
        if roster.is_blip(g, blip) and blip.bagful == 0:
            blip.count = bag.guess(g)
        elif roster.is_blip(g, blip) and blip.bagful != g.bagful:
            _deal_from_earlier_filling(g, blip)
        elif roster.is_blip(g, blip):
            g.bag[blip.count] += 1
    for blip in roster.of_side(g, Side.STEALERS):
        if blip.bagful == g.bagful:
            _deal_from_bag(g, blip)


def _deal_from_bag(g: state.Game, blip: state.Piece) -> None:
    """The oldest must go first, since a younger blip can hide all that an older one can."""
    for counter in range(len(g.bag)):
        g.bag[counter] -= returns.ruled_out(g, counter, blip.serial)
    blip.count = bag.take_at_random(g, True)
    for counter in range(len(g.bag)):
        g.bag[counter] += returns.ruled_out(g, counter, blip.serial)


def _deal_from_earlier_filling(g: state.Game, blip: state.Piece) -> None:
    """Swap counts with a random one of the filling's blips that have not been dealt yet.

    They are ranked by count, so that the draw does not depend on who truly holds which.
    """
    place = dice.below(g.dice, _undealt_up_to(g, blip, len(g.bag)))
    count = 0
    while _undealt_up_to(g, blip, count) <= place:
        count += 1
    for other in roster.of_side(g, blip.side):
        if _is_undealt(other, blip) and other.count == count:
            other.count = blip.count
            blip.count = count
            return


def _undealt_up_to(g: state.Game, blip: state.Piece, count: int) -> int:
    total = 0
    for other in roster.of_side(g, blip.side):
        total += int(_is_undealt(other, blip) and other.count <= count)
    return total


def _is_undealt(other: state.Piece, blip: state.Piece) -> bool:
    return other.bagful == blip.bagful and other.serial >= blip.serial
