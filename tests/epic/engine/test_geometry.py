"""The fixed-point kernel, against floating-point trigonometry and figures worked by hand."""

import math
import random

import pytest

from hulkcore.epic import _geometry as geometry

BOX = (1000, 1000, 1600, 1300)
TANK_HEIGHT = 150


def points(count, seed, most=60_000):
    chooser = random.Random(seed)
    return [(chooser.randint(-most, most), chooser.randint(-most, most)) for _ in range(count)]


def line_to_point(start, end, point):
    a, b, p = complex(*start), complex(*end), complex(*point)
    share = min(max(((p - a) / (b - a)).real, 0), 1)
    return abs(p - a - share * (b - a))


def walk(start, end, steps):
    a, b = complex(*start), complex(*end)
    return [a + (b - a) * (step + 0.5) / steps for step in range(steps)]


def to_box(point):
    west, north, east, south = BOX
    across = max(west - point.real, 0, point.real - east)
    return math.hypot(across, max(north - point.imag, 0, point.imag - south))


def scene_with_box(height=400):
    scene = geometry.Scene()
    scene.build("b", [BOX], height)
    return scene


def sight(scene, firer, target, heights=(TANK_HEIGHT, TANK_HEIGHT)):
    return scene.sight(*firer, (*firer, 150, heights[0]), (*target, 150, heights[1]), True)


def test_distances_and_bearings_are_the_nearest_whole_numbers():
    for x, y in points(500, 1) + points(500, 2, most=40):
        assert geometry.distance(7, -9, x + 7, y - 9) == round(math.hypot(x, y))
        assert geometry.bearing(x, y) == round(math.degrees(math.atan2(x, -y))) % 360


def test_ahead_follows_every_facing():
    for facing in range(-360, 720):
        angle = math.radians(facing)
        expected = (10 + 60_000 * math.sin(angle), 20 - 60_000 * math.cos(angle))
        assert geometry.ahead(10, 20, facing, 60_000) == pytest.approx(expected, abs=0.51)


def test_along_keeps_its_direction_even_from_a_short_line():
    assert geometry.along(0, 0, 3, -4, 1000) == (600, -800)
    assert geometry.along(5, 5, 6, 6, 141) == (105, 105)
    assert geometry.along(5, 5, 5, 5, 100) == (5, 5)


@pytest.mark.parametrize("arc", [90, 180])
def test_a_circle_is_in_an_arc_if_any_of_it_is(arc):
    for number, (x, y) in enumerate(points(1000, 3, most=900)):
        facing, far = number * 7 % 360, math.hypot(x, y)
        off = abs((math.degrees(math.atan2(x, -y)) - facing + 180) % 360 - 180)
        spread = math.degrees(math.asin(150 / far)) if far > 150 else 360
        assert geometry.in_arc(x, y, 150, facing, arc) == (off - spread <= arc / 2)


def test_first_within_is_where_the_line_meets_the_circle():
    assert geometry.first_within(0, 0, 2000, 0, 1000, 300, 500) == 600
    assert geometry.first_within(0, 0, 2000, 0, 1000, 501, 500) is None
    assert geometry.first_within(0, 0, 599, 0, 1000, 300, 499) is None
    assert geometry.first_within(0, 0, 0, 0, 300, 400, 500) == 0
    assert geometry.first_within(0, 0, 60_000, 60_000, 60_000, 60_000, 853) == 84_000


def test_a_moving_circle_sweeps_the_bodies_near_its_line():
    scene, centres = geometry.Scene(), points(60, 4, most=3000)
    for number, centre in enumerate(centres):
        scene.put(str(number), *centre, 100, 100, geometry.HULL)
    for start, end in zip(points(60, 5, 3000), points(60, 6, 3000), strict=True):
        swept = scene.swept(*start, *end, 150)
        for number, centre in enumerate(centres):
            far = line_to_point(start, end, centre)
            if abs(far - 250) > 3 and math.dist(start, centre) > 250:
                assert (str(number) in swept) == (far < 250)


