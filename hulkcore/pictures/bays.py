"""Entry areas, which are off the board: find each a place beside it, and draw those who wait."""

import itertools
import math
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from hulkcore.content import drawing
from hulkcore.content.document import Entry
from hulkcore.game.types import PieceView, View
from hulkcore.pictures import geometry, lettering, pieces
from hulkcore.pictures.canvas import Canvas
from hulkcore.pictures.geometry import SQUARE, Block, Point

_SHAPES = ((3, 2), (2, 3), (2, 2), (3, 1), (1, 3), (2, 1), (1, 2), (1, 1))
_INSET = 16
_NAME_HEIGHT = 40


class Bay(NamedTuple):
    entry: Entry
    mouth: Point
    block: Block


def placed(entries: Sequence[Entry], occupied: Collection[Point]) -> list[Bay]:
    taken, mouths = set(occupied), []
    for entry in entries:
        mouths.append(
            next(
                each
                for each in _outwards(_behind(entry["onto"], entry["heading"]))
                if each not in taken
            )
        )
        taken.add(mouths[-1])
    bays = []
    for entry, mouth in zip(entries, mouths, strict=True):
        taken.remove(mouth)
        block = _roomiest(mouth, _behind(mouth, entry["heading"]), taken)
        taken.update(block.squares())
        bays.append(Bay(entry, mouth, block))
    return bays


def _behind(square: Sequence[int], heading: str) -> Point:
    dx, dy = drawing.ahead([0, 0], heading)
    return square[0] - dx, square[1] - dy


def _outwards(middle: Point) -> Iterator[Point]:
    """Every square, a ring at a time."""
    x, y = middle
    for far in itertools.count():
        span = range(-far, far + 1)
        ring = {(a, b) for n in span for a, b in ((n, -far), (n, far), (-far, n), (far, n))}
        for dx, dy in sorted(ring, key=lambda step: (math.hypot(*step), step[::-1])):
            yield x + dx, y + dy


def _roomiest(mouth: Point, aim: Point, taken: set[Point]) -> Block:
    def distance(block: Block) -> float:
        return math.dist((block.x + (block.width - 1) / 2, block.y + (block.height - 1) / 2), aim)

    for width, height in _SHAPES:
        corners = Block(mouth[0] - width + 1, mouth[1] - height + 1, width, height).squares()
        blocks = (Block(*corner, width, height) for corner in corners)
        if free := [block for block in blocks if taken.isdisjoint(block.squares())]:
            break
    return min(free, key=distance)


def draw(canvas: Canvas, bay: Bay, view: View) -> None:
    entry, (x, y, width, height) = bay.entry, (SQUARE * each for each in bay.block)
    x, y, width, height = x + _INSET, y + _INSET, width - 2 * _INSET, height - 2 * _INSET
    name = entry["name"]
    sealed, locked = view.get("sealed_entries", []), view.get("locked_entries", [])
    state = "-sealed" if name in sealed else "-locked" if name in locked else ""
    group, onto = canvas.add("g", data_entry=name), geometry.centre(entry["onto"])
    if bay.mouth != _behind(entry["onto"], entry["heading"]):
        group.paths("M{} {}L{} {}".format(*geometry.centre(bay.mouth), *onto), "bay-link")
    group.add("rect", f"bay bay{state}" if state else "bay", x=x, y=y, width=width, height=height)
    group.use(f"entry{state}", *onto, turn=geometry.degrees(entry["heading"]))
    fit = min(1, width / (40 * lettering.width(name)))
    group.group(x + width / 2, y + 35, scale=fit).text(name, "bay-name")
    waiting = [piece for piece in view["pieces"] if piece.get("entry") == name]
    _fill(group.group(x, y + _NAME_HEIGHT), width, height - _NAME_HEIGHT, waiting, view)


def _fill(canvas: Canvas, width: int, height: int, waiting: list[PieceView], view: View) -> None:
    def cell(columns: int) -> float:
        return min(SQUARE, width / columns, height / math.ceil(len(waiting) / columns))

    if not waiting:
        return
    columns = max(range(len(waiting), 0, -1), key=cell)
    size, rows = cell(columns), math.ceil(len(waiting) / columns)
    left, top = (width - (columns - 1) * size) / 2, (height - (rows - 1) * size) / 2
    for number, piece in enumerate(waiting):
        row, column = divmod(number, columns)
        place = canvas.group(left + column * size, top + row * size, scale=size / SQUARE)
        pieces.draw(place, piece, view)
