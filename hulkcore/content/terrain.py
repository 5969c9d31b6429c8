"""Read what a mission puts on its board: doors, entry areas, exits, named areas and walls."""

from collections.abc import Mapping

from hulkcore.content import document, drawing, limits
from hulkcore.content.drawing import FACINGS, Drawing
from hulkcore.content.fields import Fields
from hulkcore.content.values import is_list, truth
from hulkcore.errors import quoted
from hulkcore.kernels.boards import Point, level_of
from hulkcore.rules.terms import Bulkhead

AREA_KEYS = ("letters", "level", "squares", "blocks")
BULKHEADS = [kind.word for kind in Bulkhead if kind != Bulkhead.NONE]
NO_SQUARE = [-1, -1]
"""Stands in for a faulty square, so that what refers to its owner by name is not blamed too."""


def read_doors(mission: Fields, board: Drawing, usual_bulkhead: str) -> list[document.Door]:
    doors: dict[Point, document.Door] = {}
    for door in mission.tables("doors", limits.SQUARES, document.Door.__annotations__):
        at, is_open = board.square(door, "at", required=True), door.flag("open")
        is_open |= door.is_faulty("open")  # so that nothing is blamed for standing in it
        if at is not None and tuple(at) in doors:
            door.fault("at", f"there is already a door at {at}")
        elif at is not None:
            doors[tuple(at)] = {"at": at, "open": is_open}
            _read_bulkhead(door, board, usual_bulkhead, doors[tuple(at)])
    return list(doors.values())


def _read_bulkhead(table: Fields, board: Drawing, usual: str, door: document.Door) -> None:
    flag = truth(table.raw("bulkhead"))
    kind = table.choice("bulkhead", BULKHEADS) if flag is None else usual if flag else None
    if kind is not None:
        door["bulkhead"] = kind
    if kind == Bulkhead.SEALING.word and not table.has("open"):
        door["open"] = True
    if kind == Bulkhead.ONE_WAY.word:
        door["worked_from"] = table.choice("worked_from", FACINGS, "facing", required=True) or ""
    elif not table.is_faulty("bulkhead"):
        table.forbid(["worked_from"], "only a `one_way` bulkhead is worked from one side")
    if kind == Bulkhead.TERMINAL.word:
        door["terminal"] = board.square(table, "terminal", required=True) or NO_SQUARE
        if door["terminal"] == door["at"]:
            table.fault("terminal", "it cannot be in the doorway itself")
    elif not table.is_faulty("bulkhead"):
        table.forbid(["terminal"], "only a `terminal` bulkhead has a terminal")


def read_entries(mission: Fields, board: Drawing) -> list[document.Entry]:
    entries: list[document.Entry] = []
    for entry in mission.tables("entries", limits.ENTRIES, document.Entry.__annotations__):
        name = unique_name(entry, "name", [other["name"] for other in entries])
        onto = board.square(entry, "onto", required=True)
        heading = entry.choice("heading", FACINGS, required=True)
        if name is not None:
            entries.append({"name": name, "onto": onto or NO_SQUARE, "heading": heading or ""})
    return entries


def read_exits(mission: Fields, board: Drawing) -> list[document.Exit]:
    exits: list[document.Exit] = []
    for way_out in mission.tables("exits", limits.SQUARES, document.Exit.__annotations__):
        exits.append({"at": board.square(way_out, "at", required=True) or NO_SQUARE})
        if heading := way_out.choice("heading", FACINGS):
            exits[-1]["heading"] = heading
    return exits


def read_walls(mission: Fields, board: Drawing, sides: list[str]) -> list[document.Wall]:
    walls: list[document.Wall] = []
    taken: set[tuple[Point, str]] = set()
    for wall in mission.tables("walls", limits.WALLS, document.Wall.__annotations__):
        name = unique_name(wall, "name", [other["name"] for other in walls])
        squares = board.listed(board.squares(wall, "squares", required=True))
        facing = wall.choice("facing", FACINGS, required=True) or ""
        attacker = wall.choice("attacker", sides, "side") or sides[-1]
        for square in squares if facing else []:
            if drawing.ahead(square, facing) in board.letters:
                wall.fault("squares", f"there is floor, not a wall, {facing} of {square}")
            elif (tuple(square), facing) in taken:
                wall.fault("squares", f"another wall is already {facing} of {square}")
            taken.add((tuple(square), facing))
        if name is not None:
            walls.append({"name": name, "squares": squares, "facing": facing, "attacker": attacker})
    return walls


def read_areas(mission: Fields, board: Drawing) -> dict[str, document.Area]:
    given = mission.raw("areas")
    if given is None:
        return {}
    if not isinstance(given, Mapping) or len(given) > limits.AREAS:
        mission.fault("areas", f"expected a table of at most {limits.AREAS} named areas")
        return {}
    areas: dict[str, document.Area] = {}
    for key, table in given.items():
        if (name := mission.as_name("areas", key)) in areas:
            mission.fault("areas", f"{name!r} is used twice")
        elif name is not None:
            faults_before = len(mission.faults)
            area = mission.child(f"areas.{name}", table, AREA_KEYS)
            squares = _read_area(area, board)
            is_sound = len(mission.faults) == faults_before and not board.has_strays
            if is_sound and board.letters and not squares:
                area.fault("", "it has no floor square; give letters, squares or blocks")
            # A faulty area is left empty, and no squad is blamed for not fitting into it.
            areas[name] = {"squares": board.listed(squares) if is_sound else []}
    return dict(sorted(areas.items()))


def _read_area(area: Fields, board: Drawing) -> set[Point]:
    squares = board.squares(area, "squares") | _lettered(area, board)
    for key, block in area.items("blocks", limits.BLOCKS_IN_AREA):
        if not is_list(block) or len(block) != 2:
            area.fault(key, f"expected two corners as [[x, y], [x, y]], not {quoted(block)}")
            continue
        one, other = (drawing.as_point(area, key, corner) for corner in block)
        if one is not None and other is not None:
            inside = _between(one, other, board)
            if board.letters and not inside:
                area.fault(key, f"there is no floor from {one} to {other}")
            squares |= inside
    return squares


def _lettered(area: Fields, board: Drawing) -> set[Point]:
    """On every level, unless the area names one."""
    wanted = set(area.line("letters") or "") - {",", " "}
    level = area.number("level", 0, board.level_count - 1 if board.letters else limits.LEVELS)
    if level is not None and not area.has("letters"):
        area.fault("level", "it goes with `letters`; a square or a corner is [x, y, level]")
    found = {
        point
        for point, drawn in board.letters.items()
        if drawn in wanted and level in (None, level_of(point))
    }
    absent = sorted(wanted - {board.letters[point] for point in found})
    if absent and board.letters and not board.has_strays:
        where = "" if level is None else f" on level {level}"
        area.fault("letters", f"no square{where} is drawn with {' or '.join(map(repr, absent))}")
    return found


def _between(one: document.Point, other: document.Point, board: Drawing) -> set[Point]:
    (left, right), (top, bottom) = sorted((one[0], other[0])), sorted((one[1], other[1]))
    low, high = sorted((level_of(one), level_of(other)))
    return {
        at
        for at in board.letters
        if left <= at[0] <= right and top <= at[1] <= bottom and low <= level_of(at) <= high
    }


def unique_name(table: Fields, key: str, taken: list[str], required: bool = True) -> str | None:
    name = table.name(key, required)
    if name is not None and name in taken:
        table.fault(key, f"{name!r} is used twice")
        return None
    return name
