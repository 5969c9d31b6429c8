"""The endings, the routes and the hybrids of Cold Sleep."""

import hulkcore
from hulkcore.content import rulesets
from tests.bible.missions.helpers import climb, model, on_board, turn, wait_out, walk
from tests.marshall.missions.helpers import march
from tests.missions.helpers import ending
from tests.support import EAST, NORTH, SOUTH, WEST, dice, play

NAME = "cold-sleep"
LAST_TURN = 10


def wreck(game, name, square):
    with dice(game, 6, 1):
        march(game, name, f"shoot {square}")


def test_a_marine_can_wreck_a_vault_by_either_route_with_no_command_points():
    game = on_board(NAME, M=model("terminator", (4, 3), EAST))
    walk(game, "M", east=5)
    march(game, "M", "move 10,2")
    climb(game, "M", (10, 2, 1), SOUTH)
    walk(game, "M", south=1, east=3)
    with dice(game, 2):  # the pitfall
        walk(game, "M", east=1)
    walk(game, "M", east=6)
    wreck(game, "M", "23,2,1")
    wreck(game, "M", "23,4,1")
    assert (ending(game), turn(game) <= 7) == (None, True)
    game = on_board(NAME, M=model("terminator", (4, 11), EAST))
    walk(game, "M", east=16)
    march(game, "M", "move 21,10")
    climb(game, "M", (21, 10, 1), EAST)
    wreck(game, "M", "23,10,1")
    assert turn(game) <= 7


def test_the_fourth_tank_wins():
    game = on_board(
        NAME, N=model("terminator", (21, 3, 1), EAST), S=model("terminator", (21, 11, 1), EAST)
    )
    for name, square in ("N", "23,2,1"), ("N", "23,4,1"), ("S", "23,10,1"), ("S", "23,12,1"):
        assert ending(game) is None
        wreck(game, name, square)
    assert ending(game) == ("marines", "tanks_destroyed")


def test_the_stealers_win_by_killing_the_last_marine_through_a_hole():
    game = on_board(
        NAME,
        turn_of="stealers",
        M=model("terminator", (10, 2), NORTH),
        G=model("genestealer", (10, 2, 1), WEST),
    )
    with dice(game, 6, 1, 1, 1):
        play(game, "G assault 10,2")
    assert ending(game) == ("stealers", "wiped_out")


def test_the_stealers_win_when_time_is_up():
    game = on_board(NAME, M=model("terminator", (0, 3), EAST))
    assert wait_out(game, LAST_TURN) == ("stealers", "too_late")


def test_the_lettered_blips_hide_what_the_briefing_says():
    mission = hulkcore.load_mission(NAME)
    rules = rulesets.of_mission(mission)
    guns = {name: list(rules.units[each.unit].weapons) for name, each in rules.counters.items()}
    assert guns == {"a": ["autocannon"], "b": ["bolter"], "c": ["lasgun"]}
    assert [mission["blips"]["bag"][letter] for letter in guns] == [1, 1, 1]
