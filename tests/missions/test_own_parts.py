"""Walls and objects in a user's mission, beyond what the six boards ask of them."""

import pytest

import hulkcore
from tests.support import NORTH, SOUTH, dice, genestealer, mission, play, position, terminator


@pytest.mark.parametrize(("broken", "wanted"), [(32, 32), (59, 59), (32, 0), (31, 35)])
def test_each_of_sixty_walls_is_its_own_objective(broken, wanted):
    breached = {"type": "breached", "wall": f"w{wanted}"}
    game = position(
        "." * 60,
        turn_of="stealers",
        G=genestealer(NORTH, at=[broken, 0]),
        walls=[{"name": f"w{x}", "squares": [[x, 0]], "facing": NORTH} for x in range(60)],
        victory=[{"winner": "stealers", "reason": "in", "when": breached}],
    )
    with dice(game, 6, 1, 1):
        play(game, f"G assault {broken},-1")
    assert game.is_over == (broken == wanted)
    assert game.view(None)["breached_walls"] == [f"w{broken}"]


def test_a_door_pushes_an_object_aside_even_if_every_die_asks_for_a_reroll():
    crate = {"name": "crate", "at": [1, 1]}
    given = mission("M..\n./.\n###", M=terminator(SOUTH), objects=[crate])
    game = hulkcore.Game(given, seed=1, dice=[6] * 1000)
    play(game, "M close_door 1,1")
    assert game.view(None)["objects"][0]["at"] in ([0, 0], [1, 0], [2, 0], [0, 1], [2, 1])
