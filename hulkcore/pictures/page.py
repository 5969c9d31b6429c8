"""A whole picture: the title, the board between its rulers, a key and the caption."""

import hashlib
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple
from xml.etree import ElementTree

from hulkcore.game.types import Mission, View
from hulkcore.pictures import board, geometry, key, lettering, pieces, sheet
from hulkcore.pictures.canvas import Canvas, Value
from hulkcore.pictures.geometry import SQUARE
from hulkcore.pictures.plan import Plan

_NAMESPACES = {"xmlns": "http://www.w3.org/2000/svg", "xmlns:xlink": "http://www.w3.org/1999/xlink"}
_PIXELS_TO_A_UNIT = 0.4
_MARGIN = 50
_RULER = 70
_NARROWEST, _WIDEST = 1600, 2800
"""Of the page, in the units of its words. Beside a wider board they are scaled up."""
_LONGEST_LINE = 62
"""In ems."""


class _Type(NamedTuple):
    size: int
    colour: str
    weight: str = "normal"


_TITLE, _HEADING = _Type(60, "#ffffff", "bold"), _Type(34, "#f2c14e", "bold")
_BODY, _FAINT = _Type(34, "#d5dde6"), _Type(28, "#8b97a5")


class Caption(NamedTuple):
    title: str
    lead: Sequence[str]
    """Paragraphs above the board."""
    sections: Mapping[str, Sequence[str]]
    """Paragraphs below it, by heading. An empty section is left out."""
    description: Sequence[str]
    """The board in words, for a screen reader."""


def draw(mission: Mission, view: View, caption: Caption) -> str:
    plan = Plan(mission)

    def fill(page: Page) -> None:
        page.board(plan, view)
        page.unplaced(mission, view)

    return compose(caption, plan.decks.extent.width * SQUARE, fill, _PIXELS_TO_A_UNIT)


def compose(caption: Caption, room: int, fill: Callable[["Page"], None], pixels: float) -> str:
    """`fill` adds a board that is `room` wide, and `pixels` is the size of one unit.

    It is in ASCII, so that it reads alike in any file, reply or terminal.
    """
    picture = Canvas(ElementTree.Element("svg", _NAMESPACES, role="img"))
    picture.add("title", text=caption.title)
    picture.add("desc", text="\n".join(_described(caption)))
    void = picture.add("rect", "void")
    width = max(room + 2 * (_MARGIN + _RULER), _NARROWEST)
    scale = max(width / _WIDEST, 1)
    page = Page(picture.group(scale=scale), width / scale, scale)
    page.write(caption.title, _TITLE)
    for paragraph in caption.lead:
        page.write(paragraph, _BODY)
    fill(page)
    page.key()
    for heading, paragraphs in caption.sections.items():
        page.section(heading, [each for each in paragraphs if each.strip()])
    height = math.ceil((page.y + _MARGIN) * scale)
    void.element.attrib.update(width=str(width), height=str(height))
    wide, high = (str(round(each * pixels)) for each in (width, height))
    picture.element.attrib.update(viewBox=f"0 0 {width} {height}", width=wide, height=high)
    digest = hashlib.sha256(ElementTree.tostring(picture.element)).hexdigest()
    sheet.embed(picture.element, f"-{digest[:8]}")
    return f"{ElementTree.tostring(picture.element).decode('ascii')}\n"


def _described(caption: Caption) -> Iterator[str]:
    """What is drawn as text is repeated, since a screen reader does not look inside an image."""
    yield from caption.lead
    yield from caption.description
    for heading, paragraphs in caption.sections.items():
        if any(paragraphs):
            yield from (f"{heading}:", *paragraphs)


