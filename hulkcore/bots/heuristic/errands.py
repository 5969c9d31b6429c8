"""What a marine can be sent to do, and where he must stand for it."""

from collections.abc import Iterable
from typing import NamedTuple

from hulkcore.bots.heuristic.scene import Scene
from hulkcore.bots.heuristic.terrain import Pose, Terrain, any_facing


class Order(NamedTuple):
    kind: str
    goal: frozenset[int]
    """What it is about: the squares to burn, the exits, a post."""
    poses: frozenset[Pose]
    """Where he must stand for it."""


def go_to(kind: str, squares: Iterable[int]) -> Order:
    goal = frozenset(squares)
    return Order(kind, goal, any_facing(goal))


def confront(terrain: Terrain, kind: str, goal: frozenset[int]) -> Order:
    """Stand just outside the squares, facing them."""
    beside = {near for square in goal for near in terrain.around[square].values()} - goal
    return Order(kind, goal, frozenset(p for p in any_facing(beside) if terrain.ahead(p) in goal))


def burn(scene: Scene, goal: frozenset[int]) -> Order:
    """Look into the goal, and from another section if his fire would fill his own."""
    terrain = scene.terrain
    if not any(
        each.can_flame and each.gun and each.gun.spread == "section" for each in scene.marines
    ):
        return confront(terrain, "burn", goal)
    sections = {terrain.sections[square] for square in goal}
    poses = (pose for section in sections for pose in confront(terrain, "burn", section).poses)
    return Order("burn", goal, frozenset(poses))


def wreck(scene: Scene, goal: frozenset[int]) -> Order:
    """A lift is shot through its door, and battered from within. Nobody stays in its doorway."""
    terrain, door = scene.terrain, scene.terrain.lift_doors.get(goal)
    if door is None:
        return confront(terrain, "wreck", goal)
    outside = confront(terrain, "wreck", frozenset([door])).poses
    poses = {pose for pose in outside if terrain.ahead(Pose(door, pose.facing)) in goal}
    if not (poses and any(marine.can_shoot for marine in scene.marines)):
        poses = {pose for pose in any_facing(goal) if terrain.ahead(pose) in goal}
    return Order("wreck", goal, frozenset(poses or confront(terrain, "wreck", goal).poses))


def leave(scene: Scene) -> Order:
    """One who is in a chute must face its outer door."""
    terrain = scene.terrain
    poses = any_facing(scene.exits - terrain.land.chutes).union(terrain.chutes)
    return Order("exit", scene.exits, poses)
