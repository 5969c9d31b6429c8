"""Estimates of where a piece can walk, and at what cost. A first step is always a legal action."""

import heapq
from collections.abc import Callable, Iterator
from typing import NamedTuple

from hulkcore.bots.heuristic.scene import Choice, Piece, Scene
from hulkcore.bots.heuristic.terrain import FAR, Pose, Terrain, remembered
from hulkcore.kernels.layout import DIRECTIONS, FACINGS

_GAITS = ("forward", "forward", "sideways", "backward", "backward")
"""By the eighths of a turn between a step and the facing."""


class Walk(NamedTuple):
    cost: int
    shots: int
    """How many shots it draws."""
    length: int
    pose: Pose
    first: Choice | None
    """None for staying put."""
    stepped: bool
    """Whether it ends with a step."""
    turned_free: bool


def step_costs(terrain: Terrain, unit_name: str) -> list[int]:
    """By the direction of a step, clockwise from the facing."""
    unit = terrain.ruleset.units[unit_name]
    if unit.becomes:
        return [unit.costs["forward"]] * DIRECTIONS
    return [unit.costs.get(_GAITS[min(n, DIRECTIONS - n)], FAR) for n in range(DIRECTIONS)]


@remembered
def points_to(terrain: Terrain, unit_name: str, goals: frozenset[Pose]) -> list[list[int]]:
    """The action points to the nearest goal, by square and then facing, on an empty board."""
    steps, turn = step_costs(terrain, unit_name), terrain.ruleset.units[unit_name].costs["turn"]
    points = [[FAR] * FACINGS for _ in terrain.points]
    waiting = sorted((0, *goal) for goal in goals)
    while waiting:
        cost, square, facing = heapq.heappop(waiting)
        if points[square][facing] < FAR:
            continue
        points[square][facing] = cost
        for other in ((facing + 1) % FACINGS, (facing - 1) % FACINGS):
            heapq.heappush(waiting, (cost + turn, square, other))
        for direction, origin in terrain.around[square].items():
            step = steps[(direction + DIRECTIONS // 2 - 2 * facing) % DIRECTIONS]
            if step < FAR and points[origin][facing] == FAR:
                heapq.heappush(waiting, (cost + step, origin, facing))
    return points


class Walker:
    def __init__(
        self,
        scene: Scene,
        piece: Piece,
        shuns: Callable[[int], bool] = lambda square: False,
        shots_at: Callable[[int], int] = lambda square: 0,
    ) -> None:
        self._scene, self._piece, self._shuns, self._shots_at = scene, piece, shuns, shots_at
        self._steps = step_costs(scene.terrain, piece.unit_name)
        self.choices = scene.choices(piece)

    def walks(self, budget: int) -> Iterator[Walk]:
        """The cheapest walk to each pose within the budget, staying put first."""
        piece = self._piece
        waiting = [Walk(0, 0, 0, piece.pose, None, False, piece.turned_free)]
        reached: set[Pose] = set()
        while waiting:
            walk = heapq.heappop(waiting)
            if walk.pose in reached:
                continue
            if walk.first or piece.on_board:
                reached.add(walk.pose)
            yield walk
            for choice, cost, pose in self._onward(walk, budget - walk.cost):
                if pose in reached or not (walk.first or choice in self.choices):
                    continue
                stepped = choice[0] != "turn"
                shots = walk.shots + self._shots_at(pose.square)
                first, free = walk.first or choice, cost == 0
                heapq.heappush(
                    waiting,
                    Walk(walk.cost + cost, shots, walk.length + 1, pose, first, stepped, free),
                )

    def _onward(self, walk: Walk, budget: int) -> Iterator[tuple[Choice, int, Pose]]:
        scene, piece = self._scene, self._piece
        square, facing = walk.pose
        if not (walk.first or piece.on_board):
            yield from self._step(walk.pose, 0, budget)
            return
        for direction, beside in scene.terrain.around[square].items() if budget else ():
            if direction % 2 == 0 or not scene.is_pinched(square, direction):
                angle = (direction - 2 * facing) % DIRECTIONS
                yield from self._step(Pose(beside, facing), angle, budget)
        if piece.is_blip:
            return
        costs = piece.unit.costs
        quarter = costs["second_turn" if walk.turned_free else "turn"]
        for quarters, cost in ((1, quarter), (2, costs["half_turn"]), (3, quarter)):
            if cost <= budget:
                turned = (facing + quarters) % FACINGS
                yield ("turn", turned), cost, Pose(square, turned)

    def _step(self, pose: Pose, angle: int, budget: int) -> Iterator[tuple[Choice, int, Pose]]:
        scene, square, cost = self._scene, pose.square, self._steps[angle]
        if cost > budget or square in scene.occupants or self._shuns(square):
            return
        if square in scene.flames and self._piece.square not in scene.flames:
            return
        if square not in scene.closed:
            yield ("move", square), cost, pose
        elif cost == self._steps[0] and scene.flames.isdisjoint(scene.terrain.sections[square]):
            cost += self._piece.unit.costs.get("open_door", FAR)
            if cost <= budget:
                yield ("open_door", square), cost, pose
