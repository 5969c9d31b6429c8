"""Shut the Gates: three bulkheads of four, in twelve turns."""

import pytest

import hulkcore
from tests.missions.helpers import at, ending, on_board, set_up
from tests.rules.helpers import doors, ids, next_turn
from tests.support import (
    EAST,
    NORTH,
    SOUTH,
    WEST,
    blip,
    dice,
    genestealer,
    legal,
    play,
    refusal,
    terminator,
)

GATES = {"A": "10,0", "B": "20,0", "C": "26,10", "D": "15,19"}
KEEPERS = {
    "A": at(terminator(NORTH), 10, 1),
    "B": at(terminator(NORTH), 20, 1),
    "C": at(terminator(EAST), 25, 10),
    "D": at(terminator(SOUTH), 15, 18),
}


def gates(**keys):
    return on_board("shut-the-gates", opened=[(10, 0), (20, 0), (26, 10), (15, 19)], **keys)


def test_the_doors_start_closed_and_the_bulkheads_open():
    game = hulkcore.Game("shut-the-gates", seed=1)
    assert set_up(game) == [("stealers", "reinforce")] + [("marines", "deploy")] * 5
    assert (game.to_act, doors(game)) == ("marines", ["closed"] * 6 + ["open"] * 4)


@pytest.mark.parametrize("chosen", ["ABC", "ABD", "ACD", "BCD"])
def test_any_three_bulkheads_win_at_once(chosen):
    game = gates(**KEEPERS)
    for name in chosen:
        assert ending(game) is None
        play(game, f"{name} close_door {GATES[name]}")
    assert ending(game) == ("marines", "gates_shut")


def test_a_shut_gate_loses_its_blips_and_takes_no_more():
    game = gates(A=KEEPERS["A"], X=blip(3, entry="A"))
    play(game, "A close_door 10,0", "end_turn")
    assert "X" not in ids(game)
    assert {text[-1] for text in legal(game)} == set("BCD")


def test_a_genestealer_holds_a_gate_open_until_it_is_shot():
    game = gates(A=KEEPERS["A"], G=at(genestealer(SOUTH), 10, 0))
    assert refusal(game, "A close_door 10,0") == "occupied"
    with dice(game, 6, 1):
        play(game, "A shoot 10,0", "A close_door 10,0")
    assert doors(game)[6] == "closed"


def test_the_last_marines_death_loses():
    game = gates(M=at(terminator(EAST), 4, 10), G=at(genestealer(WEST), 5, 10), turn_of="stealers")
    with dice(game, 6, 1, 1, 1):
        play(game, "G assault 4,10")
    assert ending(game) == ("stealers", "wiped_out")


def test_the_stealers_win_when_the_twelfth_turn_ends():
    game = gates(M=at(terminator(EAST), 0, 10))
    for _ in range(12):
        assert ending(game) is None
        next_turn(game)
    assert ending(game) == ("stealers", "too_late")
