import itertools

import pytest
from hypothesis import given

from hulkcore.kernels import boards, grid
from hulkcore.kernels.layout import CLOSED_DOOR, NOT_ADJACENT, PIECE
from tests.kernels.boards import drawn, layouts, seeded

CLOCKWISE = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]


@seeded
@given(layouts())
def test_range_and_adjacency_follow_their_definitions(layout):
    for (x, y), (u, v) in itertools.product(layout.points, repeat=2):
        ends = layout.number[x, y], layout.number[u, v]
        offset = u - x, v - y
        joined = offset in CLOCKWISE and ((u, y) in layout.letters or (x, v) in layout.letters)
        assert grid.distance(layout.board, *ends) == max(map(abs, offset))
        expected = CLOCKWISE.index(offset) if joined else NOT_ADJACENT
        assert grid.direction(layout.board, *ends) == expected


@pytest.mark.parametrize(
    ("rows", "pinched"),
    [((".P", ".."), False), ((".P", "#."), True), ((".+", "P."), True), ((".*", "#."), False)],
)
def test_a_diagonal_is_pinched_by_obstacles_on_both_sides(rows, pinched):
    layout = drawn(*rows)
    assert grid.is_pinched(layout.board, layout.floor, 0, 3, PIECE | CLOSED_DOOR) == pinched


def test_a_route_goes_round_walls_and_through_doors():
    layout = drawn(".#.", "+#.", "...")
    near = grid.within_steps(layout.board, 0, 3)
    assert {layout.points[square] for square in near} == set(layout.points) - {(2, 0)}


def test_one_letter_makes_two_sections_where_it_does_not_join_edge_to_edge():
    layout = drawn(".b.", "#.b")
    sections = [layout.board.tiles[square].section for square in range(5)]
    assert len(set(sections)) == 5
    assert len({tile.section for tile in drawn("..", "#.").board.tiles}) == 1


def test_a_board_past_the_limit_is_refused():
    with pytest.raises(ValueError, match="2000"):
        boards.build({(x, 0): "a" for x in range(2001)})
