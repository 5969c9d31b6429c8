"""The invariants of the blip counters."""

from collections import Counter

from hulkcore.content import document
from hulkcore.content.scenario import Scenario
from hulkcore.game.invariants.checks import Checks
from hulkcore.rules import bag, returns, state
from hulkcore.rules.terms import Side


def stock(scenario: Scenario, g: state.Game) -> Checks:
    starting = document.starting_pieces(scenario.mission)
    yield g.bagful > 0, "the bag's filling has no number"
    blips = sum(piece.profile == g.mission.blip_profile for piece in g.pieces.having("serial"))
    given = sum(piece["unit"] == scenario.ruleset.blip_unit for piece in starting)
    counters = sum(g.mission.bag_mix) + given
    stocks = [*g.bag, *g.discards]
    smallest = scenario.rules["smallest_blip"]
    yield (
        min(stocks) >= 0 and (not smallest or g.bag[0] == g.discards[0] == 0),
        "the bag holds impossible counters",
    )
    # A ready position's blip that is sealed in unseen has no bag to go back to.
    may_vanish = g.mission.rules.blips_return_to_bag and any(area.sealed for area in g.entries)
    missing = counters - sum(stocks) - blips
    yield 0 <= missing <= (given if may_vanish else 0), "blip counters have been lost or gained"
    limits_of_side, models = g.mission.sides[Side.STEALERS], g.forces[Side.STEALERS].model_count
    most_blips = counters if limits_of_side.reinforcements else blips
    largest = max(counter.count for counter in g.mission.counters)
    to_come = g.conversion.remaining + most_blips * largest
    most_models = max(models, min(models + to_come, g.mission.rules.model_limit))
    yield most_blips + most_models <= limits_of_side.slot_count, "there are too many pieces"


def marks(g: state.Game, pieces: list[state.Piece]) -> Checks:
    """Where a counter that is shown goes straight back in the bag."""
    yield 0 <= min(g.returns) <= max(g.returns) <= g.last_serial, "a counter's mark is out of range"
    out: Counter[int] = Counter()
    for blip in (piece for piece in pieces if piece.bagful):
        out[blip.count] += 1
        possible = g.mission.bag_mix[blip.count] - returns.ruled_out(g, blip.count, blip.serial)
        yield out[blip.count] <= possible, "a blip hides a counter that was elsewhere"
        yield blip.bagful == g.bagful, "a blip comes from another filling of the bag"
    for number, full in enumerate(g.mission.bag_mix):
        unseen = g.bag[number] + out[number]
        may_leave = g.mission.counters[number].once or bag.is_shown_at_once(g, number)
        is_marked = returns.ruled_out(g, number, 1) > 0
        is_whole = unseen == full or (may_leave and unseen < full)
        yield is_whole and not (may_leave and is_marked), "the bag holds the wrong counters"
