"""Where all that never moves is drawn. The browser's `board/plan.js` comes to the same places."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from hulkcore.content import drawing
from hulkcore.content.document import Entry, Mission
from hulkcore.pictures import geometry, space
from hulkcore.pictures.geometry import SQUARE, Block, Point, ahead, point

_BAY_SIZES = ((3, 2), (2, 3), (2, 2), (3, 1), (1, 3), (2, 1), (1, 2), (1, 1))
_SIGN_CHARACTER = 0.7 * 42
_SIGN_MARGIN = 30
_SIDES = ("north", "south", "west", "east")


class Bay(NamedTuple):
    entry: Entry
    mouth: Point
    block: Block


class Sign(NamedTuple):
    text: str
    x: float
    y: float


class Area(NamedTuple):
    name: str
    squares: set[Point]
    use: str
    """`goal` if an ending names it, `zone` if a squad deploys in it, or `unused`."""
    sign: Sign | None


class Plan:
    def __init__(self, mission: Mission) -> None:
        self.mission = mission
        self.floor = drawing.letters_of(mission["board"])
        self._space = space.Space(self.floor)
        entries, exits = mission["entries"], mission["exits"]
        mouths = [self._space.take_nearest(ahead(e["onto"], e["heading"], -1)) for e in entries]
        self._space.taken |= {ahead(e["at"], e["heading"]) for e in exits if "heading" in e}
        self.bays = list(map(self._bay, entries, mouths))
        self.wall_signs = [
            self._sign(wall["name"], wall["squares"], [wall["facing"]]) for wall in mission["walls"]
        ]
        self.areas = [self._area(name, area["squares"]) for name, area in mission["areas"].items()]
        self.extent = geometry.around(self._space.taken)

    def _bay(self, entry: Entry, mouth: Point) -> Bay:
        self._space.taken.remove(mouth)
        aim = ahead(mouth, entry["heading"], -1)
        blocks = (self._space.take_block(space.holding(mouth, *size), aim) for size in _BAY_SIZES)
        return Bay(entry, mouth, next(filter(None, blocks)))

    def _area(self, name: str, squares: list[list[int]]) -> Area:
        conditions = (each for ending in self.mission["victory"] for each in ending["when"])
        is_goal = any(each.get("area") == name for each in conditions)
        is_zone = any(squad.get("area") == name for squad in self.mission["squads"])
        use = "goal" if is_goal else "zone" if is_zone else "unused"
        return Area(name, set(map(point, squares)), use, self._sign(name, squares, _SIDES))

    def _sign(self, name: str, squares: list[list[int]], sides: Sequence[str]) -> Sign | None:
        """Beside its squares, if there is room. On them it might run into its neighbour's."""
        text = name.replace("-", " ").replace("_", " ")
        width = math.ceil((len(text) * _SIGN_CHARACTER + _SIGN_MARGIN) / SQUARE)
        beside = (ahead(at, side) for side in sides for at in squares)
        free = [at for at in beside if at not in self._space.taken]
        blocks = (block for at in free for block in space.holding(at, width, 1))
        middle = [sum(axis) / len(axis) for axis in zip(*squares, strict=True)]
        block = self._space.take_block(blocks, middle)
        return block and Sign(text, (block.x + width / 2) * SQUARE, (block.y + 0.5) * SQUARE)
