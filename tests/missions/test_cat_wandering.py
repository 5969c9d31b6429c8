"""The loose C.A.T. in the end phase."""

import pytest

from tests.missions.helpers import at, cat, rescue
from tests.rules.helpers import asked, flames, next_turn, reinforce
from tests.support import (
    EAST,
    WEST,
    dice,
    flamer,
    genestealer,
    legal,
    play,
    position,
    refusal,
    terminator,
)


def loose(square, die=4, **keys):
    game = rescue(square, turn_of="stealers", N=at(terminator(EAST), 31, 9), **keys)
    with dice(game, die):
        play(game, "end_turn")
    return game


@pytest.mark.parametrize(
    ("die", "side"), [(1, "stealers"), (3, "stealers"), (4, "marines"), (6, "marines")]
)
def test_a_die_says_who_moves_it(die, side):
    assert asked(loose([25, 13], die)) == (side, "move_object")


def test_it_moves_up_to_three_squares_in_any_direction_over_and_onto_pieces():
    game = loose([25, 13], M=at(terminator(EAST), 24, 13), G=at(genestealer(EAST), 25, 14))
    assert len(legal(game, "move_object")) == 8
    assert refusal(game, "move_object cat 25,10") == "not_adjacent"
    play(game, "move_object cat 24,13", "move_object cat 24,14", "move_object cat 25,14")
    assert (cat(game), asked(game)) == (([25, 14], None, False), ("marines", "act"))


def test_passing_ends_its_move():
    game = loose([25, 13])
    play(game, "move_object cat 24,13", "pass")
    assert (cat(game)[0], game.view(None)["turn"]) == ([24, 13], 2)


def test_it_cannot_enter_a_closed_door():
    assert refusal(loose([26, 13]), "move_object cat 27,13") == "door_in_the_way"


def test_it_moves_before_the_fires_go_out_and_cannot_enter_one():
    game = rescue([27, 9], F=at(flamer(WEST), 28, 9))
    play(game, "F flame 26,9", "end_turn")
    reinforce(game)
    with dice(game, 1):
        play(game, "end_turn")
    assert refusal(game, "move_object cat 26,9") == "on_fire"
    play(game, "pass")
    assert flames(game) == set()


def test_it_cannot_leave_the_board_by_itself():
    game = loose([8, 29])
    assert legal(game) == {"move_object cat 8,28", "pass"}


def test_it_stays_put_while_it_is_carried():
    game = rescue("M", M=at(terminator(EAST), 25, 13))
    with dice(game):
        next_turn(game)
    assert asked(game) == ("marines", "act")


def test_it_stays_put_once_it_is_damaged():
    game = rescue([25, 13], M=at(terminator(EAST), 25, 13))
    with dice(game, 1):
        play(game, "M take cat")
        next_turn(game)
    assert (cat(game), asked(game)) == (([25, 13], None, True), ("marines", "act"))


def test_it_cannot_slip_diagonally_between_closed_doors():
    game = position(".+M\n+.#", M=terminator(EAST), objects=[{"name": "cat", "at": [0, 0]}])
    next_turn(game)
    assert legal(game) == {"pass"}
    assert refusal(game, "move_object cat 1,1") == "diagonal_blocked"
    assert refusal(game, "end_turn") == "wrong_decision"


def test_several_objects_wander_one_after_another():
    objects = [{"name": name, "at": [0, 0]} for name in ("cat", "dog")]
    game = position(".M", M=terminator(EAST), objects=objects)
    with dice(game, 1, 6):
        next_turn(game)
        assert refusal(game, "move_object dog 1,0") == "wrong_object"
        play(game, "pass")
    assert (game.to_act, legal(game)) == ("marines", {"move_object dog 1,0", "pass"})
