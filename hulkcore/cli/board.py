"""Draw a view's board, with its coordinates and a key, to fit a terminal's width."""

from collections.abc import Iterator, Mapping

from hulkcore.cli import cards, symbols, terrain
from hulkcore.cli.screen import Line, Span, length
from hulkcore.cli.symbols import Symbol
from hulkcore.content import document, drawing
from hulkcore.content.document import Entry
from hulkcore.game.types import Mission, View
from hulkcore.kernels import boards
from hulkcore.kernels.boards import Point

Marks = Mapping[Point, Symbol]

_CELL_WIDTHS = ((4, 55), (3, 0))
"""Each with the room that it must leave: the widest is not worth pushing the pieces' list away."""
_NARROWEST_CELL = 2
_MARGIN = 4
"""For the row numbers, on each side."""


def point(square: list[int]) -> Point:
    return tuple(square)


class Board:
    def __init__(self, mission: Mission) -> None:
        self._mission = mission
        self.letters = drawing.floor_of(mission)
        self._shades = _section_shades(self.letters)
        self._entries = {self._outside(entry): entry["name"] for entry in mission["entries"]}
        self._walls = [
            drawing.ahead(square, wall["facing"])
            for wall in mission["walls"]
            for square in wall["squares"]
        ]
        drawn = [*self.letters, *self._entries, *self._walls]
        self._columns = _span([at[0] for at in drawn])  # shared, so that the levels line up
        self._rows_of_levels = [
            _span([at[1] for at in drawn if boards.level_of(at) == level])
            for level in range(len(document.drawings(mission)))
        ]

    def draw(self, view: View, width: int, marks: Marks) -> tuple[list[Line], list[Line]]:
        """The levels, one under another, and their key. One that is too wide is cut into strips."""
        room = width - 2 * _MARGIN
        fitting = (n for n, spare in _CELL_WIDTHS if n * len(self._columns) + spare <= room)
        cell = next(fitting, _NARROWEST_CELL)
        cells = self._cells(view, cell, marks)
        per_strip = room // cell
        lines: list[Line] = []
        for level in range(len(self._rows_of_levels)):
            if len(self._rows_of_levels) > 1:
                lines.append([Span(f"Level {level}", "heading")])
            for first in range(0, len(self._columns), per_strip):
                lines += self._strip(cells, level, self._columns[first : first + per_strip], cell)
        units = filter(None, (symbols.unit(piece) for piece in view["pieces"] if piece["at"]))
        return lines, _key([*cells.values(), *units], width)

    def section_marks(self) -> Marks:
        return {at: Symbol(letter, self._shades[at]) for at, letter in self.letters.items()}

    def _outside(self, entry: Entry) -> Point:
        """An entry area is drawn behind its first square, or on it if there is floor behind."""
        dx, dy = drawing.ahead([0, 0], entry["heading"])
        behind = boards.moved(entry["onto"], -dx, -dy)
        return point(entry["onto"]) if behind in self.letters else behind

    def _cells(self, view: View, width: int, marks: Marks) -> dict[Point, Symbol]:
        """Each layer covers the ones before it."""
        mission = self._mission
        cells = {at: Symbol(symbols.FLOOR, shade) for at, shade in self._shades.items()}
        for name in _goal_areas(mission):
            cells |= dict.fromkeys(map(point, mission["areas"][name]["squares"]), symbols.GOAL)
        cells |= cards.signs(view)
        cells |= {at: sign for at, sign in terrain.signs(view).items() if at in self.letters}
        for door in mission["doors"]:
            if "terminal" in door:
                cells[point(door["terminal"])] = symbols.TERMINAL
        sealed, locked = view.get("sealed_entries", []), view.get("locked_entries", [])
        for at, name in self._entries.items():
            cells[at] = symbols.entry(name, width, name in sealed, name in locked)
        cells |= dict.fromkeys(self._walls, symbols.wall(width))
        cells |= {point(way_out["at"]): symbols.EXIT for way_out in mission["exits"]}
        cells |= dict.fromkeys(map(point, view.get("smoke", [])), symbols.smoke(width))
        cells |= {point(door["at"]): symbols.door(door, width) for door in view["doors"]}
        flames = set(map(point, view["flames"]))
        cells |= dict.fromkeys(flames, symbols.fire(width))
        for stack in view.get("flame_stacks", []):
            cells[point(stack["at"])] = symbols.fire(width, stack["markers"])
        cells |= dict.fromkeys(map(point, view.get("barriers", [])), symbols.barrier(width))
        for item in view["objects"]:
            if item["at"]:
                cells[point(item["at"])] = symbols.item(item, point(item["at"]) in flames)
        for at, mark in marks.items():
            is_kept = mark.is_tint and cells[at].text not in (symbols.FLOOR, symbols.GOAL.text)
            cells[at] = cells[at]._replace(style=mark.style) if is_kept else mark
        carriers = {item["carrier"] for item in view["objects"]}
        for piece in view["pieces"]:
            if piece["at"]:
                at = point(piece["at"])
                cells[at] = symbols.piece(piece, width, piece["id"] in carriers, at in flames)
                if at in marks and marks[at].is_tint:
                    cells[at] = cells[at]._replace(style=marks[at].style)
        return cells

    def _strip(self, cells: Marks, level: int, columns: range, width: int) -> Iterator[Line]:
        ruler = [[Span(" " * _MARGIN + row, "faint")] for row in _ruler(columns, width)]
        yield from ruler
        for y in self._rows_of_levels[level]:
            number = str(y) if y >= 0 else ""
            row = (cells.get(boards.point_at(x, y, level), Symbol("", "")) for x in columns)
            yield [
                Span(f"{number:>{_MARGIN - 1}} ", "faint"),
                *(Span(f"{cell.text:^{width}}", cell.style) for cell in row),
                Span(f" {number}", "faint"),
            ]
        yield from ruler


def _span(numbers: list[int]) -> range:
    return range(min(numbers), max(numbers) + 1)


def _goal_areas(mission: Mission) -> list[str]:
    conditions = (condition for ending in mission["victory"] for condition in ending["when"])
    return [condition["area"] for condition in conditions if "area" in condition]


def _ruler(columns: range, width: int) -> list[str]:
    """Numbers that would run together are written downwards."""
    numbers = [str(x) if x >= 0 else "" for x in columns]
    digits = len(numbers[-1])
    if digits < width:
        return ["".join(f"{number:^{width}}" for number in numbers)]
    return [
        "".join(f"{number.rjust(digits)[place]:^{width}}" for number in numbers)
        for place in range(digits)
    ]


def _section_shades(letters: Mapping[Point, str]) -> dict[Point, str]:
    """A section takes the shade that fewer of its neighbouring squares have."""
    shades: dict[Point, str] = {}
    for section in boards.find_sections(letters):
        beside = [shades.get(boards.moved(at, *step)) for at in section for step in boards.OFFSETS]
        shades |= dict.fromkeys(section, min(("floor", "other floor"), key=beside.count))
    return shades


def _key(shown: list[Symbol], width: int) -> list[Line]:
    first_of_each = {symbol.meaning: symbol for symbol in reversed(shown) if symbol.meaning}
    lines: list[Line] = [[]]
    for meaning, symbol in sorted(first_of_each.items()):
        entry = [Span(symbol.sample or symbol.text, symbol.style), Span(f" {meaning}   ", "faint")]
        if lines[-1] and length(lines[-1] + entry) > width:
            lines.append([])
        lines[-1] += entry
    return lines
