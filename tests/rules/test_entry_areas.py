"""Entering the board, lurking, and acting from an entry area."""

import pytest

from tests.rules.helpers import asked, doors, entry, ids, losses, next_turn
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


def west_entry(diagram, **keys):
    keys = {"turn_of": "stealers", "entries": [entry(0, 0, EAST)], **keys}
    return position(diagram, **keys)


def arrival(diagram, facing=EAST):
    """The blip b2, of 3, has just been put in the entry area."""
    blips = {"per_turn": 1, "bag": {"3": 5}}
    game = west_entry(diagram, M=terminator(facing), turn_of="marines", blips=blips)
    play(game, "end_turn", "b2 reinforce A")
    return game


def test_rulebook_example_three_genestealers_attack_from_an_entry_area():
    game = arrival("M.....\n#.....", facing=WEST)
    assert piece(game, "b2")["lurking"]
    play(game, "end_turn", "end_turn", "b3 reinforce A", "b2 convert")
    with dice(game, 1, 2, 3, 4):
        play(game, "g4 assault 0,0")
    assert piece(game, "g4") is None
    with dice(game, 4, 1, 1, 4, 5, 1, 1, 4):
        play(game, "g5 assault 0,0", "g5 assault 0,0")
    play(game, *(f"g5 move {x},0" for x in range(4)))
    assert (piece(game, "M"), piece(game, "g5")["ap"]) == (None, 0)
    play(game, "g6 move 0,0", *(f"g6 move {x},1" for x in range(1, 6)))
    assert piece(game, "g6")["ap"] == 0


def test_entering_costs_1_and_leads_only_to_the_areas_square():
    game = west_entry("..", B=blip(entry="A"))
    assert legal(game, "B move") == {"B move 0,0"}
    play(game, "B move 0,0")
    assert (piece(game, "B")["at"], piece(game, "B")["ap"]) == ([0, 0], 5)
    assert legal(game, "B") == {"B move 1,0"}


def test_a_genestealer_keeps_the_areas_heading_and_cannot_turn_there():
    game = west_entry("..", G=genestealer(entry="A"))
    assert refusal(game, "G turn north") == "in_entry_area"
    play(game, "G move 0,0")
    assert (piece(game, "G")["facing"], piece(game, "G")["ap"]) == (EAST, 5)


def test_a_blip_cannot_enter_into_sight_but_a_genestealer_can_and_is_fired_on():
    game = west_entry(
        "...M", M=terminator(WEST, overwatch=True), B=blip(entry="A"), G=genestealer(entry="A")
    )
    assert refusal(game, "B move 0,0") == "in_sight"
    with dice(game, 1, 2):
        play(game, "G move 0,0")
    assert game.decision == "react"


def test_pieces_wait_unseen_and_unharmed_beside_a_fire_that_keeps_them_out():
    game = west_entry(
        "..F",
        sections="aab",
        F=flamer(WEST),
        G=genestealer(entry="A"),
        B=blip(entry="A"),
        turn_of="marines",
    )
    with dice(game):
        play(game, "F flame 0,0", "end_turn")
    assert refusal(game, "G move 0,0") == "on_fire"
    play(game, "end_turn")
    next_turn(game)
    assert ids(game) == ["F", "G", "B"]


def test_a_marine_cannot_attack_into_an_entry_area():
    game = west_entry("M", M=terminator(WEST), G=genestealer(entry="A"), turn_of="marines")
    assert legal(game, "M assault") == legal(game, "M shoot") == set()


@pytest.mark.parametrize("unit", [blip(entry="A"), genestealer(entry="A")])
def test_a_door_on_the_areas_square_can_be_opened_and_closed(unit):
    game = west_entry("+.", X=unit)
    assert refusal(game, "X move 0,0") == "door_in_the_way"
    play(game, "X open_door 0,0", "X close_door 0,0")
    assert (doors(game), piece(game, "X")["ap"]) == (["closed"], 4)


def test_an_action_in_an_entry_area_has_no_witness_and_draws_no_fire():
    game = west_entry("+.M", M=terminator(WEST, overwatch=True), G=genestealer(entry="A"), cp=6)
    with dice(game, 6, 1, 1):
        play(game, "G assault 0,0")
    assert (doors(game), asked(game)) == (["destroyed"], ("stealers", "act"))


def test_a_marine_attacked_from_an_entry_area_behind_him_may_turn_to_it():
    game = west_entry("M", M=terminator(EAST), G=genestealer(entry="A"))
    with dice(game, 1, 1, 1, 6):
        play(game, "G assault 0,0")
    assert legal(game) == {"M face east", "M face west"}


def test_converting_in_an_area_asks_nothing_and_loses_models_beyond_three():
    game = west_entry(".", G=genestealer(entry="A"), B=blip(3, entry="A"))
    play(game, "B convert")
    assert (ids(game), game.decision, losses(game, "stealers")) == (["G", "g3", "g4"], "act", 0)
    assert [piece(game, "g4")[key] for key in ("entry", "facing", "ap")] == ["A", EAST, 6]


@pytest.mark.parametrize(
    ("diagram", "lurks"),
    [
        ("......M", True),
        (".......M", False),
        (".+.+..M", True),
        ("....\n###.\nM...", True),
        (".....\n####.\nM....", False),
        ("..#\n##M", False),
    ],
    ids=["6", "7", "through doors", "6 round corners", "8 round corners", "no way"],
)
def test_a_new_blip_lurks_if_a_marine_is_within_6_by_the_shortest_path(diagram, lurks):
    assert piece(arrival(diagram), "b2")["lurking"] == lurks


def test_a_lurking_blip_can_only_convert_and_its_models_lurk_until_next_turn():
    game = arrival("...M")
    assert legal(game) == {"b2 convert", "end_turn"}
    assert refusal(game, "b2 move 0,0") == "lurking"
    play(game, "b2 convert")
    assert legal(game) == {"end_turn"}
    play(game, "end_turn", "end_turn", "b6 reinforce A")
    assert legal(game, "g3") == {"g3 move 0,0"}


def test_a_blip_that_was_waiting_when_the_marine_came_near_need_not_lurk():
    game = arrival(".......M")
    play(game, "end_turn", "M move 6,0", "end_turn", "b3 reinforce A")
    assert "b2 move 0,0" in legal(game)
    assert refusal(game, "b3 move 0,0") == "lurking"


def test_nothing_but_the_areas_square_is_within_reach():
    game = west_entry(".+\n.M", G=genestealer(entry="A"), M=terminator(EAST))
    assert refusal(game, "G move 0,1") == refusal(game, "G open_door 1,0") == "not_adjacent"
    assert refusal(game, "G assault 1,1") == "not_in_front"
