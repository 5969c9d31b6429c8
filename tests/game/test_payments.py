"""What a preview and a route say about paying, against the rulebook and against play."""

import random

import pytest

import hulkcore

PIECES = [
    {"id": "m1", "unit": "terminator", "at": [0, 0], "facing": "east"},
    {"id": "m2", "unit": "terminator", "at": [0, 2], "facing": "east"},
    {"id": "g1", "unit": "genestealer", "at": [0, 4], "facing": "east"},
]
BOARD = "aaaaaaaa\n\nbbbbbbbb\n\ncccccccc"


def squad():
    return hulkcore.Game({"board": BOARD, "start": {"command_points": 2, "pieces": PIECES}}, seed=1)


def paid(told):
    return told["command_points"], told["ap_lost"]


def test_a_walk_takes_command_points_once_the_four_action_points_are_gone():
    ahead = [each for each in squad().reach("m1") if each["facing"] == "east"]
    assert [each["command_points"] for each in ahead] == [0, 0, 0, 0, 1, 2]


def test_a_cost_can_be_split_between_the_two():
    game = squad()
    for x in 1, 2, 3:
        game.apply(f"m1 move {x},0")
    assert paid(game.preview("m1 overwatch")) == (1, 0)


def test_the_active_piece_loses_its_points_unless_the_other_is_commanded():
    game = squad()
    game.apply("m1 move 1,0")
    assert paid(game.preview("m2 move 1,2")) == (0, 3)
    assert paid(game.preview("m2 move 1,2 cp")) == (1, 0)
    assert {each["ap_lost"] for each in game.reach("m2")} == {3}


@pytest.mark.parametrize("mission", ["suicide-mission", "training-hold", "welding-detail"])
def test_the_command_points_foretold_are_those_spent(mission):
    game, rng, total = hulkcore.Game(mission, seed=2), random.Random(2), 0
    while not game.is_over and game.version < 150:
        action = rng.choice(
            [each for each in game.legal_actions() if each["type"] != "self_destruct"]
        )
        foretold = game.preview(action)["command_points"]
        events = game.apply(action)
        assert foretold == sum(e["points"] for e in events if e["type"] == "command_points_spent")
        total += foretold
    assert total > 0
