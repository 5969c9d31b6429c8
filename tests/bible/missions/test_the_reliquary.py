"""The endings, the route and the hidden psyker of The Reliquary."""

import hulkcore
from hulkcore.content import rulesets
from tests.bible.missions.helpers import model, on_board, turn, wait_out, walk
from tests.marshall.missions.helpers import march
from tests.missions.helpers import ending
from tests.support import EAST, WEST, dice, play

NAME = "the-reliquary"
LAST_TURN = 12
CARRIED = {"objects": [{"name": "reliquary", "carrier": "M"}]}


def test_a_marine_can_carry_it_from_the_crypt_to_the_lock_with_no_command_points():
    game = on_board(NAME, CARRIED, M=model("terminator", (27, 7), WEST))
    walk(game, "M", west=27)
    assert ending(game) is None
    march(game, "M", "exit")
    assert (ending(game), turn(game) < LAST_TURN) == (("marines", "relic_saved"), True)


def test_the_stealers_win_when_it_burns():
    lying = {"objects": [{"name": "reliquary", "at": [9, 7]}]}
    game = on_board(NAME, lying, M=model("flamer", (6, 7), EAST))
    play(game, "M flame 9,7")
    assert ending(game) == ("stealers", "relic_destroyed")


def test_the_stealers_win_by_killing_the_last_marine():
    game = on_board(
        NAME,
        {"objects": [{"name": "reliquary", "at": [27, 7]}]},
        turn_of="stealers",
        M=model("terminator", (8, 7), WEST),
        G=model("genestealer", (9, 7), WEST),
    )
    with dice(game, 6, 1, 1, 1):
        play(game, "G assault 8,7")
    assert ending(game) == ("stealers", "wiped_out")


def test_the_stealers_win_when_time_is_up():
    game = on_board(NAME, CARRIED, M=model("terminator", (27, 7), WEST))
    assert wait_out(game, LAST_TURN) == ("stealers", "too_late")


def test_the_lettered_blip_hides_a_psyker():
    mission = hulkcore.load_mission(NAME)
    assert rulesets.of_mission(mission).counters["a"].unit == "hybrid-psyker"
    assert mission["blips"]["bag"]["a"] == 1
