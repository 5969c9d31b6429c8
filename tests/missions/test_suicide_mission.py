"""The endings of Suicide Mission."""

import pytest

from tests.missions.helpers import at, ending, on_board
from tests.rules.helpers import ids
from tests.support import (
    EAST,
    SOUTH,
    WEST,
    dice,
    flamer,
    genestealer,
    legal,
    play,
    sergeant,
    terminator,
)

BURNED = ("marines", "control_room_burned")


def at_the_door(ammo=6, opened=((18, 20),), **keys):
    return on_board("suicide-mission", F=at(flamer(EAST, ammo=ammo), 17, 20), opened=opened, **keys)


@pytest.mark.parametrize("square", ["18,20", "21,20"])
def test_fire_anywhere_in_the_control_room_wins_at_once(square):
    game = at_the_door()
    play(game, f"F flame {square}")
    assert ending(game) == BURNED


def test_the_room_cannot_be_flamed_through_its_door():
    assert legal(at_the_door(opened=()), "F flame") == set()


def test_a_reaction_can_win():
    game = at_the_door(G=at(genestealer(WEST), 21, 20), turn_of="stealers", cp=2)
    play(game, "G move 20,20", "F flame 18,20")
    assert ending(game) == BURNED


def test_the_last_shot_wins_if_it_burns_the_room():
    game = at_the_door(ammo=1)
    play(game, "F flame 20,20")
    assert ending(game) == BURNED


def test_self_destruction_in_the_room_wins_although_the_flamer_dies():
    game = at_the_door()
    play(game, "F move 18,20", "F self_destruct")
    assert ending(game) == BURNED


def test_self_destruction_elsewhere_loses():
    game = at_the_door(M=at(terminator(SOUTH), 10, 0))
    play(game, "F self_destruct")
    assert ending(game) == ("stealers", "flamer_lost")


def test_only_the_last_shot_spent_elsewhere_loses():
    game = on_board("suicide-mission", F=at(flamer(EAST, ammo=2), 13, 20))
    play(game, "F flame 16,20")
    assert ending(game) is None
    play(game, "F flame 15,20")
    assert ending(game) == ("stealers", "out_of_ammo")


@pytest.mark.parametrize(
    ("victim", "result"), [("17,20", ("stealers", "flamer_lost")), ("15,20", None)]
)
def test_only_the_flamers_death_loses(victim, result):
    facing = EAST if victim == "17,20" else WEST
    game = at_the_door(
        M=at(sergeant(WEST), 15, 20), G=at(genestealer(facing), 16, 20), turn_of="stealers"
    )
    with dice(game, 6, 1, 1, 1):
        play(game, f"G assault {victim}")
    assert ending(game) == result


def test_the_game_ends_before_overwatch_can_avenge_the_flamer():
    game = at_the_door(
        M=at(terminator(EAST, overwatch=True), 13, 20),
        G=at(genestealer(EAST), 16, 20),
        turn_of="stealers",
    )
    # The genestealer is shot at only if it fails: a flamer is outscored in 855 ways of 1296.
    assert game.preview("G assault 17,20")["killed"] == pytest.approx((1 - 855 / 1296) * 11 / 36)
    with dice(game, 6, 1, 1, 1):
        play(game, "G assault 17,20")
    assert (ending(game), ids(game)) == (("stealers", "flamer_lost"), ["M", "G"])
