"""The empty space round the floor, in which entry areas and names find room."""

import itertools
import math
from collections.abc import Iterable, Sequence

from hulkcore.pictures.geometry import Block, Point


class Space:
    def __init__(self, floor: Iterable[Point]) -> None:
        self.taken = set(floor)

    def take_nearest(self, at: Point) -> Point:
        rings = (_ring(at, radius) for radius in itertools.count())
        free = next(filter(None, ([e for e in ring if e not in self.taken] for ring in rings)))
        nearest = min(free, key=lambda square: math.dist(square, at))
        self.taken.add(nearest)
        return nearest

    def take_block(self, blocks: Iterable[Block], aim: Sequence[float]) -> Block | None:
        """The free one whose middle is nearest to the aim, if any is free."""

        def distance(block: Block) -> float:
            middle = block.x + (block.width - 1) / 2, block.y + (block.height - 1) / 2
            return math.dist(middle, aim)

        for block in sorted(dict.fromkeys(blocks), key=distance):
            if self.taken.isdisjoint(block.squares()):
                self.taken.update(block.squares())
                return block
        return None


def holding(at: Point, width: int, height: int) -> list[Block]:
    """Each block of this size that has the square in it."""
    corners = Block(at[0] - width + 1, at[1] - height + 1, width, height).squares()
    return [Block(x, y, width, height) for x, y in corners]


def _ring(middle: Point, radius: int) -> list[Point]:
    x, y = middle
    return [
        (x + across, y + down)
        for down in range(-radius, radius + 1)
        for across in range(-radius, radius + 1, 1 if abs(down) == radius else 2 * radius)
    ]
