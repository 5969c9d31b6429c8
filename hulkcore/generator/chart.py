"""A layout in a mission's terms: letters, `[x, y]` and the names of directions."""

import string
from collections.abc import Iterable

from hulkcore.content import document, drawing
from hulkcore.generator.layout import Layout
from hulkcore.generator.tiles import WAYS, Tile
from hulkcore.kernels import boards


class Chart:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        firsts = {self.in_order(tile.squares)[0]: tile for tile in layout.tiles}
        in_order = (firsts[square] for square in self.in_order(firsts))
        self._letters = dict(zip(in_order, string.ascii_letters, strict=False))

    def board(self) -> str:
        points: dict[boards.Point, str] = {
            (x, y): letter
            for tile, letter in self._letters.items()
            for x, y in map(self.point, tile.squares)
        }
        return drawing.redrawn(points)

    def area(self, tiles: Iterable[Tile]) -> dict[str, str]:
        return {"letters": "".join(self._letters[tile] for tile in tiles)}

    def point(self, square: complex) -> document.Point:
        offset = square - self._layout.origin
        return [int(offset.real), int(offset.imag)]

    @staticmethod
    def in_order(squares: Iterable[complex]) -> list[complex]:
        """As a page is read."""
        return sorted(squares, key=lambda square: (square.imag, square.real))

    @staticmethod
    def facing(way: complex) -> str:
        return drawing.FACINGS[WAYS.index(way)]
