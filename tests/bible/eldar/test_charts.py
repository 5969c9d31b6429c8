"""The Eldar's weapon chart and the table of weapons against them, cell by cell."""

import itertools

import pytest

from tests.bible.eldar.helpers import (
    ASPECTS,
    AVENGER,
    BANSHEE,
    DRAGON,
    EXARCHS,
    REAPER,
    SCORPION,
    STEALER,
    decline,
    enemy_turn,
    foe,
    kill,
    model,
    position,
    rolling,
    shots,
)
from tests.bible.helpers import corridor
from tests.bible.test_chart import CARRIED, CLASSES, COLUMNS, TARGETS, chance
from tests.rules.helpers import cost, of_type
from tests.support import legal, play

pytestmark = pytest.mark.rule("bible.eldar.charts")

# As printed. A is automatic, UL is unlimited, and after a stroke comes the range on overwatch.
CHART = """
bright-lance      12    Target  1  2 A 2 A 2 3  No  No   2 2 3
bright-lance@13   UL    Target  1  2 A 3 4 2 4  No  No   2 2 3
reaper-launcher   UL/12 Target  1  3 A 3 4 A 5  Yes No   2 - -
reaper-plasma     UL/12 Section 1  4 2 4 6 5 -  Yes No   2 - -
reaper-frag       UL/12 Section 1  6 4 4 - - -  Yes No   2 - -
firepike          12    Target  1  3 A 2 3 A 3  No  No   2 2 3
eldar-laspistol   UL/12 Target  1  6 4 5 6 - -  Yes No   1 1 2
dragon-melta      8     Target  1  4 2 3 4 A 4  Yes No   2 2 3
exarch-cannon     UL/12 Target  2  5 3 4 5 - -  Yes Yes  1 - -
shuriken-catapult UL/12 Target  2  6 4 5 6 6 -  Yes Yes  1 1 2
aspect-pistol     12/12 Target  1  6 4 5 6 - -  Yes No   - - -
web-of-skulls     12    Target  1  5 3 5 6 6 -  No  No   1 1 2
wraithcannon      12    Target  1  4 4 4 4 4 4  Yes No   1 1 2
"""
PRINTED = {
    name: dict(zip(COLUMNS, cells, strict=True))
    for name, *cells in map(str.split, CHART.strip().splitlines())
}
# The cells that are played as the weapon's own entry has them, and one misprint.
READINGS = {
    ("bright-lance", "terminator"): "2",
    ("eldar-laspistol", "range"): "12/12",
    ("dragon-melta", "overwatch"): "No",
    ("aspect-pistol", "sustain"): "Yes",
    ("aspect-pistol", "fire"): "1",
    ("aspect-pistol", "forward"): "1",
    ("aspect-pistol", "backward"): "2",
}
MISSILES = ("reaper-plasma", "reaper-frag")
RULES = {
    "bright-lance": "bible.weapon.bright-lance",
    "firepike": "bible.weapon.firepike",
    "shuriken-catapult": "bible.weapon.catapult",
    "web-of-skulls": "bible.weapon.web-of-skulls",
    "wraithcannon": "bible.weapon.wraithcannon",
}


def cell(row, column):
    return READINGS.get((row, column), PRINTED[row][column])


def cells(*columns, without=()):
    found = []
    for row, column in itertools.product(PRINTED, columns):
        rule = RULES.get(row.partition("@")[0])
        marks = [pytest.mark.rule(rule)] if rule else []
        found += [pytest.param(row, column, marks=marks)] * (row not in without)
    return pytest.mark.parametrize(("row", "column"), found)


def gap_of(row):
    return int(row.partition("@")[2] or 3)


def shot(row, x):
    return f"M fire {x},0 {row}" if row in MISSILES else f"M shoot {x},0"


def facing(row, target="stealer", gap=None, behind=0):
    """A Dire Avenger has no knack that changes a shot, and needs no order."""
    gap = gap or gap_of(row)
    firer = model(REAPER) if "reaper" in row else model(AVENGER, row.partition("@")[0])
    keys = {"sections": "a" * (behind + gap) + "b", "M": firer}
    if target in TARGETS:
        keys["G"] = TARGETS[target]
    else:
        keys["doors"] = [{"at": [gap, 0], **({"bulkhead": True} if target == "bulkhead" else {})}]
    return position("." * behind + corridor(gap), **keys)


