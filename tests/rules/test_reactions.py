"""Command points in the Stealers' turn."""

import pytest

from tests.rules.helpers import asked, ids, pending, spent
from tests.support import (
    EAST,
    NORTH,
    SOUTH,
    WEST,
    blip,
    dice,
    flamer,
    genestealer,
    legal,
    play,
    position,
    refusal,
    terminator,
)


def corridor(cp, facing=EAST):
    return position("M....G", M=terminator(facing), G=genestealer(WEST), turn_of="stealers", cp=cp)


def test_rulebook_example_a_marine_turns_shoots_survives_and_shoots_again():
    game = position("M..G", M=terminator(NORTH), G=genestealer(WEST), turn_of="stealers", cp=3)
    play(game, "G move 2,0")
    assert refusal(game, "M shoot 2,0") == "out_of_arc"
    play(game, "M turn east")
    assert asked(game) == ("stealers", "act")
    with dice(game, 3, 5):
        play(game, "G move 1,0", "M shoot 1,0")
    with dice(game, 4, 2, 1, 4):
        play(game, "G assault 0,0")
    with dice(game, 6, 1):
        play(game, "M shoot 1,0")
    assert (ids(game), spent(game)) == (["M"], 3)


def test_rulebook_example_a_step_out_of_sight_draws_no_reaction():
    game = position("M..G\n###.", M=terminator(EAST), G=genestealer(WEST), turn_of="stealers", cp=3)
    play(game, "G move 3,1")
    assert asked(game) == ("stealers", "act")


def test_what_happens_behind_a_marine_draws_no_reaction():
    game = corridor(cp=3, facing=WEST)
    play(game, "G move 4,0")
    assert asked(game) == ("stealers", "act")


def test_only_one_witness_takes_one_action():
    game = position(
        "A.G..BC",
        A=terminator(EAST),
        B=terminator(WEST),
        C=terminator(WEST),
        G=genestealer(EAST),
        turn_of="stealers",
        cp=6,
    )
    play(game, "G move 3,0")
    assert (asked(game), pending(game)["witnesses"]) == (("marines", "react"), ["A", "B"])
    assert refusal(game, "C turn north") == "not_a_witness"
    assert refusal(game, "end_turn") == "wrong_decision"
    with dice(game, 1, 2):
        play(game, "A shoot 3,0")
    assert asked(game) == ("stealers", "act")
    with dice(game, 1, 2):
        play(game, "G move 4,0", "B shoot 4,0")
    assert spent(game) == 2


def test_a_reaction_may_cost_2():
    game = position(
        "F...G", sections="aabbb", F=flamer(EAST), G=genestealer(WEST), turn_of="stealers", cp=2
    )
    with dice(game, 2):
        play(game, "G move 3,0", "F flame 3,0")
    assert (ids(game), spent(game)) == (["F"], 2)


def test_overwatch_set_as_a_reaction_fires_at_the_next_action():
    game = corridor(cp=2)
    with dice(game):
        play(game, "G move 4,0", "M overwatch")
    with dice(game, 6, 1):
        play(game, "G move 3,0")
    assert ids(game) == ["M"]


def test_a_marine_with_no_points_left_is_still_asked():
    game = corridor(cp=0)
    play(game, "G move 4,0")
    assert (asked(game), legal(game)) == (("marines", "react"), {"pass"})


def test_the_stealers_cannot_tell_0_points_from_3():
    def seen(cp):
        game = corridor(cp)
        views = []
        for action in ("G move 4,0", "pass", "G turn north", "pass"):
            game.apply(action)
            views.append(game.view("stealers"))
        return views, game.events("stealers")

    assert seen(0) == seen(3)


@pytest.mark.parametrize(("used", "decision"), [(5, "react"), (6, "act")])
def test_nobody_is_asked_once_6_points_are_known_to_be_spent(used, decision):
    game = position("M....G", M=terminator(EAST), G=genestealer(WEST), cp=6)
    with dice(game, *[1, 2] * used):
        play(game, *["M shoot 5,0 cp"] * used, "end_turn", "G move 4,0")
    assert game.decision == decision


