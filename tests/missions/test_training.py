"""The missions for learning agents."""

import pytest

import hulkcore
from tests.bots.matches import play_out

ENDINGS = {
    "training-burn": (6, "store_room_burned"),
    "training-hold": (5, "held_out"),
    "training-escape": (7, "escaped"),
}


@pytest.mark.parametrize("name", ENDINGS)
def test_idle_sides_play_out_the_mission_s_turns(name):
    game = hulkcore.Game(name, seed=1)
    while not game.is_over:
        game.apply("end_turn" if game.decision == "act" else game.legal_actions()[-1])
    assert game.view(None)["turn"] == ENDINGS[name][0]
    assert game.result["reason"] == ("held_out" if name == "training-hold" else "too_late")


@pytest.mark.parametrize("name", ENDINGS)
def test_either_side_wins_with_the_better_player(name):
    won = play_out(hulkcore.Game(name, seed=1), "heuristic", "random", 1)
    lost = play_out(hulkcore.Game(name, seed=1), "random", "heuristic", 1)
    assert (won.result["reason"], lost.result["winner"]) == (ENDINGS[name][1], "stealers")
