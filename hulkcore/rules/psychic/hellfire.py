"""Hellfire: a roll for every piece in its section, when it is cast and as each later turn ends."""

from typing import Final

from hulkcore.rules import agenda, casualties, charts, log, rolls, roster, state
from hulkcore.rules.events import Happening
from hulkcore.rules.psychic import prescience, targeting, warp
from hulkcore.rules.terms import NO_PIECE, Cause, Outcome, Power, Step, Target

_AGAINST_A_STEALER: Final = 2
_AGAINST_A_HYBRID: Final = 1
_AGAINST_A_MARINE: Final = 3


def unleash(g: state.Game, frame: state.Frame) -> None:
    warp.lay(g, frame.square, Power.HELLFIRE)
    agenda.push(g, Step.INFERNO, piece=frame.piece, square=frame.square)


def needed(g: state.Game, frame: state.Frame, victim: state.Piece) -> int:
    """The frame names the caster only for the first rolls."""
    target = charts.nearest_class(roster.profile(g, victim).target_class)
    score = _AGAINST_A_HYBRID if target == Target.HYBRID else _AGAINST_A_MARINE
    if target == Target.STEALER:
        score = _AGAINST_A_STEALER
    return score if frame.piece == NO_PIECE else prescience.eased(g, g.pieces[frame.piece], score)


def run(g: state.Game, frame: state.Frame) -> None:
    for victim in roster.by_age(g):
        if not targeting.is_in_section(g, victim, frame.square):
            continue
        score = needed(g, frame, victim)
        outcome = rolls.test(g, score)
        log.note(
            g,
            Happening.PSYCHIC_ROLLED,
            frame.piece,
            target=victim.slot,
            at=victim.at,
            against=score,
            group=Power.HELLFIRE,
            outcome=outcome,
        )
        if outcome == Outcome.SUCCESS:
            casualties.strike(g, victim, Cause.PSI)
