import itertools
from fractions import Fraction

import pytest
from hypothesis import given, settings

from hulkcore.kernels import arcs, grid, records, sight
from hulkcore.kernels.layout import NOWHERE, PIECE, SquareSet
from hulkcore.rules import squares
from tests.kernels.boards import AHEAD, SYMMETRIES, drawn, layouts, mapped, seeded

HALF = Fraction(1, 2)


def slowly_clear(layout, origin, target, contents):
    """Clip the segment to each square in turn, in exact fractions."""
    touched = {}
    xs, ys = (range(min(ends), max(ends) + 1) for ends in zip(origin, target, strict=True))
    for square in itertools.product(xs, ys):
        if square in (origin, target) or (square in layout.letters and not contents.get(square)):
            continue
        enters, leaves = Fraction(0), Fraction(1)
        for start, end, centre in zip(origin, target, square, strict=True):
            if start != end:
                near, far = sorted(
                    (centre + edge - start) / (end - start) for edge in (-HALF, HALF)
                )
                enters, leaves = max(enters, near), min(leaves, far)
        if enters < leaves:
            return False
        if enters == leaves:
            touched[enters] = touched.get(enters, 0) + 1
    return 2 not in touched.values()


def ahead_and_aside(origin, facing, target):
    (fx, fy), dx, dy = AHEAD[facing], target[0] - origin[0], target[1] - origin[1]
    return dx * fx + dy * fy, abs(dx * fy - dy * fx)


def sees(layout, origin, facing, target, vacated=NOWHERE):
    ends = layout.number[origin], facing, layout.number[target]
    return sight.sees(layout.board, layout.floor, *ends, vacated)


@settings(seeded, max_examples=40)
@given(layouts())
def test_sight_agrees_with_a_slow_exact_method(layout):
    for origin, target in itertools.combinations(layout.points, 2):
        clear = slowly_clear(layout, origin, target, layout.contents)
        for facing, (one, other) in itertools.product(
            range(4), [(origin, target), (target, origin)]
        ):
            in_view = ahead_and_aside(one, facing, other)[0] >= 0
            assert sees(layout, one, facing, other) == (clear and in_view)


@settings(seeded, max_examples=15)
@given(layouts(side=5))
def test_sight_and_arcs_are_the_same_under_the_eight_symmetries(layout):
    def picture(board, symmetry):
        return [
            (
                sees(board, origin, facing, target),
                arcs.in_arc(board.board, board.number[origin], facing, board.number[target]),
            )
            for one, other, way in itertools.product(layout.points, layout.points, AHEAD)
            for origin, target in [(mapped(symmetry, one), mapped(symmetry, other))]
            for facing in [AHEAD.index(mapped(symmetry, way))]
        ]

    expected = picture(layout, SYMMETRIES[0])
    for symmetry in SYMMETRIES[1:]:
        assert picture(layout.turned(symmetry), symmetry) == expected


@settings(seeded, max_examples=15)
@given(layouts(side=5))
def test_the_arc_lists_hold_what_no_wall_hides(layout):
    for origin in layout.points:
        unhidden = [p for p in layout.points if p != origin and slowly_clear(layout, origin, p, {})]
        for facing in range(4):
            offsets = {point: ahead_and_aside(origin, facing, point) for point in unhidden}
            expected = [point for point, (ahead, aside) in offsets.items() if ahead >= aside]
            listed = squares.listed(layout.board.arcs, 4 * layout.number[origin] + facing)
            assert [layout.points[square] for square in listed] == expected


@pytest.mark.parametrize(
    ("rows", "clear"),
    [
        (("..", ".."), True),
        ((".P", ".."), True),
        ((".#", ".."), True),
        ((".P", "#."), False),
        ((".+", "*."), False),
    ],
)
def test_a_corner_blocks_only_if_both_of_its_squares_do(rows, clear):
    assert sees(drawn(*rows), (0, 0), 1, (1, 1)) == clear


@pytest.mark.parametrize(("between", "clear"), [(0, True), (4, False)])
def test_a_vacated_square_loses_its_piece_but_not_its_fire(between, clear):
    layout = drawn("...")
    layout.floor.cells[1] = PIECE | between
    assert not sees(layout, (0, 0), 1, (2, 0))
    assert sees(layout, (0, 0), 1, (2, 0), vacated=1) == clear


def test_a_set_is_seen_if_any_member_is_even_beyond_the_first_word():
    layout = drawn("." * 70 + "P" + "." * 70)
    members = records.allocate(SquareSet, words=layout.board.set_words)

    def seen():
        return [sight.sees_any(layout.board, layout.floor, 0, 1, members, n) for n in range(3)]

    grid.mark(members, 130, True)
    assert seen() == [False, False, False]
    grid.mark(members, 69, True)
    assert seen() == [False, True, False]
    grid.mark(members, 69, False)
    assert seen() == [False, False, False]
    with pytest.raises(IndexError, match="no word 3"):
        sight.sees_any(layout.board, layout.floor, 0, 1, members, 3)


def test_the_python_twins_check_their_arguments():
    layout, other = drawn(".."), drawn("...")
    with pytest.raises(IndexError, match="no square 2"):
        sight.sees(layout.board, layout.floor, 0, 1, 2, NOWHERE)
    with pytest.raises(ValueError, match="another board"):
        sight.sees(layout.board, other.floor, 0, 1, 1, NOWHERE)
    with pytest.raises(TypeError, match="Board"):
        sight.sees(layout.floor, layout.floor, 0, 1, 1, NOWHERE)
