"""The names of areas and walls, in the empty space beside them where there is any."""

import math
from collections.abc import Collection, Sequence
from typing import NamedTuple

from hulkcore.pictures import geometry, lettering
from hulkcore.pictures.canvas import Canvas
from hulkcore.pictures.geometry import SQUARE, Block, Point

_EM = 38
"""In units, with room for bold."""
_WIDEST = 5


class Label(NamedTuple):
    kind: str
    text: str
    block: Block


def placed(
    names: Sequence[tuple[str, str, set[Point]]], occupied: Collection[Point]
) -> list[Label]:
    """Each name comes with its kind, and the squares that it is for."""
    taken, labels = set(occupied), []
    for kind, name, squares in names:
        text = name.replace("-", " ").replace("_", " ")
        width = min(math.ceil(_EM * lettering.width(text) / SQUARE + 0.3), _WIDEST)
        labels.append(Label(kind, text, _beside(squares, width, taken)))
        taken.update(labels[-1].block.squares())
    return labels


def _beside(squares: set[Point], width: int, taken: set[Point]) -> Block:
    extent = geometry.around(squares)
    middle = extent.x + extent.width / 2, extent.y + extent.height / 2
    steps = ((-(width // 2), -1), (-(width // 2), 1), (1, 0), (-width, 0))
    places = sorted({(x + dx, y + dy) for x, y in squares for dx, dy in steps})
    blocks = [Block(x, y, width, 1) for x, y in places]
    free = [block for block in blocks if taken.isdisjoint(block.squares())]
    return min(free or blocks, key=lambda at: math.dist((at.x + width / 2, at.y + 0.5), middle))


def draw(canvas: Canvas, label: Label) -> None:
    x, y, width, _ = (SQUARE * each for each in label.block)
    fit = min(1, width / (_EM * lettering.width(label.text)))
    canvas.group(x + width / 2, y + 62, scale=fit).text(label.text, f"{label.kind}-name")
