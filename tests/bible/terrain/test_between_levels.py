"""Sight, fire, close assault and conversion through a ladder's hole or a pitfall."""

import pytest

from tests.bible.helpers import ap, armed, rolling, scores, unit
from tests.bible.terrain.helpers import at, seen, shooters, site
from tests.rules.helpers import flames, ids
from tests.support import (
    EAST,
    NORTH,
    SOUTH,
    WEST,
    blip,
    flamer,
    genestealer,
    legal,
    piece,
    play,
    terminator,
)

pytestmark = pytest.mark.rule("bible.levels")

ROOM = "\n".join(["....."] * 5)
each_hole = pytest.mark.parametrize("kind", ["ladders", "pitfalls"])
each_way = pytest.mark.parametrize(("own", "other"), [(1, 0), (0, 1)], ids=["down", "up"])


def rooms(kind="pitfalls", **keys):
    """Two rooms, and a hole in the middle."""
    return site(ROOM, ROOM, **{kind: [[2, 2, 1]]}, **keys)


def square(x, y, level):
    return f"{x},{y},{level}" if level else f"{x},{y}"


@each_hole
@each_way
def test_the_example_of_a_marine_diagonally_beside_the_hole(kind, own, other):
    game = rooms(kind, M=terminator(EAST, at=[1, 1, own]))
    assert seen(game, level=other) == seen(game, key="in_arc", level=other) == {(2, 2), (3, 3)}


@each_way
@pytest.mark.parametrize(
    ("x", "facing", "visible", "in_arc"),
    [
        (1, EAST, True, True),
        (1, NORTH, True, False),
        (1, WEST, False, False),
        (0, EAST, False, False),
    ],
    ids=["facing it", "beside it", "his back to it", "not adjacent"],
)
def test_he_looks_through_it_only_from_next_to_it(own, other, x, facing, visible, in_arc):
    game, both = rooms(M=terminator(facing, at=[x, 2, own])), {(2, 2), (3, 2)}
    assert seen(game, level=other) == (both if visible else set())
    assert seen(game, key="in_arc", level=other) == (both if in_arc else set())


@each_way
@pytest.mark.parametrize(("blocker", "is_seen"), [(1, False), (0, True)], ids=["upper", "lower"])
def test_a_model_on_the_upper_end_blocks_it_and_one_on_the_lower_does_not(
    own, other, blocker, is_seen
):
    game = rooms(M=terminator(EAST, at=[1, 2, own]), G=genestealer(WEST, at=[2, 2, blocker]))
    assert ((3, 2) in seen(game, level=other)) == is_seen
    assert f"M shoot {square(2, 2, blocker)}" in legal(game)


@each_hole
@each_way
@pytest.mark.parametrize(
    ("weapon", "kill"), [("storm-bolter", 11 / 36), ("assault-cannon", 19 / 27)]
)
def test_guns_fire_up_and_down(kind, own, other, weapon, kill):
    game = rooms(kind, M=armed(EAST, weapon, at=[1, 2, own]), G=genestealer(WEST, at=[3, 2, other]))
    assert game.preview(f"M shoot {square(3, 2, other)}")["kill"] == pytest.approx(kill)


@each_way
def test_a_flame_burns_only_the_level_that_it_is_aimed_at(own, other):
    game = rooms(M=flamer(EAST, at=[1, 2, own]))
    play(game, f"M flame {square(2, 2, other)}")
    assert flames(game) == {(x, y, *[1] * other) for x in range(5) for y in range(5)}


@pytest.mark.rule("bible.overwatch")
@each_hole
@each_way
def test_overwatch_covers_a_hole_from_above_and_below(kind, own, other):
    cast = {
        "M": terminator(EAST, at=[1, 2, own], overwatch=True),
        "G": genestealer(WEST, at=[4, 1, other]),
    }
    game = rooms(kind, turn_of="stealers", **cast)
    assert shooters(play(game, f"G move {square(3, 1, other)}")) == []
    assert shooters(rolling(game, [6, 1], f"G move {square(2, 2, other)}")) == ["M"]
    assert ids(game) == ["M"]


@each_way
def test_a_blip_keeps_out_of_sight_through_a_hole(own, other):
    game = rooms(turn_of="stealers", M=terminator(EAST, at=[1, 2, own]), B=blip(at=[4, 2, other]))
    assert f"B move {square(3, 2, other)}" not in legal(game)
    assert f"B move {square(3, 1, other)}" in legal(game)


def test_a_grenade_is_thrown_down_a_hole():
    game = rooms(M=armed(EAST, "crack", at=[1, 2, 1]), G=genestealer(WEST, at=[2, 2]))
    rolling(game, [3], "M fire 2,2 crack")
    assert ids(game) == ["M"]


