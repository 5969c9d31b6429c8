"""What terrain adds to a walk, for planning. The rules judge each step when it is taken."""

from typing import Final

from hulkcore.kernels import grid
from hulkcore.kernels.layout import NOWHERE, Square
from hulkcore.rules import climbing, ground, roster, state
from hulkcore.rules.terms import NEVER, Kind
from hulkcore.search.mcts import footing

# House values: the points that it is worth spending to go round each.
FALL: Final = 8
_OBSTACLE: Final = 5


def beyond(g: state.Game, square: Square, is_down: bool) -> Square:
    """The other end of a hole, or NOWHERE."""
    other = g.board.below[square] if is_down else g.board.above[square]
    is_open = other != NOWHERE and ground.hole_between(g, square, other) != NOWHERE
    return other if is_open else NOWHERE


def deed(g: state.Game, piece: state.Piece, origin: Square, square: Square) -> Kind:
    """From one end of a hole to the other. Those who might fall badly take the ladder."""
    is_safe = roster.profile(g, piece).sure_footed or not ground.has(g, origin, ground.LADDER)
    return Kind.JUMP if square < origin and is_safe else Kind.CLIMB


def cost(g: state.Game, piece: state.Piece, origin: Square, square: Square) -> int:
    """Of that deed, or NEVER."""
    if ground.is_filled(g, square):
        return NEVER
    if deed(g, piece, origin, square) == Kind.JUMP:
        return roster.listed_cost(g, piece, Kind.JUMP)
    return climbing.cost_between(g, piece, origin, square)


def surcharge(g: state.Game, piece: state.Piece, origin: Square, square: Square) -> int:
    """Beyond a step of one point; or NEVER."""
    profile = roster.profile(g, piece)
    if ground.judge_footing(g, origin, square, profile) < 0 or footing.is_chute(g, origin):
        return NEVER
    return ground.cost_of_entering(g, origin, square, profile, 1) - 1


def hindrance(g: state.Game, square: Square) -> int:
    """What any route pays for the square."""
    return (
        _OBSTACLE
        if ground.has(g, square, ground.SOLID)
        else int(ground.has(g, square, ground.RUBBLE))
    )


def detour(g: state.Game, square: Square) -> int:
    """What a marine's route pays for it."""
    return hindrance(g, square) + FALL * int(footing.is_pitfall(g, square))


def is_awkward(g: state.Game, one: Square, other: Square, direction: int) -> bool:
    """An obstacle is attacked head on, so no route leads over one aslant, or between two."""
    if direction % 2 == 0:
        return False
    if footing.is_obstacle(g, one) or footing.is_obstacle(g, other):
        return True
    return _is_solid(g, one, direction - 1) and _is_solid(g, one, direction + 1)


def _is_solid(g: state.Game, square: Square, direction: int) -> bool:
    corner = grid.neighbour(g.board, square, direction)
    return corner == NOWHERE or footing.is_obstacle(g, corner)
