"""Lines of sight and fire arcs. A model that cannot be seen hides nothing."""

import random

import pytest

from tests.bible.helpers import corridor, position, sees
from tests.bible.ruler import seen_from_the_origin
from tests.support import EAST, NORTH, WEST, flamer, genestealer, legal, play, terminator

pytestmark = pytest.mark.rule("bible.sight")


def test_he_sees_ahead_and_to_the_sides_and_fires_between_the_diagonals():
    game = position(".....\n.....\n..M..\n.....", M=terminator(NORTH))
    sight = game.sight("M")
    assert sight["visible"] == [[x, y] for y in range(3) for x in range(5) if (x, y) != (2, 2)]
    assert sight["in_arc"] == [[x, 0] for x in range(5)] + [[x, 1] for x in (1, 2, 3)]


def test_sight_and_aimed_fire_have_no_limit():
    assert "M shoot 30,0" in legal(position(corridor(30), M=terminator(EAST), G=genestealer(WEST)))


@pytest.mark.parametrize(("between", "is_clear"), [(mark, mark in "./") for mark in "./#+NH"])
def test_walls_closed_doors_and_models_block_a_line(between, is_clear):
    other = {"N": {"N": terminator(EAST)}, "H": {"H": genestealer(WEST)}}.get(between, {})
    game = position(f"M{between}G", M=terminator(EAST), G=genestealer(WEST), **other)
    assert ("M shoot 2,0" in legal(game)) == is_clear


def test_fire_blocks_a_line_but_its_near_edge_is_seen():
    game = position("M....", sections="aabbc", M=flamer(EAST))
    play(game, "M flame 2,0")
    assert game.sight("M")["visible"] == [[1, 0], [2, 0]]


@pytest.mark.parametrize(
    ("diagram", "is_clear"), [("M#\n..", True), ("M.\nN.", True), ("M#\nN.", False)]
)
def test_a_line_through_a_corner_is_blocked_only_from_both_sides(diagram, is_clear):
    friend = {"N": terminator(EAST)} if "N" in diagram else {}
    assert sees(position(diagram, M=terminator(EAST), **friend), "M", 1, 1) == is_clear


# A wall at 1,1 hides 2,1 from M. The line to 4,1 misses 1,1, and crosses 2,1.
COVER = "M....\n.{}{}.H"


@pytest.mark.parametrize(
    ("near", "far", "is_clear"),
    [("#", ".", True), ("#", "G", True), (".", "G", False), ("#", "#", False), ("#", "+", False)],
)
def test_a_hidden_model_gives_no_cover_but_a_hidden_wall_or_door_does(near, far, is_clear):
    stealers = {name: genestealer(WEST) for name in "H" + far if name.isupper()}
    game = position(COVER.format(near, far), M=terminator(EAST), **stealers)
    assert ("M shoot 4,1" in legal(game)) == is_clear


@pytest.mark.parametrize("seed", range(12))
def test_sight_in_a_crowded_hall_agrees_with_a_ruler(seed):
    squares = [(x, y) for y in range(-4, 5) for x in range(9) if (x, y) != (0, 0)]
    taken = random.Random(seed).sample([each for each in squares if each[0] > 1], 16)
    walls, models = set(taken[:4]), taken[4:]
    hall = "\n".join("".join(".#"[(x, y) in walls] for x in range(9)) for y in range(-4, 5))
    crowd = {
        name: genestealer(WEST, at=[x, y + 4])
        for name, (x, y) in zip("ABCDEFGHIJKL", models, strict=True)
    }
    game = position(hall, M=terminator(EAST, at=[0, 4]), **crowd)
    is_seen = seen_from_the_origin(walls, set(models))
    expected = [[x, y + 4] for x, y in squares if (x, y) not in walls and is_seen((x, y))]
    assert game.sight("M")["visible"] == expected
