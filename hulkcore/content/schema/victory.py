"""The schemas of a mission's endings."""

from hulkcore.content import armoury, document, limits, victory
from hulkcore.content.schema.blocks import (
    FLAG,
    Schema,
    about,
    choice,
    either,
    listed,
    number,
    ref,
    table,
    text,
)
from hulkcore.content.schema.forces import UNIT
from hulkcore.content.schema.terrain import NAME, SIDE
from hulkcore.rules.terms import Test

_HOLDS_WHEN = {
    Test.BURNED: "Any square of the `area` has been on fire.",
    Test.FLAMED_FROM: "A flamer has fired while standing in the `area`.",
    Test.UNIT_LOST: "The `side` has no piece of that `unit` in play.",
    Test.OUT_OF_FUEL: "The `side` has no flamer with a shot left, or a reload to be had.",
    Test.KILLS: "The `side` has killed `at_least` so many models.",
    Test.ESCAPED: "Of the `side`, `at_least` so many pieces have left by an exit or a chute.",
    Test.TOO_FEW: "The `side` has `fewer_than` so many pieces, in play or escaped.",
    Test.WIPED_OUT: "The `side` has no piece in play, and none can still come.",
    Test.BLOCKADE: "The `side` has a piece near every entry area that is not sealed.",
    Test.OBJECT_ESCAPED: "The `object` has been carried off the board.",
    Test.OBJECT_DAMAGED: "The `object` has been damaged.",
    Test.OBJECT_INTACT: "The `object` is neither damaged nor destroyed.",
    Test.OBJECT_DESTROYED: "The `object` is destroyed.",
    Test.BREACHED: "The `wall` is broken.",
    Test.TURN_ENDED: "The turn `at_least`, or a later one, is just ending.",
    Test.SEALED: "Of the entry areas, `at_least` so many have been sealed.",
    Test.TANKS_DESTROYED: "Of the tanks, `at_least` so many are destroyed.",
    Test.LIFTS_DESTROYED: "Of the lifts, `at_least` so many are destroyed.",
    Test.CANISTERS_DROPPED: "Of the canisters, `at_least` so many have gone down an air shaft.",
}


def definitions() -> dict[str, Schema]:
    return {
        "Ending": about("The game ends as soon as all its conditions hold.", _ending()),
        "Condition": about("It has a `type`, and all the keys of that type.", _condition()),
    }


def _ending() -> Schema:
    conditions = listed(ref("Condition"), limits.CONDITIONS_IN_ENDING, least=1)
    properties = {
        "winner": about("A side, or `draw`.", choice([*armoury.SIDES, victory.DRAW])),
        "reason": about("What the game's result calls it.", NAME),
        "text": about("A sentence for the players.", text()),
        "overrides": about("It comes before all the endings that do not.", FLAG),
        "when": about("Its conditions, which must all hold.", either(conditions, ref("Condition"))),
    }
    return table(document.Ending.__annotations__, properties, ["winner", "reason", "when"])


def _condition() -> Schema:
    types = [about(_HOLDS_WHEN[test], {"const": test.word}) for test in victory.TESTS]
    properties = {
        "type": about("What is tested.", either(*types)),
        "area": about("The name of one of the `areas`.", NAME),
        "side": about("The side that it is about.", SIDE),
        "unit": about("The unit that it is about.", UNIT),
        "object": about("The name of one of the `objects`.", NAME),
        "wall": about("The name of one of the `walls`.", NAME),
        "at_least": about("The number to reach.", number(1, limits.GOAL)),
        "fewer_than": about("The number to fall below.", number(1, limits.GOAL)),
    }
    types_by_keys: dict[tuple[str, ...], list[str]] = {}
    for test, keys in victory.TESTS.items():
        types_by_keys.setdefault(keys, []).append(test.word)
    by_type = [
        {
            "if": {"properties": {"type": choice(words)}, "required": ["type"]},
            "then": {"required": keys, "propertyNames": choice(["type", *keys])},
        }
        for keys, words in types_by_keys.items()
    ]
    return table(victory.ALL_KEYS, properties, ["type"]) | {"allOf": by_type}
