"""Smite: every enemy in a section dies."""

from hulkcore.rules import casualties, roster, state
from hulkcore.rules.psychic import targeting
from hulkcore.rules.terms import Cause


def unleash(g: state.Game, frame: state.Frame) -> None:
    for enemy in roster.of_side(g, roster.enemy_of(frame.side)):
        if targeting.is_in_section(g, enemy, frame.square):
            casualties.strike(g, enemy, Cause.PSI)
