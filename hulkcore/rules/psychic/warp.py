"""The markers that lasting powers leave on sections. They share `Game.barriers` with barriers."""

from typing import Final

from hulkcore.kernels.layout import NOWHERE, VEIL, Square
from hulkcore.rules import log, squares, state
from hulkcore.rules.events import Fading, Happening
from hulkcore.rules.terms import Power

FRESH: Final = 2
"""The marker has come in this turn, and has done its harm."""
STRUCK: Final = 4
"""What stands here has survived the Lightning Arc in hand."""
LEACHING: Final = 8
OPAQUE: Final = 16
_POWER_SHIFT: Final = 5
_MARKER: Final = 255 - squares.BARRIER - STRUCK


def is_lasting(power: Power) -> bool:
    return Power.MIASMA <= power <= Power.WARP_TIME


def marker_at(g: state.Game, square: Square) -> Power:
    if not g.mission.has_cards or square == NOWHERE:
        return Power.NONE
    return Power((g.barriers.cells[square] >> _POWER_SHIFT) - 1)


def has(g: state.Game, square: Square, bit: int) -> bool:
    return g.barriers.cells[square] & bit != 0


def set_bit(g: state.Game, square: Square, bit: int) -> None:
    g.barriers.cells[square] |= bit


def forget_strike(g: state.Game, square: Square) -> None:
    if g.mission.has_cards and square != NOWHERE:
        g.barriers.cells[square] &= ~STRUCK


def clear_everywhere(g: state.Game, bit: int) -> None:
    for square in range(len(g.barriers.cells)):
        g.barriers.cells[square] &= ~bit


def next_marker(g: state.Game, after: Square) -> Square:
    """The first square of the next section that has one, or NOWHERE."""
    for number in range(after + 1, len(g.barriers.cells)):
        square = Square(number)
        if marker_at(g, square) != Power.NONE and first_square(g, square) == square:
            return square
    return NOWHERE


def first_square(g: state.Game, square: Square) -> Square:
    return squares.nth_listed(g.board.sections, squares.section(g, square), 0)


def is_anywhere(g: state.Game, power: Power) -> bool:
    for section in range(len(g.board.sections.starts) - 1):
        if marker_at(g, squares.nth_listed(g.board.sections, section, 0)) == power:
            return True
    return False


def put(g: state.Game, origin: Square, power: Power, is_fresh: bool) -> None:
    """Over the whole section, whatever its doors."""
    is_opaque = power not in (Power.JINX, Power.WARP_TIME)
    bits = power + 1 << _POWER_SHIFT | OPAQUE * int(is_opaque) | FRESH * int(is_fresh)
    for square in squares.listed(g.board.sections, squares.section(g, origin)):
        g.barriers.cells[square] |= bits | LEACHING * int(power == Power.MIASMA)
        g.floor.cells[square] |= VEIL * int(is_opaque)


def lay(g: state.Game, origin: Square, power: Power) -> None:
    put(g, origin, power, True)
    for square in squares.listed(g.board.sections, squares.section(g, origin)):
        log.attach_square(g, square)
    log.note(g, Happening.MARKER_PLACED, group=power)


def run_laying(g: state.Game, frame: state.Frame) -> None:
    """The effect of a power that does nothing at once."""
    lay(g, frame.square, Power(frame.remaining))


def remove(g: state.Game, origin: Square, why: Fading) -> None:
    power = marker_at(g, origin)
    for square in squares.listed(g.board.sections, squares.section(g, origin)):
        g.barriers.cells[square] &= ~_MARKER
        g.floor.cells[square] &= ~VEIL
        log.attach_square(g, square)
    log.note(g, Happening.MARKER_REMOVED, group=power, against=why)


def is_dark(g: state.Game, square: Square) -> bool:
    """Nobody there sees, or is seen."""
    return marker_at(g, square) in (Power.VORTEX, Power.STASIS)


def hides(g: state.Game, origin: Square, square: Square) -> bool:
    return g.mission.has_cards and (is_dark(g, origin) or is_dark(g, square))


def is_frozen(g: state.Game, square: Square) -> bool:
    return marker_at(g, square) == Power.STASIS


def is_in_miasma(g: state.Game, square: Square) -> bool:
    return marker_at(g, square) == Power.MIASMA


def is_jinxed(g: state.Game, square: Square) -> bool:
    return marker_at(g, square) == Power.JINX


def is_shut(g: state.Game, square: Square) -> bool:
    """To those outside its section."""
    return marker_at(g, square) in (Power.HELLFIRE, Power.VORTEX, Power.STASIS)


def bars(g: state.Game, origin: Square, square: Square) -> bool:
    if not is_shut(g, square):
        return False
    return origin == NOWHERE or squares.section(g, origin) != squares.section(g, square)
