"""A scene on a board with terrain. A bare board is spared all of this."""

from collections.abc import Iterable

from hulkcore import caching
from hulkcore.bots.heuristic import land
from hulkcore.bots.heuristic.land import NIMBLE, Feature, Gait
from hulkcore.bots.heuristic.scene import MARINES, Piece, Scene
from hulkcore.bots.heuristic.terrain import Pose, Terrain
from hulkcore.kernels import arcs, sight
from hulkcore.kernels.layout import OBSTACLE, Facing, Floor, Square


class RoughScene(Scene):
    def _survey(self, terrain: Terrain, barred: frozenset[int]) -> Terrain:
        self.features = [
            Feature(each["kind"], each["state"], terrain.squares(each["squares"]))
            for each in self.view["terrain"]
        ]
        self._bare, self._barred = terrain, barred
        self._land = land.read(self.features, terrain.below)
        return self._for_gait(Gait() if self.side == MARINES else NIMBLE)

    def _for_gait(self, gait: Gait) -> Terrain:
        return self._bare.variant(self._barred, self._land, gait)

    def terrain_of(self, piece: Piece) -> Terrain:
        return self._for_gait(Gait.of(piece.unit))

    @property
    def stealers_terrain(self) -> Terrain:
        return self._for_gait(NIMBLE)

    @caching.lazy
    def jaws(self) -> frozenset[int]:
        lifts = self.terrain.lift_doors.items()
        working = {each.squares for each in self.features if each.state == "intact"}
        broken = self.terrain.squares(
            door["at"] for door in self.view["doors"] if door["state"] == "destroyed"
        )
        return frozenset(door for car, door in lifts if car in working) - broken

    @caching.lazy
    def exits(self) -> frozenset[int]:
        wrecks = (f.squares for f in self.features if (f.kind, f.state) == ("lift", "destroyed"))
        return self.terrain.exits.difference(*wrecks) | self._land.chutes

    def sees(self, viewer: Piece, pose: Pose, square: int, floor: Floor) -> bool:
        if viewer.is_prone and pose == viewer.pose:
            return False
        if self.terrain.levels[pose.square] == self.terrain.levels[square]:
            return super().sees(viewer, pose, square, floor)
        origin, facing, board = Square(pose.square), Facing(pose.facing), self.terrain.board
        return any(
            sight.sees_through(
                board, floor, origin, facing, Square(square), Square(hole), Square(viewer.square)
            )
            for hole in self.terrain.holes_near(pose.square)
        )

    def covers(self, viewer: Piece, pose: Pose, square: int, floor: Floor) -> bool:
        origin, facing = Square(pose.square), Facing(pose.facing)
        in_arc = arcs.in_arc_across(self.terrain.board, origin, facing, Square(square))
        return in_arc and self.sees(viewer, pose, square, floor)

    def floor_with(self, occupied: Iterable[int]) -> Floor:
        floor = super().floor_with(occupied)
        for square in self._land.obstacles | self._land.molten | self._land.shafts:
            floor.cells[square] |= OBSTACLE
        return floor
