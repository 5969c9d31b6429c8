"""Previews against the Marshall Mod's own table of dice odds, in per cent.

The table has three misprints. Their true figures are here, with the printed ones beside them.
"""

import pytest

from tests.odds.helpers import odds, route, scene, unit, watcher
from tests.support import EAST, WEST, play

STEALER = unit("genestealer", WEST)


def percent(chance):
    return round(100 * chance, 1)


def facing_a_stealer(marine, **keys):
    return scene("marshall", "M..G", M=marine, G=STEALER, cp=6, **keys)


@pytest.mark.parametrize(
    ("gun", "miss", "table"),
    [
        ("bolt-gun", [1], [16.7]),
        ("storm-bolter", [1, 1], [30.6, 55.6, 75.0, 88.9, 97.2]),  # the last is printed as 2.8
        ("assault-cannon", [1, 1, 2], [70.4, 87.5, 96.3, 99.5]),  # printed: 42.1, and 0.005
    ],
)
def test_a_shot_and_the_sustained_ones_after_it(gun, miss, table):
    game = facing_a_stealer(unit("terminator", EAST, gun), dice=miss * len(table))
    told = [percent(odds(game, "M shoot 3,0")[0])]
    for _ in table[1:]:
        play(game, "M shoot 3,0")
        told.append(percent(odds(game, "M shoot 3,0")[0]))
    assert told == table


def test_twin_heavy_bolters_by_remote_control_and_on_overwatch():
    pieces = {"M": unit("techmarine", EAST), "T": watcher(EAST, "tarantula"), "G": STEALER}
    assert percent(odds(scene("marshall", "MT..G", **pieces), "M fire_turret 4,0")[0]) == 51.8
    game = scene("marshall", "MT..G", turn_of="stealers", **pieces)
    assert percent(odds(game, "G move 3,0")[1]) == 51.8


@pytest.mark.parametrize(
    ("marine", "action", "printed"),
    [
        (unit("flamer", EAST), "M flame 3,0", 83.3),
        (unit("flamer", EAST, "hand-flamer"), "M flame 3,0", 83.3),
        (unit("librarian", EAST), "M storm 3,0", 83.3),
        (unit("terminator", EAST, "cyclone"), "M shoot 3,0", 83.3),
        (unit("terminator", EAST, "cyclone"), "M salvo 3,0 2", 97.2),
        (unit("terminator", EAST, "cyclone"), "M salvo 3,0 3", 99.5),
        (unit("terminator", EAST, "cyclone"), "M salvo 3,0 4", 99.9),
    ],
)
def test_what_kills_on_anything_but_a_one(marine, action, printed):
    assert percent(odds(facing_a_stealer(marine), action)[0]) == printed


def test_a_storm_bolter_jams_on_a_double():
    """A second step is shot at unless the first shot hit or jammed. A double six does both."""

    def approach(name):
        return scene("marshall", "M...G", turn_of="stealers", M=watcher(EAST), G=unit(name, WEST))

    one, two = (route(approach("genestealer"), "G", [x, 0], WEST)["killed"] for x in (3, 2))
    misses_and_jams = 1 - one - (two - one) / one
    double_six = odds(approach("broodlord"), "G move 3,0")[1]
    assert percent(misses_and_jams + double_six) == 16.7


def test_an_assault_cannon_blows_up_on_a_triple_in_sustained_fire():
    game = facing_a_stealer(unit("terminator", EAST, "assault-cannon"), dice=[1, 1, 2])
    assert odds(game, "M shoot 3,0")[1] == 0
    play(game, "M shoot 3,0")
    assert percent(odds(game, "M shoot 3,0")[1]) == 2.8
