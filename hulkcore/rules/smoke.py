"""Smoke fills a section, and blocks sight there until the end of the other side's next turn."""

from hulkcore.kernels import flames
from hulkcore.kernels.layout import MARINE_SMOKE, SMOKE, STEALER_SMOKE, Square
from hulkcore.rules import log, roster, squares, state
from hulkcore.rules.events import Happening
from hulkcore.rules.terms import Side


def _laid_in_turn_of(side: Side) -> int:
    return MARINE_SMOKE if side == Side.MARINES else STEALER_SMOKE


def lay(g: state.Game, origin: Square) -> None:
    """As far as the closed doors that there were when it was fired."""
    flames.spread(g.board, g.floor, origin)
    for square in squares.listed(g.board.sections, squares.section(g, origin)):
        if squares.was_reached(g, square):
            g.floor.cells[square] |= _laid_in_turn_of(g.turn_of)
            log.attach_square(g, square)
    log.note(g, Happening.SMOKE_LAID)


def end_turn(g: state.Game) -> None:
    due = _laid_in_turn_of(roster.enemy_of(g.turn_of))
    has_cleared = False
    for number in range(len(g.floor.cells)):
        if g.floor.cells[number] & SMOKE == due:
            log.attach_square(g, Square(number))
            has_cleared = True
        g.floor.cells[number] &= ~due
    if has_cleared:
        log.note(g, Happening.SMOKE_CLEARED)
