"""Line of sight, fire arc and range."""

import pytest

from tests.marshall.bugs.helpers import bug_turn, gunner, position, unit
from tests.rules.test_sight import ROOM, drawn, sees
from tests.support import (
    EAST,
    NORTH,
    SOUTH,
    WEST,
    dice,
    genestealer,
    legal,
    play,
    refusal,
    terminator,
)

pytestmark = pytest.mark.rule("marshall.sight")


@pytest.mark.parametrize("viewer", ["terminator", "warrior"])
@pytest.mark.parametrize(
    ("facing", "expected"),
    [
        (NORTH, "aaaaa vaaav vv-vv ----- -----"),
        (EAST, "--vva --vaa ---aa --vaa --vva"),
        (SOUTH, "----- ----- vv-vv vaaav aaaaa"),
        (WEST, "avv-- aav-- aa--- aav-- avv--"),
    ],
)
def test_sight_covers_half_the_circle_and_the_fire_arc_a_quarter(viewer, facing, expected):
    assert drawn(position(ROOM, M=unit(viewer, facing)), "M", 5) == expected


@pytest.mark.parametrize(
    ("diagram", "others"),
    [
        ("M.#..", {}),
        ("M.+..", {}),
        ("M.X..", {"X": terminator(EAST)}),
        ("M.X..", {"X": genestealer(EAST)}),
    ],
    ids=["wall", "closed door", "marine", "bug"],
)
def test_an_obstacle_hides_what_is_behind_it(diagram, others):
    game = position(diagram, M=terminator(EAST), **others)
    assert (sees(game, 1, 0), sees(game, 3, 0)) == (True, False)


def test_a_corner_hides_a_side_passage():
    game = position("M...\n###.", M=terminator(EAST))
    assert not sees(position("M...\n###.\n###.", M=terminator(EAST)), 3, 2)
    assert (sees(game, 3, 0), sees(game, 3, 1)) == (True, False)


def test_a_survivor_in_the_first_burning_square_is_a_target_and_nothing_behind_it_is():
    game = position(
        "M.G.H\nF....",
        M=terminator(EAST),
        F=gunner("hand-flamer", EAST),
        G=genestealer(WEST),
        H=genestealer(WEST),
    )
    with dice(game, 1):
        play(game, "F flame 2,0", "pass")
    with dice(game, 6, 1):
        play(game, "M shoot 2,0")
    assert (sees(game, 2, 0), sees(game, 3, 0)) == (True, False)
    assert refusal(game, "M shoot 4,0") == "out_of_sight"


def test_a_marine_may_react_to_what_he_sees_but_fires_only_into_his_arc():
    game = bug_turn("M..G", M=terminator(NORTH), G=genestealer(WEST), cp=1)
    play(game, "G move 2,0")
    assert "M turn east cp" in legal(game)
    assert refusal(game, "M shoot 2,0") == "out_of_arc"


@pytest.mark.parametrize(("distance", "in_range"), [(12, True), (13, False)])
def test_a_diagonal_counts_as_one_square_of_range(distance, in_range):
    game = position("\n".join(["." * 14] * 14), F=gunner("hand-flamer", EAST, at=[0, 0]))
    assert (f"F flame {distance},{distance}" in legal(game)) == in_range
