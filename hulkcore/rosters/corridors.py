"""Lengthen a deployment area with spare straight corridors, for a force that would not fit."""

import string
from collections.abc import Iterator
from typing import Any

from hulkcore.content import drawing, limits

SECTION_LENGTH = 5
"""A house value: the longest corridor in the box."""

Point = tuple[int, int]
Draft = dict[str, Any]
"""A mission in normal form, but for its forces."""

_STEPS = {facing: drawing.ahead([0, 0], facing) for facing in drawing.FACINGS}


def lengthen(mission: Draft, area: str, count: int) -> None:
    """Add that many squares beyond a dead end of the area, if any has space for them all."""
    letters = drawing.letters_of(mission["board"])
    squares = mission["areas"][area]["squares"]
    corridor = next(_corridors(mission, letters, squares, count), None)
    if corridor is None:
        return
    used = set(letters.values())
    ends = {letters[x, y] for x, y in squares}
    spare = sorted(string.ascii_letters, key=lambda letter: (letter in ends, letter in used))
    for place, point in enumerate(corridor):
        letters[point] = spare[place // SECTION_LENGTH % 2]
    squares += map(list, corridor)
    dx, dy = (-min(0, *(point[axis] for point in corridor)) for axis in (0, 1))
    mission["board"] = drawing.redrawn({(x + dx, y + dy): each for (x, y), each in letters.items()})
    for square in _squares_in(mission):
        square[:2] = square[0] + dx, square[1] + dy


def _corridors(
    mission: Draft, letters: dict[Point, str], squares: list[list[int]], count: int
) -> Iterator[list[Point]]:
    taken = {*letters, *_spoken_for(mission)}
    busy = {tuple(each["at"]) for each in (*mission["exits"], *mission["doors"])}
    for x, y in squares:
        ways = [(dx, dy) for dx, dy in _STEPS.values() if (x - dx, y - dy) in letters]
        if len(ways) != 1 or (x, y) in busy:
            continue
        ((dx, dy),) = ways
        corridor = [(x + dx * n, y + dy * n) for n in range(1, count + 1)]
        near = {(a + i, b + j) for a, b in corridor for i in (-1, 0, 1) for j in (-1, 0, 1)}
        if near & taken == {(x, y)} and _is_within_limits([*letters, *corridor]):
            yield corridor


def _spoken_for(mission: Draft) -> Iterator[Point]:
    """The places off the board where entry areas and breakable walls are."""
    for entry in mission["entries"]:
        (x, y), (dx, dy) = entry["onto"], _STEPS[entry["heading"]]
        yield x - dx, y - dy
    for wall in mission["walls"]:
        dx, dy = _STEPS[wall["facing"]]
        yield from ((x + dx, y + dy) for x, y in wall["squares"])


def _is_within_limits(floor: list[Point]) -> bool:
    sides = (max(axis) - min(0, *axis) for axis in zip(*floor, strict=True))
    return len(floor) <= limits.SQUARES and max(sides) < limits.BOARD_SIDE


def _squares_in(part: object) -> Iterator[list[int]]:
    """Outside its house rules, each list of numbers in a mission is a square."""
    if isinstance(part, dict):
        for key, value in part.items():
            if key != "house_rules" or "board" not in part:
                yield from _squares_in(value)
    elif isinstance(part, list) and part and isinstance(part[0], int):
        yield part
    elif isinstance(part, list):
        for item in part:
            yield from _squares_in(item)
