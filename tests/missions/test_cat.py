"""Carrying, handling and losing the C.A.T., in the room at 25,13 and its corridors."""

import pytest

from tests.missions.helpers import at, cat, ending, rescue
from tests.support import (
    EAST,
    WEST,
    dice,
    flamer,
    genestealer,
    legal,
    piece,
    play,
    position,
    refusal,
    terminator,
)

HERE, BESIDE = [25, 13], [26, 13]


def pair(place="M", **keys):
    return rescue(place, M=at(terminator(EAST), *HERE), N=at(terminator(EAST), *BESIDE), **keys)


def test_it_goes_with_its_carrier_and_hinders_nothing():
    game = rescue("M", M=at(terminator(EAST), 24, 13), G=at(genestealer(WEST), *BESIDE))
    with dice(game, 6, 1):
        play(game, "M move 25,13", "M shoot 26,13")
    assert (cat(game), piece(game, "M")["ap"]) == ((HERE, "M", False), 3)


def test_it_blocks_neither_sight_nor_movement_and_is_not_picked_up_by_walking():
    game = rescue(HERE, M=at(terminator(EAST), 24, 13))
    assert BESIDE in game.sight("M")["visible"]
    play(game, "M move 25,13", "M move 26,13")
    assert cat(game) == (HERE, None, False)


def test_genestealers_can_neither_take_it_nor_harm_it():
    game = rescue(
        HERE, M=at(terminator(EAST), 31, 9), G=at(genestealer(WEST), *BESIDE), turn_of="stealers"
    )
    assert refusal(game, "G take cat") == "unit_cannot"
    assert refusal(game, "G assault 25,13") == "no_target"
    play(game, "G move 25,13")
    assert cat(game) == (HERE, None, False)


@pytest.mark.parametrize("action", ["M give cat 26,13", "N take cat"])
@pytest.mark.parametrize(
    ("die", "after"),
    [
        (1, (HERE, "M", True)),
        (2, (HERE, None, False)),
        (3, (BESIDE, "N", False)),
        (6, (BESIDE, "N", False)),
    ],
)
def test_passing_it_costs_1_and_a_roll(action, die, after):
    game = pair()
    with dice(game, die):
        play(game, action)
    assert (cat(game), piece(game, action[0])["ap"]) == (after, 3)


@pytest.mark.parametrize(
    ("die", "after"), [(1, (HERE, None, True)), (2, (HERE, None, False)), (3, (BESIDE, "N", False))]
)
def test_picking_it_up_takes_the_same_roll(die, after):
    game = pair(HERE)
    with dice(game, die):
        play(game, "N take cat")
    assert cat(game) == after


@pytest.mark.parametrize(
    ("square", "within_reach"), [(BESIDE, True), ([25, 12], True), ([24, 13], False)]
)
def test_it_is_taken_from_the_same_or_an_adjacent_square_in_any_direction(square, within_reach):
    assert ("N take cat" in legal(pair(square))) == within_reach


def test_only_its_carrier_gives_it_and_only_to_an_adjacent_marine():
    game = pair(O=at(terminator(EAST), 25, 10), G=at(genestealer(EAST), 24, 13))
    assert legal(game, "M give") == {"M give cat 26,13"}
    assert refusal(game, "M give cat 25,10") == "not_adjacent"
    assert refusal(game, "M give cat 24,13") == refusal(game, "M give cat 24,12") == "cannot_carry"
    assert refusal(game, "N give cat 25,13") == "not_carrying"
    assert refusal(game, "M take cat") == "already_carrying"


def test_a_damaged_cat_still_needs_its_rolls_and_a_second_damage_destroys_it():
    game = pair()
    with dice(game, 1, 3):
        play(game, "N take cat", "N take cat")
    assert (cat(game), ending(game)) == ((BESIDE, "N", True), None)
    with dice(game, 1):
        play(game, "N give cat 25,13")
    assert ending(game) == ("stealers", "cat_destroyed")


@pytest.mark.parametrize(("place", "roll"), [([24, 14], ()), ("M", (1,))], ids=["loose", "carried"])
def test_fire_destroys_it_without_a_roll(place, roll):
    carrier = {"M": at(terminator(EAST), 24, 14)} if roll else {}
    game = rescue(place, F=at(flamer(WEST), 28, 13), opened=[(27, 13)], **carrier)
    with dice(game, *roll):
        play(game, "F flame 27,13")
    assert ending(game) == ("stealers", "cat_destroyed")


def test_self_destruction_destroys_it():
    game = rescue([24, 14], F=at(flamer(WEST), *HERE), N=at(terminator(EAST), 31, 9))
    play(game, "F self_destruct")
    assert ending(game) == ("stealers", "cat_destroyed")


def test_a_door_shields_it_from_a_fire_until_it_is_opened():
    game = position(
        "F.+.M",
        sections="abbbc",
        F=flamer(EAST),
        M=terminator(WEST),
        objects=[{"name": "cat", "at": [3, 0]}],
    )
    play(game, "F flame 1,0", "M move 3,0")
    assert cat(game) == ([3, 0], None, False)
    play(game, "M open_door 2,0")
    assert game.view(None)["objects"][0]["state"] == "destroyed"


def test_a_closing_door_may_push_it_into_a_fire():
    game = rescue([27, 13], F=at(flamer(EAST), *BESIDE), opened=[(27, 13)])
    with dice(game, 3):
        play(game, "F flame 28,13", "F close_door 27,13")
    assert ending(game) == ("stealers", "cat_destroyed")


@pytest.mark.parametrize(
    ("die", "square"), list(enumerate([[26, 12], [26, 13], [28, 13], [26, 14]], start=1))
)
def test_a_closing_door_pushes_it_to_an_adjacent_square_by_a_die(die, square):
    game = rescue([27, 13], N=at(terminator(EAST), *BESIDE), opened=[(27, 13)])
    with dice(game, 5, die):
        play(game, "N close_door 27,13")
    assert cat(game) == (square, None, False)


def test_handing_it_to_a_marine_who_stands_in_a_fire_destroys_it():
    game = rescue(
        "M",
        M=at(terminator(WEST), 27, 9),
        N=at(terminator(WEST), 26, 9),
        F=at(flamer(EAST), 23, 9),
    )
    with dice(game, 1, 6):
        play(game, "F flame 24,9", "M give cat 26,9")
    assert ending(game) == ("stealers", "cat_destroyed")


@pytest.mark.parametrize(
    "unit", [terminator(EAST, side="stealers"), genestealer(EAST, side="marines")]
)
def test_it_is_given_neither_to_an_enemy_nor_to_a_friend_who_cannot_carry(unit):
    assert refusal(pair(X=at(unit, 24, 13)), "M give cat 24,13") == "cannot_carry"


def test_a_carrier_who_is_shot_drops_it_without_a_roll():
    game = pair(T=at(terminator(EAST, side="stealers"), 24, 13), turn_of="stealers")
    with dice(game, 6, 1):
        play(game, "T shoot 25,13")
    assert cat(game) == (HERE, None, False)
