"""Aimed shots, and moving and firing."""

import pytest

from tests.rules.helpers import active, cost, ids, spent
from tests.support import (
    EAST,
    NORTH,
    WEST,
    blip,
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


def corridor(**keys):
    return position("M....G", M=terminator(EAST), G=genestealer(WEST), **keys)


@pytest.mark.parametrize(
    ("roll", "left"), [((6, 1), ["M"]), ((1, 6), ["M"]), ((6, 6), ["M"]), ((5, 5), ["M", "G"])]
)
def test_a_shot_costs_1_and_kills_on_a_6_on_either_die_and_never_jams(roll, left):
    game = corridor()
    with dice(game, *roll):
        play(game, "M shoot 5,0")
    assert (ids(game), piece(game, "M")["ap"], piece(game, "M")["jammed"]) == (left, 3, False)


@pytest.mark.parametrize("distance", [1, 40])
def test_a_shot_is_as_good_at_any_range(distance):
    game = position("M" + "." * (distance - 1) + "G", M=terminator(EAST), G=genestealer(WEST))
    assert game.preview(f"M shoot {distance},0")["kill"] == pytest.approx(11 / 36)


def test_only_a_genestealer_or_a_closed_door_is_a_target():
    game = position(
        "..N\n../\nM..\n..+\n..G", M=terminator(EAST), N=terminator(EAST), G=genestealer(WEST)
    )
    assert legal(game, "M shoot") == {"M shoot 2,3", "M shoot 2,4"}
    assert {refusal(game, f"M shoot 2,{y}") for y in range(3)} == {"no_target"}


def test_a_target_must_be_in_arc_and_in_sight():
    game = position(
        "MG.H\n....\n.I..",
        M=terminator(EAST),
        G=genestealer(WEST),
        H=genestealer(WEST),
        I=genestealer(WEST),
    )
    assert refusal(game, "M shoot 3,0") == "out_of_sight"
    assert refusal(game, "M shoot 1,2") == "out_of_arc"


@pytest.mark.parametrize(("square", "left"), [("2,0", 3), ("0,0", 2)])
def test_a_step_forward_or_backward_brings_one_free_shot(square, left):
    game = position(".M...G", M=terminator(EAST), G=genestealer(WEST), cp=3)
    with dice(game, 1, 2):
        play(game, f"M move {square}", "M shoot 5,0")
    assert (piece(game, "M")["ap"], spent(game)) == (left, 0)
    assert cost(game, "M shoot 5,0") == 1


def test_the_free_shot_is_taken_from_the_new_square_at_what_the_step_reveals():
    game = position("M##\n..B", M=terminator(EAST), B=blip())
    assert piece(game, "B") is not None
    play(game, "M move 1,1", "g3 face west")
    assert cost(game, "M shoot 2,1") == 0


def test_the_free_shot_needs_no_points_left():
    game = corridor()
    play(game, *(f"M move {x},0" for x in range(1, 5)))
    assert legal(game, "M") == {"M shoot 5,0"}


def test_the_free_shot_replaces_the_paid_forms_and_activates_nobody():
    game = position(
        "M....G\nN#####", M=terminator(EAST), N=terminator(EAST), G=genestealer(WEST), cp=3
    )
    play(game, "N turn south", "M move 1,0 cp")
    assert legal(game, "M shoot") == {"M shoot 5,0"}
    with dice(game, 1, 2):
        play(game, "M shoot 5,0")
    assert (active(game), piece(game, "M")["ap"], spent(game)) == ("N", 4, 1)


@pytest.mark.parametrize("other", ["N turn south cp", "N cancel_overwatch", "M open_door 2,1"])
def test_any_other_action_of_the_side_loses_the_free_shot(other):
    game = position(
        "M....G\nN#+###",
        M=terminator(EAST),
        N=terminator(EAST, overwatch=True),
        G=genestealer(WEST),
        cp=3,
    )
    play(game, "M move 1,0", other)
    assert cost(game, "M shoot 5,0") == 1


def test_the_free_shot_does_not_last_into_the_stealers_turn():
    game = corridor(cp=1)
    play(game, "M move 1,0", "end_turn")
    assert game.view(None)["free_shot"] is None
    play(game, "G move 4,0")
    assert legal(game, "M shoot") == {"M shoot 4,0 cp"}


def test_a_turn_brings_no_free_shot():
    game = position("M....G", M=terminator(NORTH), G=genestealer(WEST))
    play(game, "M turn east")
    assert cost(game, "M shoot 5,0") == 1


def test_a_flamer_has_no_bolter_and_no_free_shot():
    game = position("F....G", sections="aaabbb", F=flamer(EAST), G=genestealer(WEST))
    play(game, "F move 1,0")
    assert refusal(game, "F shoot 5,0") == refusal(game, "F overwatch") == "unit_cannot"
    assert cost(game, "F flame 5,0") == 2


@pytest.mark.parametrize(
    ("unit", "owed"),
    [(terminator(EAST), "M"), (terminator(EAST, jammed=True), None), (flamer(EAST), None)],
)
def test_the_view_says_who_has_a_free_shot(unit, owed):
    game = position("M.", M=unit)
    play(game, "M move 1,0")
    assert game.view(None)["free_shot"] == owed


def test_a_blip_is_no_target():
    game = position("M.GB", M=terminator(EAST), G=genestealer(WEST), B=blip())
    assert refusal(game, "M shoot 3,0") == "no_target"
