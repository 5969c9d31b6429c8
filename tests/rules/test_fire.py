"""Burning squares: doors, movement, and going out."""

import pytest

from tests.rules.helpers import doors, flames, ids, of_type
from tests.support import (
    EAST,
    SOUTH,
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


def behind_a_door(sections, **others):
    game = position(
        "F..+GH",
        sections=sections,
        F=flamer(EAST),
        G=genestealer(WEST),
        H=genestealer(WEST),
        **others,
    )
    with dice(game):
        play(game, "F flame 2,0")
    return game


def test_fire_stops_short_of_a_closed_door_and_does_not_harm_it():
    game = behind_a_door("aabbbb")
    assert (flames(game), doors(game)) == ({(2, 0)}, ["closed"])


def test_fire_does_not_slip_diagonally_past_a_door():
    game = position("F.+\n#+.", sections="abb\n#bb", F=flamer(EAST))
    play(game, "F flame 1,0")
    assert flames(game) == {(1, 0)}


def test_fire_passes_an_open_door():
    game = position("F./.", sections="abbb", F=flamer(EAST))
    play(game, "F flame 1,0")
    assert flames(game) == {(1, 0), (2, 0), (3, 0)}


@pytest.mark.parametrize(("action", "roll"), [("open_door", ()), ("assault", (6, 1, 1))])
def test_opening_or_wrecking_a_door_spreads_the_fire_of_its_section(action, roll):
    game = behind_a_door("aabbbb")
    with dice(game, *roll, 2, 1):
        play(game, "end_turn", f"G {action} 3,0")
    assert flames(game) == {(x, 0) for x in range(2, 6)}
    assert ids(game) == ["F", "H"]


def test_shooting_a_door_down_spreads_the_fire():
    game = position("F.+.M", sections="abbbc", F=flamer(EAST), M=terminator(WEST))
    with dice(game, 6, 1):
        play(game, "F flame 1,0", "M shoot 2,0")
    assert flames(game) == {(1, 0), (2, 0), (3, 0)}


def test_a_piece_in_another_section_opens_the_door_safely_but_cannot_enter():
    game = behind_a_door("aabbcc")
    with dice(game):
        play(game, "end_turn", "G open_door 3,0")
    assert flames(game) == {(2, 0), (3, 0)}
    assert refusal(game, "G move 3,0") == "on_fire"


def test_a_door_of_another_section_lets_no_fire_through():
    game = behind_a_door("aabccc")
    play(game, "end_turn", "G open_door 3,0")
    assert flames(game) == {(2, 0)}


def test_only_the_newly_caught_roll_when_fire_spreads():
    game = position(
        "F.G+H", sections="aabbb", F=flamer(EAST), G=genestealer(EAST), H=genestealer(WEST)
    )
    with dice(game, 1, 6):
        play(game, "F flame 2,0", "end_turn", "G open_door 3,0")
    assert ids(game) == ["F", "G"]


def test_closing_a_door_puts_nothing_out_and_opening_it_again_spreads_nothing():
    game = position("F./G", sections="abbc", F=flamer(EAST), G=genestealer(WEST))
    play(game, "F flame 1,0", "end_turn", "G close_door 2,0")
    assert flames(game) == {(1, 0), (2, 0)}
    assert of_type(play(game, "G open_door 2,0"), "fire_spread") == []


def test_a_survivor_moves_in_the_fire_and_leaves_it_without_a_roll_but_cannot_return():
    game = position("F.G..", sections="aabbc", F=flamer(EAST), G=genestealer(EAST))
    with dice(game, 1):
        play(game, "F flame 2,0", "end_turn", "G move 3,0", "G move 4,0")
    assert refusal(game, "G move 3,0") == "on_fire"


def test_a_survivor_cannot_step_into_another_sections_fire():
    game = position("F.G\n...", sections="aab\naac", F=flamer(EAST), G=genestealer(SOUTH))
    with dice(game, 1):
        play(game, "F flame 2,0", "F flame 2,1", "end_turn")
    assert refusal(game, "G move 2,1") == "on_fire"


def test_marines_cannot_enter_fire_either():
    game = position("F.", sections="ab", F=flamer(EAST))
    play(game, "F flame 1,0")
    assert refusal(game, "F move 1,0") == "on_fire"


def test_only_a_target_on_the_near_edge_of_a_fire_can_be_shot():
    game = position(
        "M.G.\nF..H",
        sections="aabb\naabb",
        M=terminator(EAST),
        F=flamer(EAST),
        G=genestealer(WEST),
        H=genestealer(WEST),
    )
    with dice(game, 1, 1):
        play(game, "F flame 2,1")
    assert legal(game, "M shoot") == {"M shoot 2,0"}


def test_fire_lasts_until_the_end_phase():
    game = behind_a_door("aabbbb")
    play(game, "end_turn")
    assert flames(game) == {(2, 0)}
    play(game, "end_turn")
    assert flames(game) == set()


def test_a_piece_that_a_door_shielded_cannot_step_into_its_own_sections_fire():
    game = position("F.+\n#.G", sections="abb\n#cb", F=flamer(EAST), G=genestealer(WEST))
    play(game, "F flame 1,0", "end_turn")
    assert refusal(game, "G move 1,0") == "on_fire"
