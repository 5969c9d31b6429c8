"""Climbing ladders, and breaking them."""

import pytest

from tests.bible.helpers import ap, armed, gun, rolling, unit
from tests.bible.terrain.helpers import (
    ANY_FACING,
    at,
    facings,
    is_prone,
    seen,
    site,
    stealer_site,
    terrain,
)
from tests.support import EAST, NORTH, WEST, blip, genestealer, legal, piece, play, terminator

pytestmark = pytest.mark.rule("bible.board.ladders")

TOP, FOOT = [1, 0, 1], [1, 0]


def ladder(model, start, **keys):
    side = "marines" if model["unit"] == "terminator" else "stealers"
    return site(".h.", "...", turn_of=side, P=model | {"at": start}, **keys)


@pytest.mark.parametrize(("start", "to"), [(FOOT, "1,0,1"), (TOP, "1,0")], ids=["up", "down"])
@pytest.mark.parametrize(
    "model",
    [terminator(EAST), genestealer(EAST), unit("hybrid", EAST), blip()],
    ids=lambda m: m["unit"],
)
def test_anyone_climbs_either_way_for_2_and_a_model_then_faces_as_it_likes(model, start, to):
    game = ladder(model, start)
    before = ap(game, "P")
    play(game, f"P climb {to}")
    if "facing" in model:
        assert facings(game, "P") == ANY_FACING
        play(game, "P face north")
        assert piece(game, "P")["facing"] == NORTH
    assert (",".join(map(str, at(game, "P"))), before - ap(game, "P")) == (to, 2)


def test_he_must_stand_at_one_end_and_the_other_must_be_empty():
    assert legal(ladder(terminator(EAST), [0, 0]), "P climb") == set()
    assert legal(ladder(terminator(EAST), FOOT, G=genestealer(EAST, at=TOP)), "P climb") == set()


def test_it_blocks_neither_sight_nor_movement_and_nobody_falls_down_it():
    game = ladder(terminator(EAST), [0, 0, 1])
    assert (2, 0) in seen(game, "P", level=1)
    rolling(game, [], "P move 1,0,1", "P move 2,0,1")
    assert ap(game, "P") == 2


def test_he_may_jump_down_it_as_down_a_pitfall():
    game = ladder(terminator(EAST), TOP)
    rolling(game, [4], "P jump 1,0")
    assert (at(game, "P"), is_prone(game, "P"), ap(game, "P")) == ((1, 0), True, 3)


def test_a_blip_does_not_climb_into_sight():
    for facing, may in [(EAST, False), (WEST, True)]:
        game = stealer_site("M..h", "...B", M=terminator(facing), B=blip())
        assert ("B climb 3,0,1" in legal(game)) == may


def test_a_climb_ends_his_overwatch():
    game = ladder(terminator(EAST), FOOT)
    play(game, "P overwatch", "P climb 1,0,1", "P face east")
    assert gun(game, "P") == []


def test_a_climb_draws_overwatch():
    game = stealer_site("M..h", "...G", M=terminator(EAST, overwatch=True), G=genestealer(WEST))
    assert game.preview("G climb 3,0,1")["killed"] == pytest.approx(11 / 36)


@pytest.mark.parametrize("weapon", ["storm-bolter", "assault-cannon"])
def test_it_is_immune_to_storm_bolters_and_assault_cannon(weapon):
    game = ladder(armed(EAST, weapon), [0, 0, 1])
    assert legal(game, "P shoot") | legal(game, "P fire") == set()


@pytest.mark.parametrize(("start", "end"), [([0, 0], "1,0"), ([0, 0, 1], "1,0,1")])
@pytest.mark.parametrize(("deed", "stands", "falls"), [("assault", 5, 6), ("shoot", 4, 5)])
def test_otherwise_it_is_attacked_as_a_door_at_either_end(start, end, deed, stands, falls):
    for roll, state in [(stands, "intact"), (falls, "destroyed")]:
        game = ladder(armed(EAST, "plasma-pistol", "power-glove"), start)
        rolling(game, [roll], f"P {deed} {end}")
        assert terrain(game, "ladder") == {(1, 0, 1): state}


def test_a_broken_ladder_leaves_a_pitfall():
    game = ladder(armed(EAST, "chain-fist"), [0, 0])
    play(game, "P assault 1,0", "P move 1,0")
    assert legal(game, "P climb") == set()
    assert terrain(game, "pitfall") == {(1, 0, 1): "intact"}
