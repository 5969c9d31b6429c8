"""Read a mission's endings, and put them in the order in which they are tested."""

from collections.abc import Mapping
from typing import NamedTuple

from hulkcore.content import document, limits, profiles
from hulkcore.content.fields import Fields, Known
from hulkcore.content.rulesets import Ruleset
from hulkcore.content.values import is_list
from hulkcore.rules.terms import Test

DRAW = "draw"

TESTS: dict[Test, tuple[str, ...]] = {
    Test.BURNED: ("area",),
    Test.FLAMED_FROM: ("area",),
    Test.UNIT_LOST: ("side", "unit"),
    Test.OUT_OF_FUEL: ("side",),
    Test.KILLS: ("side", "at_least"),
    Test.ESCAPED: ("side", "at_least"),
    Test.TOO_FEW: ("side", "fewer_than"),
    Test.WIPED_OUT: ("side",),
    Test.BLOCKADE: ("side",),
    Test.OBJECT_ESCAPED: ("object",),
    Test.OBJECT_DAMAGED: ("object",),
    Test.OBJECT_INTACT: ("object",),
    Test.OBJECT_DESTROYED: ("object",),
    Test.BREACHED: ("wall",),
    Test.TURN_ENDED: ("at_least",),
    Test.SEALED: ("at_least",),
    Test.TANKS_DESTROYED: ("at_least",),
    Test.LIFTS_DESTROYED: ("at_least",),
    Test.CANISTERS_DROPPED: ("at_least",),
}
"""The keys that each type of condition takes."""

_TYPES = {test.word: test for test in TESTS}
ALL_KEYS = ("type", *dict.fromkeys(key for keys in TESTS.values() for key in keys))
NEEDS = {
    Test.ESCAPED: "exits",
    Test.OBJECT_ESCAPED: "exits",
    Test.BLOCKADE: "entries",
    Test.SEALED: "entries",
    Test.TANKS_DESTROYED: "tanks",
    Test.LIFTS_DESTROYED: "lifts",
    Test.CANISTERS_DROPPED: "shafts",
}


class _Counted(NamedTuple):
    """What a goal counts. Nothing is blamed unless every item under the key could be read."""

    key: str
    sound: int
    most: int
    verb: str


def read(top: Fields, ruleset: Ruleset, mission: document.Mission) -> list[document.Ending]:
    names = {
        "area": top.known("areas", mission["areas"]),
        "side": Known(ruleset.sides),
        "unit": Known(ruleset.units),
        "object": top.known("objects", (item["name"] for item in mission["objects"])),
        "wall": top.known("walls", (wall["name"] for wall in mission["walls"])),
    }
    canisters = sum(profiles.is_canister(item, ruleset) for item in mission["objects"])
    entries, tanks, lifts = (
        len(each)
        for each in (mission["entries"], mission.get("tanks", []), mission.get("lifts", []))
    )
    counted = {
        Test.SEALED: _Counted("entries", entries, entries, "seal"),
        Test.TANKS_DESTROYED: _Counted("tanks", tanks, tanks, "destroy"),
        Test.LIFTS_DESTROYED: _Counted("lifts", lifts, lifts, "destroy"),
        Test.CANISTERS_DROPPED: _Counted("objects", len(mission["objects"]), canisters, "drop"),
    }
    endings: list[document.Ending] = []
    for table in top.tables("victory", limits.ENDINGS, document.Ending.__annotations__):
        single = table.raw("when")
        listed = (
            [("when", single)]
            if isinstance(single, Mapping)
            else table.items("when", limits.CONDITIONS_IN_ENDING, required=True)
        )
        endings.append(
            {
                "winner": table.choice("winner", [*ruleset.sides, DRAW], required=True) or DRAW,
                "reason": table.name("reason", required=True) or "",
                "text": table.line("text") or "",
                "overrides": table.flag("overrides"),
                "when": [
                    _read_condition(top, table.child(key, given, ALL_KEYS), names, counted)
                    for key, given in listed
                ],
            }
        )
    return endings


def _read_condition(
    top: Fields, table: Fields, names: dict[str, Known], counted: dict[Test, _Counted]
) -> document.Condition:
    word = table.choice("type", _TYPES, "condition", required=True)
    if word is None:
        return {}
    test = _TYPES[word]
    takes = TESTS[test]
    others = [key for key in ALL_KEYS[1:] if key not in takes]
    table.forbid(others, f"{word} takes only {' and '.join(takes)}")
    has_chutes_instead = NEEDS.get(test) == "exits" and not top.is_empty("chutes")
    if test in NEEDS and top.is_empty(NEEDS[test]) and not has_chutes_instead:
        table.fault("type", f"{word} needs {NEEDS[test]}, and the mission has none")
    condition: document.Condition = {"type": word}
    for key in takes:
        if key in names:
            condition[key] = table.reference(key, names[key], required=True)
        else:
            condition[key] = table.number(key, 1, limits.GOAL, required=True)
    if test in counted and not table.is_faulty("type"):
        key, sound, most, verb = counted[test]
        given = top.raw(key)
        is_whole = given is None or (is_list(given) and len(given) == sound)
        if is_whole and most < (condition["at_least"] or 0):
            table.fault(
                "at_least", f"the mission has {f'only {most}' if most else 'none'} to {verb}"
            )
    return condition


def in_order(mission: document.Mission, sides: list[str], max_turns: int) -> list[document.Ending]:
    """If several hold at once: one that overrides, then the first side's, a draw, the other's."""
    ranks = [sides[0], DRAW, *sides[1:]]
    endings = sorted(
        mission["victory"],
        key=lambda ending: (not ending["overrides"], ranks.index(ending["winner"])),
    )
    turns = "1 turn" if max_turns == 1 else f"{max_turns} turns"
    limit = _ending(DRAW, "turn_limit", f"Nobody has won after {turns}.", max_turns, [])
    return [*(endings or _to_the_last_piece(sides)), limit]


def _to_the_last_piece(sides: list[str]) -> list[document.Ending]:
    return [
        _ending(DRAW, "wiped_out", "Neither side has a piece left as a turn ends.", 1, sides),
        *(
            _ending(winner, "wiped_out", f"The {loser} have no piece as a turn ends.", 1, [loser])
            for winner, loser in zip(sides, reversed(sides), strict=True)
        ),
    ]


def _ending(winner: str, reason: str, text: str, turn: int, gone: list[str]) -> document.Ending:
    when: list[document.Condition] = [{"type": Test.TURN_ENDED.word, "at_least": turn}]
    when += [{"type": Test.WIPED_OUT.word, "side": side} for side in gone]
    return {"winner": winner, "reason": reason, "text": text, "overrides": False, "when": when}
