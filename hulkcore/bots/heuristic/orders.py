"""Share the objective out among the marines."""

import itertools
from collections.abc import Iterable
from typing import NamedTuple

from hulkcore import caching
from hulkcore.bots.heuristic import objectives, posts, walks
from hulkcore.bots.heuristic.scene import MARINES, Piece, Scene
from hulkcore.bots.heuristic.terrain import FAR, Pose, Terrain, any_facing

_LAST_STRETCH = 12
"""This near to the goal, an escort looks for a place to let the runner by."""
_CLOSE_BEHIND = 8
"""An escort with the runner this near behind him leaves by the exit, to clear it."""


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


def burn(terrain: Terrain, goal: frozenset[int]) -> Order:
    """Look into a section of the goal from another, since a flamer cannot aim at his own."""
    sections = {terrain.sections[square] for square in goal}
    poses = (pose for section in sections for pose in confront(terrain, "burn", section).poses)
    return Order("burn", goal, frozenset(poses))


class Orders:
    def __init__(self, scene: Scene) -> None:
        self._scene, self._terrain = scene, scene.terrain
        self.wanted = objectives.to_achieve(scene)
        self.errands = self._errands()
        self._runners: dict[str, Order] = {}
        self._send_runners()

    def of(self, marine: Piece) -> Order:
        if marine.id in self._runners:
            return self._runners[marine.id]
        if self._runners:
            return self._escort(marine)
        return self._guards.get(marine.id) or self.hunt or go_to("wait", [marine.square])

    def points_left(self, marine: Piece, order: Order) -> int:
        points = walks.points_to(self._terrain, marine.unit_name, order.poses)
        return points[marine.square][marine.pose.facing]

    def place_in_line(self, marine: Piece) -> int:
        """Those in front must move first."""
        runner = self._nearest_runner(marine)
        order = self._runners[runner.id] if runner else self.of(marine)
        return self._terrain.steps_to(order.goal)[marine.square]

    @property
    def fuel_needed(self) -> int:
        """A shot for each fire, and one to keep if running dry would lose before the win."""
        fires = sum(errand.kind in ("burn", "flame_from") for errand in self.errands)
        must_last = any(c["type"] == "out_of_fuel" for c in objectives.against_marines(self._scene))
        return fires + (must_last and len(self.wanted) > fires)

    @caching.lazy
    def hunt(self) -> Order | None:
        """After the stealers, or their entry areas, if the objective is to kill."""
        if not self._wants("kills", "wiped_out", "too_few", "unit_lost"):
            return None
        prey = [piece.square for piece in self._scene.stealers]
        prey = prey or [entry.square for entry in self._terrain.entries.values()]
        return confront(self._terrain, "hunt", frozenset(prey)) if prey else None

    @caching.lazy
    def guard_posts(self) -> list[Pose]:
        walls = (self._terrain.walls[name] for name in objectives.walls_at_stake(self._scene))
        ward = frozenset(pose.square for wall in walls for pose in wall)
        count = sum(piece.side == MARINES for piece in self._scene.pieces.values())
        if not ward:
            return []
        return posts.guarding(self._terrain, ward, count) or [Pose(min(ward), 0)]

    def _wants(self, *kinds: str) -> bool:
        return any(condition["type"] in kinds for condition in self.wanted)

    def _errands(self) -> list[Order]:
        """Leaving the board comes last, since whoever has left can do no more."""
        terrain, errands = self._terrain, []
        for condition in self.wanted:
            match condition["type"]:
                case "burned":
                    errands.append(burn(terrain, terrain.areas[condition["area"]]))
                case "flamed_from":
                    errands.append(go_to("flame_from", terrain.areas[condition["area"]]))
                case "breached":
                    wall = terrain.walls[condition["wall"]]
                    errands.append(Order("breach", frozenset(p.square for p in wall), wall))
                case "object_destroyed" if at := objectives.item(self._scene, condition)["at"]:
                    errands.append(burn(terrain, terrain.squares([at])))
                case "object_escaped":
                    item = objectives.item(self._scene, condition)
                    if item["at"] and not item["carrier"]:
                        square = terrain.square(item["at"])
                        errands.append(go_to("fetch", [square, *terrain.around[square].values()]))
        if errands or self.hunt:
            return errands
        if self._wants("escaped", "object_escaped"):
            return [go_to("exit", terrain.exits)]
        if self._wants("blockade"):
            return [go_to("blockade", zone) for zone in posts.blockading(terrain)]
        return []

    def _send_runners(self) -> None:
        """The nearest fit marine takes each errand. Others join in where more are of use."""
        offers = sorted(
            (self.points_left(marine, errand), number, rank, marine.id)
            for number, errand in enumerate(self.errands)
            for rank, marine in enumerate(self._scene.marines)
            if self._is_fit(marine, errand)
        )
        offers = [offer for offer in offers if offer[0] < FAR]
        taken = set()
        for _, number, _, name in offers:
            if number not in taken and name not in self._runners:
                self._runners[name] = self.errands[number]
                taken.add(number)
        for _, number, _, name in offers:
            if self.errands[number].kind in ("burn", "exit", "blockade"):
                self._runners.setdefault(name, self.errands[number])

    def _is_fit(self, marine: Piece, errand: Order) -> bool:
        if errand.kind in ("burn", "flame_from"):
            return marine.fuel > 0
        if errand.kind == "exit":
            carries = any(item["carrier"] == marine.id for item in self._scene.view["objects"])
            return (carries or self._wants("escaped")) and self._may_leave(marine)
        return True

    def _may_leave(self, marine: Piece) -> bool:
        ending = objectives.Deed(marine, leaves=True).ending(self._scene)
        if ending is None or ending["winner"] == MARINES:
            return True
        return ending["winner"] is None and all(each in ending["when"] for each in self.wanted)

    def _nearest_runner(self, marine: Piece) -> Piece | None:
        runners = [self._scene.pieces[name] for name in self._runners]
        if marine in runners:
            return marine
        return min(
            runners,
            key=lambda runner: self._terrain.steps_from(runner.square)[marine.square],
            default=None,
        )

    def _escort(self, marine: Piece) -> Order:
        """Follow the runner from behind. In front, clear his way and then step out of it."""
        runner = self._nearest_runner(marine) or marine
        errand = self._runners[runner.id]
        steps = self._terrain.steps_to(errand.goal)
        is_leading = marine.square in self._routes
        is_behind = all(
            steps[marine.square] > steps[self._scene.pieces[name].square]
            for name, order in self._runners.items()
            if order is errand
        )
        if steps[marine.square] > _LAST_STRETCH if is_leading else is_behind:
            return errand._replace(kind="escort")
        gap = self._terrain.steps_from(runner.square)[marine.square]
        if (
            errand.kind == "exit"
            and is_leading
            and gap <= _CLOSE_BEHIND
            and self._may_leave(marine)
        ):
            return errand
        lay_by = posts.lay_by(self._scene, marine, self._routes, errand.goal)
        return go_to("escort", errand.goal if lay_by is None else [lay_by])

    @caching.lazy
    def _routes(self) -> frozenset[int]:
        return frozenset(
            square
            for name, errand in self._runners.items()
            for square in posts.thoroughfare(
                self._terrain, self._scene.pieces[name].square, errand.goal
            )
        )

    @caching.lazy
    def _guards(self) -> dict[str, Order]:
        """Squared distances make a file of marines shift along, rather than pass one another."""
        marines: list[Piece] = list(self._scene.marines)
        held: list[Pose | None] = list(self.guard_posts)
        held += [None] * (len(marines) - len(held))

        def effort(one: int, post: int) -> int:
            pose = held[post]
            return self._terrain.steps_from(pose.square)[marines[one].square] ** 2 if pose else 0

        for _ in range(2):
            for one, other in itertools.combinations(range(len(marines)), 2):
                if effort(one, other) + effort(other, one) < effort(one, one) + effort(
                    other, other
                ):
                    held[one], held[other] = held[other], held[one]
        return {
            marine.id: Order("guard", frozenset([pose.square]), frozenset([pose]))
            for marine, pose in zip(marines, held, strict=True)
            if pose
        }
