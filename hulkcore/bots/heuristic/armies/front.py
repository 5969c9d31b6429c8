"""The battle as either side sees it: where the enemy is, and where his guns point."""

from hulkcore import caching
from hulkcore.bots.heuristic import objectives
from hulkcore.bots.heuristic.scene import MARINES, Piece, Scene
from hulkcore.bots.heuristic.terrain import Terrain, remembered
from hulkcore.kernels.layout import Floor

_DETOUR_FOR_A_VITAL_MARINE = 6
_DETOUR_ROUND_A_FRIEND = 1

_Pairs = tuple[tuple[int, int], ...]


class Front:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        in_play = [piece for piece in scene.pieces.values() if piece.in_play]
        self.enemies = [piece for piece in in_play if piece.side != scene.side]
        self.friends = [piece for piece in in_play if piece.side == scene.side]
        self.ours = list(filter(scene.is_ours, self.friends))
        self.targets = {e.square: e for e in self.enemies if e.on_board and not e.is_blip}
        """The enemy's models, by square."""
        self._in_line: dict[int, list[Piece]] = {}

    @caching.lazy
    def steps(self) -> list[int]:
        """To the nearest enemy."""
        return self.scene.terrain.steps_to(frozenset(square for square, _ in self._goals))

    def costs(self, piece: Piece) -> list[int]:
        """Roughly how far each square is from its prey. Friends who have moved are in the way."""
        settled = (f.square for f in self.friends if f.acted and f.on_board and f is not piece)
        return _costs(self.scene.terrain_of(piece), self._goals, frozenset(settled))

    def nearest(self, piece: Piece) -> Piece | None:
        steps = self.scene.terrain.steps_from(piece.square)
        return min(self.targets.values(), key=lambda enemy: steps[enemy.square], default=None)

    def distance(self, one: int, other: int) -> int:
        """As a gun's range is counted."""
        here, there = self.scene.terrain.points[one], self.scene.terrain.points[other]
        return max(abs(here[0] - there[0]), abs(here[1] - there[1]))

    def in_line(self, square: int) -> list[Piece]:
        """The enemy's models that no wall hides from it."""
        if square not in self._in_line:
            seen = map(self.targets.get, self.scene.terrain.in_line(square))
            self._in_line[square] = list(filter(None, seen))
        return self._in_line[square]

    @caching.lazy
    def floor(self) -> Floor:
        """All that blocks sight. One who kneels is taken to hide nothing."""
        standing = (at for at, each in self.scene.occupants.items() if "kneeling" not in each.shown)
        return self.scene.floor_with(standing)

    @caching.lazy
    def watchers(self) -> list[Piece]:
        return [each for each in self.targets.values() if each.overwatch and not each.jammed]

    @caching.lazy
    def shots(self) -> dict[int, int]:
        """How many enemies on overwatch cover each square."""
        scene, shots = self.scene, dict[int, int]()
        floor = scene.floor_with(self.targets)
        for watcher in self.watchers:
            for square in scene.terrain.in_line(watcher.square):
                if scene.covers(watcher, watcher.pose, square, floor):
                    shots[square] = shots.get(square, 0) + 1
        return shots

    def is_exposed(self, square: int) -> bool:
        """Whether an enemy with a gun need only turn, or open a door, to fire at it."""
        return any(enemy.gun for enemy in self.in_line(square))

    @caching.lazy
    def _goals(self) -> _Pairs:
        scene = self.scene
        goals = {enemy.square: 0 for enemy in self.enemies}
        if scene.side != MARINES:
            vital = {each.square for each in scene.marines if objectives.is_vital(scene, each)}
            detour = _DETOUR_FOR_A_VITAL_MARINE * bool(vital)
            goals = {square: detour * (square not in vital) for square in goals}
        return tuple(sorted((goals or dict.fromkeys(self._where_they_will_come(), 0)).items()))

    def _where_they_will_come(self) -> list[int]:
        scene, terrain = self.scene, self.scene.terrain
        areas = [
            terrain.areas[squad["area"]]
            for squad in terrain.mission["squads"]
            if "area" in squad and squad.get("side", MARINES) != scene.side
        ]
        entries = [entry.square for entry in scene.entries.values() if scene.side == MARINES]
        return [square for area in areas for square in area] + entries


@remembered
def _costs(terrain: Terrain, goals: _Pairs, crowded: frozenset[int]) -> list[int]:
    return terrain.costs_to(dict(goals), dict.fromkeys(crowded, _DETOUR_ROUND_A_FRIEND))
