"""A barrier stops a shot as a wall would, though sight passes it. `powers` raises them."""

from hulkcore.kernels import grid, sight
from hulkcore.kernels.layout import FACINGS, NOWHERE, Square
from hulkcore.rules import roster, squares, state


def stop_shot(g: state.Game, shooter: state.Piece, target: Square) -> bool:
    """For a target that the shooter sees."""
    if roster.extras(g).barrier_count == 0:
        return False
    if not sight.sees(g.board, g.barriers, shooter.at, shooter.facing, target, NOWHERE):
        return True
    for number in range(len(g.barriers.cells)):
        barrier = Square(number)
        if squares.has_barrier(g, barrier) and _pinches(g, barrier, shooter.at, target):
            return True
    return squares.has_barrier(g, target)


def _pinches(g: state.Game, barrier: Square, origin: Square, target: Square) -> bool:
    """Whether the line runs through a corner that it shares with a model, a closed door or fire."""
    for corner in range(FACINGS):
        other = grid.neighbour(g.board, barrier, 2 * corner + 1)
        is_solid = other != NOWHERE and g.floor.cells[other] != 0
        if is_solid and _meet_on_line(g, barrier, other, origin, target):
            return True
    return False


def _meet_on_line(
    g: state.Game, one: Square, other: Square, origin: Square, target: Square
) -> bool:
    """Measured from the origin in half squares, so that a corner is a whole number."""
    start = g.board.tiles[origin]
    x = g.board.tiles[one].x + g.board.tiles[other].x - 2 * start.x
    y = g.board.tiles[one].y + g.board.tiles[other].y - 2 * start.y
    width = 2 * (g.board.tiles[target].x - start.x)
    height = 2 * (g.board.tiles[target].y - start.y)
    return x * height == y * width and 0 < x * width + y * height < width * width + height * height
