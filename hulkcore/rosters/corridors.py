"""Lengthen a deployment area with spare straight corridors, for a force that would not fit."""

import string
from collections.abc import Iterator
from typing import Any, cast

from hulkcore.content import document, drawing, features, limits
from hulkcore.kernels import boards
from hulkcore.kernels.boards import Point

SECTION_LENGTH = 5
"""A house value: the longest corridor in the box."""

Draft = dict[str, Any]
"""A mission in normal form, but for its forces."""

_STEPS = {facing: drawing.ahead([0, 0], facing) for facing in drawing.FACINGS}


def floor_of(mission: Draft) -> dict[Point, str]:
    return drawing.floor_of(cast(document.Mission, mission))


def terrain_of(mission: Draft, kinds: tuple[str, ...]) -> set[Point]:
    return features.squares_of(cast(document.Mission, mission), kinds)


def lengthen(mission: Draft, area: str, count: int) -> None:
    """Add that many squares beyond a dead end of the area, if any has space for them all."""
    letters = floor_of(mission)
    squares = mission["areas"][area]["squares"]
    corridor = next(_corridors(mission, letters, squares, count), None)
    if corridor is None:
        return
    used = set(letters.values())
    ends = {letters[tuple(square)] for square in squares}
    spare = sorted(string.ascii_letters, key=lambda letter: (letter in ends, letter in used))
    for place, point in enumerate(corridor):
        letters[point] = spare[place // SECTION_LENGTH % 2]
    squares += map(list, corridor)
    dx, dy = (-min(0, *(point[axis] for point in corridor)) for axis in (0, 1))
    letters = {boards.moved(point, dx, dy): letter for point, letter in letters.items()}
    mission["board"] = drawing.redrawn(letters)
    if upper := len(mission.get("levels", ())):
        mission["levels"] = [drawing.redrawn(letters, level) for level in range(1, upper + 1)]
    for square in _squares_in(mission):
        square[:2] = square[0] + dx, square[1] + dy


def _corridors(
    mission: Draft, letters: dict[Point, str], squares: list[list[int]], count: int
) -> Iterator[list[Point]]:
    taken = {*letters, *_spoken_for(mission)}
    busy = {tuple(each["at"]) for each in (*mission["exits"], *mission["doors"])}
    busy |= terrain_of(mission, (*features.NOT_FOR_DEPLOYMENT, "lift"))
    for end in map(tuple, squares):
        ways = [(dx, dy) for dx, dy in _STEPS.values() if boards.moved(end, -dx, -dy) in letters]
        if len(ways) != 1 or end in busy:
            continue
        ((dx, dy),) = ways
        corridor = [boards.moved(end, dx * n, dy * n) for n in range(1, count + 1)]
        near = {boards.moved(at, i, j) for at in corridor for i in (-1, 0, 1) for j in (-1, 0, 1)}
        if near & taken == {end} and _is_within_limits([*letters, *corridor]):
            yield corridor


def _spoken_for(mission: Draft) -> Iterator[Point]:
    """The places off the board where entry areas, breakable walls and chutes' outer doors are."""
    for entry in mission["entries"]:
        dx, dy = _STEPS[entry["heading"]]
        yield boards.moved(entry["onto"], -dx, -dy)
    for wall in mission["walls"]:
        yield from (drawing.ahead(square, wall["facing"]) for square in wall["squares"])
    for chute in mission.get("chutes", ()):
        yield drawing.ahead(chute["at"], chute["heading"])


def _is_within_limits(floor: list[Point]) -> bool:
    sides = (max(axis) - min(0, *axis) for axis in zip(*(at[:2] for at in floor), strict=True))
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
