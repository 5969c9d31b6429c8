"""What an explosion reaches. `explosions` rolls for it."""

from hulkcore.kernels import grid
from hulkcore.kernels.layout import FACINGS, NOWHERE, Square
from hulkcore.rules import agenda, objects, roster, squares, state
from hulkcore.rules.terms import ObjectId, Step


def set_off(g: state.Game, origin: Square, spares_spawners: bool) -> None:
    """It reaches the four squares that share an edge with its own."""
    _shake_supplies(g, origin)
    for facing in range(FACINGS):
        square = grid.neighbour(g.board, origin, 2 * facing)
        if square == NOWHERE:
            continue
        _shake_supplies(g, square)
        if squares.is_occupied(g, square):
            piece = squares.occupant(g, square)
            if not spares_spawners or roster.profile(g, piece).brood == 0:
                roster.kit(g, piece).blasts += 1
    agenda.push_once(g, Step.BLAST)


def _shake_supplies(g: state.Game, square: Square) -> None:
    for item in range(len(g.items)):
        if objects.is_supply_at(g, ObjectId(item), square):
            g.items[item].blasts += 1