def test_every_reading_departs_from_a_printed_cell():
    assert [key for key, played in READINGS.items() if PRINTED[key[0]][key[1]] == played] == []


@cells(*CLASSES)
def test_the_chance_of_a_kill(row, column):
    game, action = facing(row, column), shot(row, gap_of(row))
    if cell(row, column) == "-":
        assert action not in legal(game) or kill(game, action) == 0
    else:
        assert kill(game, action) == pytest.approx(chance(cell(row, "dice"), cell(row, column)))


@cells("range", without=["bright-lance"])
def test_the_range(row, column):
    limit = cell(row, column).partition("/")[0]
    reach = 30 if limit == "UL" else int(limit)
    assert shot(row, reach) in legal(facing(row, gap=reach))
    assert (shot(row, reach + 1) in legal(facing(row, gap=reach + 1))) == (limit == "UL")


@pytest.mark.rule("bible.weapon.bright-lance")
@pytest.mark.parametrize(("target", "score"), [("power", 2), ("terminator", 2), ("bulkhead", 3)])
def test_the_bright_lances_first_row_reaches_12_squares(target, score):
    game = facing("bright-lance", target, 12)
    assert kill(game, "M shoot 12,0") == pytest.approx(chance(1, score))


@cells("overwatch", without=["bright-lance@13"])
def test_overwatch_and_its_range(row, column):
    game = facing(row, gap=14)
    setting = f"M overwatch_with {row}" if row in MISSILES else "M overwatch"
    assert (setting in legal(game)) == (cell(row, column) == "Yes")
    if setting in legal(game):
        assert cost(game, setting) == 2
        play(game, setting, "end_turn")
        rolling(game, [], "G move 13,0")
        expected = chance(cell(row, "dice"), cell(row, "stealer"))
        if row not in MISSILES:  # which would be fired at his own section
            assert game.preview("G move 12,0")["killed"] == pytest.approx(expected)


@cells("sustain")
def test_sustained_fire(row, column):
    game, action, dice = facing(row), shot(row, gap_of(row)), int(cell(row, "dice"))
    rolling(game, [1] * dice, action)
    score = int(cell(row, "stealer")) - (cell(row, column) == "Yes")
    assert kill(game, action) == pytest.approx(chance(dice, score))


@cells("fire")
def test_the_cost_of_a_shot(row, column):
    assert cost(facing(row), shot(row, gap_of(row))) == int(cell(row, column))


@cells("forward", "backward")
def test_the_cost_of_a_step_and_a_shot(row, column):
    gap, to, step = (4, 2, 1) if column == "forward" else (2, 0, 2)
    game = facing(row, gap=gap, behind=1)
    play(game, f"M move {to},0")
    apart = step + int(cell(row, "fire"))
    expected = apart if cell(row, column) == "-" else int(cell(row, column))
    assert step + cost(game, shot(row, gap + 1)) == expected


@pytest.mark.rule("bible.weapon.mandiblaster")
@pytest.mark.parametrize(("target", "score"), list(zip(TARGETS, [6, 4, 5, 6], strict=True)))
def test_the_mandiblasters_row(target, score):
    game = position("MG", M=model(SCORPION), G=TARGETS[target])
    assert shots(rolling(game, [score], "M assault 1,0")) == [("M", score)]


@pytest.mark.rule("bible.exarch.banshee")
@pytest.mark.parametrize(("target", "score"), list(zip(TARGETS, [6, 5, 5, 6], strict=True)))
def test_the_war_shouts_row(target, score):
    game = position("M.G", M=model("banshee-exarch"), G=TARGETS[target])
    (roll,) = of_type(rolling(game, [score], "M shout"), "blast_rolled")
    assert (roll["needed"], roll["hit"]) == (score, True)


