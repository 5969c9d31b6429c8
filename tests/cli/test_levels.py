"""Levels and terrain in the terminal."""

from pathlib import Path

import pytest

import hulkcore
from hulkcore.cli import status
from tests.api.contract import expansions
from tests.cli.running import output, record_in, written
from tests.cli.test_board import board_in
from tests.content.samples import TERRAIN_FILE
from tests.content.test_levels import MARINE, position

BY_THE_LADDER = position(MARINE | {"at": [1, 1]}) | {"name": "Up"}
TWO_PEOPLE = ("--stealers", "human", "--seed", "1")


def signs_in(text):
    return [" ".join(row.split()) for row in board_in(text)]


def test_each_level_is_drawn_with_its_terrain_and_a_key():
    text = output("check", TERRAIN_FILE)
    below, above = text.partition("Level 0\n")[2].split("Level 1\n")
    assert signs_in(below) == [
        "0 CH 0",
        "1 + + LU . . CR 1",
        "2 [=] :: . == == == (A) 2",
        "3 LF LF ' 3",
    ]
    assert signs_in(above) == ["1 LD . . . . 1", "2 . . TK 2", "3 PF . TK 3", "4 . 4", "5 (B) 5"]
    assert board_in(below)[1].index("LU") == board_in(above)[0].index("LD")
    for meaning in ("LD ladder down", "LU ladder up", "PF pitfall", "CR crate", "== air shaft"):
        assert meaning in above


def test_a_board_of_one_level_has_no_heading():
    assert "Level 0" not in output("check", "suicide-mission")


def test_a_square_is_typed_with_its_level_and_the_game_is_replayed_and_drawn():
    typed = ["", "m1 move 2,1", "m1 climb 2,1,1", "m1 face east", "walk m1 3, 1, 1", "quit"]
    text = output("play", written(BY_THE_LADDER), *TWO_PEOPLE, "--save", "up.json", typed=typed)
    assert "[ladder up]" in text
    assert record_in("up.json")["actions"][-1]["to"] == [3, 1, 1]
    above = output("replay", "up.json").partition("Level 1\n")[2]
    assert signs_in(above)[0] == "1 LD m1> . . . 1"
    output("render", "up.json", "up.svg")
    assert "Level 1" in Path("up.svg").read_text()


def test_a_walk_that_is_too_long_names_the_level():
    text = output("play", written(BY_THE_LADDER), *TWO_PEOPLE, typed=["", "walk m1 6,3,1"])
    assert "m1 cannot get to 6,3,1 now" in text


def test_each_question_about_terrain_is_put_into_words():
    games = [game for steps, _ in expansions.played() for game, _ in steps]
    questions = {status.question(game.view(game.to_act)) for game in games}
    assert questions >= {
        "Move G out of the way of the falling marine: `place X,Y`.",
        "Lay the ambush counter: `place X,Y`.",
        "M batters at 1,0, and may add psi: `M channel N`, or `pass`.",
    }
    assert [text for text in questions if "None" in text or text.startswith("Decide")] == []


CANISTER = {"objects": [{"name": "gas", "kind": "canister", "carrier": "m1"}]}


@pytest.mark.parametrize(
    ("at", "changes", "orders", "rolls", "row", "meaning"),
    [
        ([4, 1], {}, ["shoot 5,1"], [6, 6], "1 . . LU . m1>:: 1", ":: rubble"),
        ([4, 1], {}, ["turn north", "shoot 4,0"], [6, 6], "0 C/ 0", "C/ chute, blown open"),
        ([4, 3, 1], {}, ["jump 4,3"], [1], "3 LF LF _1 3", "_ prone"),
        ([5, 2], CANISTER, ["arm gas", "drop gas 4,2"], [], "2 [=] @! m1>== ==", "armed canister"),
        ([3, 1, 1], {}, ["fire 5,1,1 melta"], [], "1 LD m1> . P~ . 1", "P~ molten pitfall"),
    ],
)
def test_what_happens_to_terrain_is_drawn(at, changes, orders, rolls, row, meaning):
    marine = MARINE | {"at": at, "weapons": ["storm-bolter", "melta"]}
    game = hulkcore.Game(position(marine) | changes, seed=1, dice=rolls)
    for order in orders:
        game.apply(f"m1 {order}")
    text = output("replay", written(game.record()))
    assert row in "\n".join(signs_in(text))
    assert meaning in text
