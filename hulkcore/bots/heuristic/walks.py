"""Estimates of where a piece can walk, and at what cost. A first step is always a legal action."""

import heapq
from collections.abc import Callable, Iterator
from typing import NamedTuple

from hulkcore.bots.heuristic.scene import Choice, Piece, Scene
from hulkcore.bots.heuristic.terrain import DETOUR, FAR, Pose, Terrain, remembered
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
        return [unit.costs.get("forward", FAR)] * DIRECTIONS
    return [unit.costs.get(_GAITS[min(n, DIRECTIONS - n)], FAR) for n in range(DIRECTIONS)]


@remembered
def points_to(terrain: Terrain, unit_name: str, goals: frozenset[Pose]) -> list[list[int]]:
    """The action points to the nearest goal, by square and then facing, on an empty board."""
    steps = step_costs(terrain, unit_name)
    turn = terrain.ruleset.units[unit_name].costs.get("turn", FAR)
    points = [[FAR] * FACINGS for _ in terrain.points]
    waiting = sorted((0, *goal) for goal in goals)
    while waiting:
        cost, square, facing = heapq.heappop(waiting)
        if points[square][facing] < FAR:
            continue
        points[square][facing] = cost
        for other in ((facing + 1) % FACINGS, (facing - 1) % FACINGS):
            if turn < FAR:
                heapq.heappush(waiting, (cost + turn, square, other))
        cost += DETOUR * (square in terrain.barred)
        for direction, origin in terrain.ways[square].items():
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
                shots = walk.shots + (self._shots_at(pose.square) if self._draws(cost) else 0)
                first, free = walk.first or choice, cost == 0
                heapq.heappush(
                    waiting,
                    Walk(walk.cost + cost, shots, walk.length + 1, pose, first, stepped, free),
                )

    def _draws(self, cost: int) -> bool:
        """Whether watchers fire at it."""
        return cost > 0 or self._scene.terrain.rules["free_turns_provoke"]

    def _onward(self, walk: Walk, budget: int) -> Iterator[tuple[Choice, int, Pose]]:
        scene, piece = self._scene, self._piece
        square, facing = walk.pose
        if not (walk.first or piece.on_board):
            yield from self._step(walk.pose, 0, budget)
            return
        for direction, beside in scene.terrain.ways[square].items() if budget else ():
            if direction % 2 == 0 or not scene.is_pinched(square, direction):
                angle = (direction - 2 * facing) % DIRECTIONS
                yield from self._step(Pose(beside, facing), angle, budget)
        if piece.is_blip:
            return
        costs = piece.unit.costs
        quarter = costs.get("turn", FAR)
        has_stepped = walk.stepped if walk.first else piece.just_moved
        if walk.turned_free or (scene.terrain.rules["free_turn_needs_move"] and not has_stepped):
            quarter = costs.get("second_turn", quarter)
        for quarters, cost in ((1, quarter), (2, costs.get("half_turn", FAR)), (3, quarter)):
            if cost <= budget:
                turned = (facing + quarters) % FACINGS
                yield ("turn", turned), cost, Pose(square, turned)

    def _step(self, pose: Pose, angle: int, budget: int) -> Iterator[tuple[Choice, int, Pose]]:
        scene, square, cost = self._scene, pose.square, self._steps[angle]
        if cost > budget or square in scene.occupants or self._shuns(square):
            return
        piece = self._piece
        braves_fire = piece.square in scene.flames or piece.unit.fire_proof
        if square in scene.barriers or (square in scene.flames and not braves_fire):
            return
        if square not in scene.closed:
            yield ("move", square), cost, pose
        elif cost == self._steps[0] and (deed := self._way_through(square, angle)):
            cost += piece.unit.costs[deed]
            if cost <= budget:
                yield (deed, square), cost, pose

    def _way_through(self, doorway: int, angle: int) -> str | None:
        """The deed with which it would clear a closed door."""
        scene, piece, terrain = self._scene, self._piece, self._scene.terrain
        fans_flames = not scene.flames.isdisjoint(terrain.sections[doorway])
        if piece.is_laden or (fans_flames and terrain.rules["fire_crosses_doors"]):
            return None
        if doorway in terrain.barred:
            return None
        if "open_door" in piece.unit.costs and doorway not in scene.scrambled:
            return "open_door"
        can_break = "assault" in piece.unit.costs and "bulkhead" not in terrain.doors[doorway]
        return "assault" if can_break and not piece.unit.dumb and angle == 0 else None
