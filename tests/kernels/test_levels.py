import itertools

import pytest
from hypothesis import given, settings

from hulkcore.kernels import arcs, boards, flames, grid, records, sight
from hulkcore.kernels.layout import (
    FIRE,
    NOT_ADJACENT,
    NOWHERE,
    OBSTACLE,
    PIECE,
    REACHED,
    Facing,
    Floor,
)
from tests.kernels.boards import layouts, seeded

HOLE, UNDER = (2, 2, 1), (2, 2)
ROOM = list(itertools.product(range(5), repeat=2))
TWO_ROOMS = dict.fromkeys([*ROOM, *((x, y, 1) for x, y in ROOM)], "a")


class Stack:
    def __init__(self, letters, contents=()):
        self.points = sorted(letters, key=lambda at: (at[2:], at[1], at[0]))
        self.number = {point: number for number, point in enumerate(self.points)}
        self.board = boards.build(letters)
        self.floor = records.allocate(Floor, cells=len(self.points))
        self.floor.cells.fill(dict(contents).get(point, 0) for point in self.points)

    def seen_through_the_hole(self, origin, facing, vacated=None):
        viewer = self.board, self.floor, self.number[origin], facing
        gone = self.number.get(vacated, NOWHERE)
        return {
            point
            for point, target in self.number.items()
            if sight.sees_through(*viewer, target, self.number[HOLE], gone)
        }


def lifted(table):
    return {(*point, 1): value for point, value in table.items()}


@settings(seeded, max_examples=12)
@given(layouts(side=4), layouts(side=4))
def test_each_level_is_a_board_of_its_own(low, high):
    stack = Stack(low.letters | lifted(high.letters), low.contents | lifted(high.contents))
    count, both = len(low.points), (stack.board, stack.floor)
    for alone, first in (low, 0), (high, count):
        for one, other in itertools.product(range(len(alone.points)), repeat=2):
            ends = one + first, other + first
            assert grid.direction(stack.board, *ends) == grid.direction(alone.board, one, other)
            assert grid.distance(stack.board, *ends) == grid.distance(alone.board, one, other)
            expected = sight.sees(alone.board, alone.floor, one, Facing.EAST, other, NOWHERE)
            assert sight.sees(*both, ends[0], Facing.EAST, ends[1], NOWHERE) == expected
    for pair in itertools.product(range(count), range(count, len(stack.points))):
        (x, y), (u, v, _) = stack.points[pair[0]], stack.points[pair[1]]
        for one, other in pair, pair[::-1]:
            assert grid.distance(stack.board, one, other) == max(abs(x - u), abs(y - v)) + 2
            assert grid.direction(stack.board, one, other) == NOT_ADJACENT
            assert not flames.would_reach(*both, one, other)
            for facing in range(4):
                assert not sight.sees(*both, one, facing, other, NOWHERE)
                assert not arcs.in_view(stack.board, one, facing, other)
                assert not arcs.in_arc(stack.board, one, facing, other)


def test_the_squares_above_and_below_are_one_level_away():
    stack = Stack(dict.fromkeys([(0, 0), (1, 0), (0, 0, 1), (0, 0, 2), (1, 0, 2)], "a"))
    assert list(stack.board.above) == [2, NOWHERE, 3, NOWHERE, NOWHERE]
    assert list(stack.board.below) == [NOWHERE, NOWHERE, 0, 2, NOWHERE]
    assert [tile.level for tile in stack.board.tiles] == [0, 0, 1, 2, 2]


@pytest.mark.parametrize(
    ("origin", "facing", "expected"),
    [
        ((1, 1), Facing.EAST, {HOLE, (3, 3, 1)}),
        ((2, 3, 1), Facing.NORTH, {UNDER, (2, 1)}),
        ((2, 3, 1), Facing.EAST, {UNDER, (2, 1)}),
        ((2, 3, 1), Facing.SOUTH, set()),
        ((2, 4, 1), Facing.NORTH, set()),
        (HOLE, Facing.NORTH, {(1, 1), (2, 1), (3, 1), (1, 2), UNDER, (3, 2)}),
    ],
)
def test_what_is_seen_through_a_hole(origin, facing, expected):
    assert Stack(TWO_ROOMS).seen_through_the_hole(origin, facing) == expected


def test_sight_through_a_hole_goes_both_ways():
    stack = Stack(TWO_ROOMS)
    lines = {
        (origin, target)
        for origin, facing in itertools.product(stack.points, range(4))
        for target in stack.seen_through_the_hole(origin, facing)
    }
    assert lines == {(target, origin) for origin, target in lines}
    assert len(lines) == 2 * (9 + 8 * 2)


@pytest.mark.parametrize(
    ("contents", "from_above", "from_below"),
    [
        ({HOLE: PIECE}, set(), {HOLE}),
        ({UNDER: PIECE}, {UNDER, (3, 3)}, {HOLE, (3, 3, 1)}),
        ({UNDER: FIRE}, {UNDER}, set()),
        ({(1, 2): OBSTACLE, (2, 1): PIECE}, {UNDER, (3, 3)}, set()),
        ({(3, 2): OBSTACLE, (2, 3): PIECE}, {UNDER}, {HOLE, (3, 3, 1)}),
    ],
)
def test_what_blocks_a_hole(contents, from_above, from_below):
    stack = Stack(TWO_ROOMS, contents)
    assert stack.seen_through_the_hole((1, 1, 1), Facing.EAST) == from_above
    assert stack.seen_through_the_hole((1, 1), Facing.EAST) == from_below


def test_a_piece_that_has_left_a_hole_does_not_block_it():
    stack = Stack(TWO_ROOMS, {HOLE: PIECE})
    assert stack.seen_through_the_hole((1, 2, 1), Facing.EAST, vacated=HOLE) == {UNDER, (3, 2)}


def test_a_hole_over_no_floor_shows_nothing():
    stack = Stack({point: "a" for point in TWO_ROOMS if point != UNDER})
    assert stack.seen_through_the_hole(HOLE, Facing.NORTH) == set()


@pytest.mark.parametrize(
    ("target", "expected"), [(UNDER, True), ((3, 1), True), ((3, 2), False), ((2, 3), False)]
)
def test_an_arc_across_levels_is_the_arc_seen_from_above(target, expected):
    stack = Stack(TWO_ROOMS)
    ends = stack.number[HOLE], Facing.NORTH, stack.number[target]
    assert arcs.in_arc_across(stack.board, *ends) == expected


def test_fire_spreads_past_an_obstacle():
    stack = Stack(dict.fromkeys([(0, 0), (1, 0), (2, 0)], "a"), {(1, 0): OBSTACLE})
    flames.spread(stack.board, stack.floor, 0)
    assert grid.squares_with(stack.board, stack.floor, REACHED) == [0, 1, 2]