def test_a_circle_may_leave_a_body_that_it_overlaps_but_not_go_deeper():
    scene = geometry.Scene()
    scene.put("a", 0, 0, 100, 100, geometry.STAND)
    assert scene.swept(150, 0, 900, 0, 100) == []
    assert scene.swept(150, 0, 100, 0, 100) == ["a"]


def test_walls_and_the_length_inside_agree_with_small_steps():
    scene = scene_with_box()
    for one, other in zip(points(80, 7, 700), points(80, 8, 700), strict=True):
        start, end = (one[0] + 1300, one[1] + 1150), (other[0] + 1300, other[1] + 1150)
        gaps = [to_box(point) for point in walk(start, end, 500)]
        if abs(min(gaps) - 150) > 6:
            assert bool(scene.walls(*start, *end, 150)) == (min(gaps) < 150)
        inside = math.dist(start, end) * gaps.count(0) / len(gaps)
        assert scene.length_inside("b", *start, *end) == pytest.approx(inside, abs=5)


def test_a_seam_between_boxes_is_counted_once_and_lets_no_sight_through():
    scene = geometry.Scene()
    scene.build("b", [(0, 0, 300, 300), (0, 300, 300, 600)], 400)
    assert scene.length_inside("b", -500, 300, 900, 300) == 300
    eye = (-500, 300, 0, 80)
    assert scene.sight(-500, 300, eye, (900, 300, 0, 80), False) == geometry.UNSEEN


def test_near_lists_by_edge_and_a_copy_is_apart():
    scene = geometry.Scene()
    scene.put("small", 500, 0, 100, 80, geometry.STAND | geometry.FIRST_SIDE)
    scene.put("large", 0, 600, 300, 900, geometry.TITAN | geometry.SECOND_SIDE)
    twin, both = scene.copy(), geometry.STAND | geometry.TITAN
    twin.remove("large")
    twin.put("new", 0, 0, 100, 80, geometry.STAND)
    assert scene.near(0, 0, 400, both) == ["large", "small"]
    assert scene.near(0, 0, 399, both) == ["large"]
    assert scene.near(0, 0, 400, both, geometry.FIRST_SIDE) == ["small"]
    assert twin.near(0, 0, 400, both) == ["new", "small"]


@pytest.mark.parametrize(
    ("x", "expected"),
    [(1300, geometry.UNSEEN), (1600, geometry.IN_COVER), (1800, geometry.IN_THE_OPEN)],
)
def test_a_building_hides_all_some_or_none_of_a_target(x, expected):
    assert sight(scene_with_box(), (x, 0), (x, 2000)) == expected


def test_terrain_between_two_heights_blocks_only_if_the_lower_touches_it():
    scene, heights = scene_with_box(400), (1200, TANK_HEIGHT)
    assert sight(scene, (1300, 0), (1300, 2000), heights) == geometry.IN_COVER
    assert sight(scene, (1300, 0), (1300, 1450), heights) == geometry.UNSEEN


def test_a_low_wall_covers_whoever_touches_it():
    scene = scene_with_box(100)
    assert sight(scene, (1300, 850), (1300, 2500)) == geometry.IN_THE_OPEN
    assert sight(scene, (1300, 2500), (1300, 850)) == geometry.IN_COVER
    assert sight(scene, (1300, 850), (1300, 1450)) == geometry.IN_COVER
    assert sight(scene, (1300, 0), (1300, 850)) == geometry.IN_THE_OPEN


@pytest.mark.parametrize(
    ("kind", "expected"),
    [
        (geometry.STAND, geometry.IN_THE_OPEN),
        (geometry.HULL, geometry.IN_COVER),
        (geometry.SCREEN, geometry.UNSEEN),
    ],
)
def test_what_a_body_in_the_way_does(kind, expected):
    scene = geometry.Scene()
    scene.put("between", 0, 1000, 250, 100, kind)
    assert sight(scene, (0, 0), (0, 2000)) == expected
