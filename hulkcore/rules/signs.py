"""What shows at a glance that a deed is not worth judging. Only a judge says that one is legal.

Most candidates fail on one of these. Testing them takes no branch, where a judge takes a dozen.
"""

from typing import Final

from hulkcore.kernels.layout import CLOSED_DOOR, PIECE
from hulkcore.rules import actions, state
from hulkcore.rules.terms import Action

# Of the square aimed at. They are the bits of `Floor.cells`.
OCCUPIED: Final = PIECE
SHUT: Final = CLOSED_DOOR
BLOCKED: Final = OCCUPIED | SHUT
# Of the piece.
WATCHING: Final = 16
JAMMED: Final = 32
HAS_ACTED: Final = 64
# Of the mission. Terrain can be attacked on a square that shows nothing.
ALWAYS: Final = 128
TERRAIN: Final = 256
TARGET: Final = BLOCKED | TERRAIN


def of_piece(piece: state.Piece) -> int:
    of_gun = int(piece.overwatch) * WATCHING | int(piece.jammed) * JAMMED
    return of_gun | int(piece.acted) * HAS_ACTED


def of_target(g: state.Game, deed: Action) -> int:
    """A deed that names no square must not ask about one."""
    cell = g.floor.cells[min(actions.square(deed), len(g.floor.cells) - 1)]
    return cell & BLOCKED | g.mission.signs
