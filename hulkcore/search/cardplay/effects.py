"""What a power would gain for its caster, and what a marker costs a side. House values.

The rules say whom a power reaches and what kills; the rest is a guess at what that is worth.
"""

from typing import Final

from hulkcore.kernels import grid
from hulkcore.kernels.layout import NOWHERE, Square
from hulkcore.rules import rolls, roster, squares, state
from hulkcore.rules.psychic import blast, hellfire, lightning_arc, prescience, targeting, warp
from hulkcore.rules.terms import Area, Kind, Power, Side
from hulkcore.search.cardplay import stakes

POINT: Final = 60
"""An action point or a command point."""

_FRIEND_IN_ENEMIES: Final = 2
_FROZEN_IN_A_KILL: Final = 4
_SETBACK: Final = 250
"""For a piece in the thick of it that is slowed, turned, disarmed or put off its overwatch."""
_ROADBLOCK: Final = 300
_DRIFTING_RANGE: Final = 5
_ARCING_RANGE: Final = 3
_MOST_FURTHER_HITS: Final = 3


def of_cast(g: state.Game, caster: state.Piece, power: Power, square: Square) -> int:
    """Were nobody to counter it. It is 0 for a power that the bots have no plan for."""
    area = targeting.REACHES[power].area
    if area == Area.SECTION:
        return _on_section(g, caster.side, power, square) - _as_obstacle(g, caster, power, square)
    if power == Power.BLAST:
        return _of_blast(g, caster, square)
    if area == Area.MODEL and squares.is_occupied(g, square):
        return _on_model(g, caster, power, squares.occupant(g, square))
    if power == Power.SPEED:
        return 2 * POINT * (roster.profile(g, caster).ap - caster.ap) * int(caster.ap <= 2)
    if power == Power.PRESCIENCE and prescience.bonus(g, caster) == 0:
        return 2 * _SETBACK * int(stakes.is_engaged(g, caster))
    return 0


def hindrance(g: state.Game, side: Side, marker: Square) -> int:
    """What the side would give to be rid of it. The Marines like a wall with Stealers behind it."""
    is_a_shield = side == Side.MARINES and _count_near(g, Side.STEALERS, marker, stakes.NEAR) > 1
    in_the_way = _ROADBLOCK * int(warp.is_shut(g, marker) and not is_a_shield)
    return in_the_way - _on_section(g, side, warp.marker_at(g, marker), marker)


def is_deadly(g: state.Game, square: Square) -> bool:
    """To whoever stays there."""
    return warp.marker_at(g, square) in (Power.HELLFIRE, Power.VORTEX)


def _signed(side: Side, victim: state.Piece, harm: int) -> int:
    return harm if victim.side != side else -_FRIEND_IN_ENEMIES * harm


def _on_section(g: state.Game, side: Side, power: Power, square: Square) -> int:
    total = 0
    for piece in roster.by_age(g):
        is_spared = piece.side == side and power in (Power.SMITE, Power.SCAN)
        if not is_spared and targeting.is_in_section(g, piece, square):
            total += _signed(side, piece, _harm(g, power, piece))
    return total


def _harm(g: state.Game, power: Power, victim: state.Piece) -> int:
    if power in (Power.SMITE, Power.VORTEX):
        return stakes.of_piece(g, victim)
    if power == Power.HELLFIRE:
        return _at_risk(g, victim, hellfire.needed(g, g.doing, victim))
    if power == Power.STASIS:
        return stakes.of_piece(g, victim) // _FROZEN_IN_A_KILL
    is_psyker = not roster.is_blip(g, victim) and roster.profile(g, victim).mastery > 0
    if power == Power.SCAN:
        return _SETBACK * int(is_psyker or roster.is_blip(g, victim))
    if power == Power.MIASMA:
        return _SETBACK * (2 * int(is_psyker) + int(victim.overwatch))
    if power == Power.JINX and not roster.can(g, victim, Kind.SHOOT):
        return 0
    return _upset(g, victim)


def _at_risk(g: state.Game, victim: state.Piece, needed: int) -> int:
    return int(stakes.of_piece(g, victim) * rolls.chance_of_at_least(1, needed))


def _upset(g: state.Game, victim: state.Piece) -> int:
    if not stakes.is_engaged(g, victim):
        return 0
    return _SETBACK * (1 + int(victim.side == Side.MARINES) + int(victim.overwatch))


def _as_obstacle(g: state.Game, caster: state.Piece, power: Power, square: Square) -> int:
    """The marker may bar his own side's way, and a Vortex may drift onto it or eat an object."""
    if power not in (Power.HELLFIRE, Power.STASIS, Power.VORTEX):
        return 0
    cost = _ROADBLOCK * (1 + int(caster.side == Side.MARINES))
    if power != Power.VORTEX:
        return cost
    for item in g.items:
        is_lost = item.at != NOWHERE and squares.section(g, item.at) == squares.section(g, square)
        cost += 4 * stakes.KILL * int(is_lost and caster.side == Side.MARINES)
    return cost * (2 + _count_near(g, caster.side, square, _DRIFTING_RANGE))


def _count_near(g: state.Game, side: Side, square: Square, reach: int) -> int:
    count = 0
    for piece in roster.of_side(g, side):
        count += int(piece.at != NOWHERE and grid.distance(g.board, square, piece.at) <= reach)
    return count


def _on_model(g: state.Game, caster: state.Piece, power: Power, victim: state.Piece) -> int:
    if power != Power.LIGHTNING_ARC:
        return _signed(caster.side, victim, 0 if roster.is_blip(g, victim) else _upset(g, victim))
    first = _at_risk(g, victim, lightning_arc.needed(g, caster, victim.at))
    others = min(_count_near(g, victim.side, victim.at, _ARCING_RANGE) - 1, _MOST_FURTHER_HITS)
    return _signed(caster.side, victim, first + first * others // 2)


def _of_blast(g: state.Game, caster: state.Piece, square: Square) -> int:
    if blast.judge_target(g, caster, square) < 0:
        return 0
    direction = 2 * blast.heading(g, caster.at, square)
    total = 0
    for _ in range(blast.SQUARES):
        square = grid.neighbour(g.board, square, direction)
        if square == NOWHERE or warp.is_frozen(g, square):
            break
        if squares.is_occupied(g, square):
            victim = squares.occupant(g, square)
            total += _signed(caster.side, victim, stakes.of_piece(g, victim))
    return total
