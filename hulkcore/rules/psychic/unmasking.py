"""A power converts a blip, or springs an ambush, as if the caster had seen it."""

from hulkcore.kernels.layout import NOWHERE
from hulkcore.rules import actions, agenda, ambushes, conversion, menu, roster, state, teams
from hulkcore.rules.terms import CardUse, Step


def begin(g: state.Game, caster: state.Piece, blip: state.Piece) -> None:
    if roster.profile(g, blip).is_ambush:
        agenda.push(g, Step.VICTORY)
        agenda.push(g, Step.SPRING, piece=blip.slot, remaining=ambushes.FORCED)
    else:
        roster.extras(g).spotter = teams.seat_of(g, caster)
        conversion.force(g, blip)


def offer_enemies(g: state.Game, frame: state.Frame, out: menu.Menu) -> None:
    for enemy in roster.of_side(g, roster.enemy_of(frame.side)):
        if enemy.at != NOWHERE:
            menu.add(out, actions.with_card(CardUse.TARGET, enemy.at))
