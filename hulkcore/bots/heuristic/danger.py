"""A rough guess at what the stealers can do to a marine in their next turn."""

from typing import NamedTuple

from hulkcore.bots.heuristic.scene import MARINES, Piece, Scene
from hulkcore.bots.heuristic.terrain import Pose

SURVIVES_A_SHOT = 0.7
_SURVIVES_SUSTAINED_FIRE = (1.0, 0.7, 0.3, 0.1, 0.02)
_LOSES_FACING, _LOSES_FLANKED = 0.75, 0.95
_LOSES_WITH_A_GOOD_BLADE = 0.5
_SURVIVES_THE_GUARD = 0.8
_NEXT_THREAT_WEIGHT = 0.5
_MOST_THREATS = 4
_GOOD_BLADE = 3


class Threat(NamedTuple):
    enemy: Piece
    path: list[int]
    """The squares on which it would act, the one beside the marine first."""
    origin: int
    """The square from which it would strike."""


def is_duellist(marine: Piece) -> bool:
    """Whether his weapons make him a match for what attacks him from the front."""
    return not marine.is_laden and prowess(marine) >= _GOOD_BLADE


def prowess(fighter: Piece) -> int:
    """Its blade's dice and bonus together."""
    return fighter.blade.dice + fighter.blade.bonus if fighter.blade else 0


def survives(shots: int) -> float:
    return _SURVIVES_SUSTAINED_FIRE[min(shots, len(_SURVIVES_SUSTAINED_FIRE) - 1)]


class Danger:
    def __init__(self, scene: Scene, marine: Piece) -> None:
        self._scene, self._marine = scene, marine
        self._threats: dict[int, list[Threat]] = {}
        self._enemies: dict[int, list[Piece]] = {}
        for enemy in scene.stealers:
            if not enemy.lurking:
                self._enemies.setdefault(enemy.square, []).append(enemy)
        self._reach = max((enemy.unit.ap for enemy in scene.stealers), default=0)
        self._nearest = scene.terrain.steps_to(frozenset(self._enemies))

    def is_near(self, square: int) -> bool:
        """Whether an enemy could get to the square, if nothing stood in its way."""
        return self._nearest[square] <= self._reach + 1

    def threats(self, square: int) -> list[Threat]:
        """The enemies that could strike at the square, nearest first."""
        if square not in self._threats:
            self._threats[square] = self._search(square) if self.is_near(square) else []
        return self._threats[square]

    def risk(self, pose: Pose, stance: str | None, target: Piece | None, shots: int) -> float:
        """Roughly his chance of dying there, after so many shots at the target."""
        scene, chances = self._scene, []
        head_on = _LOSES_WITH_A_GOOD_BLADE if is_duellist(self._marine) else _LOSES_FACING
        for threat in self.threats(pose.square):
            is_faced = threat.origin == scene.terrain.ahead(pose)
            chance = head_on if is_faced else _LOSES_FLANKED
            if stance == "guard":
                chance *= _SURVIVES_THE_GUARD
            if threat.enemy is target:
                chance *= survives(shots)
            for square in threat.path if stance == "overwatch" else ():
                if scene.covers(self._marine, pose, square, scene.floor_without_stealers):
                    chance *= SURVIVES_A_SHOT
            chances.append(chance)
        chances.sort(reverse=True)
        return sum(chance * _NEXT_THREAT_WEIGHT**rank for rank, chance in enumerate(chances))

    def _search(self, goal: int) -> list[Threat]:
        scene, threats = self._scene, []
        found: list[tuple[int, list[int], int]] = [(goal, [], 0)]
        seen = {goal}
        for square, path, cost in found:
            for enemy in self._enemies.get(square, ()):
                own_path = path[:-1] if enemy.on_board else path
                if cost + (not enemy.on_board) <= enemy.unit.ap + enemy.is_blip:
                    threats.append(Threat(enemy, own_path, path[0] if path else square))
            for beside in scene.terrain.ways[square].values() if cost <= self._reach else ():
                if beside not in seen and not self._shields(beside):
                    seen.add(beside)
                    found.append((beside, [*path, beside], cost + 1 + (beside in scene.closed)))
        return threats[:_MOST_THREATS]

    def _shields(self, square: int) -> bool:
        scene = self._scene
        other = scene.occupants.get(square)
        if other is None:
            return any(
                square in each for each in (scene.flames, scene.barriers, scene.terrain.barred)
            )
        return other.side == MARINES and other is not self._marine
