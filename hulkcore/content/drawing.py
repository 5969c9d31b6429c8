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
_LONGEST_TEXT = 4 * limits.BOARD_SIDE * limits.BOARD_SIDE


def readings(text: object) -> list[object]:
    """The ways to take a drawing's blank margins, the likeliest first.

    Indentation and blank first lines are usually layout, but a space is also a missing square.
    A list of rows has no layout.
    """
    is_listed = values.is_list(text)
    if values.is_list(text) and all(isinstance(row, str) for row in text[:_LONGEST_TEXT]):
        text = _joined(text[:_LONGEST_TEXT])
    if not isinstance(text, str) or len(text) > _LONGEST_TEXT:
        return [text]
    literal = "\n".join(row.rstrip() for row in text.replace("\u00a0", " ").splitlines())
    if is_listed:
        return [literal]
    flush = textwrap.dedent(literal)
    return list(dict.fromkeys([flush.lstrip("\n"), flush, literal.lstrip("\n"), literal]))


def _joined(rows: Sequence[str]) -> str:
    """Cut short once it is sure to be refused as too long."""
    totals = itertools.accumulate(len(row) + 1 for row in rows)
    kept = 1 + sum(total <= _LONGEST_TEXT + 1 for total in totals)
    return "\n".join(rows[:kept])


def letters_of(text: str) -> dict[Point, str]:
    return {
        (x, y): letter
        for y, row in enumerate(text.splitlines())
        for x, letter in enumerate(row)
        if letter not in _NO_FLOOR
    }


def redrawn(letters: Mapping[Point, str]) -> str:
    """With `#` for every missing square, so that it can be read in only one way."""
    widths: dict[int, int] = {}
    for x, y in letters:
        widths[y] = max(widths.get(y, 0), x + 1)
    rows = (
        "".join(letters.get((x, y), "#") for x in range(widths.get(y, 1)))
        for y in range(max(widths, default=0) + 1)
    )
    return "".join(f"{row}\n" for row in rows)


def ahead(point: document.Point, facing: str) -> Point:
    dx, dy = boards.OFFSETS[2 * FACINGS.index(facing)]
    return point[0] + dx, point[1] + dy


class Drawing:
    """The board of a mission that is being read. If it is unusable, any square passes."""

    def __init__(self, mission: fields.Fields, text: object) -> None:
        self.letters: dict[Point, str] = {}
        self.has_strays = False
        """Whether it has marks that are not letters, so that its sections are in doubt."""
        self._as_lists: dict[Point, document.Point] = {}
        if isinstance(text, str):
            self._read(mission, text)
        elif text is not None:
            mission.fault("board", f"expected a drawing in quotes, not {quoted(text)}")

    def _read(self, mission: fields.Fields, text: str) -> None:
        side = limits.BOARD_SIDE
        rows = text[: _LONGEST_TEXT + 1].rstrip().splitlines()
        if len(text) > _LONGEST_TEXT or len(rows) > side or any(len(row) > side for row in rows):
            mission.fault("board", f"a board is at most {side} squares wide and {side} high")
            return
        letters = letters_of(text)
        if len(letters) > limits.SQUARES:
            mission.fault(
                "board", f"it has {len(letters):,} floor squares; the limit is {limits.SQUARES:,}"
            )
            return
        if not letters:
            mission.fault("board", "it has no floor; draw each square as a letter")
        strays: dict[str, list[Point]] = {}
        for point, letter in letters.items():
            if not letter.isalpha():
                strays.setdefault(letter, []).append(point)
        for letter, (first, *others) in strays.items():
            more = f" (and {len(others):,} more)" if others else ""
            advice = _TAB_ADVICE if letter == "\t" else _LETTER_ADVICE
            mission.fault("board", f"{letter!r} at {list(first)}{more} is not a letter; {advice}")
        self.has_strays = bool(strays)
        if "\t" not in strays:  # with a tab, there is no knowing where its row's squares are
            self.letters = letters

    def square(
        self, table: fields.Fields, key: str, required: bool = False
    ) -> document.Point | None:
        given = table.raw(key, required)
        return None if given is None else self.as_square(table, key, given)

    def as_square(self, table: fields.Fields, key: str, given: object) -> document.Point | None:
        point = as_point(table, key, given)
        if point is not None and self.letters and tuple(point) not in self.letters:
            table.fault(key, f"{point} is not a floor square")
            return None
        return point

    def squares(self, table: fields.Fields, key: str, required: bool = False) -> set[Point]:
        listed = table.items(key, limits.SQUARES, required)
        points = (self.as_square(table, place, item) for place, item in listed)
        return {(point[0], point[1]) for point in points if point is not None}

    def listed(self, points: set[Point]) -> list[document.Point]:
        """Each square is one list wherever it appears, since areas may overlap many times."""
        self._as_lists |= {point: list(point) for point in points.difference(self._as_lists)}
        return [self._as_lists[point] for point in boards.in_square_order(points)]


def as_point(table: fields.Fields, key: str, given: object) -> document.Point | None:
    if values.is_list(given) and len(given) == 2:
        x, y = values.whole_number(given[0]), values.whole_number(given[1])
        if x is not None and y is not None and max(abs(x), abs(y)) <= limits.GOAL:
            return [x, y]
    table.fault(key, f"expected a square as [x, y], not {quoted(given)}")
    return None
