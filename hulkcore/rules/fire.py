"""Burning squares: how they catch, whom they kill, and when they go out."""

from hulkcore.kernels import flames
from hulkcore.kernels.layout import FIRE, NOWHERE, REACHED, Square
from hulkcore.rules import agenda, casualties, log, objects, rolls, roster, squares, state
from hulkcore.rules.events import Happening
from hulkcore.rules.terms import Cause, Outcome, Step


def start(g: state.Game, origin: Square, again: bool) -> None:
    """Fill the section as far as its closed doors. `again` also catches those already in fire."""
    flames.spread(g.board, g.floor, origin)
    spread = False
    for square in squares.listed(g.board.sections, squares.section(g, origin)):
        if g.floor.cells[square] & REACHED != 0:
            g.floor.cells[square] &= ~REACHED
            if again or not squares.is_burning(g, square):
                _catch(g, square)
                spread = True
    if spread:
        log.note(g, Happening.FIRE_SPREAD)
        objects.destroy_those_in_fire(g)


def spread_through(g: state.Game, doorway: Square) -> None:
    if flames.touches_fire(g.board, g.floor, doorway):
        start(g, doorway, False)


def light(g: state.Game, square: Square) -> None:
    g.floor.cells[square] |= FIRE
    g.fire_burns = True
    g.burned_areas |= g.mission.areas_at[square]


def _catch(g: state.Game, square: Square) -> None:
    light(g, square)
    log.attach_square(g, square)
    if squares.is_occupied(g, square):
        squares.occupant(g, square).caught = True
        agenda.push_once(g, Step.BURN)


def run_burn(g: state.Game, frame: state.Frame) -> None:
    needed = g.mission.rules.fire_score
    for piece in roster.by_age(g):
        if piece.caught:
            piece.caught = False
            outcome = Outcome.SUCCESS if rolls.die(g) >= needed else Outcome.FAILURE
            log.note(
                g, Happening.FIRE_ROLLED, piece.slot, at=piece.at, against=needed, outcome=outcome
            )
            if outcome == Outcome.SUCCESS:
                casualties.strike(g, piece, Cause.FIRE)


def kill_chance(g: state.Game) -> float:
    return rolls.chance_of_at_least(1, g.mission.rules.fire_score)


def bars(g: state.Game, origin: Square, square: Square) -> bool:
    """Only a piece that is already in a section's fire may go further into it."""
    if not squares.is_burning(g, square):
        return False
    return (
        origin == NOWHERE
        or not squares.is_burning(g, origin)
        or squares.section(g, origin) != squares.section(g, square)
    )


def put_out(g: state.Game) -> None:
    if not g.fire_burns:
        return
    g.fire_burns = False
    for number in range(len(g.floor.cells)):
        if squares.is_burning(g, Square(number)):
            g.floor.cells[number] &= ~FIRE
            log.attach_square(g, Square(number))
    log.note(g, Happening.FIRE_ENDED)
