"""A power converts a blip, or springs an ambush, as if the caster had seen it."""

from hulkcore.rules import agenda, ambushes, conversion, menu, questions, roster, state, teams
from hulkcore.rules.terms import Step


def begin(g: state.Game, caster: state.Piece, blip: state.Piece) -> None:
    if roster.profile(g, blip).is_ambush:
        agenda.push(g, Step.VICTORY)
        agenda.push(g, Step.SPRING, piece=blip.slot, remaining=ambushes.FORCED)
    else:
        roster.extras(g).spotter = teams.seat_of(g, caster)
        conversion.force(g, blip)


def offer_enemies(g: state.Game, frame: state.Frame, out: menu.Menu) -> None:
    questions.offer_targets(g, roster.enemy_of(frame.side), out)
