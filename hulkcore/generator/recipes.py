"""The generator's house values: its sizes, objectives and words."""

import functools
from typing import Any, NamedTuple

from hulkcore.content import packaged


class Span(NamedTuple):
    least: int
    most: int

    def holds(self, number: int) -> bool:
        return self.least <= number <= self.most


class Size(NamedTuple):
    name: str
    text: str
    side: int
    squares: Span
    rooms: int
    loops: int
    entries: Span
    walk: Span
    squads: int


class Odds(NamedTuple):
    """What evens one objective at one size."""

    blips: list[int]
    bag: list[int]
    goal: int = 0


class Objective(NamedTuple):
    name: str
    text: str
    route: list[str]
    titles: list[str]
    subjects: list[str]
    briefing: str
    odds: dict[str, Odds]
    starts_in_room: bool = False


@functools.cache
def read(name: str) -> dict[str, Any]:
    return packaged.read("generator", name)


@functools.cache
def sizes() -> dict[str, Size]:
    return {name: _size(name, table) for name, table in read("sizes").items()}


def _size(name: str, table: dict[str, Any]) -> Size:
    keys: dict[str, Any] = {
        key: Span(*each) if isinstance(each, list) else each for key, each in table.items()
    }
    return Size(name, **keys)


@functools.cache
def objectives() -> dict[str, Objective]:
    return {name: _objective(name, dict(table)) for name, table in read("objectives").items()}


def _objective(name: str, table: dict[str, Any]) -> Objective:
    odds = {size: Odds(**table.pop(size)) for size in sizes()}
    return Objective(name, odds=odds, **table)
