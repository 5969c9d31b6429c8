"""Write a mission as TOML, laid out as a person would and without what goes without saying."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

from hulkcore.content import defaults, document, drawing, rulesets
from hulkcore.kernels.boards import Point

_WIDTH = 100
_BARE_KEY = re.compile(r"[A-Za-z0-9_-]+")
_HEADING = ("format", "name", "ruleset", "briefing")
_TERRAIN = (
    "board",
    "levels",
    "doors",
    *document.TERRAIN_KINDS,
    "entries",
    "exits",
    "walls",
    "objects",
)
_TABLES = ("house_rules", "rules", "areas", "squads", "start", "blips", "victory")
_OFF_UNLESS_GIVEN = ("alternate", "one_per_section", "overrides")

Table = dict[str, Any]


def as_toml(loaded: document.Mission) -> str:
    """The text of a mission file that reads back as the same mission, secrets included."""
    mission = _brief(loaded)
    lines = [*_lines(mission, _HEADING), "", *_lines(mission, _TERRAIN)]
    for key in _TABLES:
        lines += _tables(key, mission.get(key))
    return _joined(lines)


def with_tables(top: Table, tables: Mapping[str, Table]) -> str:
    """Any document: its own keys, and then each table under its heading."""
    lines = _lines(top, tuple(top))
    for heading, table in tables.items():
        lines += [f"\n[{heading}]", *(_line(key, value) for key, value in table.items())]
    return _joined(lines)


def _joined(lines: list[str]) -> str:
    # A no-break space would be read as a plain one.
    return "".join(f"{line}\n" for line in lines).replace("\u00a0", "\\u00a0")


def _brief(mission: document.Mission) -> Table:
    brief, letters = defaults.left_out(mission), drawing.floor_of(mission)
    ruleset, width = rulesets.of_mission(mission), 1 + max(point[0] for point in letters)
    brief["board"], *brief["levels"] = (
        "".join(f"{row.replace('#', '.'):.<{width}}\n" for row in drawn.splitlines())
        for drawn in document.drawings(mission)
    )
    brief["doors"] = [_door(door) for door in mission["doors"]]
    brief["walls"] = [_wall(wall, ruleset) for wall in mission["walls"]]
    brief["areas"] = {name: _area(area, letters) for name, area in mission["areas"].items()}
    brief["victory"] = [_without_unset(ending) for ending in mission["victory"]]
    brief["squads"] = [_without_unset(squad) for squad in brief["squads"]]
    groups = [brief["start"]] if "start" in brief else brief["squads"]
    _shorten_pieces(groups, ruleset)
    return brief


def _door(door: document.Door) -> Table:
    """Whether a bulkhead starts open depends on its kind, so it always says."""
    return dict(door) if door["open"] or "bulkhead" in door else {"at": door["at"]}


def _wall(wall: document.Wall, ruleset: rulesets.Ruleset) -> Table:
    usual = ("attacker", list(ruleset.sides)[-1])
    return dict(pair for pair in wall.items() if pair != usual)


def _area(area: document.Area, letters: Mapping[Point, str]) -> Table:
    """By letters if it can be, since those survive a change to the drawing."""
    used = dict.fromkeys(letters[tuple(at)] for at in area["squares"])
    is_whole = sum(letter in used for letter in letters.values()) == len(area["squares"])
    return {"letters": "".join(used)} if is_whole else dict(area)


def _without_unset(table: Mapping[str, Any]) -> Table:
    return {key: value for key, value in table.items() if value or key not in _OFF_UNLESS_GIVEN}


def _shorten_pieces(groups: list[Table], ruleset: rulesets.Ruleset) -> None:
    everyone = [piece for group in groups for piece in group["pieces"]]
    units = [ruleset.units[piece["unit"]] for piece in everyone]
    usual_ids = [f"{unit.prefix}{place}" for place, unit in enumerate(units, 1)]
    are_ids_usual = usual_ids == [piece["id"] for piece in everyone]
    for piece, unit in zip(everyone, units, strict=True):
        if are_ids_usual:
            del piece["id"]
        if piece["side"] == unit.side:
            del piece["side"]
    for group in groups:
        group["pieces"] = [each["unit"] if len(each) == 1 else each for each in group["pieces"]]


def _lines(table: Table, keys: tuple[str, ...]) -> list[str]:
    return [_line(key, table[key]) for key in keys if table.get(key)]


def _tables(name: str, given: Table | list[Table] | None) -> Iterator[str]:
    heading = f"[[{name}]]" if isinstance(given, list) else f"[{name}]"
    for table in given if isinstance(given, list) else filter(None, [given]):
        yield f"\n{heading}"
        yield from (_line(key, value) for key, value in table.items())


def _line(key: str, value: object) -> str:
    start = f"{_key(key)} = "
    if isinstance(value, str) and "\n" in value:
        return start + _in_lines(value)
    if key == "levels" and isinstance(value, list):
        return f"{start}[{', '.join(map(_in_lines, value))}]"
    line = start + _inline(value)
    if len(line) <= _WIDTH or not isinstance(value, list):
        return line
    return "\n".join([f"{start}[", *_rows([f"{_inline(item)}," for item in value]), "]"])


def _in_lines(text: str) -> str:
    escaped = text.replace("\\", "\\\\").replace('"""', '""\\"').removesuffix("\n")
    return f'"""\n{escaped}\n"""'


def _rows(items: list[str]) -> Iterator[str]:
    """Short items share a row."""
    longest = max(map(len, items)) + 1
    in_a_row = 1 if longest > _WIDTH // 4 else (_WIDTH - 1) // longest
    for first in range(0, len(items), in_a_row):
        yield "  " + " ".join(items[first : first + in_a_row])


def _inline(value: object) -> str:
    if isinstance(value, Mapping):
        pairs = ", ".join(f"{_key(key)} = {_inline(each)}" for key, each in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_inline, value))}]"
    return json.dumps(value, ensure_ascii=False)


def _key(key: str) -> str:
    return key if _BARE_KEY.fullmatch(key) else _inline(key)
