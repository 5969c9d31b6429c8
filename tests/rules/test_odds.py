"""Previews against odds worked out on paper."""

from fractions import Fraction

import pytest

from tests.support import (
    EAST,
    WEST,
    dice,
    flamer,
    genestealer,
    play,
    position,
    sergeant,
    terminator,
)

SHOT = 1 - Fraction(5, 6) ** 2
BURN = Fraction(5, 6)

# Three dice are all below n in (n - 1)**3 ways of 216, so of the 1296 ways to roll four dice:
MARINE_WINS = Fraction(0 + 1 + 8 + 27 + 64 + 125, 1296)
MARINE_LOSES = 1 - Fraction(1 + 8 + 27 + 64 + 125 + 216, 1296)
SERGEANT_WINS = Fraction(1 + 8 + 27 + 64 + 125 + 216, 1296)
SERGEANT_LOSES = 1 - Fraction(8 + 27 + 64 + 125 + 216 + 216, 1296)


def odds(game, action):
    preview = game.preview(action)
    return pytest.approx((preview["kill"], preview["killed"]), abs=1e-12)


def watcher(facing):
    return terminator(facing, overwatch=True)


def test_sustained_fire():
    game = position("M..G", M=terminator(EAST), G=genestealer(WEST), cp=1)
    for ways in (11, 20, 27, 32, 32):
        assert odds(game, "M shoot 3,0") == (ways / 36, 0)
        with dice(game, 1, 2):
            play(game, "M shoot 3,0")


@pytest.mark.parametrize(
    ("unit", "wins", "loses"),
    [(terminator, MARINE_WINS, MARINE_LOSES), (sergeant, SERGEANT_WINS, SERGEANT_LOSES)],
)
def test_close_assault_face_to_face(unit, wins, loses):
    game = position("MG", M=unit(EAST), G=genestealer(WEST))
    assert odds(game, "M assault 1,0") == (wins, loses)
    play(game, "end_turn")
    assert odds(game, "G assault 0,0") == (loses, wins)


def test_close_assault_from_behind_has_no_risk():
    game = position("MG", M=terminator(EAST), G=genestealer(EAST))
    assert odds(game, "M assault 1,0") == (MARINE_WINS, 0)


@pytest.mark.parametrize(
    ("unit", "side", "chance"),
    [
        (terminator, "marines", 1 / 6),
        (sergeant, "marines", 2 / 6),
        (genestealer, "stealers", 91 / 216),
    ],
)
def test_battering_a_door(unit, side, chance):
    assert odds(position("X+", X=unit(EAST), turn_of=side), "X assault 1,0") == (chance, 0)


def test_the_flamer():
    game = position("F..G", sections="aabb", F=flamer(EAST), G=genestealer(WEST))
    assert odds(game, "F flame 3,0") == (BURN, 0)
    assert odds(game, "F flame 2,0") == (0, 0)
    assert odds(game, "F self_destruct") == (0, 1)


def test_a_step_under_one_watcher_or_two_or_none():
    game = position(
        "A.G..B\n##.###", A=watcher(EAST), B=watcher(WEST), G=genestealer(EAST), turn_of="stealers"
    )
    assert odds(game, "G move 3,0") == (0, 1 - (1 - SHOT) ** 2)
    assert odds(game, "G move 2,1") == (0, 0)
    game = position("A.G.", A=watcher(EAST), G=genestealer(EAST), turn_of="stealers")
    assert odds(game, "G turn north") == (0, SHOT)


def test_an_attacker_that_lives_faces_overwatch_but_not_the_defenders():
    game = position(
        "MG.W", M=watcher(EAST), G=genestealer(WEST), W=watcher(WEST), turn_of="stealers"
    )
    assert odds(game, "G assault 0,0") == (MARINE_LOSES, MARINE_WINS + (1 - MARINE_WINS) * SHOT)


def test_an_attacker_from_behind_faces_overwatch_however_the_fight_goes():
    game = position(
        "MG.W", M=watcher(WEST), G=genestealer(WEST), W=watcher(WEST), turn_of="stealers"
    )
    assert odds(game, "G assault 0,0") == (MARINE_LOSES, SHOT)


def test_a_watcher_behind_the_defender_fires_only_if_the_defender_dies():
    game = position(
        "WMG", W=watcher(EAST), M=terminator(EAST), G=genestealer(WEST), turn_of="stealers"
    )
    assert odds(game, "G assault 1,0") == (MARINE_LOSES, MARINE_WINS + MARINE_LOSES * SHOT)


def test_a_watcher_behind_a_door_fires_only_if_it_falls():
    game = position("W.+G", W=watcher(EAST), G=genestealer(WEST), turn_of="stealers")
    assert odds(game, "G assault 2,0") == (Fraction(91, 216), Fraction(91, 216) * SHOT)


def test_opening_a_door_on_a_fire_and_then_facing_overwatch():
    game = position(
        "F.+G.W", sections="abbbcc", F=flamer(EAST), G=genestealer(WEST), W=watcher(WEST)
    )
    play(game, "F flame 1,0", "end_turn")
    assert odds(game, "G open_door 2,0") == (0, BURN + (1 - BURN) * SHOT)


def test_a_watcher_caught_by_the_same_fire_must_survive_it_to_shoot():
    game = position("F.+GW", sections="abbbb", F=flamer(EAST), G=genestealer(WEST), W=watcher(WEST))
    play(game, "F flame 1,0", "end_turn")
    assert odds(game, "G open_door 2,0") == (0, BURN + (1 - BURN) ** 2 * SHOT)


def test_a_route_under_overwatch_allows_for_a_jam():
    game = position("W...G", W=watcher(EAST), G=genestealer(WEST), turn_of="stealers")
    (route,) = [each for each in game.reach("G") if (each["to"], each["facing"]) == ([2, 0], WEST)]
    misses_without_a_double = Fraction(25 - 5, 36)
    assert route["killed"] == pytest.approx(SHOT + misses_without_a_double * SHOT)
