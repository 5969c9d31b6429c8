"""The book's weapon chart, cell by cell, against the engine's previews."""

import itertools
from typing import NamedTuple

import pytest

from tests.bible.helpers import armed, corridor, position, rolling, stealer_turn, unit
from tests.rules.helpers import cost
from tests.support import EAST, WEST, legal, play, refusal

# With test_guns.py, this is the whole of these guns' entries.
pytestmark = pytest.mark.rule(
    "bible.weapon-chart",
    *("bible.weapon.autocannon", "bible.weapon.bolt-pistol", "bible.weapon.bolter"),
    *("bible.weapon.heavy-bolter", "bible.weapon.storm-bolter", "bible.weapon.beamer"),
    *("bible.weapon.laspistol", "bible.weapon.lasgun", "bible.weapon.las-cannon"),
    *("bible.weapon.melta-gun", "bible.weapon.ripper", "bible.weapon.hand-flamer"),
)

CLASSES = ("stealer", "hybrid", "power", "terminator", "door", "bulkhead")
COLUMNS = ("range", "area", "dice", *CLASSES, "overwatch", "sustain", "fire", "forward", "backward")

# As printed. A is automatic, UL is unlimited, and after a stroke comes the range on overwatch.
CHART = """
assault-cannon        UL/12 Target  3  5 3 4 5 5 6  Yes No   1 1 2
autocannon            12    Target  1  3 A 3 4 3 -  No  Yes  1 - -
autocannon@13         UL    Target  1  3 A 4 5 3 1  No  Yes  1 - -
bolter                UL/12 Target  1  6 4 5 6 6 6  Yes Yes  1 1 2
bolt-pistol           12/12 Target  1  6 5 6 6 6 -  Yes No   1 1 2
heavy-bolter          UL/12 Target  2  6 4 5 6 6 -  Yes Yes  1 - -
storm-bolter          UL/12 Target  2  6 4 5 6 6 -  Yes Yes  1 1 2
beamer                UL    Target  1  4 5 3 2 A A  No  No   2 - -
flamer                12    Section 1  4 2 3 4 - -  No  No   1 1 2
hand-flamer           12    Section 1  - - - - - -  -   -    - - -
heavy-flamer          12    Section 1  2 2 2 3 - -  No  No   2 - -
las-cannon            UL    Target  1  2 A 2 2 A 2  No  No   2 - -
lasgun                UL/12 Target  1  6 4 5 6 - -  Yes No   1 1 2
laspistol             12    Target  1  6 4 5 6 - -  Yes No   1 1 2
melta-gun             8     Target  1  4 2 3 4 A 3  No  No   2 - -
missile               UL    Target  1  2 - - 4 A 5  No  No   2 - -
nemesis               UL/12 Target  2  6 5 - 6 6 -  Yes Yes  1 1 2
plasma                UL    Target  1  4 2 2 3 5 -  No  No   1 1 2
plasma-pistol         12    Target  1  5 2 3 4 5 -  Yes No   1 1 2
heavy-plasma          UL    Target  1  4 2 3 4 4 5  No  No   1 - -
ripper                8     Target  1  6 4 5 6 - -  Yes Yes  1 1 2
shuriken-cannon       UL/12 Target  2  5 3 4 5 - -  Yes Yes  1 - -
shuriken-pistol       12    Target  1  6 4 5 6 - -  Yes Yes  1 1 2
"""
ORDNANCE = """
full-auto             UL    Arc     3  4 A 2 3 3 -  No  No   2 - -
cyclone               12    Section 1  4 A 3 6 6 -  No  No   2 - -
heavy-flamer-burst    12    Special 1  2 A 2 3 - -  No  No   2 - -
grenade-launcher      8     Section 1  4 2 5 6 5 -  No  No   1 1 2
crack                 -     Target  1  3 2 - 4 A 6  No  No   2 - -
frag                  -     Section 1  6 2 - 6 6 -  No  No   2 - -
grenade-plasma        -     -       1  4 3 - 4 5 -  No  No   2 - -
melta                 -     Target  1  A A - A A A  No  No   2 - -
blind                 -     Section -  - - - - - -  No  No   2 - -
harness               8     -       -  - - - - - -  -   -    1 1 2
missile-frag          UL    Section 1  6 - - 6 - -  No  No   2 - -
missile-plasma        UL    Section 1  4 - - 6 6 -  No  No   2 - -
heavy-plasma-maximal  UL    Section 1  2 A 2 2 2 4  No  No   3 - -
"""
# What the firer carries, where that is not just the row's weapon.
CARRIED = {
    "full-auto": ["assault-cannon"],
    "grenade-launcher": ["storm-bolter", "grenade-launcher"],
    "heavy-flamer-burst": ["heavy-flamer"],
    "nemesis": ["storm-bolter", "nemesis"],
    "harness": ["storm-bolter", "harness"],
    "missile-frag": ["missile"],
    "missile-plasma": ["missile"],
    "heavy-plasma-maximal": ["heavy-plasma"],
}

