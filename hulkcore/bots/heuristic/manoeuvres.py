"""Where a marine should end his activation, and whether to shoot or go on overwatch there."""

from collections.abc import Iterator
from typing import NamedTuple

from hulkcore.bots.heuristic import danger, objectives, walks
from hulkcore.bots.heuristic.orders import Order, Orders
from hulkcore.bots.heuristic.scene import Choice, Piece, Scene
from hulkcore.bots.heuristic.terrain import Pose
from hulkcore.game.types import Action

# Worth is counted in action points of progress.
LIFE = 16.0
VITAL_LIFE = 2 * LIFE
_KILL = 2.5
_ARRIVAL = 4.0
_READINESS = {None: 0.0, "guard": 0.1, "overwatch": 0.2}
_COST_OF_A_POINT = 0.01
_ERRAND_PACE = 1.2
_PACES = {"escort": 1.0, "hunt": 1.0, "wait": 1.0, "guard": 4.0}
_TURNS_OF_PATIENCE = 25
_UNHURRIED_TURNS = 12
_LEAST_CARE = 0.1
_DELAYS = 2
"""A walk takes this many times as long as it would on an empty board."""


class Plan(NamedTuple):
    gain: float
    """Over doing nothing."""
    action: Action
    """The first of it. The rest is planned afresh."""


def best(scene: Scene, orders: Orders, marine: Piece, budget: int) -> Plan | None:
    """Nobody steps under a brother's overwatch. This seat's brothers end theirs if he must go."""
    order, watchers = orders.of(marine), _friendly_fire(scene, marine)
    has_way = marine.square in orders.routes or order.kind in ("hunt", "guard")

    def shuns(square: int) -> bool:
        return any(not (has_way and scene.is_ours(each)) for each in watchers.get(square, ()))

    judge, walker = (
        _Judge(scene, marine, order, orders.points_to_go),
        walks.Walker(scene, marine, shuns),
    )
    stance = "overwatch" if marine.overwatch else "guard" if marine.on_guard else None
    idle = most = judge.worth(marine.pose, stance, None, 0)
    action = None
    for walk in walker.walks(budget):
        for worth, first in judge.endings(walk, budget - walk.cost):
            if worth > most and first in walker.choices:
                most, action = worth, walker.choices[first]
    if action and "to" in action and (aiming := watchers.get(scene.terrain.square(action["to"]))):
        action = scene.choices(aiming[0]).get(("cancel_overwatch", None))
    return Plan(most - idle, action) if action else None


def _friendly_fire(scene: Scene, mover: Piece) -> dict[int, list[Piece]]:
    """Who would fire at him on each square."""
    watchers: dict[int, list[Piece]] = {}
    if not scene.terrain.rules["overwatch_hits_friends"]:
        return watchers
    aiming = [each for each in scene.marines if each.overwatch and each is not mover]
    floor = scene.floor_with(scene.occupants.keys() - {mover.square})
    for watcher in aiming:
        for square in scene.terrain.in_line(watcher.square):
            if scene.covers(watcher, watcher.pose, square, floor):
                watchers.setdefault(square, []).append(watcher)
    return watchers


def _would_charge(marine: Piece, enemy: Piece) -> bool:
    is_a_match = danger.is_duellist(marine) and danger.prowess(marine) >= danger.prowess(enemy)
    return is_a_match and not enemy.is_blip and not enemy.unit.explodes


def _care(scene: Scene, points_to_go: int, marine: Piece) -> float:
    """Caution wears off as time passes, or an enemy who only lurks would stop the advance."""
    patience = 1 - scene.view["turn"] / _TURNS_OF_PATIENCE
    spare_turns = objectives.turns_left(scene) - _DELAYS * points_to_go / max(marine.unit.ap, 1)
    return max(min(patience, spare_turns / _UNHURRIED_TURNS), _LEAST_CARE)


class _Judge:
    def __init__(self, scene: Scene, marine: Piece, order: Order, points_to_go: int) -> None:
        self._scene, self._marine, self._order = scene, marine, order
        self._danger = danger.Danger(scene, marine)
        self._points = walks.points_to(scene.terrain, marine.unit_name, order.poses)
        self._pace = _PACES.get(order.kind, _ERRAND_PACE)
        self._life = VITAL_LIFE if objectives.is_vital(scene, marine) else LIFE
        if order.kind not in ("guard", "wait"):
            self._life *= _care(scene, points_to_go, marine)
        steps = scene.terrain.steps_from(marine.square)
        models = [piece for piece in scene.stealers if piece.on_board and not piece.is_blip]
        self._prey = sorted(filter(marine.can_hurt, models), key=lambda piece: steps[piece.square])
        self._stances: dict[str | None, int] = {None: 0}
        if marine.can_shoot and "overwatch" in marine.gun_costs:
            self._stances["overwatch"] = marine.gun_costs["overwatch"]
        if "guard" in marine.unit.costs and not marine.is_laden:
            self._stances["guard"] = marine.unit.costs["guard"]

    def worth(self, pose: Pose, stance: str | None, target: Piece | None, shots: int) -> float:
        return (
            _KILL * (1 - danger.survives(shots))
            + _READINESS[stance]
            - self._pace * self._points[pose.square][pose.facing]
            - self._life * self._danger.risk(pose, stance, target, shots)
        )

    def endings(self, walk: walks.Walk, points: int) -> Iterator[tuple[float, Choice]]:
        """The worth and first action of each way to spend the points left after the walk."""
        target = self._target(walk.pose)
        for stance, kept in self._stances.items():
            if kept > points:
                continue
            paid_shots = points - kept if target else 0
            shots = paid_shots + self._has_free_shot(walk) if target else 0
            worth = self.worth(walk.pose, stance, target, shots)
            worth += self._arrival(walk) if walk.first else 0.0
            worth -= _COST_OF_A_POINT * (walk.cost + paid_shots + kept)
            if walk.first:
                yield worth, walk.first
            elif target and paid_shots:
                yield worth, ("shoot", target.square)
            elif stance:
                yield worth, (stance, None)

    def _arrival(self, walk: walks.Walk) -> float:
        """An entry area is no threat to one who gets there with the points to seal it."""
        scene, marine, order = self._scene, self._marine, self._order
        if order.kind != "seal" or walk.pose not in order.poses or marine.pose in order.poses:
            return 0.0
        deed = "close_door" if objectives.has_gate(scene, min(order.goal)) else "seal"
        left = marine.ap + scene.command_points(marine) - walk.cost
        return VITAL_LIFE if left >= marine.unit.costs[deed] else _ARRIVAL

    def _has_free_shot(self, walk: walks.Walk) -> bool:
        gun = self._marine.gun
        if gun is None or not walk.first:
            return False
        return gun.fires_on_the_move if walk.stepped else gun.fires_on_the_turn

    def _target(self, pose: Pose) -> Piece | None:
        scene, marine = self._scene, self._marine
        if not marine.can_shoot:
            enemy = scene.enemy_at(scene.terrain.ahead(pose))
            return enemy if enemy and _would_charge(marine, enemy) else None
        covered = (p for p in self._prey if scene.covers(marine, pose, p.square, scene.floor))
        return next(covered, None)
