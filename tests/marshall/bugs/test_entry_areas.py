"""Lurking, and locking an entry area down."""

import pytest

from tests.marshall.bugs.helpers import bug_turn, position, reinforced, unit, units
from tests.rules.helpers import entry, ids, losses, next_turn, reinforce
from tests.support import (
    EAST,
    NORTH,
    WEST,
    blip,
    dice,
    genestealer,
    legal,
    piece,
    play,
    refusal,
    terminator,
)

WEST_END = [entry(0, 0, EAST)]


def arrival(distance):
    game = reinforced("." * distance + "M", {"2": 9}, M=terminator(EAST))
    reinforce(game)
    return game


@pytest.mark.rule("marshall.lurk")
@pytest.mark.parametrize(("distance", "lurks"), [(6, True), (7, False)])
def test_a_blip_that_arrives_within_six_squares_of_a_marine_must_lurk(distance, lurks):
    game = arrival(distance)
    assert piece(game, "b2")["lurking"] == lurks
    assert legal(game, "b2") == (set() if lurks else {"b2 move 0,0", "b2 convert"})


@pytest.mark.rule("marshall.lurk", "marshall.convert")
def test_it_lurks_for_one_turn_in_which_it_cannot_convert():
    game = arrival(3)
    assert refusal(game, "b2 convert") == refusal(game, "b2 move 0,0") == "lurking"
    play(game, "end_turn", "end_turn")
    reinforce(game)
    assert (legal(game, "b2"), legal(game, "b3")) == ({"b2 move 0,0", "b2 convert"}, set())


@pytest.mark.rule("marshall.lurk")
def test_three_blips_may_lurk_in_one_area_for_as_long_as_they_like():
    game = reinforced(
        ".........#M",
        {"1": 9},
        per_turn=4,
        M=terminator(EAST),
        entries=[*WEST_END, entry(1, 0, "south", "B")],
    )
    play(game, "b2 reinforce A", "b3 reinforce A", "b4 reinforce A")
    assert refusal(game, "b5 reinforce A") == "entry_full"
    play(game, "b5 reinforce B", "end_turn")
    next_turn(game)
    assert [piece(game, name)["entry"] for name in ("b2", "b3", "b4")] == ["A"] * 3


@pytest.mark.rule("marshall.lurk")
def test_a_lurker_is_neither_seen_nor_harmed():
    game = position("..L", L=unit("librarian", WEST), B=blip(entry="A"), entries=WEST_END)
    assert not legal(game, "L storm") | legal(game, "L shoot")
    game = position("...F", F=unit("flamer", WEST), B=blip(entry="A"), entries=WEST_END)
    with dice(game):
        play(game, "F flame 0,0", "F template south_west")
    assert ids(game) == ["F", "B"]


@pytest.mark.rule("marshall.lurk")
def test_models_that_stay_in_the_area_where_they_converted_are_lost_and_are_no_casualties():
    game = bug_turn("....", B=blip(6, entry="A"), C=blip(entry="A"), entries=WEST_END)
    play(game, "B convert", "pass")
    assert units(game).count("genestealer") == 6
    play(game, "g3 move 0,0", "g3 move 1,0", "g4 move 0,0", "end_turn")
    assert (ids(game), losses(game, "stealers")) == (["C", "g3", "g4"], 0)


def guarded(diagram, marine):
    return bug_turn(diagram, M=marine, B=blip(entry="A"), entries=WEST_END)


@pytest.mark.rule("marshall.lockdown")
@pytest.mark.parametrize("diagram", ["M..", ".M."], ids=["in its mouth", "facing its mouth"])
@pytest.mark.parametrize("ready", ["overwatch", "on_guard"])
def test_a_ready_marine_who_faces_an_entry_area_locks_it_down(diagram, ready):
    game = guarded(diagram, terminator(WEST, **{ready: True}))
    assert refusal(game, "B convert") == refusal(game, "B move 0,0") == "locked_down"
    assert game.view(None)["locked_entries"] == ["A"]


@pytest.mark.rule("marshall.lockdown")
@pytest.mark.parametrize(
    ("diagram", "marine"),
    [
        (".M.", terminator(WEST)),
        (".M.", terminator(WEST, jammed=True)),
        (".M.", terminator(NORTH, overwatch=True)),
        ("M..", terminator(EAST, overwatch=True)),
        ("..M", terminator(WEST, overwatch=True)),
        ("..\n.M", terminator(WEST, on_guard=True)),
    ],
    ids=["not ready", "jammed", "facing aside", "facing away", "too far", "diagonal"],
)
def test_no_other_marine_does(diagram, marine):
    assert "B convert" in legal(guarded(diagram, marine))


@pytest.mark.rule("marshall.lockdown")
def test_a_lockdown_is_of_one_area_and_ends_with_the_marine():
    game = bug_turn(
        ".MG.",
        M=terminator(WEST, overwatch=True),
        G=genestealer(WEST),
        B=blip(entry="A"),
        C=blip(entry="B"),
        entries=[*WEST_END, entry(3, 0, WEST, "B")],
    )
    assert (legal(game, "B"), "C convert" in legal(game)) == (set(), True)
    assert game.view("stealers")["locked_entries"] == ["A"]
    with dice(game, 6, 1, 1, 1):
        play(game, "G assault 1,0")
    assert game.view("stealers")["locked_entries"] == []
    assert legal(game, "B") == {"B convert", "B move 0,0"}


@pytest.mark.rule("marshall.lockdown")
def test_blips_may_still_arrive_in_a_locked_area():
    game = reinforced(".M", {"1": 3}, M=terminator(WEST, on_guard=True))
    assert legal(game) == {"b2 reinforce A"}