# Against a Dire Avenger, a Dark Reaper and a Banshee.
AGAINST = """
storm-bolter          2  5 6 4
heavy-flamer          1  2 2 2
heavy-flamer-burst    1  2 2 2
assault-cannon        3  4 5 3
full-auto             3  2 3 A
autocannon@12         1  2 4 A
autocannon@13         1  3 5 A
beamer                1  4 2 5
missile               1  2 3 A
missile-plasma        1  4 6 2
bolter                1  5 6 4
bolt-pistol           1  5 6 4
heavy-bolter          2  5 6 4
lasgun                1  5 6 4
laspistol             1  5 6 4
las-cannon            1  2 2 A
plasma                1  3 5 2
plasma-pistol         1  4 5 2
heavy-plasma          1  2 4 2
heavy-plasma-maximal  1  A 2 A
nemesis               2  5 6 4
crack                 1  3 4 A
melta                 1  A 2 A
grenade-plasma        1  4 6 2
"""
ORDNANCE = ("heavy-flamer-burst", "full-auto", "missile-plasma", "heavy-plasma-maximal")
GRENADES = ("crack", "melta", "grenade-plasma")
COLUMN_HEADS = (AVENGER, REAPER, BANSHEE)


@pytest.mark.parametrize(
    ("row", "dice", "target", "score"),
    [
        (row, dice, target, score)
        for row, dice, *scores in map(str.split, AGAINST.strip().splitlines())
        for target, score in zip(COLUMN_HEADS, scores, strict=True)
    ],
)
def test_an_enemy_weapon(row, dice, target, score):
    weapon, gap = row.partition("@")[0], gap_of(row)
    firer = model("terminator", *CARRIED.get(weapon, [weapon]))
    game = position(corridor(gap), sections="a" * gap + "b", M=firer, G=foe(target))
    action = f"M {'flame' if weapon == 'heavy-flamer' else 'shoot'} {gap},0"
    action = f"M fire {gap},0 {weapon}" if weapon in ORDNANCE + GRENADES else action
    assert kill(game, action) == pytest.approx(chance(dice, score))


@pytest.mark.parametrize(("target", "score"), list(zip(COLUMN_HEADS, [2, 3, 1], strict=True)))
def test_a_nemesis_weapons_shot_after_a_tie(target, score):
    game = position("MG", M=model("terminator", "nemesis"), G=foe(target))
    rolling(game, [2, {AVENGER: 4, REAPER: 5, BANSHEE: 3}[target]], "M assault 1,0")
    (riposte,) = of_type(decline(game), "riposted")
    assert riposte["needed"] == score


@pytest.mark.parametrize("target", COLUMN_HEADS)
@pytest.mark.parametrize(
    ("weapon", "action"), [("heavy-flamer", "self_destruct"), ("thunder-hammer", "detonate")]
)
def test_self_destruction_kills_with_no_roll(weapon, action, target):
    game = position("M.G", M=model("terminator", weapon), G=foe(target))
    assert {each["piece"] for each in of_type(rolling(game, [], f"M {action}"), "killed")} == {
        *"MG"
    }


SCORES = {AVENGER: 5, DRAGON: 6, REAPER: 6, SCORPION: 5, BANSHEE: 4}
SCORES |= {exarch: SCORES[aspect] for exarch, aspect in zip(EXARCHS, ASPECTS, strict=True)}
SCORES |= {"warlock": 5, "wraithguard": 6}
SCORES |= dict.fromkeys(["trouper", "troupe-leader", "great-harlequin", "death-jester"], 4)


@pytest.mark.parametrize(("name", "score"), SCORES.items())
def test_each_models_column(name, score):
    game = enemy_turn("M.G", M=model(name), G=foe("terminator"))
    assert shots(rolling(game, [1, 2], "G shoot 0,0")) == [("G", score)]


@pytest.mark.rule("bible.weapon.wraithcannon")
@pytest.mark.parametrize("target", COLUMN_HEADS)
def test_a_wraithcannon_needs_a_4_against_eldar_too(target):
    game = position("M.G", M=model(AVENGER, "wraithcannon"), G=foe(target))
    assert kill(game, "M shoot 2,0") == pytest.approx(1 / 2)


@pytest.mark.parametrize("missile", MISSILES)
@pytest.mark.parametrize(("x", "fires"), [(12, True), (13, False)])
def test_a_section_missile_watches_12_squares(missile, x, fires):
    game = position(corridor(x + 1), sections="a" + "b" * (x + 1), M=model(REAPER), G=STEALER)
    play(game, f"M overwatch_with {missile}", "end_turn")
    expected = chance(1, cell(missile, "stealer")) * fires
    assert game.preview(f"G move {x},0")["killed"] == pytest.approx(expected)
