"""The shuriken catapult, the shuriken storm and the Exarch's crack shot."""

import pytest

from tests.bible.eldar.helpers import (
    AVENGER,
    BANSHEE,
    STEALER,
    enemy_turn,
    foe,
    kill,
    model,
    next_turn,
    position,
    rolling,
)
from tests.bible.helpers import ap, gun, needed
from tests.bible.test_chart import chance
from tests.rules.helpers import ids
from tests.support import legal, play, refusal

avenger = pytest.mark.rule("bible.unit.avenger")
exarch = pytest.mark.rule("bible.exarch.avenger")
catapult = pytest.mark.rule("bible.weapon.catapult")

EXARCH = "avenger-exarch"
SHOT, STORM = "M shoot 3,0", "M shuriken_storm"


def range_of(name, *weapons):
    return position("M..G", M=model(name, *weapons), G=STEALER)


@catapult
@pytest.mark.parametrize(
    ("name", "miss", "scores"),
    [
        (AVENGER, [1, 2], [6, 5, 4, 3, 3]),
        (EXARCH, [1, 2, 1], [6, 5, 4, 3, 3]),
        (BANSHEE, [1, 2], [6, 5, 4, 4, 4]),
    ],
)
def test_only_an_avenger_sustains_fire_beyond_2(name, miss, scores):
    game = range_of(name, "shuriken-catapult")
    assert needed(rolling(game, miss * 5, *[SHOT] * 5)) == scores


@catapult
def test_a_1_always_misses():
    game = position("M..G", M=model(AVENGER), G=foe("hybrid"))
    assert needed(rolling(game, [1, 1] * 4, *[SHOT] * 4)) == [4, 3, 2, 2]


@catapult
@pytest.mark.parametrize(("dice", "then"), [([2, 2], ["jammed"]), ([2, 3], ["overwatch"])])
def test_it_jams_on_a_double_on_overwatch(dice, then):
    game = enemy_turn("M..G", M=model(AVENGER, overwatch=True), G=STEALER)
    rolling(game, dice, "G move 2,0")
    assert gun(game) == then


@avenger
def test_a_storm_costs_1_and_adds_a_die_to_every_shot_that_follows():
    game = range_of(AVENGER)
    play(game, STORM)
    assert (ap(game), kill(game, SHOT)) == (4, pytest.approx(chance(3, 6)))
    assert needed(rolling(game, [1, 2, 3, 1, 2, 5], SHOT, SHOT)) == [6, 5]
    assert ids(game) == ["M"]


@avenger
def test_a_storm_goes_on_at_a_new_target():
    game = position("M..GH", M=model(AVENGER), G=STEALER, H=STEALER)
    rolling(game, [1, 1, 6] * 2, STORM, SHOT, "M shoot 4,0")
    assert ids(game) == ["M"]


@avenger
@pytest.mark.parametrize("deeds", [["M move 1,0"], ["M turn north", "M turn east"]])
def test_any_other_action_ends_it_for_the_turn(deeds):
    game = range_of(AVENGER)
    rolling(game, [1, 2], STORM, *deeds, SHOT)
    assert refusal(game, STORM) == "already_used"


@avenger
def test_overwatch_never_has_the_extra_die():
    game = range_of(AVENGER)
    rolling(game, [1, 2], STORM, "M overwatch", "end_turn", "G move 2,0")
    assert gun(game) == ["overwatch"]


@avenger
def test_the_next_turn_has_a_storm_of_its_own():
    game = range_of(AVENGER)
    play(game, STORM)
    next_turn(game)
    assert kill(game, SHOT) == pytest.approx(chance(2, 6))
    assert STORM in legal(game)


@avenger
@pytest.mark.parametrize(
    ("name", "weapon", "may"),
    [
        (EXARCH, "shuriken-catapult", True),
        (EXARCH, "bright-lance", False),
        (EXARCH, "eldar-laspistol", False),
        (BANSHEE, "shuriken-catapult", False),
    ],
)
def test_a_storm_takes_an_avenger_and_a_catapult(name, weapon, may):
    assert (STORM in legal(range_of(name, weapon))) == may


@exarch
@pytest.mark.parametrize(
    ("dice", "left"), [([1, 6], "M"), ([1, 5, 6], "M"), ([1, 5, 5], "MG")], ids=str
)
def test_a_crack_shot_rolls_one_die_of_a_miss_again(dice, left):
    game = range_of(EXARCH)
    rolling(game, dice, SHOT)
    assert "".join(ids(game)) == left


@exarch
@pytest.mark.parametrize(
    ("weapon", "first", "dice", "score"),
    [
        ("shuriken-catapult", [], 3, 6),
        ("shuriken-catapult", [STORM], 4, 6),
        ("bright-lance", [], 2, 2),
        ("eldar-laspistol", [], 2, 6),
    ],
)
def test_it_is_as_good_as_one_more_die_with_any_gun(weapon, first, dice, score):
    game = range_of(EXARCH, weapon)
    play(game, *first)
    assert kill(game, SHOT) == pytest.approx(chance(dice, score))


@exarch
@pytest.mark.parametrize(
    ("dice", "then"), [([2, 2, 3], ["overwatch"]), ([2, 3, 3], ["jammed"])], ids=str
)
def test_on_overwatch_the_dice_as_they_end_up_decide_a_jam(dice, then):
    game = enemy_turn("M..G", M=model(EXARCH, overwatch=True), G=STEALER)
    assert game.preview("G move 2,0")["killed"] == pytest.approx(chance(3, 6))
    rolling(game, dice, "G move 2,0")
    assert gun(game) == then
