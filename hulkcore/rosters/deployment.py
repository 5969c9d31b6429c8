"""Find each squad of a roster somewhere to deploy."""

import itertools
import math
from collections import Counter
from collections.abc import Sequence
from typing import Any

from hulkcore.content import drawing, features
from hulkcore.kernels import boards
from hulkcore.kernels.boards import Point
from hulkcore.rosters import corridors
from hulkcore.rosters.corridors import Draft

Table = dict[str, Any]


def dealt(names: list[str], places: list[Table]) -> list[Table]:
    """For each squad, the mission's squad of its name, or else the next in turn."""
    named = {place["name"]: place for place in places}
    others = itertools.chain(
        (place for place in places if place["name"] not in names), itertools.cycle(places)
    )
    return [named.get(name) or next(others) for name in names]


def at_the_entries(mission: Draft, name: str) -> Table | None:
    """A house ruling, for a side that has no squads: it deploys where its blips would come in."""
    letters = corridors.floor_of(mission)
    entered = {tuple(entry["onto"]) for entry in mission["entries"]}
    held = _deployment_squares(mission)
    squares = [
        list(square)
        for section in boards.find_sections(letters)
        if entered.intersection(section) and held.isdisjoint(section)
        for square in section
    ]
    if not squares:
        return None
    area = next(each for n in itertools.count(1) if (each := f"{name}-{n}") not in mission["areas"])
    mission["areas"][area] = {"squares": squares}
    return {"name": "", "area": area, "pieces": []}


def make_room(mission: Draft) -> None:
    """An area that an ending is about stays as it is."""
    wanted: Counter[str] = Counter()
    for squad in mission["squads"]:
        if "area" in squad and not squad.get("one_per_section"):
            wanted[squad["area"]] += len(squad["pieces"])
    goals = {each.get("area") for ending in mission["victory"] for each in ending["when"]}
    for area, count in wanted.items():
        if area in goals:
            continue
        if (lacking := count - _room(mission, area)) > 0:
            corridors.lengthen(mission, area, lacking)
        while count > _room(mission, area):
            if not (section := _next_section(mission, area)):
                break
            mission["areas"][area]["squares"] += map(list, section)


def _room(mission: Draft, area: str) -> int:
    barred = {tuple(door["at"]) for door in mission["doors"] if not door["open"]}
    barred |= corridors.terrain_of(mission, features.NOT_FOR_DEPLOYMENT)
    return sum(tuple(square) not in barred for square in mission["areas"][area]["squares"])


def _next_section(mission: Draft, area: str) -> Sequence[Point]:
    """Of those beside the area in which nobody deploys, the furthest from the other squads."""
    own = set(map(tuple, mission["areas"][area]["squares"]))
    held = _deployment_squares(mission) | own
    beside = {drawing.ahead(square, facing) for square in own for facing in drawing.FACINGS}

    def distance(section: Sequence[Point]) -> float:
        return min((math.dist(a[:2], b[:2]) for a in section for b in held - own), default=0)

    sections = boards.find_sections(corridors.floor_of(mission))
    free = [each for each in sections if beside.intersection(each) and held.isdisjoint(each)]
    return max(free, key=distance, default=())


def _deployment_squares(mission: Draft) -> set[Point]:
    return {
        tuple(square)
        for squad in mission["squads"]
        if "area" in squad
        for square in mission["areas"][squad["area"]]["squares"]
    }
