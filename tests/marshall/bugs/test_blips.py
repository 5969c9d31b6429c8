"""The cup, and what a blip may do."""

import collections

import pytest

import hulkcore
from tests.marshall.bugs.helpers import (
    bug_turn,
    gunner,
    hiding,
    position,
    reinforced,
    settle,
    unit,
    units,
)
from tests.rules.helpers import ids, losses, of_type, reinforce
from tests.support import EAST, WEST, blip, dice, legal, piece, play, refusal, terminator

pytestmark = pytest.mark.rule("marshall.blips")

FAR = ".........#M"


def test_the_cup_holds_each_kind_in_the_numbers_that_the_rules_give_it():
    cup = hulkcore.Game("rescue", ruleset="marshall").mission["blips"]["bag"]
    assert {name for name, count in cup.items() if count} == {
        *("0", "1", "2", "3", "4", "5", "6", "warrior", "lictor", "biovore"),
        *("termagaunt-1", "termagaunt-2", "hormagaunt-1", "hormagaunt-2", "hormagaunt-3"),
        *("patriarch", "hive-tyrant", "tyrant-guard"),
    }
    assert cup["patriarch"] == cup["hive-tyrant"] == cup["tyrant-guard"] == 1


def test_a_blip_is_drawn_at_random():
    drawn = collections.Counter(
        piece(reinforced(FAR, {"2": 3, "warrior": 1}, seed=seed, M=terminator(EAST)), "b2")["hides"]
        for seed in range(200)
    )
    assert drawn.keys() == {"genestealer", "warrior"}
    assert 30 < drawn["warrior"] < 70


def test_only_the_bugs_know_what_a_blip_hides():
    game = reinforced(FAR, {"termagaunt-2": 1}, M=terminator(EAST))
    reinforce(game)
    for seat, known in [("stealers", (2, "termagaunt")), ("marines", (None, None))]:
        shown, (told,) = game.view(seat)["pieces"][-1], of_type(game.events(seat), "blip_drawn")
        assert (shown["count"], shown["hides"]) == (told["count"], told["hides"]) == known
    assert "termagaunt" not in str(game.events("marines")) + str(game.events(None))


@pytest.mark.parametrize(
    ("counter", "returns"),
    [("2", True), ("warrior", True), ("patriarch", False), ("hive-tyrant", False)],
)
@pytest.mark.rule("marshall.unit.patriarch", "marshall.unit.hive-tyrant")
def test_a_counter_goes_back_into_the_cup_unless_it_is_one_of_a_kind(counter, returns):
    game = reinforced(FAR, {counter: 1}, M=terminator(EAST))
    reinforce(game)
    assert game.view(None)["bag_size"] == 0
    play(game, "b2 convert")
    assert game.view(None)["bag_size"] == returns
    play(game, "end_turn", "end_turn")
    assert (game.decision == "reinforce") == returns


@pytest.mark.rule("marshall.trait.fast", "marshall.trait.slow")
@pytest.mark.parametrize("name", ["genestealer", "termagaunt", "hormagaunt", "biovore"])
def test_a_blip_has_six_points_whatever_it_hides(name):
    assert piece(bug_turn("B", B=hiding(name)), "B")["ap"] == 6


def test_a_blip_works_any_adjacent_door_and_neither_attacks_nor_turns():
    game = bug_turn("+./\n.B.", B=hiding("warrior"))
    deeds = {text for text in legal(game, "B") if "move" not in text}
    assert deeds == {"B open_door 0,0", "B close_door 2,0", "B convert"}
    assert "facing" not in piece(game, "B")


def test_a_blip_stops_short_of_a_marines_sight():
    game = bug_turn("M...\n###.\n###B", M=terminator(EAST), B=blip())
    play(game, "B move 3,1")
    assert refusal(game, "B move 3,0") == "in_sight"


@pytest.mark.parametrize("to", ["1,0", "1,1"])
def test_a_blip_cannot_move_next_to_a_marine_even_behind_him(to):
    game = bug_turn("M..B\n....", M=terminator(WEST), B=blip())
    play(game, "B move 2,0")
    assert refusal(game, f"B move {to}") == "next_to_enemy"


@pytest.mark.parametrize(("roll", "left"), [(1, ["L", "B"]), (2, ["L"])])
@pytest.mark.parametrize("hidden", [blip(6), hiding("hive-tyrant")], ids=["six", "tyrant"])
def test_a_blip_is_attacked_as_one_unit_with_no_traits(hidden, roll, left):
    game = position("L#B", L=unit("librarian", EAST), B=hidden)
    with dice(game, roll):
        play(game, "L storm 2,0")
    assert (ids(game), losses(game, "stealers")) == (left, hidden["count"] * (roll > 1))
    assert "in_disarray" not in game.view(None)["tallies"]["stealers"]


@pytest.mark.rule("marshall.trait.fire-proof")
def test_a_tyrant_that_is_still_a_blip_burns():
    game = position("F...\n###B", F=gunner("heavy-flamer", EAST), B=hiding("hive-tyrant"))
    with dice(game, 2):
        play(game, "F flame 3,0", "F template south_west")
    assert ids(game) == ["F"]


def test_an_empty_blip_turns_into_nothing():
    game = position("M+B", M=terminator(EAST), B=blip(0))
    play(game, "M open_door 1,0")
    assert (settle(game), units(game), losses(game, "stealers")) == ([], [], 0)


def test_a_blip_cannot_be_shot_at():
    game = position("B.M", M=terminator(EAST), B=blip())
    assert refusal(game, "M shoot 0,0") == "no_target"
    assert units(position("B.M", M=terminator(WEST), B=blip())) == ["genestealer"]
