"""Good places for marines to stand."""

import itertools

from hulkcore.bots.heuristic.scene import MARINES, Piece, Scene
from hulkcore.bots.heuristic.terrain import FAR, Pose, Terrain, remembered
from hulkcore.kernels.layout import FACINGS

_LONGEST_LANE = 12
_COVERED_LANE_WORTH = 0.3
_COST_OF_A_STEP_OUT = 0.12
_DEEPEST_LAY_BY = 3


@remembered
def guarding(terrain: Terrain, ward: frozenset[int], count: int) -> list[Pose]:
    """The best posts first: they look down long stretches of the ways in that are still open."""
    steps = terrain.steps_to(ward)
    lanes: dict[Pose, dict[str, int]] = {}
    for name, entry in terrain.entries.items():
        way_in = terrain.downhill(entry.square, steps) if steps[entry.square] < FAR else []
        for index, square in enumerate(way_in):
            for facing in range(FACINGS):
                pose = Pose(square, facing)
                if length := _lane_length(terrain, pose, way_in[:index]):
                    lanes.setdefault(pose, {})[name] = length
    openness = dict.fromkeys(terrain.entries, 1.0)

    def worth(pose: Pose) -> float:
        cover = sum(openness[name] * length for name, length in lanes[pose].items())
        return cover / (1 + _COST_OF_A_STEP_OUT * steps[pose.square])

    chosen: list[Pose] = []
    while lanes and len(chosen) < count:
        chosen.append(best := max(lanes, key=worth))
        for name in lanes[best]:
            openness[name] *= _COVERED_LANE_WORTH
        lanes = {pose: ways for pose, ways in lanes.items() if not _clash(terrain, pose, best)}
    return chosen


def lane(terrain: Terrain, pose: Pose) -> list[int]:
    squares: list[int] = []
    while len(squares) < _LONGEST_LANE and (square := terrain.ahead(pose)) is not None:
        squares.append(square)
        pose = Pose(square, pose.facing)
    return squares


def _lane_length(terrain: Terrain, pose: Pose, upstream: list[int]) -> int:
    ahead = lane(terrain, pose)
    return len(set(ahead).intersection(upstream)) if ahead[:1] == upstream[-1:] else 0


def _clash(terrain: Terrain, one: Pose, other: Pose) -> bool:
    """Whether two marines would be in each other's way."""
    is_in_front = one.square in lane(terrain, other) or other.square in lane(terrain, one)
    return is_in_front or one.square == other.square


@remembered
def blockading(terrain: Terrain, entries: tuple[Pose, ...]) -> list[frozenset[int]]:
    """A few zones. With a marine anywhere in each, every entry area has one near it."""
    near = [
        frozenset(
            square
            for square, steps in enumerate(terrain.steps_from(entry.square))
            if steps <= terrain.rules["lurk_range"]
        )
        for entry in entries
    ]
    zones = []
    while near:
        best = max(range(len(terrain.points)), key=lambda at: sum(at in each for each in near))
        zones.append(frozenset.intersection(*(each for each in near if best in each)))
        near = [each for each in near if best not in each]
    return zones


@remembered
def thoroughfare(terrain: Terrain, start: int, goal: frozenset[int]) -> frozenset[int]:
    """The shortest route, with the corners that it cuts, where a bystander would block it too.

    Where walls are never cut, it keeps one of the two squares beside each diagonal step.
    """
    route = terrain.downhill(start, terrain.steps_to(goal))
    squares = set(route)
    for one, other in itertools.pairwise(route):
        (x, y, *level), (next_x, next_y, *_) = terrain.points[one], terrain.points[other]
        beside = (x, next_y, *level), (next_x, y, *level)
        corners = [point for point in beside if point in terrain.numbers]
        if len(corners) == 1 or terrain.rules["strict_corners"]:
            squares.add(terrain.square(corners[0]))
    return frozenset(squares)


def lay_by(scene: Scene, escort: Piece, route: frozenset[int], goal: frozenset[int]) -> int | None:
    """A square near the goal and well off the route, which he can reach without passing anyone."""
    terrain = scene.terrain
    depth, steps = terrain.steps_to(route), terrain.steps_to(goal)
    found, seen = [escort.square], {escort.square}
    for square in found:
        for beside in terrain.ways[square].values():
            other = scene.occupants.get(beside)
            is_leading = beside in route and steps[beside] < steps[square]
            if beside not in seen and (not other or other.side != MARINES or is_leading):
                seen.add(beside)
                found.append(beside)
    return min(
        (square for square in found if square not in route),
        key=lambda square: (
            square in goal,
            steps[square] - 2 * min(depth[square], _DEEPEST_LAY_BY),
            square != escort.square,
            square,
        ),
        default=None,
    )
