"""The flamer's shots and its self-destruction."""

import pytest

from tests.rules.helpers import cost, doors, flames, ids, losses, next_turn, of_type
from tests.support import (
    EAST,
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


def test_a_shot_costs_2_points_and_1_of_six_shots_and_fills_the_whole_section():
    game = position("F...\n###.\n###.", sections="aabb\n###b\n###c", F=flamer(EAST))
    with dice(game):
        play(game, "F flame 2,0")
    assert flames(game) == {(2, 0), (3, 0), (3, 1)}
    assert (piece(game, "F")["ap"], piece(game, "F")["ammo"]) == (2, 5)


def test_every_piece_in_the_fire_dies_on_2_or_more_rolled_in_list_order():
    game = position(
        "F.GMHB",
        sections="aabbbb",
        F=flamer(EAST),
        H=genestealer(WEST),
        M=terminator(WEST),
        B=blip(3),
        G=genestealer(WEST),
    )
    with dice(game, 1, 2, 6, 1):
        events = play(game, "F flame 2,0")
    assert [event["piece"] for event in of_type(events, "fire_rolled")] == ["H", "M", "B", "G"]
    assert ids(game) == ["F", "H", "G"]


def test_a_blip_rolls_once_and_is_shown_to_all_when_it_burns():
    game = position(
        "F..B", sections="aabb", F=flamer(EAST), B=blip(3), G=genestealer(WEST, at=[2, 0])
    )
    with dice(game, 2, 1):
        play(game, "F flame 2,0")
    (killed,) = of_type(game.events(None), "killed")
    assert (killed["piece"], killed["count"]) == ("B", 3)
    assert (game.view(None)["discards"]["3"], losses(game, "stealers")) == (1, 3)


def test_the_aimed_square_is_within_12_and_the_fire_goes_further():
    game = position("F" + "." * 14, sections="a" * 12 + "bbb", F=flamer(EAST))
    assert refusal(game, "F flame 13,0") == "out_of_range"
    play(game, "F flame 12,0")
    assert flames(game) == {(12, 0), (13, 0), (14, 0)}


@pytest.mark.parametrize(
    ("square", "code"),
    [
        ("1,0", "own_section"),
        ("2,0", "door_in_the_way"),
        ("3,0", "out_of_sight"),
        ("0,1", "out_of_arc"),
    ],
)
def test_squares_that_cannot_be_aimed_at(square, code):
    game = position("F.+.\n.###", sections="aabb\nc###", F=flamer(EAST))
    assert refusal(game, f"F flame {square}") == code
    assert legal(game, "F flame") == set()


def test_a_second_shot_makes_the_survivors_roll_again():
    game = position("F.G", sections="aab", F=flamer(EAST), G=genestealer(WEST))
    with dice(game, 1, 2):
        play(game, "F flame 2,0", "F flame 2,0")
    assert (ids(game), piece(game, "F")["ammo"]) == (["F"], 4)


def test_an_empty_flamer_can_only_fight():
    game = position("F.#G", sections="ab#c", F=flamer(EAST), G=genestealer(WEST))
    for _ in range(3):
        play(game, "F flame 1,0", "F flame 1,0")
        next_turn(game)
    assert refusal(game, "F flame 1,0") == refusal(game, "F self_destruct") == "no_ammo"
    game = position("FG", F=flamer(EAST, ammo=0), G=genestealer(WEST))
    assert "F assault 1,0" in legal(game)


def test_self_destruction_takes_every_piece_and_door_of_the_section_without_a_roll():
    game = position(
        "AM/F+GB+H",
        sections="abbbbbbcc",
        A=terminator(WEST),
        M=terminator(WEST),
        F=flamer(EAST, ammo=1),
        G=genestealer(WEST),
        B=blip(2),
        H=genestealer(WEST),
    )
    assert cost(game, "F self_destruct") == 1
    with dice(game):
        play(game, "F self_destruct")
    assert ids(game) == ["A", "H"]
    assert doors(game) == ["destroyed", "destroyed", "closed"]
    assert flames(game) == {(x, 0) for x in range(1, 7)}
    assert (losses(game, "marines"), losses(game, "stealers")) == (2, 3)


def test_a_marine_with_a_bolter_has_neither_action():
    game = position("M.", sections="ab", M=terminator(EAST))
    assert refusal(game, "M flame 1,0") == refusal(game, "M self_destruct") == "unit_cannot"
