"""Rubble slows those who enter it, and turns bullets aside."""

import random

import pytest

from tests.bible.helpers import ap, armed, rolling, unit
from tests.bible.ruler import crossed
from tests.bible.terrain.helpers import rubble, seen, site, stealer_site
from tests.rules.helpers import cost, ids
from tests.support import EAST, NORTH, WEST, blip, flamer, genestealer, legal, play, terminator

pytestmark = pytest.mark.rule("bible.board.rubble")

KILL = 11 / 36
PASSES = 4 / 6


def aimed(diagram, model=None, **keys):
    return site(diagram, M=model or terminator(EAST), G=genestealer(WEST), **keys)


def test_the_example_of_a_marine_who_crosses_it_for_3():
    game = site("M%.", M=terminator(EAST))
    play(game, "M move 1,0")
    assert ap(game) == 2
    play(game, "M move 2,0")
    assert ap(game) == 1


@pytest.mark.parametrize(
    ("model", "price"),
    [(terminator(WEST), 3), (genestealer(EAST), 2), (genestealer(NORTH), 3), (blip(), 2)],
    ids=["backward", "forward", "sideways", "blip"],
)
def test_any_step_into_it_costs_1_more(model, price):
    side = "marines" if model["unit"] == "terminator" else "stealers"
    assert cost(site("P%", turn_of=side, P=model), "P move 1,0") == price


def test_a_step_into_it_still_brings_a_free_shot():
    game = aimed("M%.G")
    play(game, "M move 1,0")
    assert cost(game, "M shoot 3,0") == 0


def test_a_route_counts_it():
    routes = site("M%%.", M=terminator(EAST)).reach("M")
    assert {tuple(r["to"]): r["cost"] for r in routes if r["facing"] == EAST and r["to"][0]} == {
        (1, 0): 2,
        (2, 0): 4,
    }


def test_it_blocks_no_sight_and_is_no_target():
    game = site("M%%.", M=terminator(EAST))
    assert (3, 0) in seen(game)
    assert legal(game, "M shoot") | legal(game, "M assault") == set()


def test_not_even_a_hammer_clears_it():
    game = site("M%.N", sections="aaab", M=unit("assault", EAST), N=terminator(WEST))
    play(game, "M detonate")
    assert rubble(game) == {(1, 0)}


@pytest.mark.parametrize(
    ("roll", "left"), [([5, 1], "MG"), ([6, 1, 4], "M"), ([6, 1, 5], "MG"), ([6, 6, 6], "MG")]
)
def test_a_hit_and_only_a_hit_is_deflected_on_5_or_6(roll, left):
    game = aimed("M%.G")
    rolling(game, roll, "M shoot 3,0")
    assert "".join(ids(game)) == left


@pytest.mark.parametrize(
    ("piles", "count"), [([1], 1), ([1, 2], 2), ([3], 1), ([1, 2, 3], 3), ([0], 0), ([4], 0)]
)
def test_each_pile_that_the_shot_passes_through_or_into_is_rolled_for(piles, count):
    game = aimed("M..G.", rubble=[[x, 0] for x in piles])
    assert game.preview("M shoot 3,0")["kill"] == pytest.approx(KILL * PASSES**count)


@pytest.mark.parametrize(
    ("diagram", "count"),
    [("M%\n.G", 0), ("M.\n%G", 0), ("M%\n#G", 1), ("Mx\n%G", 1), ("M%\n%G", 1)],
)
def test_a_pile_that_the_shot_grazes_counts_only_if_the_other_side_is_blocked(diagram, count):
    assert aimed(diagram).preview("M shoot 1,1")["kill"] == pytest.approx(KILL * PASSES**count)


@pytest.mark.parametrize("seed", range(12))
def test_the_piles_in_a_hall_are_counted_as_a_ruler_counts_them(seed):
    rng, squares = random.Random(seed), [(x, y) for y in range(7) for x in range(7)]
    piles, (x, y) = set(rng.sample(squares, 20)), (6, rng.randrange(7))
    path, corners = crossed(x, y)
    count = len(piles & {*path, (x, y)}) + sum(piles >= set(sides) for sides in corners)
    cast = {"M": terminator(EAST, at=[0, 0]), "G": genestealer(WEST, at=[x, y])}
    game = site("\n".join(["." * 7] * 7), rubble=sorted(map(list, piles)), **cast)
    assert game.preview(f"M shoot {x},{y}")["kill"] == pytest.approx(KILL * PASSES**count)


@pytest.mark.parametrize(
    ("weapon", "clear", "deflected"),
    [
        ("storm-bolter", KILL, True),
        ("assault-cannon", 1 - (4 / 6) ** 3, True),
        ("bolter", 1 / 6, False),
        ("heavy-bolter", KILL, False),
        ("autocannon", 4 / 6, False),
        ("lasgun", 1 / 6, False),
    ],
)
def test_only_storm_bolters_and_assault_cannon_are_deflected(weapon, clear, deflected):
    kill = aimed("M%.G", armed(EAST, weapon)).preview("M shoot 3,0")["kill"]
    assert kill == pytest.approx(clear * PASSES**deflected)


def test_fire_and_blows_are_not():
    assert aimed("M%.G", flamer(EAST), sections="aabb").preview("M flame 3,0")[
        "kill"
    ] == pytest.approx(5 / 6)
    piled, clear = aimed("MG", rubble=[[1, 0]]), aimed("MG")
    assert piled.preview("M assault 1,0") == clear.preview("M assault 1,0")


def test_overwatch_is_deflected_too():
    game = stealer_site("M%..G", M=terminator(EAST, overwatch=True), G=genestealer(WEST))
    assert game.preview("G move 3,0")["killed"] == pytest.approx(KILL * PASSES)
    rolling(game, [6, 1, 5], "G move 3,0")
    assert ids(game) == ["M", "G"]


def test_so_is_a_shot_at_a_door():
    game = site("M%+", M=terminator(EAST))
    assert game.preview("M shoot 2,0")["kill"] == pytest.approx(KILL * PASSES)


@pytest.mark.parametrize(("action", "price"), [("jump", 2), ("climb", 3)])
def test_it_slows_a_stealer_that_comes_down_into_it(action, price):
    game = stealer_site("h", "%", G=genestealer(EAST, at=[0, 0, 1]))
    assert cost(game, f"G {action} 0,0") == price
