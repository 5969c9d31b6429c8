"""The one path that every kill takes."""

from hulkcore.rules import agenda, bag, log, objects, roster, state
from hulkcore.rules.events import Happening
from hulkcore.rules.terms import NO_PIECE, Cause, Slot, Step


def strike(g: state.Game, victim: state.Piece, cause: Cause) -> None:
    """The victim stays on its square until the step in hand is done."""
    victim.doom = cause
    agenda.push_once(g, Step.CASUALTIES)


def run(g: state.Game, frame: state.Frame) -> None:
    slot = _oldest_doomed(g)
    while slot != NO_PIECE:
        _kill(g, g.pieces[slot])
        slot = _oldest_doomed(g)


def _oldest_doomed(g: state.Game) -> Slot:
    for piece in roster.by_age(g):
        if piece.doom != Cause.NONE:
            return piece.slot
    return NO_PIECE


def _kill(g: state.Game, victim: state.Piece) -> None:
    force = g.forces[victim.side]
    models = 1
    if roster.is_blip(g, victim):
        models = victim.count
        bag.discard(g, victim)
    force.losses += models
    if roster.profile(g, victim).leads:
        force.leaders -= 1
    log.note(g, Happening.KILLED, victim.slot, at=victim.at, cause=victim.doom, amount=models)
    objects.drop_all(g, victim)
    roster.remove(g, victim)
