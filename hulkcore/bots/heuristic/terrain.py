"""What never changes in a mission: its squares by number, and the distances between them."""

import functools
import heapq
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

from hulkcore import caching
from hulkcore.content import drawing, missions
from hulkcore.content.scenario import Scenario
from hulkcore.kernels import boards, grid, records, sight
from hulkcore.kernels.layout import DIRECTIONS, FACINGS, NOWHERE, Facing, Floor, Square

FAR = 10_000
"""The distance to a place that no route leads to."""

_CACHED_MISSIONS = 16
_CACHED_SQUARES = 6000
"""On the boards of all those missions. Their maps grow with it."""
_CACHED_MAPS = 256
_CACHED_RESULTS = 64

_T = TypeVar("_T")
_P = ParamSpec("_P")


class Pose(NamedTuple):
    square: int
    facing: int


class Terrain:
    def __init__(self, scenario: Scenario) -> None:
        self.mission = mission = missions.without_secrets(scenario.mission)
        self.ruleset, self.board = scenario.ruleset, scenario.board
        self.rules = self.ruleset.rules_for(mission)
        letters = drawing.letters_of(mission["board"])
        self.points = boards.in_square_order(letters)
        self.numbers = {point: number for number, point in enumerate(self.points)}
        self.around = [self._around(Square(square)) for square in range(len(self.points))]
        """For each square, its neighbours by direction."""
        self.sections = {
            square: section
            for section in map(self.squares, boards.find_sections(letters))
            for square in section
        }
        self.areas = {
            name: self.squares(area["squares"]) for name, area in mission["areas"].items()
        }
        self.exits = self.squares(way_out["at"] for way_out in mission["exits"])
        self.entries = {
            entry["name"]: self.pose(entry["onto"], entry["heading"])
            for entry in mission["entries"]
        }
        self.walls = {
            wall["name"]: frozenset(self.pose(point, wall["facing"]) for point in wall["squares"])
            for wall in mission["walls"]
        }
        self.steps_to = functools.lru_cache(_CACHED_MAPS)(self._steps_to)
        self.in_line = functools.lru_cache(_CACHED_MAPS)(self._in_line)
        self.memos: dict[object, Any] = {}

    def square(self, point: Sequence[int]) -> int:
        return self.numbers[point[0], point[1]]

    def squares(self, points: Iterable[Sequence[int]]) -> frozenset[int]:
        return frozenset(map(self.square, points))

    def pose(self, point: Sequence[int], facing: str) -> Pose:
        return Pose(self.square(point), drawing.FACINGS.index(facing))

    def ahead(self, pose: Pose) -> int | None:
        return self.around[pose.square].get(2 * pose.facing)

    def steps_from(self, square: int) -> list[int]:
        return self.steps_to(frozenset([square]))

    def costs_to(self, goals: Mapping[int, int], tolls: Mapping[int, int]) -> list[int]:
        """Each square's cheapest way to a goal: its steps and tolls, and the goal's own number."""
        costs = [FAR] * len(self.points)
        waiting = sorted((cost, square) for square, cost in goals.items())
        while waiting:
            cost, square = heapq.heappop(waiting)
            if costs[square] == FAR:
                costs[square] = cost
                cost += 1 + tolls.get(square, 0)
                for beside in self.around[square].values():
                    if costs[beside] == FAR:
                        heapq.heappush(waiting, (cost, beside))
        return costs

    def downhill(self, square: int, costs: list[int]) -> list[int]:
        """The route from a square, itself included, to the nearest goal of a map of costs."""
        route = [square]
        while True:
            lowest = min(self.around[square].values(), key=costs.__getitem__, default=square)
            if costs[lowest] >= costs[square]:
                return route
            route.append(square := lowest)

    def _steps_to(self, goals: frozenset[int]) -> list[int]:
        return self.costs_to(dict.fromkeys(goals, 0), {})

    def _in_line(self, origin: int) -> list[int]:
        """The squares that no wall hides from the origin."""
        empty = records.allocate(Floor, cells=len(self.points))
        return [
            square
            for square in range(len(self.points))
            for facing in (Facing.NORTH, Facing.SOUTH)
            if sight.sees(self.board, empty, Square(origin), facing, Square(square), NOWHERE)
            and (facing == Facing.NORTH or self.points[square][1] != self.points[origin][1])
        ]

    def _around(self, square: Square) -> dict[int, int]:
        adjacent = grid.adjacent_squares(self.board, square)
        straight_first = sorted(range(DIRECTIONS), key=lambda direction: direction % 2)
        found = {each: grid.neighbour(self.board, square, each) for each in straight_first}
        return {direction: beside for direction, beside in found.items() if beside in adjacent}


_terrains = caching.Recent[Terrain](_CACHED_MISSIONS, _CACHED_SQUARES, lambda t: len(t.points))


def of(scenario: Scenario) -> Terrain:
    return _terrains.get(scenario.source.digest, lambda: Terrain(scenario))


def remembered(
    work: Callable[Concatenate[Terrain, _P], _T],
) -> Callable[Concatenate[Terrain, _P], _T]:
    """Each terrain keeps its own latest results, so that they go when it does."""

    @caching.once_for_each
    def cache_of(terrain: Terrain) -> Callable[..., _T]:
        return functools.lru_cache(_CACHED_RESULTS)(functools.partial(work, terrain))

    return lambda terrain, /, *arguments, **keys: cache_of(terrain)(*arguments, **keys)


def any_facing(squares: Iterable[int]) -> frozenset[Pose]:
    return frozenset(Pose(square, facing) for square in squares for facing in range(FACINGS))
