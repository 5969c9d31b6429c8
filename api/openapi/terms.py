"""The words and the small values that actions, events and views share."""

from hulkcore.content import decks, rulesets
from hulkcore.content.drawing import FACINGS
from hulkcore.game.vocabulary import BULKHEADS, CAUSES, FARSEER_CARDS, PHASES

from .shapes import INTEGER, Schema, array, described, words

POWERS = (*decks.AREAS, decks.NEMESIS_BLAST.replace("-", "_"))
_COORDINATE = INTEGER | {"minimum": -9999, "maximum": 9999}


def components() -> dict[str, Schema]:
    square = array(_COORDINATE) | {"minItems": 2, "maxItems": 3}
    return {
        "Square": described(square, "[x, y], from the top left; [x, y, level] above level 0."),
        "Facing": described(words(FACINGS), "North is towards y - 1."),
        "Side": words(side for name in rulesets.names() for side in rulesets.load(name).sides),
        "Phase": words(PHASES),
        "Cause": words(CAUSES),
        "Suit": words(decks.SUITS),
        "Power": described(words(POWERS), "A psychic card's, or the blast of a Nemesis weapon."),
        "FarseerCard": words(FARSEER_CARDS),
        "Bulkhead": described(words(BULKHEADS), "How a door that no attack harms is worked."),
    }
