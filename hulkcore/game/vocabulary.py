"""The words that views and events use, for those above who may not import the rules."""

from hulkcore.content import broods
from hulkcore.game import terrain_views
from hulkcore.kernels.records import Term
from hulkcore.rules import actions, events, terms


def _words(term: type[Term]) -> tuple[str, ...]:
    return tuple(member.word for member in term if member >= 0)


PHASES = _words(terms.Phase)
CAUSES = _words(terms.Cause)
BULKHEADS = _words(terms.Bulkhead)
OBJECT_STATES = _words(terms.ObjectState)
TERRAIN_KINDS = _words(terms.Terrain)
TERRAIN_STATES = terrain_views.STATES
SUITS = _words(terms.Suit)
CARD_ROLES = _words(events.CardRole)
FADINGS = _words(events.Fading)
DAMAGES = _words(terms.Damage)
FARSEER_CARDS = broods.FARSEER_CARDS
LARGEST_NUMBER = actions.LARGEST_NUMBER
"""In an action's `missiles`, `points` or `die`."""
