"""Ghost Signals: the Stealers first, six clutches, and a flamer who must reload."""

import hulkcore
from tests.missions.helpers import at, ending, on_board, set_up
from tests.rules.helpers import asked
from tests.support import EAST, SOUTH, WEST, dice, flamer, genestealer, piece, play, terminator

WEST_ROW = ("F flame 3,3", "F extend_flame 2,3", "F extend_flame 1,3")
EAST_ROW = ("F flame 19,3", "F extend_flame 20,3", "F extend_flame 21,3")


def at_the_crossroads(facing, cp=0, **load):
    return on_board(
        "ghost-signals", F=at(flamer(facing, **load), 11, 3), opened=[(4, 3), (18, 3)], cp=cp
    )


def test_the_stealers_have_the_first_phase():
    game = hulkcore.Game("ghost-signals", seed=1)
    assert set_up(game) == [("marines", "deploy")] * 5 + [("stealers", "reinforce")]
    assert asked(game) == ("stealers", "act")
    play(game, "end_turn")
    assert (asked(game), game.view(None)["turn"]) == (("marines", "act"), 1)
    assert (piece(game, "m5")["ammo"], piece(game, "m5")["reloads"]) == (4, 1)


def test_a_third_of_the_counters_are_malfunctions():
    bag = hulkcore.load_mission("ghost-signals")["blips"]["bag"]
    assert 3 * bag["0"] == sum(bag.values())


def test_two_chains_with_a_reload_between_them_win():
    game = at_the_crossroads(WEST, cp=6, ammo=4, reloads=1)
    play(game, *WEST_ROW, "pass", "F turn east", "F reload", *EAST_ROW[:2])
    assert ending(game) is None
    play(game, EAST_ROW[2])
    assert ending(game) == ("marines", "clutches_burned")


def test_the_very_last_marker_may_win():
    game = at_the_crossroads(WEST, cp=2, ammo=6, reloads=0)
    play(game, *WEST_ROW, "pass", "F turn east", *EAST_ROW)
    assert ending(game) == ("marines", "clutches_burned")


def test_an_empty_flamer_loses_only_if_he_has_no_reload():
    for reloads, result in (1, None), (0, ("stealers", "out_of_ammo")):
        game = at_the_crossroads(EAST, ammo=3, reloads=reloads)
        play(game, *EAST_ROW)
        assert ending(game) == result


def test_the_flamers_death_loses():
    game = on_board(
        "ghost-signals",
        F=at(flamer(WEST), 11, 3),
        M=at(terminator(SOUTH), 11, 16),
        G=at(genestealer(EAST), 10, 3),
        turn_of="stealers",
    )
    with dice(game, 6, 1, 1, 1):
        play(game, "G assault 11,3")
    assert ending(game) == ("stealers", "flamer_lost")
