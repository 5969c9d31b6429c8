"""Leaping over an obstacle."""

import pytest

from tests.bible.eldar.helpers import foe, model, rolling, shots
from tests.bible.harlequins.helpers import GUNNER, RANKS, stage
from tests.bible.helpers import ap
from tests.bible.terrain.helpers import at, site
from tests.rules.helpers import ids, of_type
from tests.support import EAST, NORTH, blip, legal, piece, play

pytestmark = pytest.mark.rule("bible.harlequin.leap")

MIDDLE = [[1, 0]]


@pytest.mark.parametrize("obstacle", ["crates", "rubble"])
@pytest.mark.parametrize("facing", [EAST, NORTH])
def test_a_leap_costs_2_needs_no_roll_and_keeps_his_facing(obstacle, facing):
    game = stage("M..", M=GUNNER | {"facing": facing}, **{obstacle: MIDDLE})
    rolling(game, [], "M leap 2,0")
    assert (at(game), piece(game, "M")["facing"], ap(game)) == ((2, 0), facing, 4)


@pytest.mark.parametrize("name", [*RANKS, "howling-banshee"])
def test_every_harlequin_can_and_no_aspect_warrior(name):
    game = stage("M..", M=model(name), crates=MIDDLE)
    assert legal(game, "M leap") == ({"M leap 2,0"} if name in RANKS else set())


@pytest.mark.parametrize(
    ("diagram", "keys", "may"),
    [
        ("MN.", {"N": GUNNER}, True),
        ("MG.", {}, False),
        ("MG.", {"rubble": MIDDLE}, False),
        ("M.G", {"crates": MIDDLE}, False),
        ("M.N", {"crates": MIDDLE, "N": GUNNER}, False),
        ("M..", {"crates": [[1, 0], [2, 0]]}, False),
        ("M.+", {"crates": MIDDLE}, False),
        ("M+.", {}, False),
        ("M#.", {}, False),
        ("M..", {}, False),
    ],
)
def test_he_clears_a_friend_but_no_enemy_or_wall_and_must_land_on_an_empty_square(
    diagram, keys, may
):
    assert bool(legal(stage(diagram, **keys), "M leap")) == may


def test_overwatch_fires_where_he_lands():
    game = stage("M...G", G=foe("terminator", overwatch=True), rubble=MIDDLE)
    assert game.preview("M leap 2,0")["killed"] == pytest.approx(3 / 4)
    assert shots(rolling(game, [1, 4], "M leap 2,0")) == [("G", 4)]
    assert ids(game) == ["G"]


def test_a_blip_that_he_comes_to_see_converts():
    game = stage("M..\n##.\n##B", B=blip(1), crates=MIDDLE)
    assert of_type(play(game, "M leap 2,0"), "converted")


@pytest.mark.parametrize(("upper", "dice", "level"), [("Mo.", [], [1]), ("Moo", [1, 6], [])])
def test_he_clears_a_pitfall_but_may_fall_down_one_that_he_lands_on(upper, dice, level):
    game = site(upper, "...", M=GUNNER)
    rolling(game, dice, "pass", "M leap 2,0,1")
    assert at(game) == (2, 0, *level)
