from hypothesis import given, settings

from hulkcore.kernels import flames
from hulkcore.kernels.layout import CLOSED_DOOR, REACHED
from tests.kernels.boards import AHEAD, SYMMETRIES, drawn, layouts, mapped, seeded


def reached(layout, origin):
    flames.spread(layout.board, layout.floor, layout.number[origin])
    cells = zip(layout.points, layout.floor.cells, strict=True)
    return {point for point, cell in cells if cell & REACHED}


def grown(layout, origin):
    """Add neighbours until nothing changes."""
    open_floor = {
        point
        for point, letter in layout.letters.items()
        if letter == layout.letters[origin] and layout.contents.get(point) != CLOSED_DOOR
    }
    burning = {origin}
    while more := {(x + dx, y + dy) for x, y in burning for dx, dy in AHEAD} & open_floor - burning:
        burning |= more
    return burning


def test_fire_stops_at_a_closed_door_and_at_the_edge_of_its_section():
    assert reached(drawn("b.P.+."), (2, 0)) == {(1, 0), (2, 0), (3, 0)}


def test_fire_does_not_slip_past_a_door_by_a_corner():
    assert reached(drawn(".+", "#."), (0, 0)) == {(0, 0)}


@settings(seeded, max_examples=30)
@given(layouts())
def test_fire_agrees_with_a_slow_method_under_the_eight_symmetries(layout):
    expected = grown(layout, (0, 0))
    for symmetry in SYMMETRIES:
        image = {mapped(symmetry, point) for point in expected}
        assert reached(layout.turned(symmetry), (0, 0)) == image


def test_only_fire_of_the_same_section_and_edge_to_edge_touches_a_square():
    layout = drawn("b*.", "...")
    touching = [
        p
        for p in layout.points
        if flames.touches_fire(layout.board, layout.floor, layout.number[p])
    ]
    assert touching == [(2, 0), (1, 1)]
