"""A gun that has fired too many rounds may burst, and harm all that is beside its bearer."""

from typing import Final

from hulkcore.kernels.layout import Square
from hulkcore.rules import (
    casualties,
    charts,
    doors,
    fire,
    fixtures,
    ground,
    log,
    rolls,
    roster,
    squares,
    state,
)
from hulkcore.rules.events import Happening
from hulkcore.rules.terms import Cause, Outcome, Target

SOFT_SCORE: Final = 4
ARMOURED_SCORE: Final = 5


def is_worn(g: state.Game, shooter: state.Piece, rounds: int) -> bool:
    """Whether so many more take the gun past its limit."""
    limit = roster.profile(g, shooter).gun.wears_out_after
    return limit > 0 and roster.kit(g, shooter).fired + rounds > limit


def score_against(target: Target) -> int:
    nearest = charts.nearest_class(target)
    is_armoured = nearest in (Target.POWER_ARMOUR, Target.TERMINATOR, Target.BULKHEAD)
    return ARMOURED_SCORE if is_armoured else SOFT_SCORE


def burst(g: state.Game, bearer: state.Piece) -> None:
    """At once, for a gun that fires among others."""
    log.note(g, Happening.GUN_EXPLODED, bearer.slot, at=bearer.at)
    casualties.blow_up(g, bearer)
    _shower(g, bearer)


def run(g: state.Game, frame: state.Frame) -> None:
    _shower(g, g.pieces[frame.piece])


def _shower(g: state.Game, bearer: state.Piece) -> None:
    for square in squares.listed(g.board.adjacent, bearer.at):
        was_shut = squares.has_closed_door(g, square)
        blast(g, bearer, square, score_against(charts.class_at(g, square)))
        if was_shut and not squares.has_closed_door(g, square):
            fire.spread_through(g, square)
        fixtures.blast(g, square)
    fixtures.settle(g, ground.BLASTED, bearer.slot, SOFT_SCORE)


def blast(g: state.Game, culprit: state.Piece, square: Square, needed: int) -> None:
    """One die for the piece or the closed door on the square, if any. Fire is not let through."""
    if squares.is_occupied(g, square):
        victim = squares.occupant(g, square)
        if victim.doom == Cause.NONE:
            outcome = rolls.test(g, needed)
            log.note(
                g, Happening.BLAST_ROLLED, victim.slot, at=square, against=needed, outcome=outcome
            )
            if outcome == Outcome.SUCCESS:
                casualties.strike(g, victim, Cause.EXPLOSION)
    elif squares.has_closed_door(g, square):
        outcome = rolls.test(g, needed)
        log.note(g, Happening.DOOR_BLASTED, at=square, against=needed, outcome=outcome)
        if outcome == Outcome.SUCCESS:
            doors.wreck(g, square, culprit.slot)
