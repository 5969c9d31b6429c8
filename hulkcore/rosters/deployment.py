"""Find each squad of a roster somewhere to deploy."""

import itertools
from collections import Counter
from typing import Any

from hulkcore.content import features
from hulkcore.kernels import boards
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
    held = {
        tuple(square)
        for squad in mission["squads"]
        if "area" in squad
        for square in mission["areas"][squad["area"]]["squares"]
    }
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
        barred = {tuple(door["at"]) for door in mission["doors"] if not door["open"]}
        barred |= corridors.terrain_of(mission, features.NOT_FOR_DEPLOYMENT)
        room = sum(tuple(square) not in barred for square in mission["areas"][area]["squares"])
        if count > room and area not in goals:
            corridors.lengthen(mission, area, count - room)
