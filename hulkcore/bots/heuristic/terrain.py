"""What never changes in a mission: its squares by number, and the distances between them."""

import copy
import functools
import heapq
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

from hulkcore import caching
from hulkcore.bots.heuristic.land import DOWN, NIMBLE, UP, Gait, Land
from hulkcore.content import drawing, missions
from hulkcore.content.armoury import Weapon
from hulkcore.content.scenario import Scenario
from hulkcore.kernels import boards, grid, records, sight
from hulkcore.kernels.layout import DIRECTIONS, FACINGS, NOWHERE, Facing, Floor, Square

FAR = 10_000
"""The distance to a place that no route leads to."""

DETOUR = 40
"""How many steps it is worth to go round a bulkhead that may never open."""

_CORRIDOR_WAYS = 2
_CACHED_MISSIONS = 16
_CACHED_SQUARES = 6000
"""On the boards of all those missions. Their maps grow with it."""
_CACHED_MAPS = 256
_CACHED_RESULTS = 64
_CACHED_VARIANTS = 4

_T = TypeVar("_T")
_P = ParamSpec("_P")


class Pose(NamedTuple):
    square: int
    facing: int


class Terrain:
    def __init__(self, scenario: Scenario) -> None:
        self.mission = mission = missions.without_secrets(scenario.mission)
        self.ruleset, self.board = scenario.ruleset, scenario.board
        self.rules = scenario.rules
        letters = drawing.floor_of(mission)
        self.points = boards.in_square_order(letters)
        self.numbers = {point: number for number, point in enumerate(self.points)}
        self.around = [self._around(Square(square)) for square in range(len(self.points))]
        """For each square, its neighbours by direction."""
        self.ways = self.around
        """Those of them that a piece can step to."""
        if self.rules["strict_corners"]:
            self.ways = list(map(_without_cut_corners, self.around))
        self.ways_in = self.ways
        """Those from which one can step to it."""
        self.levels = list(map(boards.level_of, self.points))
        self.land, self.gait = Land(), NIMBLE
        self.lift_doors = {
            self.squares(lift["squares"]): self.square(lift["door"])
            for lift in mission.get("lifts", ())
        }
        self.chutes = [self.pose(each["at"], each["heading"]) for each in mission.get("chutes", ())]
        self.doors = {self.square(door["at"]): door for door in mission["doors"]}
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
        self.in_line = functools.lru_cache(_CACHED_MAPS)(self._in_line)
        self.latest_pieces: dict[str, Any] = {}
        self.arms = functools.lru_cache(_CACHED_MAPS)(self._arms)
        self.variant = functools.lru_cache(_CACHED_VARIANTS)(self._variant)
        self._start_maps(frozenset())

    def _start_maps(self, barred: frozenset[int]) -> None:
        self.barred = barred
        self.tolls = [DETOUR * (square in barred) for square in range(len(self.points))]
        """What each square is worth going round, in steps."""
        for squares, toll in self.land.tolls(self.gait):
            for square in squares:
                self.tolls[square] += toll
        self.steps_to = functools.lru_cache(_CACHED_MAPS)(self._steps_to)
        self.memos: dict[object, Any] = {}

    def _variant(
        self, doorways: frozenset[int], land: Land | None = None, gait: Gait = NIMBLE
    ) -> "Terrain":
        """The same board with its terrain, on which routes go round these doorways if they can."""
        variant = copy.copy(self)
        if land is not None:
            variant.land, variant.gait = land, gait
            variant.ways, variant.ways_in = land.ways(self.ways, gait)
            variant.in_line = functools.lru_cache(_CACHED_MAPS)(variant._in_line)
        variant._start_maps(doorways)
        return variant

    def square(self, point: Sequence[int]) -> int:
        return self.numbers[tuple(point)]

    def squares(self, points: Iterable[Sequence[int]]) -> frozenset[int]:
        return frozenset(map(self.square, points))

    def pose(self, point: Sequence[int], facing: str) -> Pose:
        return Pose(self.square(point), drawing.FACINGS.index(facing))

    def ahead(self, pose: Pose) -> int | None:
        return self.around[pose.square].get(2 * pose.facing)

    def descent(self, costs: list[int], pose: Pose) -> int:
        """Above 0 if the pose faces the way down those costs."""
        ahead = self.ahead(pose)
        return -1 if ahead is None else costs[pose.square] - costs[ahead]

    def below(self, square: int) -> int | None:
        return None if (lower := self.board.below[square]) == NOWHERE else lower

    def through_holes(self, square: int) -> list[int]:
        """The squares straight above and below it that a piece there can get to."""
        return [self.ways[square][way] for way in (UP, DOWN) if way in self.ways[square]]

    def holes_near(self, square: int) -> list[int]:
        """The upper ends of those that one could look through from it."""
        near = {square, *self.around[square].values()}
        return [ends[0] for ends in self.land.ladders | self.land.drops if near.intersection(ends)]

    def is_narrow(self, square: int) -> bool:
        return sum(direction % 2 == 0 for direction in self.around[square]) <= _CORRIDOR_WAYS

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
                cost += 1 + tolls.get(square, 0) + self.tolls[square]
                for beside in self.ways_in[square].values():
                    if costs[beside] == FAR:
                        heapq.heappush(waiting, (cost, beside))
        return costs

    def downhill(self, square: int, costs: list[int]) -> list[int]:
        """The route from a square, itself included, to the nearest goal of a map of costs."""
        route = [square]

        def onward(beside: int) -> tuple[bool, int]:
            return costs[beside] >= costs[square], costs[beside] + self.tolls[beside]

        while True:
            lowest = min(self.ways[square].values(), key=onward, default=square)
            if costs[lowest] >= costs[square]:
                return route
            route.append(square := lowest)

    def _arms(self, *carried: str) -> tuple[Weapon | None, Weapon | None]:
        """The blade and the gun among them."""
        weapon_of = self.ruleset.weapon_of
        return weapon_of("melee", list(carried)), weapon_of("gun", list(carried))

    def _steps_to(self, goals: frozenset[int]) -> list[int]:
        return self.costs_to(dict.fromkeys(goals, 0), {})

    def _in_line(self, origin: int) -> list[int]:
        """The squares that no wall hides from the origin."""
        empty = records.allocate(Floor, cells=len(self.points))
        ends = (end for hole in self.holes_near(origin) for end in (hole, self.board.below[hole]))
        far_ends = (end for end in ends if self.levels[end] != self.levels[origin])
        across = {square for end in far_ends for square in (end, *self.around[end].values())}
        return sorted(across) + [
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


def _without_cut_corners(around: dict[int, int]) -> dict[int, int]:
    return {
        direction: beside
        for direction, beside in around.items()
        if direction % 2 == 0 or {direction - 1, (direction + 1) % DIRECTIONS} <= around.keys()
    }


_terrains = caching.Recent[Terrain](_CACHED_MISSIONS, _CACHED_SQUARES, lambda t: len(t.points))


def of(scenario: Scenario) -> Terrain:
    return _terrains.get(
        (scenario.source.digest, *scenario.rules.values()), lambda: Terrain(scenario)
    )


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
