"""The endings of Cleanse and Burn."""

from tests.missions.helpers import at, ending, on_board
from tests.rules.helpers import next_turn
from tests.support import NORTH, SOUTH, WEST, flamer, play, terminator

WON = ("marines", "gene_banks_burned")
BETWEEN = {"opened": [(9, 8), (9, 15)]}
"""With these doors open, the corridor at x = 9 looks into both gene banks."""


def two_flamers(north=6, south=6, **keys):
    return on_board(
        "cleanse-and-burn",
        N=at(flamer(NORTH, ammo=north), 9, 9),
        S=at(flamer(SOUTH, ammo=south), 9, 14),
        **BETWEEN,
        **keys,
    )


def test_both_banks_must_burn_and_one_twice_will_not_do():
    game = two_flamers()
    play(game, "N flame 9,6", "N flame 9,8")
    assert ending(game) is None
    play(game, "S flame 9,17")
    assert ending(game) == WON


def test_a_cleansed_bank_stays_cleansed_and_is_ordinary_floor_next_turn():
    game = two_flamers()
    play(game, "S flame 9,17")
    next_turn(game)
    play(game, "S move 9,15", "N flame 9,6")
    assert ending(game) == WON


def test_the_last_shot_of_all_can_win():
    game = two_flamers(north=1, south=1)
    play(game, "N flame 9,6", "S flame 9,17")
    assert ending(game) == WON


def test_both_flamers_may_destroy_themselves_in_the_banks():
    game = two_flamers()
    play(game, "N move 9,8", "N self_destruct", "S move 9,15", "S self_destruct")
    assert ending(game) == WON


def test_the_death_of_the_second_flamer_loses():
    game = two_flamers(M=at(terminator(WEST), 33, 10))
    play(game, "N self_destruct")
    assert ending(game) is None
    play(game, "S self_destruct")
    assert ending(game) == ("stealers", "flamer_lost")


def test_two_empty_flamers_lose():
    game = two_flamers(north=1, south=1)
    play(game, "N flame 9,6", "S turn north", "S flame 9,11")
    assert ending(game) == ("stealers", "out_of_ammo")


def test_one_flamer_dead_and_the_other_empty_loses():
    game = two_flamers(north=0)
    assert ending(game) is None
    play(game, "S self_destruct")
    assert ending(game) == ("stealers", "out_of_ammo")
