"""A rough guess at what the stealers can do to a marine in their next turn."""

import functools
import math
from typing import NamedTuple

from hulkcore.bots.heuristic.scene import Piece, Scene
from hulkcore.bots.heuristic.terrain import Pose

SURVIVES_A_SHOT = 0.7
_SURVIVES_EACH_SHOT_OF_A_RUN = (0.7, 0.44, 0.25, 0.11)
_SURVIVES_A_FIRE = 1 / 6
_MODELS_IN_A_BLIP = 2
_GETS_PAST_A_BROTHER = 0.4
_POINTS_TO_KILL_A_BROTHER = 1
_SURVIVES_A_BROTHERS_SHOT = 0.8
_LOSES_FACING, _LOSES_FLANKED = 0.75, 0.95
_LOSES_WITH_A_GOOD_BLADE = 0.5
_SURVIVES_THE_GUARD = 0.8
_NEXT_THREAT_WEIGHT = 0.25
_MOST_THREATS = 4
_GOOD_BLADE = 3
_CACHED_RUNS = 256


class Threat(NamedTuple):
    enemy: Piece
    path: list[int]
    """The squares on which it would act, the one beside the marine first."""
    origin: int
    """The square from which it would strike."""
    is_screened: bool
    """Whether it must kill a brother first."""
    arrives: float
    """Its chance of getting past his brothers."""


def is_duellist(marine: Piece) -> bool:
    """Whether his weapons make him a match for what attacks him from the front."""
    return not marine.is_laden and prowess(marine) >= _GOOD_BLADE


def prowess(fighter: Piece) -> int:
    """Its blade's dice and bonus together."""
    return fighter.blade.dice + fighter.blade.bonus if fighter.blade else 0


@functools.lru_cache(_CACHED_RUNS)
def survives(shots: int, fired: int = 0) -> float:
    """So many more shots, in a run of sustained fire that has `fired` already."""
    misses = _SURVIVES_EACH_SHOT_OF_A_RUN
    return math.prod(misses[min(fired + shot, len(misses) - 1)] for shot in range(shots))


class Danger:
    def __init__(self, scene: Scene, marine: Piece) -> None:
        self._scene, self._marine = scene, marine
        self._threats: dict[int, list[Threat]] = {}
        self._enemies: dict[int, list[Piece]] = {}
        for enemy in scene.stealers:
            if not enemy.lurking:
                self._enemies.setdefault(enemy.square, []).append(enemy)
        self._reach = max((enemy.unit.ap for enemy in scene.stealers), default=0)
        self._terrain = terrain = scene.stealers_terrain
        self._nearest = terrain.steps_to(frozenset(self._enemies))
        brothers = [each for each in scene.garrison if each is not marine]
        self._brothers = {each.square for each in brothers}
        self._watchers = [each for each in brothers if each.overwatch]
        self._walls = (scene.flames | scene.barriers | terrain.barred).difference(scene.occupants)
        self._walls |= terrain.land.obstacles

    def is_near(self, square: int) -> bool:
        """Whether an enemy could get to the square, if nothing stood in its way."""
        return self._nearest[square] <= self._reach + 1

    def threats(self, square: int) -> list[Threat]:
        """The enemies that could strike at the square, nearest first."""
        if square not in self._threats:
            self._threats[square] = self._search(square) if self.is_near(square) else []
        return self._threats[square]

    def risk_now(self, fire: frozenset[int] = frozenset()) -> float:
        """If he stays as he is."""
        return self.risk(self._marine.pose, self._marine.stance, fire=fire)

    def risk(
        self,
        pose: Pose,
        stance: str | None,
        target: Piece | None = None,
        target_lives: float = 1.0,
        fire: frozenset[int] = frozenset(),
    ) -> float:
        """Roughly his chance of dying there, after shooting at the target or lighting the fire."""
        if not (threats := self.threats(pose.square)):
            return 0.0
        chances = []
        for threat in threats:
            chance = self._chance(threat, pose, stance)
            if threat.enemy is target:
                chance *= target_lives
            if fire and not threat.enemy.unit.fire_proof:
                is_caught = threat.enemy.square in fire
                chance *= _SURVIVES_A_FIRE if is_caught else fire.isdisjoint(threat.path)
            chances += [chance] * (_MODELS_IN_A_BLIP if threat.enemy.is_blip else 1)
        chances.sort(reverse=True)
        return sum(chance * _NEXT_THREAT_WEIGHT**rank for rank, chance in enumerate(chances))

    def _chance(self, threat: Threat, pose: Pose, stance: str | None) -> float:
        chance = _LOSES_FLANKED
        if threat.origin == self._scene.terrain.ahead(pose):
            chance = _LOSES_WITH_A_GOOD_BLADE if is_duellist(self._marine) else _LOSES_FACING
        if stance == "guard":
            chance *= _SURVIVES_THE_GUARD
        if stance == "overwatch":
            chance *= SURVIVES_A_SHOT ** self._shots_on_the_way(pose, threat)
        return chance * threat.arrives

    def _threat(self, enemy: Piece, path: list[int], origin: int, is_screened: bool) -> Threat:
        scene = self._scene
        shots = sum(
            scene.covers(watcher, watcher.pose, square, scene.floor_without_stealers)
            for watcher in self._watchers
            for square in path
        )
        arrives = _SURVIVES_A_BROTHERS_SHOT**shots * (_GETS_PAST_A_BROTHER if is_screened else 1)
        return Threat(enemy, path, origin, is_screened, arrives)

    def _shots_on_the_way(self, pose: Pose, threat: Threat) -> int:
        scene, path = self._scene, threat.path
        floor = scene.floor_without_stealers
        if threat.is_screened:
            # He sees only what is left of its way once the brother has fallen.
            path = path[: next(n for n, at in enumerate(path) if at in self._brothers) + 1]
        return sum(scene.covers(self._marine, pose, square, floor) for square in path)

    def _search(self, goal: int) -> list[Threat]:
        """Along the open ways first, and then through one brother."""
        scene, threats = self._scene, []
        open_ways: list[tuple[int, list[int], int]] = [(goal, [], 0)]
        screened_ways: list[tuple[int, list[int], int]] = []
        seen = {goal, *self._walls}
        for found in (open_ways, screened_ways):
            is_screened = found is screened_ways
            for square, path, cost in found:
                for enemy in self._enemies.get(square, ()):
                    own_path = path[:-1] if enemy.on_board else path
                    if cost + (not enemy.on_board) <= enemy.unit.ap + enemy.is_blip:
                        origin = path[0] if path else square
                        threats.append(self._threat(enemy, own_path, origin, is_screened))
                if len(threats) >= _MOST_THREATS:
                    return threats[:_MOST_THREATS]
                if cost + self._nearest[square] > self._reach + 1:
                    continue
                for direction, beside in self._terrain.ways_in[square].items():
                    if beside in seen or (not path and direction % 2):
                        continue  # no blow is struck aslant
                    seen.add(beside)
                    way, onward = [*path, beside], cost + 1 + (beside in scene.closed)
                    if beside not in self._brothers:
                        found.append((beside, way, onward))
                    elif not is_screened:
                        screened_ways.append((beside, way, onward + _POINTS_TO_KILL_A_BROTHER))
        return threats
