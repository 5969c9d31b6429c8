"""Reinforcements, and lurking."""

import pytest

from tests.bible.helpers import ap, end_phases, position, rolling, settle, stealer_turn
from tests.rules.helpers import cost, entry, ids, reinforce
from tests.support import EAST, WEST, blip, flamer, genestealer, legal, piece, play, terminator

pytestmark = pytest.mark.rule("bible.lurk")

AREA = [entry(0, 0, EAST)]


def arriving(diagram, per_turn=1, count=3, entries=AREA, **keys):
    blips = {"per_turn": per_turn, "bag": {str(count): 20}}
    game = position(diagram, entries=entries, blips=blips, **keys)
    game.apply("end_turn")
    return game


def test_an_area_holds_three_blips_and_the_rest_go_elsewhere():
    game = arriving("...", per_turn=4, entries=[*AREA, entry(2, 0, WEST, "B")])
    assert [piece(game, name)["entry"] for name in reinforce(game)] == ["A", "A", "A", "B"]


def test_a_blip_enters_for_1_by_its_own_area_and_never_leaves_the_board():
    game = stealer_turn("..", entries=[*AREA, entry(1, 0, WEST, "B")], B=blip(entry="A"))
    assert (legal(game, "B move"), cost(game, "B move 0,0")) == ({"B move 0,0"}, 1)
    play(game, "B move 0,0")
    assert legal(game, "B") == {"B move 1,0"}


@pytest.mark.parametrize(("diagram", "must_lurk"), [("..+...M", True), ("..+....M", False)])
def test_a_marine_within_6_steps_makes_a_new_blip_wait_one_turn(diagram, must_lurk):
    game = arriving(diagram, M=terminator(EAST))
    (name,) = reinforce(game)
    assert (f"{name} move 0,0" not in legal(game)) == must_lurk
    end_phases(game, 2)
    assert f"{name} move 0,0" in legal(game)


def test_the_steps_are_counted_round_walls():
    game = arriving(".....\n####.\nM....", M=terminator(WEST))
    (name,) = reinforce(game)
    assert f"{name} move 0,0" in legal(game)


def test_a_blip_that_was_already_there_need_not_wait():
    game = position(".......M", entries=AREA, M=terminator(EAST), B=blip(entry="A"))
    play(game, "M move 6,0", "end_turn")
    assert "B move 0,0" in legal(game)


def test_nothing_in_an_area_is_seen_or_burned():
    waiting = {"B": blip(entry="A"), "G": genestealer(entry="A")}
    game = position("..M", sections="aab", entries=AREA, M=flamer(WEST), **waiting)
    rolling(game, [], "M flame 0,0")
    end_phases(game, 4)
    assert ids(game) == ["M", "B", "G"]


def test_an_area_holds_three_models_and_those_of_a_lurking_blip_lurk_too():
    game = arriving("...M", count=6, M=terminator(EAST))
    play(game, f"{reinforce(game)[0]} convert")
    settle(game)
    assert (len(ids(game)), legal(game)) == (4, {"end_turn"})


def test_the_example_of_a_marine_who_stays_beside_an_area():
    game = stealer_turn("M......", entries=AREA, M=terminator(WEST), B=blip(3, entry="A"))
    play(game, "B convert")
    first, second, third = ids(game)[1:]
    rolling(game, [1, 1, 1, 6], f"{first} assault 0,0")
    rolling(game, [4, 1, 1, 4, 5, 1, 1, 4], *[f"{second} assault 0,0"] * 2)
    assert (ids(game), ap(game, second), ap(game, third)) == ([second, third], 4, 6)
