"""The table as text. It is all ASCII, and none of it depends on colour."""

import itertools
import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from hulkcore.cli.screen import Line, Span
from hulkcore.epic.content.reading import Data

Point = Sequence[float]

_SCALES = (0.5, 0.625, 1, 1.25, 2, 2.5, 4, 5, 10, 20)
"""Centimetres to a column. A row is twice as many, since a character is twice as high as wide."""
_CLOSE_UP = 0.5
_MOST_ROWS = 34
_MARGIN = 4
_GRID = 10
_LONGEST_LABEL = 6
_ARROWS = "^>v<"
_TALL = 6
_BLANK = Span(" ")
_FIELDS = {"blind": "~", "stasis": "%", "vortex": "@", "mine": "!"}
_MEANINGS = {
    "#": "tall building",
    "=": "low building",
    ":": "rubble",
    **{sign: kind for kind, sign in _FIELDS.items()},
    "+": "may be chosen",
    "*": "more pieces than fit",
}
_SHIFTS = sorted(
    itertools.product(range(-4, 5), range(-2, 3)), key=lambda by: by[0] ** 2 + 4 * by[1] ** 2
)
"""Where a label goes if its own place is taken, the nearest first."""


class _Window(NamedTuple):
    left: float
    top: float
    scale: float
    columns: int
    rows: int

    def cell(self, at: Point) -> tuple[int, int]:
        return (
            math.floor((at[0] - self.left) / self.scale),
            math.floor((at[1] - self.top) / self.scale / 2),
        )

    def middle(self, column: int, row: int) -> Point:
        return self.left + (column + 0.5) * self.scale, self.top + (2 * row + 1) * self.scale


def draw(view: Data, width: int, marks: Iterable[Point], centre: Point | None) -> list[Line]:
    """The whole table, or a close-up round `centre`. The last line is the key."""
    chart = _Chart(_window(view["table"], width - _MARGIN - 2, centre), view["table"])
    for building in view["buildings"]:
        sign = ":" if building["rubble"] else "#" if building["height"] > _TALL else "="
        for cell in building["cells"]:
            chart.fill(cell, building["cell"] / 2, Span(sign, "floor"), is_round=False)
    for marker in view["markers"]:
        chart.fill(marker["at"], marker["radius"], Span(_FIELDS[marker["kind"]], "smoke"))
    for mark in marks:
        chart.fill(mark, 0, Span("+", "marked"))
    for piece in view["pieces"]:
        if piece["at"]:
            arrow = _ARROWS[round(piece["facing"] / 90) % 4] * (piece["kind"] != "infantry")
            chart.label(piece["at"], piece["id"], arrow, piece["side"])
    for counter in view["counters"]:
        chart.label(counter["at"], counter["id"], "?", counter["side"])
    for thing in (*view["markers"], *view["buildings"]):
        chart.label(thing["at"], thing["id"], "", "floor", is_needed=False)
    return chart.lines()


def _window(table: Point, room: int, centre: Point | None) -> _Window:
    width, height = table
    fitting = (each for each in _SCALES if width <= each * room and height <= 2 * each * _MOST_ROWS)
    scale = _CLOSE_UP if centre else next(fitting, _SCALES[-1])
    columns = min(math.ceil(width / scale), room)
    rows = min(math.ceil(height / scale / 2), _MOST_ROWS)
    x, y = centre or (0, 0)
    left = math.ceil(max(min(x - columns * scale / 2, width - columns * scale), 0))
    top = math.ceil(max(min(y - rows * scale, height - 2 * rows * scale), 0))
    return _Window(left, top, scale, columns, rows)


class _Chart:
    def __init__(self, window: _Window, table: Point) -> None:
        self._window, self._table = window, table
        cells = itertools.product(range(window.columns), range(window.rows))
        self._cells = dict.fromkeys(cells, _BLANK)
        self._labelled: set[tuple[int, int]] = set()
        self._signs: set[str] = set()
        self._step = _GRID * math.ceil(window.scale / 2)
        self._xs, self._ys = (range(0, math.ceil(each), self._step) for each in table)
        for crossing in itertools.product(self._xs, self._ys):
            self.fill(crossing, 0, Span(".", "faint"))

    def fill(self, at: Point, radius: float, span: Span, is_round: bool = True) -> None:
        """The cell that holds the point, and each whose middle is within the radius."""
        window, (x, y) = self._window, at
        (left, top), (right, bottom) = (window.cell((x + by, y + by)) for by in (-radius, radius))
        for cell in itertools.product(range(left, right + 1), range(top, bottom + 1)):
            middle = window.middle(*cell)
            gaps = abs(middle[0] - x), abs(middle[1] - y)
            is_inside = (math.hypot(*gaps) if is_round else max(gaps)) <= radius
            if cell in self._cells and (is_inside or cell == self._cell(at)):
                self._cells[cell] = span
                self._signs.add(span.text)

    def label(self, at: Point, name: str, tail: str, style: str, is_needed: bool = True) -> None:
        """As near to its place as there is room, and never touching another."""
        text, (column, row) = name[:_LONGEST_LABEL] + tail, self._cell(at)
        if (column, row) not in self._cells:
            return
        for across, down in _SHIFTS if is_needed else _SHIFTS[:1]:
            first = column + across - (len(text) - 1) // 2
            run = [(first + step, row + down) for step in range(-1, len(text) + 1)]
            if self._labelled.isdisjoint(run) and all(cell in self._cells for cell in run[1:-1]):
                self._labelled.update(run[1:-1])
                self._cells |= {
                    cell: Span(letter, style) for cell, letter in zip(run[1:], text, strict=False)
                }
                return
        if is_needed and (column, row) not in self._labelled:
            self.fill(at, 0, Span("*", style))

    def lines(self) -> list[Line]:
        window = self._window
        border = [Span(f"{'':{_MARGIN}}+{'-' * window.columns}+", "faint")]
        numbers = {window.cell((0, y))[1]: str(y) for y in self._ys}
        rows = [
            [
                Span(f"{numbers.get(row, ''):>{_MARGIN - 1}} |", "faint"),
                *_joined(self._cells[column, row] for column in range(window.columns)),
                Span("|", "faint"),
            ]
            for row in range(window.rows)
        ]
        return [[Span(self._ruler(), "faint")], border, *rows, border, [Span(self._key(), "faint")]]

    def _cell(self, at: Point) -> tuple[int, int]:
        """A point on the far edge belongs to the last cell."""
        width, height = self._table
        return self._window.cell((min(at[0], width - 0.01), min(at[1], height - 0.01)))

    def _ruler(self) -> str:
        ruler = ""
        for x in self._xs:
            column = self._window.cell((x, 0))[0]
            if 0 <= column < self._window.columns - 1:
                ruler = f"{ruler:<{_MARGIN + 1 + column}}{x}"
        return ruler

    def _key(self) -> str:
        scale = self._window.scale
        signs = (f"{sign} {meaning}" for sign, meaning in _MEANINGS.items() if sign in self._signs)
        return "   ".join([f"A character is {scale:g} by {2 * scale:g} cm.", "^>v< facing", *signs])


def _joined(spans: Iterable[Span]) -> Line:
    runs = itertools.groupby(spans, lambda span: span.style)
    return [Span("".join(span.text for span in run), style) for style, run in runs]