class Page:
    """Things are added from the top down."""

    def __init__(self, canvas: Canvas, width: float, scale: float) -> None:
        self.canvas, self._width, self._scale = canvas, width, scale
        self.y: float = _MARGIN / 2

    def write(self, text: str, kind: _Type) -> None:
        ems = min((self._width - 2 * _MARGIN) / kind.size, _LONGEST_LINE)
        paragraph = _lettered(self.canvas, kind)
        for line in lettering.wrapped(text, ems * (0.88 if kind.weight == "bold" else 1)):
            self.y += 1.35 * kind.size
            paragraph.add("text", text=line, x=_MARGIN, y=self.y)
        self.y += 0.25 * kind.size

    def section(self, heading: str, paragraphs: Sequence[str]) -> None:
        if paragraphs:
            self.heading(heading)
        for paragraph in paragraphs:
            self.write(paragraph, _BODY)

    def frame(self, width: float, height: float) -> Canvas:
        """Room for a board and its rulers, with the origin at the board's top left."""
        scale, top = self._scale, self.y + _MARGIN / 2
        self.y = top + (_RULER + height + _MARGIN) / scale
        left = (self._width - width / scale) / 2
        return self.canvas.group(left, top + _RULER / scale, scale=1 / scale)

    def board(self, plan: Plan, view: View) -> None:
        x, y, width, height = (SQUARE * each for each in plan.decks.extent)
        canvas = self.frame(width, height).group(-x, -y, data_part="board")
        rulers, (columns, rows) = ruler(canvas), _rulers(plan)
        clear = 8 if plan.decks.frames else 0
        for place, column in columns.items():
            rulers.add("text", text=str(column), x=(place + 0.5) * SQUARE, y=y - 42 - clear)
        for place, row in rows.items():
            rulers.add("text", text=str(row), x=x - 62 - clear, y=(place + 0.6) * SQUARE)
        board.draw(canvas, plan, view)

    def unplaced(self, mission: Mission, view: View) -> None:
        waiting = [each for each in view["pieces"] if not (each["at"] or each.get("entry"))]
        if waiting:
            self.heading("To be placed")
        places = self.flow([1.15 * SQUARE] * len(waiting), 1.15 * SQUARE)
        for piece, (x, y) in zip(waiting, places, strict=True):
            pieces.draw(self.canvas.group(x + SQUARE / 2, y), piece, view, mission)

    def key(self) -> None:
        entries, icon = list(key.entries(self.canvas.element)), 0.8 * SQUARE
        widths = [icon + (lettering.width(name) + 1) * _FAINT.size for _, name, _ in entries]
        drawings = self.canvas.add("g", data_part="key", color=_FAINT.colour)
        names = _lettered(drawings, _FAINT)
        self.y += _MARGIN / 4
        for (symbol, name, shift), (x, y) in zip(entries, self.flow(widths, icon), strict=True):
            drawings.group(x + 0.33 * SQUARE, y, scale=0.65).use(symbol, *shift)
            names.add("text", text=name, x=x + icon, y=y + 10)

    def heading(self, text: str) -> None:
        self.y += _HEADING.size / 2
        self.write(text, _HEADING)

    def flow(self, widths: Sequence[float], height: float) -> list[tuple[float, float]]:
        """In rows: the left edge and the middle of each thing."""
        places, x = [], math.inf
        for width in widths:
            if x + width > self._width - _MARGIN:
                x, self.y = _MARGIN, self.y + height
            places.append((x, self.y - height / 2))
            x += width
        return places


def _rulers(plan: Plan) -> tuple[dict[int, int], dict[int, int]]:
    """The number of each column and of each row, by where on the whole board it is drawn."""
    columns: dict[int, int] = {}
    rows: dict[int, int] = {}
    for level, floor in enumerate(plan.levels):
        own = geometry.around(floor)
        drawn = plan.decks.moved(own, level)
        columns |= {drawn.x + step: own.x + step for step in range(own.width)}
        rows |= {drawn.y + step: own.y + step for step in range(own.height)}
    return columns, rows


def ruler(canvas: Canvas) -> Canvas:
    """For the numbers beside a board."""
    return _lettered(canvas, _FAINT, "middle")


def _lettered(canvas: Canvas, kind: _Type, anchor: str = "start") -> Canvas:
    family = sheet.style("text")["font-family"]
    font: dict[str, Value] = {"font_size": kind.size, "font_weight": kind.weight}
    return canvas.add("g", fill=kind.colour, text_anchor=anchor, font_family=family, **font)