def test_a_free_turn_draws_a_reaction():
    game = corridor(cp=1)
    play(game, "G turn north")
    assert asked(game) == ("marines", "react")


def test_a_marine_who_saw_the_genestealer_die_may_react():
    game = position("MG", M=terminator(EAST), G=genestealer(WEST), turn_of="stealers", cp=1)
    with dice(game, 1, 1, 1, 2):
        play(game, "G assault 0,0")
    assert (ids(game), pending(game)) == (["M"], {"at": [1, 0], "witnesses": ["M"], "targets": []})


def test_a_dead_marine_is_no_witness_but_the_one_behind_him_is():
    game = position(
        "BAG", A=terminator(EAST), B=terminator(EAST), G=genestealer(WEST), turn_of="stealers"
    )
    with dice(game, 6, 1, 1, 2):
        play(game, "G assault 1,0")
    assert pending(game)["witnesses"] == ["B"]


@pytest.mark.parametrize(("facing", "decision"), [(WEST, "act"), (EAST, "react")])
def test_a_defender_turns_before_the_witnesses_are_fixed(facing, decision):
    game = position("MG", M=terminator(WEST), G=genestealer(WEST), turn_of="stealers")
    with dice(game, 1, 1, 1, 2):
        play(game, "G assault 0,0", f"M face {facing}")
    assert game.decision == decision


def test_overwatch_and_conversion_come_before_the_reaction_and_do_not_change_its_witnesses():
    game = position(
        "M..GB",
        M=terminator(EAST, overwatch=True),
        G=genestealer(WEST),
        B=blip(2),
        turn_of="stealers",
    )
    with dice(game, 6, 1):
        play(game, "G move 2,0")
    assert asked(game) == ("marines", "place")
    play(game, "place 3,0", "g4 face west", "g5 face west")
    assert pending(game) == {"at": [2, 0], "witnesses": ["M"], "targets": ["g5"]}


def test_a_witness_may_react_although_a_new_model_now_hides_the_square():
    game = position(
        "M.GB\n....", M=terminator(EAST), G=genestealer(SOUTH), B=blip(2), turn_of="stealers"
    )
    play(game, "G move 3,1", "place 2,1", "g4 face west", "g5 face west")
    assert [3, 1] not in game.sight("M")["visible"]
    assert pending(game) == {"at": [3, 1], "witnesses": ["M"], "targets": ["g4", "g5"]}


def test_a_reaction_move_offers_the_free_shot_in_a_second_decision():
    game = corridor(cp=3)
    play(game, "G move 4,0", "M move 1,0")
    assert (asked(game), legal(game)) == (("marines", "react"), {"M shoot 4,0", "pass"})
    with dice(game, 1, 2):
        play(game, "M shoot 4,0")
    assert (asked(game), spent(game)) == (("stealers", "act"), 1)


def test_a_reaction_move_with_no_target_asks_nothing_more():
    game = position(
        ".###\nM..G", M=terminator(NORTH), G=genestealer(WEST), turn_of="stealers", cp=1
    )
    play(game, "G move 2,1", "M move 0,0")
    assert asked(game) == ("stealers", "act")


def test_a_free_shot_that_is_passed_up_is_lost():
    game = corridor(cp=3)
    play(game, "G move 4,0", "M move 1,0", "pass", "G move 3,0")
    assert legal(game, "M shoot") == {"M shoot 3,0 cp"}


def test_the_second_decision_takes_nothing_but_that_marines_shot():
    game = position(
        "M...G.N",
        M=terminator(EAST),
        N=terminator(WEST),
        G=genestealer(WEST),
        turn_of="stealers",
        cp=3,
    )
    play(game, "G move 3,0", "M move 1,0")
    assert refusal(game, "M move 2,0") == "wrong_decision"
    assert refusal(game, "N shoot 3,0") == "wrong_piece"
    play(game, "pass")
    assert game.view(None)["free_shot"] is None


def test_a_mission_can_switch_reactions_off():
    game = position(
        "M..G",
        M=terminator(EAST),
        G=genestealer(WEST),
        turn_of="stealers",
        rules={"reactions": False},
    )
    play(game, "G move 2,0")
    assert asked(game) == ("stealers", "act")
