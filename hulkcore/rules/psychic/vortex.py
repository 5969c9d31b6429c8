"""Vortex: it destroys all in its section, and drifts from one section to the next."""

from hulkcore.kernels import flat, grid
from hulkcore.kernels.layout import FACINGS, FIRE, NOWHERE, SMOKE, Facing, Square
from hulkcore.rules import agenda, casualties, log, objects, rolls, roster, squares, state
from hulkcore.rules.events import Fading, Happening
from hulkcore.rules.psychic import debris, psykers, warp
from hulkcore.rules.terms import NO_ENTRY, NO_PIECE, Cause, EntryId, ObjectId, Power, Side, Slot


def unleash(g: state.Game, frame: state.Frame) -> None:
    warp.lay(g, frame.square, Power.VORTEX)
    ravage(g, frame.square, frame.piece)


def ravage(g: state.Game, origin: Square, culprit: Slot) -> None:
    section = squares.section(g, origin)
    _quench(g, origin)
    for square in squares.listed(g.board.sections, section):
        debris.sweep_away(g, square, culprit)
    for item in range(len(g.items)):
        if g.items[item].at != NOWHERE and squares.section(g, g.items[item].at) == section:
            objects.destroy(g, ObjectId(item))
    for square in squares.listed(g.board.sections, section):
        if squares.is_occupied(g, square):
            _engulf(g, squares.occupant(g, square))


def _engulf(g: state.Game, victim: state.Piece) -> None:
    if not psykers.may_shield(g, victim):
        destroy_load(g, victim)
    casualties.strike(g, victim, Cause.PSI)


def destroy_load(g: state.Game, victim: state.Piece) -> None:
    """What he carries shares his fate."""
    for item in range(len(g.items)):
        if g.items[item].carrier == victim.slot:
            objects.destroy(g, ObjectId(item))


def _quench(g: state.Game, origin: Square) -> None:
    for square in squares.listed(g.board.sections, squares.section(g, origin)):
        flat.clear(g.flames[square])
    if _clear(g, origin, FIRE):
        g.fire_burns = False
        for number in range(len(g.floor.cells)):
            g.fire_burns |= squares.is_burning(g, Square(number))
        log.note(g, Happening.FIRE_FADED if g.fire_burns else Happening.FIRE_ENDED)
    if _clear(g, origin, SMOKE):
        log.note(g, Happening.SMOKE_CLEARED)


def _clear(g: state.Game, origin: Square, bits: int) -> bool:
    """Whether the section had any. Those squares are listed in the next event."""
    found = False
    for square in squares.listed(g.board.sections, squares.section(g, origin)):
        if g.floor.cells[square] & bits != 0:
            g.floor.cells[square] &= ~bits
            log.attach_square(g, square)
            found = True
    return found


def run_drift(g: state.Game, frame: state.Frame) -> None:
    """One that has drifted is fresh, and so does not drift again."""
    frame.square = warp.next_marker(g, frame.square)
    if frame.square == NOWHERE:
        return
    agenda.repeat(g)
    if warp.marker_at(g, frame.square) != Power.VORTEX or warp.has(g, frame.square, warp.FRESH):
        return
    roll = rolls.die(g)
    heading = Facing(roll - 1) if roll <= FACINGS else Facing.NONE
    log.note(g, Happening.DRIFT_ROLLED, at=frame.square, facing=heading)
    if heading != Facing.NONE:
        _drift(g, frame.square, heading)


def _drift(g: state.Game, origin: Square, heading: Facing) -> None:
    beyond = _next_section(g, origin, heading)
    if beyond == NOWHERE:
        _leave(g, origin, _entry_towards(g, origin, heading))
    elif warp.marker_at(g, beyond) == Power.NONE:
        warp.remove(g, origin, Fading.DRIFTED)
        warp.lay(g, beyond, Power.VORTEX)
        ravage(g, beyond, NO_PIECE)


def _next_section(g: state.Game, origin: Square, heading: Facing) -> Square:
    for square in squares.listed(g.board.sections, squares.section(g, origin)):
        beside = grid.neighbour(g.board, square, 2 * heading)
        if beside != NOWHERE and squares.section(g, beside) != squares.section(g, origin):
            return beside
    return NOWHERE


def _entry_towards(g: state.Game, origin: Square, heading: Facing) -> EntryId:
    for number in range(len(g.entries)):
        entry = g.mission.entries[number]
        is_here = squares.section(g, entry.onto) == squares.section(g, origin)
        if is_here and entry.heading == (heading + 2) % FACINGS:
            return EntryId(number)
    return NO_ENTRY


def _leave(g: state.Game, origin: Square, entry: EntryId) -> None:
    if entry == NO_ENTRY:
        return
    warp.remove(g, origin, Fading.VANISHED)
    for piece in roster.of_side(g, Side.STEALERS):
        if piece.entry == entry:
            casualties.strike(g, piece, Cause.PSI)
