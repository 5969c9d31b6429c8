"""Teleport: the caster goes to an empty square, even into fire."""

from hulkcore.kernels.layout import NOWHERE, Square
from hulkcore.rules import agenda, fire, ground, log, objects, refusals, roster, squares, state
from hulkcore.rules.events import Happening
from hulkcore.rules.psychic import targeting
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import Step


def judge_target(g: state.Game, caster: state.Piece, square: Square) -> Verdict:
    if squares.is_occupied(g, square):
        return refusals.refuse(Refusal.OCCUPIED)
    if squares.has_barrier(g, square):
        return refusals.refuse(Refusal.BARRIER_IN_THE_WAY)
    if ground.has(g, square, ground.CHUTE):
        return refusals.refuse(Refusal.TERRAIN_IN_THE_WAY)
    footing = ground.judge_footing(g, NOWHERE, square, roster.profile(g, caster))
    return footing if footing < 0 else targeting.judge_section(g, caster, square)


def unleash(g: state.Game, frame: state.Frame) -> None:
    caster = g.pieces[frame.piece]
    log.note(g, Happening.TELEPORTED, caster.slot, origin=caster.at, at=frame.square)
    roster.put(g, caster, frame.square)
    agenda.revise_aftermath(g, caster.slot, caster)
    agenda.push(g, Step.FACE_ANEW, piece=caster.slot)
    if ground.has(g, caster.at, ground.PITFALL) and not roster.profile(g, caster).sure_footed:
        agenda.push(g, Step.STUMBLE, piece=caster.slot)
    if squares.is_burning(g, caster.at):
        fire.catch(g, caster)
        objects.destroy_those_in_fire(g)
