"""What the stealers make of the position: where the prey is, and where the guns point."""

from typing import NamedTuple

from hulkcore import caching
from hulkcore.bots.heuristic import objectives
from hulkcore.bots.heuristic.scene import Piece, Scene
from hulkcore.bots.heuristic.terrain import Terrain, remembered

_DETOUR_FOR_A_VITAL_MARINE = 6
_DETOUR_FOR_A_WALL = 30
_DETOUR_ROUND_A_WATCHED_SQUARE = 1
_DETOUR_ROUND_A_MARINE = 3
_PACK = 4
_PACK_RANGE = 5
_LAST_TURNS = 6
_CACHED_WATCHES = 4

_Pairs = tuple[tuple[int, int], ...]


class _Watch(NamedTuple):
    seen: set[int]
    exposed: set[int]
    """The squares that a marine could fire at in his next turn."""
    shots: dict[int, int]
    """How many marines on overwatch cover each square."""


class Hive:
    def __init__(self, scene: Scene, terrain: Terrain | None = None) -> None:
        self._scene = scene
        self.terrain = terrain = terrain or scene.stealers_terrain
        self.vital = [marine for marine in scene.marines if objectives.is_vital(scene, marine)]
        walls = (terrain.walls[name] for name in objectives.walls_at_stake(scene))
        self.walls = frozenset(pose for wall in walls for pose in wall)
        self.seen, self.exposed, self.shots = _watch(scene)
        self.costs = _costs(terrain, self._goals(), self._tolls())
        """Roughly how far each square is from the best prey."""
        self.steps = terrain.steps_to(
            frozenset(marine.square for marine in scene.marines) | {p.square for p in self.walls}
        )
        """The steps to the nearest prey of any kind."""

    def is_bold(self, piece: Piece) -> bool:
        """Whether the time for lurking is over: the pack has gathered, or waiting gains nothing."""
        scene = self._scene
        if objectives.must_be_kept(scene, piece):
            return False
        if not scene.terrain.mission["blips"]["per_turn"] or not piece.on_board:
            return True
        steps = scene.terrain.steps_from(piece.square)
        pack = sum(other.count for other in scene.stealers if steps[other.square] <= _PACK_RANGE)
        return pack >= _PACK or objectives.turns_left(scene) <= _LAST_TURNS

    def _goals(self) -> _Pairs:
        scene = self._scene
        late = _DETOUR_FOR_A_WALL if self.walls else 0
        goals = {marine.square: late + _DETOUR_FOR_A_VITAL_MARINE for marine in scene.marines}
        goals |= {marine.square: 0 for marine in self.vital}
        goals |= {pose.square: 0 for pose in self.walls}
        return tuple(sorted(goals.items() or _starting_squares(scene.terrain)))

    def _tolls(self) -> _Pairs:
        tolls = {square: _DETOUR_ROUND_A_WATCHED_SQUARE * n for square, n in self.shots.items()}
        tolls |= {marine.square: _DETOUR_ROUND_A_MARINE for marine in self._scene.garrison}
        return tuple(sorted(tolls.items()))


def _watch(scene: Scene) -> _Watch:
    """The latest are kept, since they seldom change in the stealers' turn."""
    guns = tuple((m.pose, _can_fire(m), m.overwatch * m.unit.barrels) for m in scene.garrison)
    prone = tuple(m.square for m in scene.garrison if m.is_prone)
    return _watches(scene.terrain).get(
        (guns, scene.closed, scene.flames, scene.veiled, prone), lambda: _look(scene)
    )


@caching.once_for_each
def _watches(terrain: Terrain) -> caching.Recent[_Watch]:
    return caching.Recent(_CACHED_WATCHES, _CACHED_WATCHES, lambda watch: 1)


def _look(scene: Scene) -> _Watch:
    watch, floor = _Watch(set(), set(), {}), scene.floor_without_stealers
    for marine in scene.garrison:
        for square in scene.terrain.in_line(marine.square):
            if scene.sees(marine, marine.pose, square, floor):
                watch.seen.add(square)
                if _can_fire(marine) and scene.covers(marine, marine.pose, square, floor):
                    watch.exposed.add(square)
                    if marine.overwatch:
                        watch.shots[square] = watch.shots.get(square, 0) + marine.unit.barrels
    return watch


def _can_fire(marine: Piece) -> bool:
    return bool(marine.fuel or marine.can_shoot or marine.unit.machine)


@remembered
def _costs(terrain: Terrain, goals: _Pairs, tolls: _Pairs) -> list[int]:
    return terrain.costs_to(dict(goals), dict(tolls))


def _starting_squares(terrain: Terrain) -> list[tuple[int, int]]:
    """Before the marines deploy, the prey is wherever they will."""
    areas = [
        squad["area"]
        for squad in terrain.mission["squads"]
        if "area" in squad and "side" not in squad
    ]
    return [(square, 0) for area in areas for square in terrain.areas[area]]
