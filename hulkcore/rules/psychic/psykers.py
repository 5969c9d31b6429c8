"""Who may play a card. It never hangs on what a hand holds, so asking gives nothing away."""

from hulkcore.rules import roster, state
from hulkcore.rules.psychic import cards, warp
from hulkcore.rules.terms import Power


def is_psyker(g: state.Game, piece: state.Piece) -> bool:
    return g.mission.has_cards and roster.profile(g, piece).mastery > 0


def may_shield(g: state.Game, piece: state.Piece) -> bool:
    """With an Aura."""
    if not is_psyker(g, piece) or not cards.has_some(g, piece.side):
        return False
    return warp.marker_at(g, piece.at) not in (Power.MIASMA, Power.STASIS)


def may_play(g: state.Game, piece: state.Piece) -> bool:
    """Any other card."""
    return may_shield(g, piece) and warp.marker_at(g, piece.at) != Power.VORTEX
