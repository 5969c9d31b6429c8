"""Where a marine should end his activation, and whether to shoot or go on overwatch there."""

from collections.abc import Iterator
from typing import NamedTuple

from hulkcore.bots.heuristic import danger, objectives, walks
from hulkcore.bots.heuristic.orders import Order
from hulkcore.bots.heuristic.scene import Choice, Piece, Scene
from hulkcore.bots.heuristic.terrain import Pose
from hulkcore.game.types import Action

# Worth is counted in action points of progress.
LIFE = 16.0
VITAL_LIFE = 2 * LIFE
_KILL = 2.5
_WATCHFULNESS = 0.2
_COST_OF_A_POINT = 0.01
_ERRAND_PACE = 1.2
_PACES = {"escort": 1.0, "hunt": 1.0, "wait": 1.0, "guard": 4.0}
_TURNS_OF_PATIENCE = 25
_UNHURRIED_TURNS = 12
_LEAST_CARE = 0.1


class Plan(NamedTuple):
    gain: float
    """Over doing nothing."""
    action: Action
    """The first of it. The rest is planned afresh."""


def best(scene: Scene, marine: Piece, order: Order, budget: int) -> Plan | None:
    judge, walker = _Judge(scene, marine, order), walks.Walker(scene, marine)
    idle = most = judge.worth(marine.pose, marine.overwatch, None, 0)
    action = None
    for walk in walker.walks(budget):
        for worth, first in judge.endings(walk, budget - walk.cost):
            if worth > most and first in walker.choices:
                most, action = worth, walker.choices[first]
    return Plan(most - idle, action) if action else None


def _care(scene: Scene) -> float:
    """Caution wears off as time passes, or an enemy who only lurks would stop the advance."""
    patience = 1 - scene.view["turn"] / _TURNS_OF_PATIENCE
    return max(min(patience, objectives.turns_left(scene) / _UNHURRIED_TURNS), _LEAST_CARE)


class _Judge:
    def __init__(self, scene: Scene, marine: Piece, order: Order) -> None:
        self._scene, self._marine = scene, marine
        self._danger = danger.Danger(scene, marine)
        self._points = walks.points_to(scene.terrain, marine.unit_name, order.poses)
        self._pace = _PACES.get(order.kind, _ERRAND_PACE)
        self._life = VITAL_LIFE if objectives.is_vital(scene, marine) else LIFE
        if order.kind not in ("guard", "wait"):
            self._life *= _care(scene)
        steps = scene.terrain.steps_from(marine.square)
        models = [piece for piece in scene.stealers if piece.on_board and not piece.is_blip]
        self._prey = sorted(models, key=lambda piece: steps[piece.square])

    def worth(self, pose: Pose, watching: bool, target: Piece | None, shots: int) -> float:
        return (
            _KILL * (1 - danger.survives(shots))
            + _WATCHFULNESS * watching
            - self._pace * self._points[pose.square][pose.facing]
            - self._life * self._danger.risk(pose, watching, target, shots)
        )

    def endings(self, walk: walks.Walk, points: int) -> Iterator[tuple[float, Choice]]:
        """The worth and first action of each way to spend the points left after the walk."""
        target = self._target(walk.pose)
        watch = self._marine.gun_costs.get("overwatch")
        for kept in (0, watch) if watch and watch <= points else (0,):
            paid_shots = points - kept if target else 0
            shots = paid_shots + walk.stepped if target else 0
            worth = self.worth(walk.pose, kept > 0, target, shots)
            worth -= _COST_OF_A_POINT * (walk.cost + paid_shots + kept)
            if walk.first:
                yield worth, walk.first
            elif target and paid_shots:
                yield worth, ("shoot", target.square)
            elif kept:
                yield worth, ("overwatch", None)

    def _target(self, pose: Pose) -> Piece | None:
        scene, marine = self._scene, self._marine
        if "shoot" not in marine.gun_costs:
            return None
        covered = (p for p in self._prey if scene.covers(marine, pose, p.square, scene.floor))
        return next(covered, None)
