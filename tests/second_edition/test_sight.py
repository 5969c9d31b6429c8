"""What a marine sees, in the open and into rooms, and what he can shoot at."""

import pytest

from tests import support
from tests.second_edition.helpers import position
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
    refusal,
    terminator,
)

ROOM_AHEAD = "###...\n......\n###..."


def picture(game, width, height):
    """`a` is in the fire arc, `v` only in view, and `-` unseen."""
    seen = game.sight("M")

    def mark(square):
        return "a" if square in seen["in_arc"] else "v" if square in seen["visible"] else "-"

    return " ".join("".join(mark([x, y]) for x in range(width)) for y in range(height))


@pytest.mark.rule("2e.sight", "2e.arc")
def test_he_sees_ahead_and_to_the_sides_and_fires_into_rows_of_3_5_and_7():
    game = position("\n".join(["." * 9] * 5), M=terminator(NORTH, at=[4, 3]))
    assert picture(game, 9, 5) == "vaaaaaaav vvaaaaavv vvvaaavvv vvvv-vvvv ---------"


@pytest.mark.rule("2e.sight")
@pytest.mark.parametrize(
    ("mark", "others", "is_clear"),
    [
        (".", {}, True),
        ("/", {}, True),
        ("#", {}, False),
        ("+", {}, False),
        ("X", {"X": terminator(EAST)}, False),
        ("X", {"X": genestealer(EAST)}, False),
    ],
)
def test_only_an_obstacle_limits_his_sight(mark, others, is_clear):
    game = position(f"M.{mark}" + "." * 30, M=terminator(EAST), **others)
    assert ([32, 0] in game.sight("M")["visible"]) == is_clear


@pytest.mark.rule("2e.sight")
@pytest.mark.parametrize(
    ("x", "expected"),
    [(0, "------ -aaaaa ------"), (1, "------ --aaaa ------"), (2, "---aaa ---aaa ---aaa")],
)
def test_rulebook_example_a_rooms_sides_are_hidden_until_he_is_in_its_doorway(x, expected):
    assert picture(position(ROOM_AHEAD, M=terminator(EAST, at=[x, 1])), 6, 3) == expected


@pytest.mark.rule("2e.sight")
@pytest.mark.parametrize(("facing", "start", "step"), [(SOUTH, 0, 1), (NORTH, 6, 5)])
def test_a_blip_waits_in_the_far_corner_until_he_steps_into_the_doorway(facing, start, step):
    game = position(
        "#.#\n#.#\n...\n...\n...\n#.#\n#.#",
        M=terminator(facing, at=[1, start]),
        B=blip(at=[0, 4 if facing == SOUTH else 2]),
    )
    assert piece(game, "B") is not None
    play(game, f"M move 1,{step}")
    assert piece(game, "B") is None


@pytest.mark.rule("2e.sight")
def test_from_a_rooms_corner_he_sees_the_doorway_and_nothing_beyond():
    game = position(ROOM_AHEAD, M=terminator(WEST, at=[5, 0]))
    assert picture(game, 6, 3) == "---aa- --aaav ---avv"


def test_each_edition_keeps_its_own_lines_of_sight_on_one_board():
    for edition, is_seen in ("1e", True), ("2e", False), ("1e", True):
        game = support.position(ROOM_AHEAD, M=terminator(EAST, at=[1, 1]), ruleset=edition)
        assert ([5, 0] in game.sight("M")["visible"]) == is_seen


@pytest.mark.rule("2e.arc")
def test_rulebook_example_of_four_genestealers_he_can_shoot_only_one():
    others = {name: genestealer(WEST) for name in "ABCD"}
    game = position("D.M.AB\n##C.##", M=terminator(EAST), **others)
    assert legal(game, "M shoot") == {"M shoot 4,0"}
    assert refusal(game, "M shoot 5,0") == "out_of_sight"
    assert refusal(game, "M shoot 2,1") == refusal(game, "M shoot 0,0") == "out_of_arc"


@pytest.mark.rule("2e.arc")
def test_a_flamer_has_the_same_arc():
    game = position("...\nF..\n...\n...", F=flamer(EAST))
    squares = {"1,0", "1,1", "1,2", "2,0", "2,1", "2,2", "2,3"}
    assert legal(game, "F flame") == {f"F flame {square}" for square in squares}