MUST_RECHARGE = ("plasma", "plasma-pistol", "heavy-plasma-maximal")

_ENTRY = "the weapon's own entry"
_BULKHEADS = "the rule on bulkheads"
_BLANK = "a house value for a blank"

# The cells that are not played as printed: what is played, and on whose word.
READINGS = {
    ("assault-cannon", "sustain"): ("Yes", _ENTRY),
    ("autocannon@13", "bulkhead"): ("-", _BULKHEADS),
    ("bolter", "bulkhead"): ("-", _BULKHEADS),
    ("heavy-bolter", "fire"): ("2", _ENTRY),
    ("flamer", "power"): ("2", _ENTRY),
    ("flamer", "terminator"): ("5", _ENTRY),
    ("flamer", "fire"): ("2", _ENTRY),
    ("flamer", "forward"): ("-", _ENTRY),
    ("flamer", "backward"): ("-", _ENTRY),
    ("hand-flamer", "stealer"): ("5", _BLANK),
    ("hand-flamer", "hybrid"): ("3", _BLANK),
    ("hand-flamer", "power"): ("3", _BLANK),
    ("hand-flamer", "terminator"): ("6", _BLANK),
    ("hand-flamer", "fire"): ("2", _BLANK),
    ("missile", "hybrid"): ("2", _BLANK),
    ("missile", "power"): ("3", _BLANK),
    ("nemesis", "hybrid"): ("4", _ENTRY),
    ("nemesis", "power"): ("5", _ENTRY),
    ("melta", "range"): ("3", "the rule on grenades"),
    ("melta", "power"): ("A", _ENTRY),
    ("plasma-pistol", "overwatch"): ("No", _ENTRY),
    ("shuriken-cannon", "fire"): ("2", "its entry, for all but a Death Jester"),
    ("crack", "range"): ("3", _ENTRY),
    ("crack", "power"): ("3", _BLANK),
    ("frag", "power"): ("4", _ENTRY),
    ("frag", "door"): ("-", _ENTRY),
    ("grenade-plasma", "area"): ("Section", _ENTRY),
    ("grenade-plasma", "power"): ("4", _ENTRY),
    ("harness", "range"): ("-", _ENTRY),
    ("harness", "forward"): ("-", _ENTRY),
    ("harness", "backward"): ("-", _ENTRY),
    ("missile-frag", "hybrid"): ("2", _BLANK),
    ("missile-frag", "power"): ("4", "the frag grenade's entry"),
    ("missile-plasma", "hybrid"): ("3", _BLANK),
    ("missile-plasma", "power"): ("4", _ENTRY),
    ("missile-plasma", "door"): ("5", _ENTRY),
}

PRINTED = {
    name: dict(zip(COLUMNS, cells, strict=True))
    for name, *cells in map(str.split, (CHART.rstrip() + ORDNANCE).strip().splitlines())
}

TARGETS = {
    "stealer": unit("genestealer", WEST),
    "hybrid": unit("hybrid", WEST, weapons=[]),
    "power": unit("power-marine", WEST, side="stealers", weapons=[]),
    "terminator": unit("terminator", WEST, side="stealers", weapons=[]),
}


class Row(NamedTuple):
    name: str

    @property
    def weapon(self):
        return self.name.partition("@")[0]

    @property
    def gap(self):
        """A distance at which the row applies."""
        return int(self.name.partition("@")[2] or 3)

    def cell(self, column):
        return READINGS.get((self.name, column), [PRINTED[self.name][column]])[0]

    def firer(self, **keys):
        return armed(EAST, *CARRIED.get(self.weapon, [self.weapon]), **keys)

    def shot(self, x):
        if f"\n{self.name} " in ORDNANCE:
            return f"M fire {x},0 {self.name}"
        return f"M {'flame' if self.weapon.endswith('flamer') else 'shoot'} {x},0"

    def facing(self, target="stealer", gap=None, behind=0):
        """The firer, with a target in a section of its own."""
        gap = gap or self.gap
        diagram = "." * behind + corridor(gap)
        keys = {"sections": "a" * (behind + gap) + "b", "M": self.firer()}
        if target in TARGETS:
            keys["G"] = TARGETS[target]
        else:
            kind = {"bulkhead": True} if target == "bulkhead" else {}
            keys["doors"] = [{"at": [gap, 0], "open": False, **kind}]
        return position(diagram, cp=6, **keys)


ROWS = list(map(Row, PRINTED))
HARMFUL = [row for row in ROWS if row.cell("dice") != "-"]


def but(*names, rows=ROWS):
    return [row for row in rows if row.name not in names]


