"""Where all that never moves is drawn. The browser's `board/plan.js` comes to the same places."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hulkcore.content import document, drawing
from hulkcore.content.document import Entry, Mission
from hulkcore.kernels.boards import level_of, point_at
from hulkcore.pictures import geometry, space
from hulkcore.pictures.decks import Decks
from hulkcore.pictures.geometry import SQUARE, Block, Point, ahead, point

_BAY_SIZES = ((3, 2), (2, 3), (2, 2), (3, 1), (1, 3), (2, 1), (1, 2), (1, 1))
_SIGN_CHARACTER = 0.7 * 42
_SIGN_MARGIN = 30
_SIDES = ("north", "south", "west", "east")


class Bay(NamedTuple):
    entry: Entry
    mouth: Point
    block: Block
    """In the squares of its own level, as a sign's is."""


class Sign(NamedTuple):
    text: str
    block: Block
    level: int


class Area(NamedTuple):
    name: str
    squares: set[Point]
    use: str
    """`goal` if an ending names it, `zone` if a squad deploys in it, or `unused`."""
    signs: list[Sign]


class Plan:
    def __init__(self, mission: Mission) -> None:
        self.mission = mission
        self.floor = drawing.floor_of(mission)
        self.levels = list(map(drawing.letters_of, document.drawings(mission)))
        """The floor of each, as if it were level 0."""
        self.chutes = {point(each["at"]): each["heading"] for each in mission.get("chutes", [])}
        self._spaces = list(map(space.Space, self.levels))
        mouths = list(map(self._mouth, mission["entries"]))
        ways_out = [(each["at"], each["heading"]) for each in mission["exits"] if "heading" in each]
        for at, heading in (*ways_out, *self.chutes.items()):
            self._spaces[level_of(at)].taken.add(ahead(at[:2], heading))
        self.bays = list(map(self._bay, mission["entries"], mouths))
        self.wall_signs = [
            list(self._signs(wall["name"], wall["squares"], [wall["facing"]]))
            for wall in mission["walls"]
        ]
        self.areas = [self._area(name, area["squares"]) for name, area in mission["areas"].items()]
        self.decks = Decks([geometry.around(each.taken) for each in self._spaces])

    def _mouth(self, entry: Entry) -> Point:
        number, behind = level_of(entry["onto"]), ahead(entry["onto"][:2], entry["heading"], -1)
        x, y = self._spaces[number].take_nearest(behind)
        return point_at(x, y, number)

    def _bay(self, entry: Entry, mouth: Point) -> Bay:
        room = self._spaces[level_of(mouth)]
        room.taken.remove(mouth[:2])
        aim = ahead(mouth[:2], entry["heading"], -1)
        blocks = (room.take_block(space.holding(mouth, *size), aim) for size in _BAY_SIZES)
        return Bay(entry, mouth, next(filter(None, blocks)))

    def _area(self, name: str, squares: list[list[int]]) -> Area:
        conditions = (each for ending in self.mission["victory"] for each in ending["when"])
        is_goal = any(each.get("area") == name for each in conditions)
        is_zone = any(squad.get("area") == name for squad in self.mission["squads"])
        use = "goal" if is_goal else "zone" if is_zone else "unused"
        return Area(name, set(map(point, squares)), use, list(self._signs(name, squares, _SIDES)))

    def _signs(self, name: str, squares: list[list[int]], sides: Sequence[str]) -> Iterator[Sign]:
        """Beside its squares on each level, if there is room. On them it might hit another."""
        text = name.replace("-", " ").replace("_", " ")
        width = math.ceil((len(text) * _SIGN_CHARACTER + _SIGN_MARGIN) / SQUARE)
        for number, room in enumerate(self._spaces):
            own = [at[:2] for at in squares if level_of(at) == number]
            beside = (ahead(at, side) for side in sides for at in own)
            free = [at for at in beside if at not in room.taken]
            blocks = (block for at in free for block in space.holding(at, width, 1))
            middle = [sum(axis) / len(axis) for axis in zip(*own, strict=True)]
            if block := room.take_block(blocks, middle):
                yield Sign(text, block, number)
