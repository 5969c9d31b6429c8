"""The shuriken pistol, mandiblasters and the Exarch's stealth."""

import itertools
from fractions import Fraction

import pytest

from tests.bible.eldar.helpers import (
    SCORPION,
    STEALER,
    enemy_turn,
    foe,
    kill,
    model,
    position,
    rolling,
    shots,
)
from tests.bible.helpers import LEFT, REAR, ap, corridor, needed
from tests.rules.helpers import ids, of_type
from tests.support import legal, play

EXARCH = "scorpion-exarch"
scorpion = pytest.mark.rule("bible.unit.scorpion")
exarch = pytest.mark.rule("bible.exarch.scorpion")
mandiblaster = pytest.mark.rule("bible.weapon.mandiblaster")
scorpions = pytest.mark.parametrize(
    "name", [pytest.param(SCORPION, marks=scorpion), pytest.param(EXARCH, marks=exarch)]
)


@scorpions
def test_his_pistol_sustains_to_2(name):
    game = position("M..G", M=model(name), G=STEALER)
    assert needed(rolling(game, [1] * 4, *["M shoot 3,0"] * 4)) == [6, 5, 4, 4]


@mandiblaster
@scorpions
@pytest.mark.parametrize(
    ("turn_of", "action"), [("marines", "M assault 1,0"), ("stealers", "G assault 0,0")]
)
def test_a_kill_by_mandiblaster_saves_the_fight(name, turn_of, action):
    game = position("MG", turn_of=turn_of, M=model(name), G=STEALER)
    events = rolling(game, [6], action)
    assert (ids(game), of_type(events, "assault")) == (["M"], [])


@mandiblaster
def test_it_is_free_and_fires_before_every_round():
    game = position("MG", M=model(SCORPION), G=STEALER)
    events = rolling(game, [5, 4, 4, 1, 1] * 2, *["M assault 1,0", "pass"] * 2)
    assert (shots(events), ids(game), ap(game)) == ([("M", 6)] * 2, ["M", "G"], 3)


@mandiblaster
@pytest.mark.parametrize("side", [LEFT, REAR])
def test_it_does_not_fire_to_the_side_or_rear(side):
    game = enemy_turn("MG", M=model(SCORPION, facing=side), G=STEALER)
    assert shots(rolling(game, [6, 6, 6, 1], "G assault 0,0")) == []


@mandiblaster
def test_nor_at_a_door():
    assert shots(rolling(position("M+", M=model(SCORPION)), [1], "M assault 1,0")) == []


@mandiblaster
@pytest.mark.parametrize(("dice", "left"), [([5], ["M"]), ([4, 5], ["G"])])
def test_the_attackers_fires_first(dice, left):
    game = position("MG", M=model(SCORPION), G=foe(SCORPION))
    rolling(game, dice, "M assault 1,0")
    assert ids(game) == left


@mandiblaster
def test_a_preview_counts_it_and_then_the_fight():
    game = position("MG", M=model(SCORPION), G=foe("terminator"))
    # Unless he is ahead, he parries, if that is no more likely to kill him than the dice are.
    wins = Fraction(0)
    for own, other in itertools.product(range(1, 7), repeat=2):
        parries = other > own or other == own == 6
        wins += Fraction(own - 1, 6) if parries else int(own > other)
    assert kill(game, "M assault 1,0") == pytest.approx(1 / 6 + 5 / 6 * wins / 36)


@exarch
@pytest.mark.parametrize(
    ("name", "gap", "may"), [(EXARCH, 6, True), (EXARCH, 7, False), (SCORPION, 7, True)]
)
@pytest.mark.parametrize(
    ("weapon", "action"),
    [("storm-bolter", "shoot 0,0"), ("heavy-flamer", "flame 0,0"), ("cyclone", "fire 0,0 cyclone")],
)
def test_the_exarch_can_be_shot_at_only_within_6(name, gap, may, weapon, action):
    sections = "a" + "b" * gap
    game = enemy_turn(corridor(gap), sections=sections, M=model(name), G=foe("terminator", weapon))
    assert (f"G {action}" in legal(game)) == may


@exarch
def test_overwatch_waits_until_he_is_within_6():
    game = position(corridor(8), M=model(EXARCH), G=foe("terminator", overwatch=True))
    assert game.preview("M move 1,0")["killed"] == 0
    rolling(game, [], "M move 1,0")
    play(game, *["pass"] * (game.decision == "react"))
    assert game.preview("M move 2,0")["killed"] == pytest.approx(20 / 36)
    assert shots(rolling(game, [1, 2], "M move 2,0", "pass")) == [("G", 5)]


@exarch
def test_full_auto_passes_him_by():
    gunner = foe("terminator", "assault-cannon")
    game = enemy_turn("M....N.G", M=model(EXARCH), N=model(SCORPION), G=gunner)
    rolling(game, [6, 5, 4], "G fire 5,0 full-auto")
    assert ids(game) == ["M", "G"]


@exarch
def test_a_blast_that_is_aimed_beside_him_still_reaches_him():
    gunner = foe("terminator", "cyclone")
    game = enemy_turn(corridor(8), sections="aabbbbbbb", M=model(EXARCH), G=gunner)
    rolling(game, [6], "G fire 1,0 cyclone")
    assert ids(game) == ["G"]
