"""The endings and the routes of Bad Air."""

import pytest

from tests.bible.missions.helpers import model, on_board, turn, wait_out, walk
from tests.marshall.missions.helpers import idle, march
from tests.missions.helpers import ending
from tests.support import EAST, NORTH, SOUTH, WEST, dice, play

NAME = "bad-air"
LAST_TURN = 14
AT_THE_MOUTHS = {"R": model("terminator", (26, 3), EAST), "B": model("terminator", (26, 11), EAST)}


def carrying(red=None, blue=None, **keys):
    objects = [
        {"name": name, "kind": "canister", **({"carrier": carrier} if carrier else {"at": [0, 6]})}
        for name, carrier in (("red", red), ("blue", blue))
    ]
    return on_board(NAME, {"objects": objects}, **keys)


def test_a_carrier_can_reach_the_shaft_in_time_with_no_command_points():
    opened = [(6, 5), (13, 3), (23, 3)]
    game = carrying("R", opened=opened, R=model("terminator", (4, 6), EAST))
    for legs in {"east": 2, "north": 1}, {"north": 2, "east": 1}, *[{"east": 4}] * 4, {"east": 3}:
        walk(game, "R", **legs)
        idle(game)
    march(game, "R", "arm red", "drop red 27,3")
    assert (ending(game), turn(game) == 8) == (None, True)


def test_the_second_canister_wins():
    game = carrying("R", "B", **AT_THE_MOUTHS)
    play(game, "R arm red", "R drop red 27,3", "B arm blue")
    assert ending(game) is None
    play(game, "B drop blue 27,11")
    assert ending(game) == ("marines", "nest_poisoned")


@pytest.mark.parametrize(
    ("orders", "result"),
    [((), ("stealers", "too_late")), (("R arm red", "R drop red 27,3"), (None, "half_a_dose"))],
)
def test_when_time_is_up_one_canister_earns_a_draw(orders, result):
    game = carrying("R", "B", **AT_THE_MOUTHS)
    play(game, *orders)
    assert wait_out(game, LAST_TURN) == result


@pytest.mark.parametrize(
    ("drop", "result"),
    [("26,2", ("stealers", "wiped_out")), ("27,3", (None, "half_a_dose"))],
)
def test_when_the_last_marine_dies_one_canister_earns_a_draw(drop, result):
    game = carrying("R", R=AT_THE_MOUTHS["R"], G=model("genestealer", (26, 4), NORTH))
    play(game, "R arm red", f"R drop red {drop}", "end_turn")
    with dice(game, 6, 1, 1, 1):
        play(game, "G assault 26,3")
    assert ending(game) == result


def test_the_flanks_can_be_secured():
    posts = {"A": (10, 1), "B": (20, 1), "D": (19, 13), "E": (11, 13)}
    guards = {
        name: model("terminator", at, NORTH if at[1] == 1 else SOUTH) for name, at in posts.items()
    }
    game = carrying(**guards, G=model("genestealer", (31, 7), WEST))
    play(game, *(f"{name} secure {name}" for name in posts))
    assert game.view(None)["sealed_entries"] == list(posts)
