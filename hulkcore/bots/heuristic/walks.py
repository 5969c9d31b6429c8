"""Estimates of where a piece can walk, and at what cost. A first step is always a legal action."""

import heapq
from collections.abc import Callable, Hashable, Iterator, Mapping
from typing import NamedTuple

from hulkcore.bots.heuristic.land import DOWN, UP
from hulkcore.bots.heuristic.scene import MARINES, Choice, Piece, Scene
from hulkcore.bots.heuristic.terrain import FAR, Pose, Terrain, remembered
from hulkcore.kernels.layout import DIRECTIONS, FACINGS

_GAITS = ("forward", "forward", "sideways", "backward", "backward")
"""By the eighths of a turn between a step and the facing."""
_POINTS_TO_CHANGE_LEVEL = 2
_POINTS_FOR_RUBBLE = 1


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
        cost += terrain.tolls[square]
        for direction, origin in terrain.ways_in[square].items():
            if direction >= UP:
                for before in range(FACINGS):
                    heapq.heappush(waiting, (cost + _POINTS_TO_CHANGE_LEVEL, origin, before))
                continue
            step = steps[(direction + DIRECTIONS // 2 - 2 * facing) % DIRECTIONS]
            if step < FAR and points[origin][facing] == FAR:
                heapq.heappush(waiting, (cost + step, origin, facing))
    return points


class _Step(NamedTuple):
    cost: int
    pose: Pose
    move: Choice
    direction: int
    angle: int
    """From the facing."""


@remembered
def _known_steps(terrain: Terrain, mover: Hashable) -> dict[Pose, list[_Step]]:
    """Filled as walks need it."""
    return {}


class Walker:
    def __init__(
        self,
        scene: Scene,
        piece: Piece,
        shuns: Callable[[int], bool] = lambda square: False,
        shots: Mapping[int, int] | None = None,
    ) -> None:
        self._scene, self._piece, self._shuns, self._shots = scene, piece, shuns, shots or {}
        self._terrain = scene.terrain_of(piece)
        self._costs = step_costs(scene.terrain, piece.unit_name)
        mover = piece.unit_name if scene.features else tuple(self._costs)
        self._known = _known_steps(self._terrain, mover)
        braves_fire = piece.square in scene.flames or piece.unit.fire_proof
        self._blocked = scene.barriers.union(scene.occupants, () if braves_fire else scene.flames)
        for section in scene.shut_sections:
            if piece.on_board and piece.square in section:
                self._blocked -= section.difference(scene.occupants)
        self._shut = scene.closed
        if scene.features:
            self._blocked |= self._terrain.land.molten
            self._shut |= self._terrain.land.obstacles
        self.choices = scene.choices(piece)

    def walks(self, budget: int) -> Iterator[Walk]:
        """The cheapest walk to each pose within the budget, staying put first."""
        piece, rules = self._piece, self._scene.terrain.rules
        waiting = [Walk(0, 0, 0, piece.pose, None, False, piece.turned_free)]
        reached: set[Pose] = set()
        while waiting:
            walk = heapq.heappop(waiting)
            spent, drawn, length, start, first, _, _ = walk
            if start in reached:
                continue
            if first or piece.on_board:
                reached.add(start)
            yield walk
            for choice, cost, pose in self._onward(walk, budget - spent, reached):
                if first or choice in self.choices:
                    draws_fire = cost or rules["free_turns_provoke"]
                    shots = drawn + self._shots.get(pose.square, 0) if draws_fire else drawn
                    stepped = choice[0] != "turn"
                    further = Walk(
                        spent + cost, shots, length + 1, pose, first or choice, stepped, not cost
                    )
                    heapq.heappush(waiting, further)

    def _onward(
        self, walk: Walk, budget: int, reached: set[Pose]
    ) -> Iterator[tuple[Choice, int, Pose]]:
        scene, is_outside = self._scene, not (walk.first or self._piece.on_board)
        if is_outside:
            steps = [_Step(self._costs[0], walk.pose, ("move", walk.pose.square), 0, 0)]
        else:
            steps = self._steps_from(walk.pose) if budget else []
        for cost, pose, move, direction, angle in steps:
            square = pose.square
            if cost > budget or pose in reached or square in self._blocked or self._shuns(square):
                continue
            if direction % 2 and scene.is_pinched(walk.pose.square, direction):
                continue
            if square not in self._shut:
                yield move, cost, pose
            elif cost == self._costs[0] and (deed := self._way_through(square, angle)):
                with_deed = cost + self._piece.unit.costs[deed]
                if with_deed <= budget:
                    yield (deed, square), with_deed, pose
        if not (is_outside or self._piece.is_blip):
            here, faced = walk.pose
            for quarters, cost in self._turns(walk):
                if cost <= budget and (here, facing := (faced + quarters) % FACINGS) not in reached:
                    yield ("turn", facing), cost, Pose(here, facing)

    def _steps_from(self, pose: Pose) -> list[_Step]:
        """On an empty board."""
        if pose not in self._known:
            steps = []
            for direction, beside in self._terrain.ways[pose.square].items():
                if direction >= UP:
                    continue
                angle, end = (direction - 2 * pose.facing) % DIRECTIONS, Pose(beside, pose.facing)
                if self._backs_round_corner(pose.square, direction, angle):
                    continue
                steps.append(_Step(self._costs[angle], end, ("move", beside), direction, angle))
            is_rough = bool(self._scene.features)
            self._known[pose] = list(self._over_terrain(pose, steps)) if is_rough else steps
        return self._known[pose]

    def _over_terrain(self, pose: Pose, level_steps: list[_Step]) -> Iterator[_Step]:
        terrain, costs = self._terrain, self._piece.unit.costs
        land, shafts = terrain.land, terrain.land.shafts
        for step in level_steps:
            square = step.pose.square
            if square in shafts and pose.square not in shafts:
                yield step._replace(cost=max(step.cost, costs["crawl"]))
            elif square in shafts or pose.square not in shafts or step.cost == self._costs[0]:
                yield step._replace(cost=step.cost + _POINTS_FOR_RUBBLE * (square in land.rubble))
            if DOWN in terrain.ways[square] and terrain.gait.is_sure_footed and "jump" in costs:
                yield from self._landings("jump", terrain.ways[square][DOWN], step.cost, step)
        for beyond in terrain.through_holes(pose.square):
            is_down = beyond < pose.square
            has_ladder = (max(beyond, pose.square), min(beyond, pose.square)) in land.ladders
            if is_down and (terrain.gait.is_sure_footed or not has_ladder):
                yield from self._landings("jump", beyond, costs.get("jump", FAR))
            else:
                cost = costs.get("climb" if has_ladder else "scale", FAR)
                yield from self._landings("climb", beyond, cost)

    def _landings(
        self, kind: str, square: int, cost: int, run_up: _Step | None = None
    ) -> Iterator[_Step]:
        """It may face any way on arrival."""
        cost += _POINTS_FOR_RUBBLE * (square in self._terrain.land.rubble)
        direction = run_up.direction if run_up else 0
        for facing in range(1 if self._piece.is_blip else FACINGS):
            yield _Step(cost, Pose(square, facing), (kind, square), direction, DOWN)

    def _backs_round_corner(self, square: int, direction: int, angle: int) -> bool:
        terrain = self._scene.terrain
        if (
            not terrain.rules["strict_backward_corners"]
            or self._piece.is_blip
            or angle not in (3, 5)
        ):
            return False
        return any(
            (direction + turn) % DIRECTIONS not in terrain.around[square] for turn in (-1, 1)
        )

    def _turns(self, walk: Walk) -> tuple[tuple[int, int], ...]:
        """The cost of turning by each number of quarters."""
        costs, rules = self._piece.unit.costs, self._scene.terrain.rules
        quarter = costs.get("turn", FAR)
        has_stepped = walk.stepped if walk.first else self._piece.just_moved
        if walk.turned_free or (rules["free_turn_needs_move"] and not has_stepped):
            quarter = costs.get("second_turn", quarter)
        return (1, quarter), (2, costs.get("half_turn", FAR)), (3, quarter)

    def _way_through(self, doorway: int, angle: int) -> str | None:
        """The deed with which it would clear a closed door or an obstacle."""
        scene, piece, terrain = self._scene, self._piece, self._scene.terrain
        is_breakable = doorway in terrain.barred and terrain.rules["bulkheads_break"]
        if is_breakable or doorway not in scene.closed:
            can_batter = piece.side != MARINES and "assault" in piece.unit.costs
            return "assault" if can_batter and angle == 0 else None
        fans_flames = not scene.flames.isdisjoint(terrain.sections[doorway])
        if piece.is_laden or (fans_flames and terrain.rules["fire_crosses_doors"]):
            return None
        if doorway in terrain.barred:
            return None
        if "open_door" in piece.unit.costs and doorway not in scene.scrambled:
            return "open_door"
        can_break = "assault" in piece.unit.costs and "bulkhead" not in terrain.doors[doorway]
        return "assault" if can_break and not piece.unit.dumb and angle == 0 else None
