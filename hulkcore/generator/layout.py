"""Tiles on the table. They meet only at open ends, and every end left open keeps a clear space."""

import functools
from collections import Counter
from collections.abc import Iterable, Sequence

from hulkcore.generator import tiles
from hulkcore.generator.tiles import WAYS, End, Shape, Tile

_CLEAR_AHEAD = 3


class Layout:
    def __init__(self, side: int) -> None:
        self.tiles: list[Tile] = []
        self.floor: dict[complex, Tile] = {}
        self.stock = {shape: shape.count for shape in tiles.box()}
        self._clearings: dict[End, set[complex]] = {}
        self._side = side
        self._corners: list[complex] = []

    @property
    def open_ends(self) -> list[End]:
        """Oldest first."""
        return list(self._clearings)

    @property
    def rooms(self) -> list[Tile]:
        return [tile for tile in self.tiles if tile.shape.kind == "room"]

    @property
    def origin(self) -> complex:
        """The top left corner."""
        return self._corners[0]

    def in_stock(self, *kinds: str) -> list[Shape]:
        """With one item for each tile that is left."""
        return [
            shape for shape, left in self.stock.items() if shape.kind in kinds for _ in range(left)
        ]

    def lay(self, chain: Sequence[Tile], onto: Sequence[End]) -> bool:
        """Joins a chain of tiles to these open ends, or changes nothing if it does not fit."""
        squares = {square: tile for tile in chain for square in tile.squares}
        touched = self.floor.keys() & [square for tile in chain for square in tile.border]
        if touched != {end.at for end in onto} or not self.floor.keys().isdisjoint(squares):
            return False
        kept = {end: clear for end, clear in self._clearings.items() if end not in onto}
        if not all(clear.isdisjoint(squares) for clear in kept.values()):
            return False
        floor = self.floor | squares
        ends = (end for tile in chain for end in tile.ends if end.at + end.way not in floor)
        opened = {end: clearing(end) for end in ends}
        if not all(floor.keys().isdisjoint(clear) for clear in opened.values()):
            return False
        needed, corners = Counter(tile.shape for tile in chain), _box([*self._corners, *squares])
        extent = corners[1] - corners[0]
        if max(extent.real, extent.imag) >= self._side:
            return False
        if any(count > self.stock[shape] for shape, count in needed.items()):
            return False
        for shape, count in needed.items():
            self.stock[shape] -= count
        self.tiles += chain
        self.floor, self._clearings, self._corners = floor, kept | opened, corners
        return True

    def shut(self, end: End) -> None:
        """Leaves it as a blind end."""
        del self._clearings[end]

    def steps_from(self, squares: Iterable[complex]) -> dict[complex, int]:
        """To each square, along rows and columns. The nearest come first."""
        steps = dict.fromkeys(squares, 0)
        reached = list(steps)
        for square in reached:
            for way in WAYS:
                if (beside := square + way) in self.floor and beside not in steps:
                    steps[beside] = steps[square] + 1
                    reached.append(beside)
        return steps


def clearing(end: End) -> set[complex]:
    """The space before an open end, in which an entry area or an exit can be drawn."""
    return {end.at + offset for offset in _clearing_offsets(end.way)}


@functools.cache
def _clearing_offsets(way: complex) -> list[complex]:
    ahead = range(1, _CLEAR_AHEAD + 1)
    return [way * complex(forward, aside) for forward in ahead for aside in (-1, 0, 1)]


def _box(squares: list[complex]) -> list[complex]:
    xs, ys = [square.real for square in squares], [square.imag for square in squares]
    return [complex(min(xs), min(ys)), complex(max(xs), max(ys))]
