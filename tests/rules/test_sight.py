"""Field of view, fire arc and line of sight."""

import pytest

from tests.rules.helpers import entry
from tests.support import (
    EAST,
    NORTH,
    SOUTH,
    WEST,
    blip,
    dice,
    flamer,
    genestealer,
    play,
    position,
    terminator,
)

ROOM = """
    .....
    .....
    ..M..
    .....
    .....
"""


def drawn(game, name, size):
    """`a` is in the fire arc, `v` only in view, and `-` unseen."""
    seen = game.sight(name)

    def mark(square):
        return "a" if square in seen["in_arc"] else "v" if square in seen["visible"] else "-"

    return " ".join("".join(mark([x, y]) for x in range(size)) for y in range(size))


def sees(game, x, y):
    return [x, y] in game.sight("M")["visible"]


@pytest.mark.parametrize(
    ("facing", "expected"),
    [
        (NORTH, "aaaaa vaaav vv-vv ----- -----"),
        (EAST, "--vva --vaa ---aa --vaa --vva"),
        (SOUTH, "----- ----- vv-vv vaaav aaaaa"),
        (WEST, "avv-- aav-- aa--- aav-- avv--"),
    ],
)
def test_a_marine_sees_ahead_and_abreast_and_fires_between_his_diagonals(facing, expected):
    assert drawn(position(ROOM, M=terminator(facing)), "M", 5) == expected


def test_sight_has_no_limit_of_distance():
    assert sees(position("M" + "." * 40, M=terminator(EAST)), 40, 0)


@pytest.mark.parametrize(
    ("diagram", "others"),
    [
        ("M.#..", {}),
        ("M.+..", {}),
        ("M.X..", {"X": terminator(EAST)}),
        ("M.X..", {"X": genestealer(EAST)}),
    ],
    ids=["wall", "closed door", "marine", "genestealer"],
)
def test_an_obstacle_hides_what_is_behind_it(diagram, others):
    game = position(diagram, M=terminator(EAST), **others)
    assert sees(game, 1, 0)
    assert sees(game, 2, 0) == ("#" not in diagram)
    assert not sees(game, 3, 0)


def test_an_open_door_hides_nothing():
    assert sees(position("M./..", M=terminator(EAST)), 4, 0)


def test_a_blip_blocks_a_line_although_it_is_unseen_itself():
    assert sees(position("M##\n...\n##.", M=terminator(EAST)), 2, 2)
    assert not sees(position("M##\n..B\n##.", M=terminator(EAST), B=blip()), 2, 2)


def test_only_the_near_edge_of_a_fire_is_seen():
    game = position("M......", sections="aabbbcc", M=flamer(EAST))
    play(game, "M flame 3,0")
    assert game.sight("M")["visible"] == [[1, 0], [2, 0]]


def test_a_marine_in_a_fire_is_not_blinded_by_his_own_square():
    game = position("F.M..", sections="aabcc", F=flamer(EAST), M=terminator(EAST))
    with dice(game, 1):
        play(game, "F flame 2,0")
    assert sees(game, 4, 0)


@pytest.mark.parametrize("diagram", ["MX.\n...\n...", "M..\nX..\n...", "M#.\n...\n..X"])
def test_a_line_between_two_squares_passes_if_only_one_is_blocked(diagram):
    assert sees(position(diagram, M=terminator(EAST), X=terminator(EAST)), 2, 2)


@pytest.mark.parametrize("diagram", ["M#.\nX..\n...", "M+.\nX..\n...", "M..\n..X\n.#."])
def test_a_line_between_two_blocked_squares_is_blocked(diagram):
    assert not sees(position(diagram, M=terminator(EAST), X=terminator(EAST)), 2, 2)


@pytest.mark.parametrize(
    ("obstacle", "visible"),
    [([1, 0], False), ([1, 1], False), ([0, 1], True), ([2, 0], True)],
)
def test_a_slanting_line_is_blocked_by_each_square_that_it_crosses(obstacle, visible):
    game = position("M..\n...", M=terminator(EAST), X=terminator(EAST, at=obstacle))
    assert sees(game, 2, 1) == visible


def test_a_shallow_line_through_a_corner_needs_both_squares_to_block_it():
    # The line from 0,0 to 3,1 passes through the corner shared by 2,0 and 1,1.
    assert sees(position("M.#.\n....", M=terminator(EAST)), 3, 1)
    assert sees(position("M...\n.#..", M=terminator(EAST)), 3, 1)
    assert not sees(position("M.#.\n.#..", M=terminator(EAST)), 3, 1)


def test_a_blip_sees_nothing_and_nor_does_a_model_in_an_entry_area():
    game = position(".B.", B=blip(), G=genestealer(entry="A"), entries=[entry(0, 0, EAST)])
    assert game.sight("B") == game.sight("G") == {"visible": [], "in_arc": []}
