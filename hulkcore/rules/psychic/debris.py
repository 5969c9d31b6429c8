"""What a Vortex or a Blast does to all on a square that is not a piece."""

from hulkcore.kernels.layout import Square
from hulkcore.rules import doors, fixtures, ground, log, squares, state
from hulkcore.rules.events import Happening
from hulkcore.rules.terms import NO_FEATURE, Slot, Terrain


def sweep_away(g: state.Game, square: Square, culprit: Slot) -> None:
    """An open door is safe in its wall."""
    if squares.has_closed_door(g, square):
        doors.break_down(g, square, culprit)
    feature = fixtures.target_at(g, square)
    if feature != NO_FEATURE:
        fixtures.destroy(g, feature, culprit, False)
    if ground.has(g, square, ground.RUBBLE):
        ground.change(g, square, ground.RUBBLE, 0)
        log.attach_square(g, square)
        log.note(g, Happening.TERRAIN_DESTROYED, culprit, at=square, amount=Terrain.RUBBLE)
