"""The six boards against the published reconstructions."""

from collections import Counter

import pytest

import hulkcore
from tests.support import EAST, NORTH, SOUTH, WEST

MISSIONS = ("suicide-mission", "exterminate", "rescue", "cleanse-and-burn", "decoy", "defend")
STEPS = {NORTH: (0, -1), EAST: (1, 0), SOUTH: (0, 1), WEST: (-1, 0)}

SQUARES = (98, 204, 151, 182, 158, 189)
TILES = {
    # (squares, the sides of the box around them): how many each board has
    (2, 1, 2): (0, 3, 3, 4, 4, 4),
    (3, 1, 3): (6, 6, 6, 6, 5, 5),
    (4, 1, 4): (1, 4, 2, 4, 4, 4),
    (5, 1, 5): (2, 4, 4, 4, 4, 4),
    (3, 2, 2): (1, 5, 4, 4, 3, 4),  # corner
    (4, 2, 3): (5, 8, 8, 8, 6, 8),  # T-junction
    (5, 3, 3): (2, 6, 4, 6, 4, 6),  # crossroads
    (10, 3, 4): (1, 1, 0, 0, 0, 1),  # rooms with one, two and three doorways
    (11, 4, 4): (1, 3, 1, 2, 2, 2),
    (12, 4, 5): (1, 2, 2, 2, 2, 2),
}
DOORS = (
    "10,5 3,7 8,7 1,9 10,9 13,15 18,20",
    "15,1 19,1 24,4 20,6 12,7 14,7 26,7 13,13 8,15 11,15 15,15 6,17 6,21 8,23 14,23 6,25 16,25 "
    "5,27 7,27",
    "12,6 12,8 12,10 15,10 19,11 25,11 13,13 17,13 27,13 19,15 25,15 10,16 8,18 10,23",
    "11,6 15,6 19,6 9,8 17,8 6,10 16,10 18,10 22,10 6,13 16,13 18,13 22,13 9,15 17,15 11,17 15,17 "
    "19,17",
    "16,7 21,12 17,13 21,14 3,16 1,18 16,20 21,20 28,21 2,22 14,22 18,22 19,22 23,22 25,22 1,26 "
    "3,28",
    "14,4 12,9 16,9 11,11 17,11 9,13 19,13 11,15 17,15 11,20 17,20 9,23 19,23 7,25 21,25",
)
ENTRIES = (
    "0,11 2,11 2,19 2,21 9,26 14,26",
    "29,0 30,1 30,4 30,7 29,8 10,36 2,39 10,39 3,40 6,40 9,40",
    "19,0 18,3 20,3 12,4 9,7 32,17 1,22 28,22 0,23 1,24",
    "21,3 26,3 28,3 3,6 3,17 21,20 26,20 28,20",
    "15,0 17,0 28,9 6,16 31,18 32,19 0,22",
    "3,2 25,2 2,3 4,3 24,3 26,3 0,6 28,6 2,13 26,13 14,29 7,30 21,30",
)
EXITS = ("", "", "8,29 11,29", "", "9,28", "")
BLIND_ENDS = ("10,0", "20,15 17,27", "31,9 32,13", "13,0 33,10 33,13 13,23", "10,10 27,13", "")

each_board = pytest.mark.parametrize("number", range(6), ids=MISSIONS)


def points(text):
    return [[int(part) for part in word.split(",")] for word in text.split()]


def letters(mission):
    lines = enumerate(mission["board"].splitlines())
    return {(x, y): mark for y, line in lines for x, mark in enumerate(line) if mark.isalpha()}


def ways_on(floor, point):
    return {way for way, (dx, dy) in STEPS.items() if (point[0] + dx, point[1] + dy) in floor}


def test_the_missions_come_in_the_books_order():
    assert hulkcore.mission_names()[:6] == MISSIONS


@each_board
def test_the_squares_make_the_right_tiles(number):
    floor = letters(hulkcore.load_mission(MISSIONS[number]))
    shapes = Counter()
    for letter in set(floor.values()):
        xs, ys = zip(*(point for point in floor if floor[point] == letter), strict=True)
        shapes[len(xs), *sorted([max(xs) - min(xs) + 1, max(ys) - min(ys) + 1])] += 1
    assert len(floor) == SQUARES[number]
    assert shapes == Counter({shape: counts[number] for shape, counts in TILES.items()})


@each_board
def test_the_floor_is_connected(number):
    floor = set(letters(hulkcore.load_mission(MISSIONS[number])))
    waiting = [floor.pop()]
    while waiting:
        x, y = waiting.pop()
        beside = floor & {(x + dx, y + dy) for dx, dy in STEPS.values()}
        floor -= beside
        waiting += beside
    assert floor == set()


@each_board
def test_each_door_starts_closed_across_a_passage(number):
    mission = hulkcore.load_mission(MISSIONS[number])
    assert mission["doors"] == [{"at": point, "open": False} for point in points(DOORS[number])]
    for door in mission["doors"]:
        assert ways_on(letters(mission), door["at"]) in ({NORTH, SOUTH}, {EAST, WEST})


@each_board
def test_each_entry_area_heads_into_the_open_end_of_a_tile(number):
    mission = hulkcore.load_mission(MISSIONS[number])
    assert [area["onto"] for area in mission["entries"]] == points(ENTRIES[number])
    for area in mission["entries"]:
        assert ways_on(letters(mission), area["onto"]) == {area["heading"]}


@each_board
def test_every_other_end_is_an_exit_or_a_known_blind_one(number):
    mission = hulkcore.load_mission(MISSIONS[number])
    floor = letters(mission)
    assert [way_out["at"] for way_out in mission["exits"]] == points(EXITS[number])
    ends = [list(point) for point in floor if len(ways_on(floor, point)) == 1]
    assert sorted(ends) == sorted(points(f"{ENTRIES[number]} {EXITS[number]} {BLIND_ENDS[number]}"))


@pytest.mark.parametrize(
    ("name", "mirror"),
    [("cleanse-and-burn", lambda x, y: (x, 23 - y)), ("defend", lambda x, y: (28 - x, y))],
)
def test_two_boards_are_their_own_mirror_images(name, mirror):
    floor = letters(hulkcore.load_mission(name))
    assert {mirror(*point) for point in floor} == set(floor)


@pytest.mark.parametrize(
    ("name", "area", "centre", "others"),
    [
        ("suicide-mission", "control-room", (20, 20), "18,20"),
        ("cleanse-and-burn", "north-gene-bank", (9, 6), "11,6 9,8"),
        ("cleanse-and-burn", "south-gene-bank", (9, 17), "9,15 11,17"),
        ("defend", "no-flame-zone", (14, 2), "14,4 14,5 14,6 14,7"),
    ],
)
def test_the_objectives_are_whole_rooms_with_their_doorways(name, area, centre, others):
    room = [[centre[0] + dx, centre[1] + dy] for dx in (-1, 0, 1) for dy in (-1, 0, 1)]
    squares = hulkcore.load_mission(name)["areas"][area]["squares"]
    assert sorted(squares) == sorted(room + points(others))