def cells(*columns, rows=ROWS):
    """A test for each cell, whose id names the reading if there is one."""
    found = []
    for row, column in itertools.product(rows, columns):
        played, source = READINGS.get((row.name, column), (None, None))
        reading = f": {played} by {source}, not {PRINTED[row.name][column]}" if source else ""
        found.append(pytest.param(row, column, id=f"{row.name} {column}{reading}"))
    return pytest.mark.parametrize(("row", "column"), found)


def chance(dice, score):
    falls = list(itertools.product(range(1, 7), repeat=int(dice)))
    return sum(score == "A" or max(fall) >= int(score) for fall in falls) / len(falls)


def test_every_reading_departs_from_a_printed_cell():
    assert [key for key, (played, _) in READINGS.items() if PRINTED[key[0]][key[1]] == played] == []


@cells(*CLASSES)
def test_the_chance_of_a_kill(row, column):
    game, shot = row.facing(column), row.shot(row.gap)
    if row.cell(column) == "-":
        assert shot not in legal(game) or game.preview(shot)["kill"] == 0
    else:
        expected = chance(row.cell("dice"), row.cell(column))
        assert game.preview(shot)["kill"] == pytest.approx(expected)


# The reach of those without a range is in sections: see test_grenades.py.
@cells("range", rows=[row for row in but("autocannon") if row.cell("range") != "-"])
def test_the_range(row, column):
    limit = row.cell(column).partition("/")[0]
    reach = 30 if limit == "UL" else int(limit)
    assert row.shot(reach) in legal(row.facing(gap=reach))
    assert (row.shot(reach + 1) in legal(row.facing(gap=reach + 1))) == (limit == "UL")


@pytest.mark.parametrize(("gap", "score"), [(12, 4), (13, 5)])
def test_the_autocannons_two_rows_meet_after_12_squares(gap, score):
    game = Row("autocannon").facing("terminator", gap)
    assert game.preview(f"M shoot {gap},0")["kill"] == pytest.approx(chance(1, score))


# The arc and the three squares have tests of their own.
@cells("area", rows=but("full-auto", "heavy-flamer-burst", rows=HARMFUL))
def test_the_area(row, column):
    pair = dict.fromkeys("GH", TARGETS["stealer"])
    diagram, sections = corridor(row.gap) + "H", "a" * row.gap + "bb"
    game = position(diagram, sections=sections, M=row.firer(), **pair)
    rolled_for = {
        tuple(event["at"]) for event in play(game, row.shot(row.gap)) if event.get("dice")
    }
    assert len(rolled_for) == {"Target": 1, "Section": 2}[row.cell(column)]


# A gun that is carried with these three watches only with its own shots: see their tests.
@cells("overwatch", rows=but("full-auto", "grenade-launcher", "harness"))
def test_overwatch_and_its_range(row, column):
    may_watch = "M overwatch" in legal(row.facing())
    assert may_watch == (row.cell(column) == "Yes")
    if may_watch:
        reach = int(row.cell("range").split("/")[-1])
        watcher = row.firer(overwatch=True)
        game = stealer_turn(corridor(reach + 1) + ".", M=watcher, G=TARGETS["stealer"])
        odds = [game.preview(f"G move {x},0")["killed"] for x in (reach, reach + 2)]
        assert odds == pytest.approx([chance(row.cell("dice"), row.cell("stealer")), 0])
        assert game.preview("G turn north")["killed"] == 0


@cells("sustain", rows=but("melta", rows=HARMFUL))
def test_sustained_fire(row, column):
    game, shot = row.facing(), row.shot(row.gap)
    rolling(game, [1] * int(row.cell("dice")), shot)
    play(game, *["pass"] * (game.decision == "extend_flame"))
    score = int(row.cell("stealer")) - (row.cell(column) == "Yes")
    if row.name in MUST_RECHARGE:
        assert (row.cell(column), refusal(game, shot)) == ("No", "recharging")
    else:
        assert game.preview(shot)["kill"] == pytest.approx(chance(row.cell("dice"), score))


@cells("fire")
def test_the_cost_of_a_shot(row, column):
    assert cost(row.facing(), row.shot(row.gap)) == int(row.cell(column))


@cells("forward", "backward")
def test_the_cost_of_a_step_and_a_shot(row, column):
    gap, to, step = (row.gap + 1, 2, 1) if column == "forward" else (row.gap - 1, 0, 2)
    game = row.facing(gap=gap, behind=1)
    play(game, f"M move {to},0")
    apart = step + int(row.cell("fire"))
    expected = apart if row.cell(column) == "-" else int(row.cell(column))
    assert step + cost(game, row.shot(gap + 1)) == expected


@cells("forward")
def test_a_gun_that_fires_on_the_move_fires_on_the_turn(row, column):
    game = row.facing()
    play(game, "M turn north", "M turn east")
    expected = int(row.cell("fire")) if row.cell(column) == "-" else 0
    assert cost(game, row.shot(row.gap)) == expected
