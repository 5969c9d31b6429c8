"""As much of a faulty mission as can be drawn. A sketch is for looking at, and never for play."""

import contextlib
from collections.abc import Iterator, Mapping
from typing import Any

from hulkcore.content import document, drawing, limits, missions, rulesets, values
from hulkcore.content.terrain import NO_SQUARE
from hulkcore.errors import InvalidMission
from hulkcore.kernels.boards import Point

_FOR_A_STRAY = "Z"
"""A mark that is not a letter is drawn as floor, so that it can be pointed at."""


def of(given: object) -> document.Mission | None:
    """None if not even the board can be read."""
    if not isinstance(given, Mapping) or len(given) > limits.KEYS_IN_TABLE:
        return None
    for part in _less_and_less(given):
        with contextlib.suppress(InvalidMission):
            mission = missions.attempt(part, None).mission
            if mission and (letters := drawing.floor_of(mission)):
                return _drawable(mission, letters)
    return None


def _less_and_less(given: Mapping[str, Any]) -> Iterator[Mapping[str, Any]]:
    """Faulty house rules stop the reader, as do a later format and too many faults.

    An unusable level leaves it with no floor at all.
    """
    yield given
    known = {values.match(key, document.Mission.__annotations__): key for key in given}
    plain = {name: given[key] for name, key in known.items() if name}
    plain |= {"format": None, "house_rules": None}
    if isinstance(plain.get("ruleset"), Mapping):
        plain["ruleset"] = values.match(plain["ruleset"].get("extends"), rulesets.names())
    yield plain
    yield {"board": plain.get("board")}


def _drawable(mission: document.Mission, letters: dict[Point, str]) -> document.Mission:
    """Without the reader's stand-ins: a missing square, or an empty word."""
    floor = {at: mark if mark.isalpha() else _FOR_A_STRAY for at, mark in letters.items()}
    mission["board"] = drawing.redrawn(floor)
    if "levels" in mission:
        upper = range(1, 1 + len(mission["levels"]))
        mission["levels"] = [drawing.redrawn(floor, level) for level in upper]
    mission["doors"] = list(map(_without_stand_ins, mission["doors"]))
    mission["entries"] = _whole(mission["entries"])
    mission["exits"] = _whole(mission["exits"])
    mission["walls"] = _whole([wall for wall in mission["walls"] if wall["squares"]])
    mission["objects"] = _whole(mission["objects"])
    mission["areas"] = {name: area for name, area in mission["areas"].items() if area["squares"]}
    mission["victory"] = _whole([each for each in mission["victory"] if _is_readable(each)])
    for squad in mission["squads"]:
        squad["pieces"] = _whole(squad["pieces"])
        if squad.get("area") not in mission["areas"]:
            squad.pop("area", None)
    if "start" in mission:
        placed = [each for each in mission["start"]["pieces"] if each.keys() & {"at", "entry"}]
        entries = [None, *(entry["name"] for entry in mission["entries"])]
        mission["start"]["pieces"] = [
            _without_stand_ins(piece)
            for piece in placed
            if piece["side"] and piece.get("entry") in entries
        ]
    return mission


def _is_readable(ending: document.Ending) -> bool:
    return all(condition and None not in condition.values() for condition in ending["when"])


def _is_stand_in(value: object) -> bool:
    return value in ("", NO_SQUARE)


def _whole(tables: list[Any]) -> list[Any]:
    return [table for table in tables if not any(map(_is_stand_in, table.values()))]


def _without_stand_ins(table: Any) -> Any:
    return {key: value for key, value in table.items() if not _is_stand_in(value)}
