"""The shortest route between two squares."""

import pytest

from hulkcore.kernels import boards, paths, records
from hulkcore.kernels.layout import CLOSED_DOOR, NO_PATH, Floor

_VEILED = 16


def _length(rows, radius=99):
    """From A to B. `+` is solid, a digit is a veiled section, and `a` is veiled in A's section."""
    marks = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
    marks = {point: mark for point, mark in marks.items() if mark != "#"}
    letters = {point: mark.lower() if mark.isalnum() else "z" for point, mark in marks.items()}
    board = boards.build(letters, False, False)
    order = [marks[point] for point in boards.in_square_order(letters)]
    floor, veils = (records.allocate(Floor, cells=len(order)) for _ in range(2))
    floor.cells.fill(CLOSED_DOOR * (mark == "+") for mark in order)
    veils.cells.fill(_VEILED * mark.isalnum() for mark in order)
    ends = order.index("A"), order.index("B")
    return paths.length(board, floor, veils, *ends, radius, CLOSED_DOOR, _VEILED)


@pytest.mark.parametrize(
    ("rows", "steps"),
    [
        (["A..B"], 3),
        (["A#B", ".#.", "..."], 4),
        (["A+B"], NO_PATH),
        (["A+B", "..."], 2),
        (["A+", "+B"], NO_PATH),
        (["A#", "#B"], NO_PATH),
        (["A.1B"], NO_PATH),
        (["Aa.bB"], 4),
    ],
)
def test_a_route_goes_round_what_bars_it(rows, steps):
    assert _length(rows) == steps


def test_a_route_stays_within_the_radius():
    rows = ["A#B", ".#.", ".#.", "..."]
    assert [_length(rows, radius) for radius in (2, 3)] == [NO_PATH, 6]
