"""Action points, and which piece is active."""

import pytest

import hulkcore
from tests.rules.helpers import active, asked, cost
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
    sergeant,
    terminator,
)


def two_marines(cp=0):
    return position("A.....\nB.....", A=terminator(EAST), B=terminator(EAST), cp=cp)


def test_each_side_has_its_points_only_in_its_own_action_phase():
    game = position(
        "MSF#GB",
        M=terminator(EAST),
        S=sergeant(EAST),
        F=flamer(EAST),
        G=genestealer(EAST),
        B=blip(),
    )
    assert [piece(game, name)["ap"] for name in "MSFGB"] == [4, 4, 4, 0, 0]
    play(game, "end_turn")
    assert [piece(game, name)["ap"] for name in "MSFGB"] == [0, 0, 0, 6, 6]
    play(game, "end_turn")
    assert [piece(game, name)["ap"] for name in "MSFGB"] == [4, 4, 4, 0, 0]


def test_a_marine_walks_four_squares():
    game = two_marines()
    play(game, *(f"A move {x},0" for x in range(1, 5)))
    assert legal(game, "A") == set()


def test_an_action_that_costs_more_than_is_left_is_refused_with_the_numbers():
    game = two_marines()
    play(game, *(f"A move {x},0" for x in range(1, 4)))
    with pytest.raises(hulkcore.IllegalAction, match="needs 2 points to set overwatch and has 1"):
        game.apply("A overwatch")


def test_a_piece_is_activated_by_its_first_action_and_done_when_another_acts():
    game = two_marines()
    assert active(game) is None
    play(game, "A move 1,0")
    assert (active(game), piece(game, "A")["ap"]) == ("A", 3)
    play(game, "B move 1,1")
    assert (active(game), piece(game, "A")["ap"]) == ("B", 0)
    assert legal(game, "A") == set()


def test_a_genestealer_that_is_done_has_no_free_turn():
    game = position("A.\nB.", A=genestealer(EAST), B=genestealer(EAST), turn_of="stealers")
    play(game, "A move 1,0", "B turn north")
    assert active(game) == "B"
    assert refusal(game, "A turn north") == "activation_over"


def test_nobody_is_active_once_the_phase_has_ended():
    game = two_marines()
    play(game, "A move 1,0", "end_turn")
    assert active(game) is None


def test_nobody_is_active_once_the_active_piece_has_died():
    game = position("MG", M=terminator(EAST), G=genestealer(WEST))
    with dice(game, 1, 6, 6, 6):
        play(game, "M assault 1,0")
    assert active(game) is None


def test_nobody_is_active_once_the_active_blip_has_converted():
    game = position("M.+B", M=terminator(EAST), B=blip(), turn_of="stealers")
    play(game, "B open_door 2,0")
    assert (piece(game, "B"), active(game)) == (None, None)


def test_placing_and_facing_a_model_activate_nobody():
    game = position("M.GB.", M=terminator(EAST), G=genestealer(WEST), B=blip(2))
    with dice(game, 6, 1):
        play(game, "M shoot 2,0", "place 4,0", "g4 face west", "g5 face west")
    assert (active(game), piece(game, "M")["ap"]) == ("M", 3)


def test_passing_leaves_the_genestealer_active_and_its_free_turn_used():
    game = position("M..G", M=terminator(EAST), G=genestealer(WEST), turn_of="stealers")
    play(game, "G turn north", "pass")
    assert active(game) == "G"
    assert cost(game, "G turn east") == 1


def test_facing_an_attacker_is_not_a_genestealers_previous_action():
    game = position("MG", M=terminator(EAST), G=genestealer(NORTH), turn_of="stealers", cp=1)
    with dice(game, 1, 6, 6, 6):
        play(game, "G turn east", "M assault 1,0", "G face west")
    assert cost(game, "G turn north") == 1


def test_a_decision_with_one_legal_action_is_still_asked():
    game = position("M", M=terminator(EAST))
    play(game, "end_turn")
    assert (asked(game), legal(game)) == (("stealers", "act"), {"end_turn"})


def test_a_player_cannot_act_with_an_enemy_or_a_dead_piece():
    game = position("MG", M=terminator(EAST), G=genestealer(WEST))
    assert refusal(game, "G turn north") == "enemy_piece"
    with dice(game, 1, 6, 6, 6):
        play(game, "M assault 1,0")
    assert refusal(game, "M turn north") == "unknown_piece"
    assert legal(game) == {"end_turn"}
