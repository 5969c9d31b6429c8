"""Command points spent in the enemy's action phase."""

import pytest

from tests.bible.helpers import gun, needed, points_left, rolling, stealer_turn
from tests.rules.helpers import asked, doors, ids, pending
from tests.support import (
    EAST,
    NORTH,
    WEST,
    flamer,
    genestealer,
    legal,
    piece,
    play,
    refusal,
    terminator,
)

pytestmark = pytest.mark.rule("bible.reactions")

REACT, GO_ON = ("marines", "react"), ("stealers", "act")
TIE = [4, 1, 1, 4]


@pytest.mark.parametrize(("facing", "then"), [(EAST, REACT), (NORTH, REACT), (WEST, GO_ON)])
def test_a_marine_reacts_to_what_he_sees_ahead_or_to_the_side(facing, then):
    game = stealer_turn("M...G", M=terminator(facing), G=genestealer(WEST), cp=1)
    play(game, "G move 3,0")
    assert asked(game) == then


def test_a_step_into_sight_allows_a_reaction_and_a_step_out_of_it_does_not():
    game = stealer_turn("M....\n####G", M=terminator(EAST), G=genestealer(NORTH), cp=1)
    play(game, "G move 4,0")
    assert asked(game) == REACT
    play(game, "pass", "G move 4,1")
    assert asked(game) == GO_ON


def test_one_witness_takes_one_action_and_the_next_may_be_anothers():
    marines = {"M": terminator(EAST), "N": terminator(EAST), "O": terminator(WEST)}
    game = stealer_turn("M.....\nN....G\nO.....", **marines, G=genestealer(WEST), cp=6)
    play(game, "G move 4,1")
    assert (pending(game)["witnesses"], legal(game, "O")) == (["M", "N"], set())
    rolling(game, [1, 2], "M shoot 4,1")
    assert asked(game) == GO_ON
    rolling(game, [1, 2], "G move 3,1", "N shoot 3,1")
    assert (asked(game), points_left(game)) == (GO_ON, 4)


def test_the_example_of_a_marine_caught_facing_the_wrong_way():
    game = stealer_turn("M..G", M=terminator(NORTH), G=genestealer(WEST), cp=3)
    play(game, "G move 2,0")
    assert refusal(game, "M shoot 2,0") == "out_of_arc"
    play(game, "M turn east", "pass")
    rolling(game, [1, 2], "G move 1,0", "M shoot 1,0")
    rolling(game, [*TIE, 6, 1], "G assault 0,0", "M shoot 1,0")
    assert (ids(game), points_left(game)) == (["M"], 0)


@pytest.mark.rule("bible.sustained")
def test_shots_between_rounds_of_a_close_assault_are_sustained():
    game = stealer_turn("MG", M=terminator(EAST), G=genestealer(WEST), cp=3)
    events = rolling(game, [*TIE, 1, 2] * 3, *["G assault 0,0", "M shoot 1,0"] * 3)
    assert needed(events) == [6, 5, 4]


@pytest.mark.parametrize(("sections", "may_fire"), [("ab", True), ("aa", False)])
def test_a_flamer_who_survives_may_burn_an_attacker_in_another_section(sections, may_fire):
    game = stealer_turn("MG", sections=sections, M=flamer(EAST), G=genestealer(WEST), cp=2)
    rolling(game, TIE, "G assault 0,0")
    assert ("M flame 1,0 cp" in legal(game)) == may_fire


def test_back_from_a_jam_takes_3_points_and_three_of_the_genestealers_actions():
    game = stealer_turn("M.....G", M=terminator(EAST, jammed=True), G=genestealer(WEST), cp=3)
    rolling(game, [], "G move 5,0", "M clear_jam", "G move 4,0", "M overwatch")
    assert (gun(game), points_left(game)) == (["overwatch"], 0)
    assert needed(rolling(game, [1, 2], "G move 3,0")) == [6]


def test_a_reaction_may_be_any_action():
    game = stealer_turn(".M.G\n../.", M=terminator(EAST), G=genestealer(WEST), cp=2)
    play(game, "G move 2,0")
    deeds = {action["type"] for action in game.legal_actions()}
    assert deeds == {"move", "turn", "shoot", "assault", "overwatch", "close_door", "pass"}


def test_a_watcher_may_react_straight_after_his_shot_and_so_loses_overwatch():
    game = stealer_turn("M...G", M=terminator(EAST, overwatch=True), G=genestealer(WEST), cp=1)
    rolling(game, [1, 2], "G move 3,0")
    assert (asked(game), gun(game)) == (REACT, ["overwatch"])
    assert needed(rolling(game, [1, 2], "M shoot 3,0")) == [6]
    assert gun(game) == []


@pytest.mark.parametrize(("door", "states"), [("3,0", "dc"), ("2,1", "cd")])
def test_a_door_shut_in_his_face_draws_no_overwatch_but_he_may_pay_to_shoot_any_door(door, states):
    watcher = terminator(EAST, overwatch=True)
    game = stealer_turn("M../G\n..+##", M=watcher, G=genestealer(WEST), cp=1)
    rolling(game, [], "G close_door 3,0")
    assert asked(game) == REACT
    rolling(game, [6, 1], f"M shoot {door}")
    assert "".join(state[0] for state in doors(game)) == states
    assert not piece(game, "M")["overwatch"]


def test_a_door_shut_behind_his_back_allows_nothing():
    game = stealer_turn("M../G", M=terminator(WEST), G=genestealer(WEST), cp=1)
    play(game, "G close_door 3,0")
    assert asked(game) == GO_ON
