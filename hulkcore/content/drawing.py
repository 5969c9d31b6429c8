"""The drawing of a board: a letter is a floor square, and `#`, `.` or a space is none."""

import itertools
import textwrap
from collections.abc import Mapping, Sequence

from hulkcore.content import document, fields, limits, values
from hulkcore.errors import quoted
from hulkcore.kernels import boards
from hulkcore.kernels.boards import Point
from hulkcore.kernels.layout import Facing

FACINGS = tuple(facing.word for facing in Facing if facing != Facing.NONE)

_NO_FLOOR = "#. "
_LETTER_ADVICE = "use a letter for floor, and #, . or a space for none"
_TAB_ADVICE = "indent every row alike, and use no other tab"
_READINGS = 4
_LONGEST_TEXT = 4 * limits.BOARD_SIDE * limits.BOARD_SIDE


def readings(board: object, levels: object) -> list[tuple[object, ...]]:
    """The ways to take the drawings of all the levels, the likeliest first."""
    upper = levels if values.is_list(levels) and len(levels) <= limits.LEVELS else []
    found: list[tuple[object, ...]] = []
    for way in zip(*map(_readings_of_one, [board, *upper]), strict=True):
        if way not in found:
            found.append(way)
    return found


def _readings_of_one(text: object) -> list[object]:
    """Indentation and blank first lines are usually layout, but a space is also a missing square.

    A list of rows has no layout.
    """
    is_listed = values.is_list(text)
    if values.is_list(text) and all(isinstance(row, str) for row in text[:_LONGEST_TEXT]):
        text = _joined(text[:_LONGEST_TEXT])
    if not isinstance(text, str) or len(text) > _LONGEST_TEXT:
        return [text] * _READINGS
    literal = "\n".join(row.rstrip() for row in text.replace("\u00a0", " ").splitlines())
    if is_listed:
        return [literal] * _READINGS
    flush = textwrap.dedent(literal)
    return [flush.lstrip("\n"), flush, literal.lstrip("\n"), literal]


def _joined(rows: Sequence[str]) -> str:
    """Cut short once it is sure to be refused as too long."""
    totals = itertools.accumulate(len(row) + 1 for row in rows)
    kept = 1 + sum(total <= _LONGEST_TEXT + 1 for total in totals)
    return "\n".join(rows[:kept])


def floor_of(mission: document.Mission) -> dict[Point, str]:
    """The letter of each square on every level."""
    levels = enumerate(document.drawings(mission))
    return {at: mark for level, text in levels for at, mark in letters_of(text, level).items()}


def letters_of(text: str, level: int = 0) -> dict[Point, str]:
    return {
        boards.point_at(x, y, level): letter
        for y, row in enumerate(text.splitlines())
        for x, letter in enumerate(row)
        if letter not in _NO_FLOOR
    }


def redrawn(letters: Mapping[Point, str], level: int = 0) -> str:
    """With `#` for every missing square, so that it can be read in only one way."""
    marks = {point[:2]: mark for point, mark in letters.items() if boards.level_of(point) == level}
    widths: dict[int, int] = {}
    for x, y in marks:
        widths[y] = max(widths.get(y, 0), x + 1)
    rows = (
        "".join(marks.get((x, y), "#") for x in range(widths.get(y, 1)))
        for y in range(max(widths, default=0) + 1)
    )
    return "".join(f"{row}\n" for row in rows)


def ahead(point: Sequence[int], facing: str) -> Point:
    return boards.moved(point, *boards.OFFSETS[2 * FACINGS.index(facing)])


class Drawing:
    """The board of a mission that is being read. If it is unusable, any square passes."""

    def __init__(self, mission: fields.Fields, texts: Sequence[object]) -> None:
        self.has_strays = False
        """Whether it has marks that are not letters, so that its sections are in doubt."""
        self.level_count = len(texts)
        self._as_lists: dict[Point, document.Point] = {}
        keys = ["board", *(key for key, _ in mission.items("levels", limits.LEVELS))]
        is_usable = not mission.is_faulty("levels")
        levels = [self._read(mission, key, level, texts[level]) for level, key in enumerate(keys)]
        letters = {point: mark for level in levels for point, mark in level.items()}
        if len(letters) > limits.SQUARES:
            counted = f"with the board they have {len(letters):,} floor squares"
            mission.fault("levels", f"{counted}; the limit is {limits.SQUARES:,}")
            is_usable = False
        self.letters: dict[Point, str] = letters if is_usable and all(levels) else {}

    def _read(self, mission: fields.Fields, key: str, level: int, text: object) -> dict[Point, str]:
        if not isinstance(text, str):
            if text is not None or level:
                mission.fault(key, f"expected a drawing in quotes, not {quoted(text)}")
            return {}
        side = limits.BOARD_SIDE
        rows = text[: _LONGEST_TEXT + 1].rstrip().splitlines()
        if len(text) > _LONGEST_TEXT or len(rows) > side or any(len(row) > side for row in rows):
            mission.fault(key, f"a board is at most {side} squares wide and {side} high")
            return {}
        letters = letters_of(text, level)
        if len(letters) > limits.SQUARES:
            mission.fault(
                key, f"it has {len(letters):,} floor squares; the limit is {limits.SQUARES:,}"
            )
            return {}
        if not letters:
            mission.fault(key, "it has no floor; draw each square as a letter")
        strays: dict[str, list[Point]] = {}
        for point, letter in letters.items():
            if not letter.isalpha():
                strays.setdefault(letter, []).append(point)
        for letter, (first, *others) in strays.items():
            more = f" (and {len(others):,} more)" if others else ""
            advice = _TAB_ADVICE if letter == "\t" else _LETTER_ADVICE
            mission.fault(key, f"{letter!r} at {list(first)}{more} is not a letter; {advice}")
        self.has_strays |= bool(strays)
        # With a tab, there is no knowing where its row's squares are.
        return {} if "\t" in strays else letters

    def square(
        self, table: fields.Fields, key: str, required: bool = False
    ) -> document.Point | None:
        given = table.raw(key, required)
        return None if given is None else self.as_square(table, key, given)

    def as_square(self, table: fields.Fields, key: str, given: object) -> document.Point | None:
        point = as_point(table, key, given)
        if point is not None and self.letters and tuple(point) not in self.letters:
            level = boards.level_of(point)
            why = "" if 0 <= level < self.level_count else f"; the mission has no level {level}"
            table.fault(key, f"{point} is not a floor square{why}")
            return None
        return point

    def squares(self, table: fields.Fields, key: str, required: bool = False) -> set[Point]:
        listed = table.items(key, limits.SQUARES, required)
        points = (self.as_square(table, place, item) for place, item in listed)
        return {tuple(point) for point in points if point is not None}

    def listed(self, points: set[Point]) -> list[document.Point]:
        """Each square is one list wherever it appears, since areas may overlap many times."""
        self._as_lists |= {point: list(point) for point in points.difference(self._as_lists)}
        return [self._as_lists[point] for point in boards.in_square_order(points)]


def as_point(table: fields.Fields, key: str, given: object) -> document.Point | None:
    if values.is_list(given) and len(given) in (2, 3):
        read = [number for number in map(values.whole_number, given) if number is not None]
        if len(read) == len(given) and max(map(abs, read)) <= limits.GOAL:
            return list(boards.point_at(*read))
    shape = "[x, y, level]" if values.is_list(given) and len(given) > 2 else "[x, y]"
    table.fault(key, f"expected a square as {shape}, not {quoted(given)}")
    return None
