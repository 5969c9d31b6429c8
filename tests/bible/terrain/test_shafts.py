"""Air shafts."""

import pytest

from tests.bible.helpers import ap, rolling, settle, unit
from tests.bible.terrain.helpers import at, seen, shooters, site, stealer_site
from tests.rules.helpers import ids
from tests.support import EAST, NORTH, WEST, blip, genestealer, legal, play, terminator

pytestmark = pytest.mark.rule("bible.board.air-shafts")

SHAFT = [{"squares": [[2, 0], [3, 0], [4, 0]]}]


@pytest.mark.parametrize(
    "model",
    [terminator(EAST), unit("power-marine", EAST), unit("hybrid", EAST)],
    ids=lambda m: m["unit"],
)
def test_no_marine_or_hybrid_enters_one(model):
    side = "stealers" if model["unit"] == "hybrid" else "marines"
    assert legal(site("Pss", turn_of=side, P=model), "P move") == set()


@pytest.mark.parametrize("model", [genestealer(EAST), blip()], ids=["genestealer", "blip"])
def test_a_stealer_climbs_in_for_2_and_goes_on_and_out_for_1(model):
    game, left = stealer_site("Gss.", G=model), []
    for x in (1, 2, 3):
        play(game, f"G move {x},0")
        left.append(ap(game, "G"))
    assert left == [4, 3, 2]


@pytest.mark.parametrize(("facing", "may"), [(WEST, True), (EAST, False), (NORTH, False)])
def test_it_leaves_facing_forward(facing, may):
    game = stealer_site("..G..", shafts=SHAFT, G=genestealer(facing))
    assert ("G move 1,0" in legal(game)) == may


def test_only_its_first_square_is_seen():
    assert seen(site("M.sss.", M=terminator(EAST))) - {(0, 0)} == {(1, 0), (2, 0)}


@pytest.mark.rule("bible.overwatch")
def test_overwatch_covers_that_square():
    game = stealer_site(
        "M...G", shafts=SHAFT, M=terminator(EAST, overwatch=True), G=genestealer(WEST)
    )
    assert shooters(play(game, "G move 3,0")) == []
    assert shooters(rolling(game, [6, 1], "G move 2,0")) == ["M"]


def test_a_blip_hides_just_behind_it():
    game = stealer_site("M...B", shafts=SHAFT, M=terminator(EAST), B=blip())
    play(game, "B move 3,0")
    assert legal(game, "B move") == {"B move 4,0"}


def test_a_blip_that_converts_there_loses_the_models_that_find_no_room():
    game = stealer_site("...B.", shafts=SHAFT, B=blip(5))
    play(game, "B convert")
    settle(game)
    assert sorted(at(game, name) for name in ids(game)) == [(2, 0), (3, 0), (4, 0)]