def test_none_is_thrown_up():
    game = rooms(M=armed(EAST, "crack", at=[1, 2]), G=genestealer(WEST, at=[2, 2, 1]))
    assert legal(game, "M fire") == set()


@each_hole
@pytest.mark.parametrize(("die", "left"), [(2, "MG"), (3, "MH")])
@pytest.mark.parametrize("weapon", ["crack", "grenade-plasma"])
def test_one_that_is_thrown_onto_a_hole_falls_through_on_1_or_2(kind, die, left, weapon):
    cast = {"M": armed(EAST, weapon), "G": genestealer(WEST), "H": genestealer(WEST)}
    game = site("M.G", "..H", **{kind: [[2, 0, 1]]}, levels=["aab"], **cast)
    assert game.preview(f"M fire 2,0,1 {weapon}")["kill"] == pytest.approx(
        4 / 6 * {"crack": 4 / 6, "grenade-plasma": 3 / 6}[weapon]
    )
    is_ladder_struck = (kind, weapon) == ("ladders", "grenade-plasma")
    rolling(game, [die, 6, *[6] * is_ladder_struck], f"M fire 2,0,1 {weapon}")
    assert "".join(ids(game)) == left


def grappling(own=1, other=0, kind="pitfalls", model=None, **keys):
    marine = (model or terminator(NORTH)) | {"at": [2, 2, own]}
    return rooms(
        kind, M=marine, G=genestealer(SOUTH, at=[2, 2, other]), **{"turn_of": "stealers"} | keys
    )


@each_hole
@each_way
def test_a_genestealer_assaults_straight_through_a_hole_and_a_marine_cannot(kind, own, other):
    assert legal(grappling(own, other, kind, turn_of="marines"), "M assault") == set()
    game = grappling(own, other, kind)
    rolling(game, [4, 1, 1, 3], f"G assault {square(2, 2, own)}")
    assert (ids(game), ap(game, "G")) == (["G"], 5)


@pytest.mark.parametrize(
    ("marine", "stealer"), [([2, 2, 1], [2, 1]), ([2, 1, 1], [2, 2]), ([1, 1, 1], [1, 1])]
)
def test_it_reaches_no_other_square_of_the_next_level(marine, stealer):
    game = rooms(
        turn_of="stealers", M=terminator(NORTH, at=marine), G=genestealer(NORTH, at=stealer)
    )
    assert legal(game, "G assault") == set()


@pytest.mark.parametrize("die", [3, 6], ids=["tie", "win"])
def test_he_cannot_harm_it_but_may_retreat_forward_or_back_for_nothing(die):
    game = grappling(N=terminator(NORTH, at=[1, 3, 1]))
    rolling(game, [3, 1, 1, die], "G assault 2,2,1")
    assert (game.to_act, "G" in ids(game), "pass" in legal(game)) == ("marines", True, True)
    offered = {text.split()[-1]: text for text in legal(game) - {"pass"}}
    assert offered.keys() == {"1,1,1", "2,1,1", "3,1,1", "2,3,1", "3,3,1"}
    play(game, offered["3,3,1"])
    assert (at(game), piece(game, "M")["facing"]) == ((3, 3, 1), NORTH)
    assert game.view(None)["command_points"]["marines"]["spent"] == 0


@each_hole
@each_way
def test_a_blip_at_either_end_may_put_a_genestealer_at_the_other(kind, own, other):
    game = site("#.", "#.", turn_of="stealers", **{kind: [[1, 0, 1]]}, B=blip(3, at=[1, 0, own]))
    play(game, "B convert")
    while game.decision != "act":
        game.apply(game.legal_actions()[0])
    assert sorted(each["at"] for each in game.view(None)["pieces"]) == [[1, 0], [1, 0, 1]]


@pytest.mark.parametrize(("level", "bonus"), [(1, 1), (0, 0)])
def test_a_chaplain_inspires_only_on_his_own_level(level, bonus):
    cast = {"M": terminator(EAST, at=[2, 2, 1]), "G": genestealer(WEST, at=[3, 2, 1])}
    game = rooms(turn_of="stealers", C=unit("chaplain", WEST, at=[1, 2, level]), **cast)
    assert scores(rolling(game, [6, 1, 1, 2], "G assault 2,2,1")) == (6, 2 + bonus)


@each_way
def test_from_one_end_he_sees_the_neighbours_of_the_other_that_are_not_behind_him(own, other):
    game = rooms("ladders", M=terminator(EAST, at=[2, 2, own]))
    assert seen(game, level=other) == {(x, y) for x in (2, 3) for y in (1, 2, 3)}
    assert (2, 2) in seen(game, key="in_arc", level=other)
