"""What the guns' entries add to the chart."""

import pytest

from tests.bible.helpers import (
    FRONT,
    LEFT,
    REAR,
    RIGHT,
    ap,
    armed,
    defence,
    end_phases,
    gun,
    needed,
    position,
    rolling,
    scores,
    stealer_turn,
    unit,
)
from tests.rules.helpers import doors, ids
from tests.support import EAST, WEST, genestealer, legal, play, refusal

SHOT = "M shoot 3,0"


def duel(weapon, target=None, **keys):
    return position("M..G", M=armed(EAST, weapon, **keys), G=target or genestealer(WEST), cp=6)


@pytest.mark.parametrize(
    ("weapon", "dice", "run"),
    [
        ("storm-bolter", 2, [6, 5, 4, 3, 3]),
        ("heavy-bolter", 2, [6, 5, 4, 3, 3]),
        ("bolter", 1, [6, 5, 4, 4, 4]),
        ("ripper", 1, [6, 5, 4, 4, 4]),
        ("shuriken-pistol", 1, [6, 5, 4, 4, 4]),
        ("shuriken-cannon", 2, [5, 4, 3, 3, 3]),
        ("assault-cannon", 3, [5, 4, 3, 2, 2]),
        ("autocannon", 1, [3, 2, 2, 2, 2]),
    ],
)
def test_how_far_sustained_fire_goes_and_that_ones_always_miss(weapon, dice, run):
    game = duel(weapon)
    assert needed(rolling(game, [1] * dice * 5, *[SHOT] * 5)) == run
    assert ids(game) == ["M", "G"]


@pytest.mark.parametrize(
    ("weapon", "dice", "run"),
    [("storm-bolter", 2, [5, 4, 3, 2, 2]), ("bolter", 1, [5, 4, 3, 3, 3])],
)
def test_the_bonus_is_the_same_against_another_class(weapon, dice, run):
    game = duel(weapon, unit("power-marine", EAST, side="stealers"))
    assert needed(rolling(game, [1] * dice * 5, *[SHOT] * 5)) == run


@pytest.mark.rule("bible.jam")
@pytest.mark.parametrize(
    ("weapon", "dice", "then"),
    [
        *[(each, 2, "jammed") for each in ("storm-bolter", "heavy-bolter", "shuriken-cannon")],
        *[(each, 1, "overwatch") for each in ("bolter", "bolt-pistol", "lasgun", "laspistol")],
        *[(each, 1, "overwatch") for each in ("ripper", "shuriken-pistol")],
        ("assault-cannon", 3, "overwatch"),
    ],
)
def test_only_guns_of_two_dice_jam(weapon, dice, then):
    game = stealer_turn("M..G", M=armed(EAST, weapon, overwatch=True), G=genestealer(WEST))
    rolling(game, [2] * dice, "G move 2,0")
    assert gun(game) == [then]


@pytest.mark.parametrize("weapon", ["bolt-pistol", "laspistol", "shuriken-pistol"])
@pytest.mark.parametrize(("side", "score"), [(FRONT, 3), (LEFT, 3), (RIGHT, 3), (REAR, 2)])
def test_a_pistol_adds_1_in_close_assault_to_the_front_and_sides(weapon, side, score):
    game = stealer_turn("MG", M=armed(side, weapon), G=genestealer(WEST))
    assert scores(rolling(game, [6, 1, 1, 2], "G assault 0,0")) == (6, score)


@pytest.mark.parametrize(
    "weapon",
    [
        *("heavy-bolter", "missile", "autocannon", "beamer", "las-cannon", "heavy-plasma"),
        *("flamer", "melta-gun", "plasma"),
    ],
)
def test_a_heavy_or_special_weapon_takes_1_off_to_the_front(weapon):
    assert [defence(armed(side, weapon)) for side in (FRONT, LEFT)] == [(1, -1, 0), (1, 0, 0)]


@pytest.mark.parametrize("weapon", ["lasgun", "plasma-pistol", "ripper", "shuriken-cannon"])
def test_other_guns_make_no_difference_in_close_assault(weapon):
    assert defence(armed(FRONT, weapon)) == (1, 0, 0)


def test_a_melta_guns_bearer_has_a_point_less():
    assert ap(duel("melta-gun")) == 3


@pytest.mark.rule("bible.weapon.plasma")
@pytest.mark.parametrize("weapon", ["plasma", "plasma-pistol"])
def test_plasma_fires_every_second_turn(weapon):
    game = duel(weapon)
    rolling(game, [1], SHOT)
    assert refusal(game, SHOT) == "recharging"
    end_phases(game, 2)
    assert refusal(game, SHOT) == "recharging"
    end_phases(game, 1)
    play(game, "G turn north")
    assert legal(game, "M shoot") == set()
    play(game, "pass", "end_turn")
    assert SHOT in legal(game)


@pytest.mark.rule("bible.weapon.plasma")
def test_a_plasma_shot_in_reaction_also_costs_him_his_next_turn_only():
    game = stealer_turn("M...G", M=armed(EAST, "plasma"), G=genestealer(WEST), cp=1)
    rolling(game, [1], "G move 3,0", SHOT)
    end_phases(game, 1)
    assert SHOT not in legal(game)
    end_phases(game, 2)
    assert SHOT in legal(game)


def test_a_crack_missile_leaves_the_line_open_for_the_next():
    game = position("M.+G", M=armed(EAST, "missile"), G=genestealer(WEST))
    play(game, "M shoot 2,0")
    rolling(game, [2], SHOT)
    assert (doors(game), ids(game)) == (["destroyed"], ["M"])
