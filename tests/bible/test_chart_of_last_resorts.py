"""The chart's three rows that are not aimed, cell by cell, against the engine's outcomes."""

import math

import pytest

from tests.bible.helpers import armed, end_phases, position, rolling
from tests.bible.test_chart import CLASSES, TARGETS, chance
from tests.harness.looks import game_at
from tests.rules.helpers import cost, doors, ids
from tests.support import EAST, WEST, flamer, genestealer, play

pytestmark = pytest.mark.rule("bible.weapon-chart")

# As printed, from Stealer to bulkhead.
PRINTED = {
    "malfunction": "A A A A A 5",
    "self-destruct": "A A A A A -",
    "nemesis in close assault": "4 - - 4 - -",
}
_ENTRY = "the weapon's own entry"
READINGS = {
    ("malfunction", "stealer"): ("4", _ENTRY),
    ("malfunction", "hybrid"): ("4", "a house value: a Stealer's"),
    ("malfunction", "power"): ("5", _ENTRY),
    ("malfunction", "terminator"): ("5", _ENTRY),
    ("malfunction", "door"): ("4", _ENTRY),
    ("self-destruct", "bulkhead"): ("5", "the rule on bulkheads"),
    ("nemesis in close assault", "stealer"): ("3", _ENTRY),
    ("nemesis in close assault", "hybrid"): ("A", _ENTRY),
    ("nemesis in close assault", "power"): ("4", "a house value for a blank"),
}


def cells(row, columns=CLASSES):
    found = []
    for column, printed in zip(columns, PRINTED[row].split(), strict=False):
        played, source = READINGS.get((row, column), (printed, None))
        reading = f": {played} by {source}, not {printed}" if source else ""
        found.append(pytest.param(column, chance(1, played), id=column + reading))
    return pytest.mark.parametrize(("column", "kill"), found)


def beside(model, column, diagram="GM..", facing=EAST, **keys):
    if column in TARGETS:
        return position(diagram, M=model, G=TARGETS[column] | {"facing": facing}, **keys)
    door = {"at": [0, 0], **({"bulkhead": True} if column == "bulkhead" else {})}
    return position(diagram, M=model, doors=[door], **keys)


def ends(game, action):
    state = game.state
    return [(odds, game_at(game, after)) for odds, after in state.outcomes(state.encode(action))]


def destroyed(outcomes):
    return math.fsum(
        odds for odds, end in outcomes if "G" not in ids(end) and "closed" not in doors(end)
    )


@cells("self-destruct")
def test_self_destruction(column, kill):
    game = beside(flamer(EAST), column)
    assert cost(game, "M self_destruct") == 1
    assert destroyed(ends(game, "M self_destruct")) == pytest.approx(kill)


@cells("malfunction")
def test_a_malfunction(column, kill):
    game = beside(armed(EAST, "assault-cannon"), column, "GM.H", WEST, H=genestealer(EAST), cp=6)
    rolling(game, [1, 1, 1] * 10, *["M shoot 3,0"] * 10)
    end_phases(game, 2)
    play(game, "M reload")
    burst = [(odds, end) for odds, end in ends(game, "M shoot 3,0") if "M" not in ids(end)]
    assert destroyed(burst) == pytest.approx(kill / 36)


@cells("nemesis in close assault", CLASSES[:4])
def test_a_nemesis_weapons_shot_after_a_tie(column, kill):
    game = beside(armed(WEST, "nemesis"), column)
    tie = {"stealer": [3, 4, 1, 1], "terminator": [3, 4]}.get(column, [3, 6])
    rolling(game, tie, "M assault 0,0")
    assert game.preview("pass")["kill"] == pytest.approx(kill)
    assert destroyed(ends(game, "pass")) == pytest.approx(kill)
