"""Burst of Speed: the caster is the active piece, with all his action points again."""

from hulkcore.kernels.layout import Square
from hulkcore.rules import log, refusals, roster, state
from hulkcore.rules.events import Happening
from hulkcore.rules.psychic import targeting
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import NO_PIECE


def judge_target(g: state.Game, caster: state.Piece, square: Square) -> Verdict:
    if g.turn_of != caster.side:
        return refusals.refuse(Refusal.NOT_OWN_TURN)
    return targeting.judge_self(g, caster, square)


def unleash(g: state.Game, frame: state.Frame) -> None:
    caster = g.pieces[frame.piece]
    if g.active not in (NO_PIECE, caster.slot):
        g.pieces[g.active].ap = 0
    g.active = caster.slot
    caster.ap = roster.profile(g, caster).ap
    log.note(g, Happening.POINTS_CHANGED, caster.slot, amount=caster.ap)
