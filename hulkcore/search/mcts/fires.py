"""Score the moves that end in flames."""

from typing import Final

from hulkcore.kernels import grid
from hulkcore.kernels.layout import Square
from hulkcore.rules import (
    aims,
    roster,
    squares,
    state,
)
from hulkcore.rules.terms import (
    Kind,
    Side,
    Spread,
)
from hulkcore.search.mcts import (
    appraisal,
    moves,
    threats,
)
from hulkcore.search.mcts.minds import Mind

_MOST_FLAME_TARGETS: Final = 32


def offer(
    g: state.Game,
    mind: Mind,
    marine: state.Piece,
    where: int,
    budget: int,
    place: int,
    out: moves.Options,
) -> None:
    weights = mind.brief.weights
    spent = mind.footprints[where].cost + roster.listed_cost(g, marine, Kind.FLAME)
    if spent > budget or mind.foe_count == 0 or not has_fuel_to_spare(g, mind, marine):
        return
    origin = aims.square_of(where)
    fills_sections = roster.profile(g, marine).gun.spread == Spread.SECTION
    price = appraisal.price_of(g, mind, marine, spent) + weights.fuel
    peril = mind.perils[where]
    last = -1
    for number in range(min(squares.count_listed(g.board.arcs, where), _MOST_FLAME_TARGETS)):
        square = squares.nth_listed(g.board.arcs, where, number)
        section = squares.section(g, square)
        if (fills_sections and section == last) or squares.is_burning(g, square):
            continue
        if not is_flammable(g, marine, where, square) or not may_flame(g, mind, origin, square):
            continue
        last = section
        worth = worth_of_fire(g, mind, marine, square)
        hazard = mind.hazards[section]
        if hazard.stamp == mind.walk:
            worth += min(hazard.worth, weights.vital_life) * weights.flame_block >> 10
        blows = appraisal.flank_blows(mind, where) + (peril.bare * weights.behind_fire >> 10)
        worth -= appraisal.risk_of(mind, threats.life(g, mind, marine), blows)
        worth -= weights.flame_delay * int(mind.brief.on_route[square])
        appraisal.offer(marine, where, Kind.FLAME, place + worth - price, out, square)


def may_flame(g: state.Game, mind: Mind, origin: Square, square: Square) -> bool:
    """Whether the fire would not lose the game."""
    brief = mind.brief
    if g.mission.areas_at[origin] & brief.forbidden_flamers != 0:
        return False
    for other in squares.listed(g.board.sections, squares.section(g, square)):
        if g.mission.areas_at[other] & brief.forbidden_fires != 0:
            return False
    return True


def has_fuel_to_spare(g: state.Game, mind: Mind, marine: state.Piece) -> bool:
    has_reload = roster.has_extras(g) and roster.kit(g, marine).reloads > 0
    return marine.ammo > mind.brief.fuel_needed or has_reload


def is_flammable(g: state.Game, marine: state.Piece, where: int, square: Square) -> bool:
    is_own = squares.section(g, square) == squares.section(g, aims.square_of(where))
    if is_own and roster.profile(g, marine).gun.spread == Spread.SECTION:
        return False
    return not squares.has_closed_door(g, square) and appraisal.sees(g, marine, where, square)


def worth_of_fire(g: state.Game, mind: Mind, marine: state.Piece, square: Square) -> int:
    """Of those that it would burn, both friend and foe."""
    fills_sections = roster.profile(g, marine).gun.spread == Spread.SECTION
    worth = 0
    for other in squares.listed(g.board.sections, squares.section(g, square)):
        is_reached = fills_sections or grid.distance(g.board, square, other) <= 1
        if not is_reached or not squares.is_occupied(g, other) or other == marine.at:
            continue
        victim = squares.occupant(g, other)
        if victim.side == Side.MARINES:
            worth -= mind.brief.weights.vital_life
        elif not roster.profile(g, victim).fire_proof and (fills_sections or other == square):
            worth += mind.brief.weights.flame_kill * (1 + int(roster.is_blip(g, victim)))
    return worth
