"""The words and the small values that actions, events and views share."""

from hulkcore.content import rulesets
from hulkcore.content.drawing import FACINGS
from hulkcore.kernels.records import Term
from hulkcore.rules.terms import Bulkhead, Cause, Phase

from .shapes import INTEGER, Schema, array, described, words

_COORDINATE = INTEGER | {"minimum": -9999, "maximum": 9999}


def words_of(term: type[Term]) -> Schema:
    return words(member.word for member in term if member >= 0)


def components() -> dict[str, Schema]:
    square = array(_COORDINATE) | {"minItems": 2, "maxItems": 2}
    return {
        "Square": described(square, "[x, y], from the top left."),
        "Facing": described(words(FACINGS), "North is towards y - 1."),
        "Side": words(side for name in rulesets.names() for side in rulesets.load(name).sides),
        "Phase": words_of(Phase),
        "Cause": words_of(Cause),
        "Bulkhead": described(words_of(Bulkhead), "How a door that no attack harms is worked."),
    }
