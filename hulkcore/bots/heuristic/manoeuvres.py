"""Where a marine should end his activation, and whether to shoot or go on overwatch there."""

from collections.abc import Iterator
from typing import NamedTuple

from hulkcore.bots.heuristic import danger, firewalls, objectives, walks
from hulkcore.bots.heuristic.errands import Order
from hulkcore.bots.heuristic.orders import Orders
from hulkcore.bots.heuristic.scene import Choice, Piece, Scene
from hulkcore.bots.heuristic.terrain import Pose
from hulkcore.game.types import Action

# Worth is counted in action points of progress.
LIFE = 16.0
VITAL_LIFE = 2 * LIFE
_KILL = 5.0
_FUEL = 4.0
_SPARE_POINT = 1.5
"""What a brother might have gained by it."""
_ARRIVAL = 4.0
_READINESS = {None: 0.0, "guard": 0.1, "overwatch": 0.2}
_COST_OF_A_POINT = 0.01
_ERRAND_PACE = 1.2
_PACES = {"escort": 1.0, "hunt": 1.0, "wait": 1.0, "guard": 1.2, "deliver": 3.0}
_DEEDS_IN_PLACE = ("seal", "wreck", "deliver")
_POINTS_TO_SET_TO_WORK = 2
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


def best(scene: Scene, orders: Orders, marine: Piece, budget: int, spare: int = 0) -> Plan | None:
    """In danger he may go past the budget by the spare points, at a price.

    Nobody steps under a brother's overwatch. This seat's brothers end theirs if he must go.
    """
    order, watchers = orders.of(marine), _friendly_fire(scene, marine)
    has_way = marine.square in orders.routes or order.kind in ("hunt", "guard")

    traps = _traps(scene, marine, order)

    def shuns(square: int) -> bool:
        return square in traps or any(
            not (has_way and scene.is_ours(each)) for each in watchers.get(square, ())
        )

    judge, walker = _Judge(scene, orders, marine, order, budget), walks.Walker(scene, marine, shuns)
    idle = most = judge.worth(marine.pose, marine.stance)
    action = None
    budget += spare if judge.is_threatened else 0
    for walk in walker.walks(budget):
        for worth, first in judge.endings(walk, budget - walk.cost):
            if worth > most and first in walker.choices:
                most, action = worth, walker.choices[first]
    if action and "to" in action and (aiming := watchers.get(scene.terrain.square(action["to"]))):
        action = scene.choices(aiming[0]).get(("cancel_overwatch", None))
    return Plan(most - idle, action) if action else None


def best_facing(scene: Scene, orders: Orders, marine: Piece, offered: list[Action]) -> Action:
    """Of actions that leave him where he is, and facing as they say."""
    judge = _Judge(scene, orders, marine, orders.of(marine), marine.ap)
    return max(offered, key=lambda a: judge.worth(Pose(marine.square, scene.aim(a) or 0), None))


def _traps(scene: Scene, marine: Piece, order: Order) -> frozenset[int]:
    """The pitfalls that there is a way round, and the chutes unless he is leaving."""
    terrain, land = scene.terrain, scene.terrain.land
    if not scene.features:
        return frozenset()
    way = terrain.downhill(marine.square, terrain.steps_to(order.goal))
    return land.pitfalls.difference(way) | (frozenset() if order.kind == "exit" else land.chutes)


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
    def __init__(
        self, scene: Scene, orders: Orders, marine: Piece, order: Order, own_points: int
    ) -> None:
        self._scene, self._marine, self._order = scene, marine, order
        self._danger = danger.Danger(scene, marine)
        self._points = walks.points_to(scene.terrain, marine.unit_name, order.poses)
        self._pace = _PACES.get(order.kind, _ERRAND_PACE)
        is_posted = order.kind in ("guard", "wait")
        self._care = 1.0 if is_posted else _care(scene, orders.points_to_go, marine)
        self._life = self._life_of(marine)
        self._own_points, self._jaws = own_points, scene.jaws
        self.is_threatened = bool(self._danger.threats(marine.square))
        self._firewalls = None
        if firewalls.can_raise(scene, orders, marine):
            self._firewalls = firewalls.Firewalls(scene, marine, self._danger)
        steps = scene.terrain.steps_from(marine.square)
        models = [piece for piece in scene.stealers if piece.on_board and not piece.is_blip]
        self._prey = sorted(filter(marine.can_hurt, models), key=lambda piece: steps[piece.square])
        self._first_target = self._target(marine.pose)
        self._stances: dict[str | None, int] = {None: 0}
        if marine.can_shoot and "overwatch" in marine.gun_costs:
            self._stances["overwatch"] = marine.gun_costs["overwatch"]
        if "guard" in marine.unit.costs and not marine.is_laden:
            self._stances["guard"] = marine.unit.costs["guard"]

    def worth(
        self,
        pose: Pose,
        stance: str | None,
        target: Piece | None = None,
        target_lives: float = 1.0,
        fire: firewalls.Fire = frozenset(),
    ) -> float:
        return (
            _KILL * (1 - target_lives)
            + _READINESS[stance]
            - self._pace * self._points[pose.square][pose.facing]
            - self._life * self._danger.risk(pose, stance, target, target_lives, fire)
            - VITAL_LIFE * (pose.square in self._jaws)
        )

    def endings(self, walk: walks.Walk, points: int) -> Iterator[tuple[float, Choice]]:
        """The worth and first action of each way to spend the points left after the walk."""
        target, run = self._target(walk.pose), self._marine.sustained
        fired = run["shots"] if run and target and run["target"] == target.id else 0
        free_shots = self._free_shots(walk, target) if target else 0
        arrival = self._arrival(walk) if walk.first else 0.0
        for stance, kept in self._stances.items():
            most = points - kept if target else min(points - kept, 0)
            least = max(min(self._own_points - walk.cost - kept, most), 0)
            for paid_shots in range(least, most + 1):
                lives = danger.survives(paid_shots, 0 if walk.first else fired)
                lives *= danger.SURVIVES_A_SHOT**free_shots
                worth = self.worth(walk.pose, stance, target, lives) + arrival
                worth -= self._price(walk.cost + paid_shots + kept)
                if walk.first:
                    yield worth, walk.first
                elif target and paid_shots:
                    yield worth, ("shoot", target.square)
                elif stance:
                    yield worth, (stance, None)
        if self._firewalls and points >= self._marine.gun_costs["flame"]:
            yield from self._fires(self._firewalls, walk)

    def _fires(
        self, walls: firewalls.Firewalls, walk: walks.Walk
    ) -> Iterator[tuple[float, Choice]]:
        for square, fire in walls.within_reach(walk.pose):
            worth = self.worth(walk.pose, None, fire=fire) - _FUEL
            worth -= self._price(walk.cost + self._marine.gun_costs["flame"])
            worth += _KILL * sum(self._scene.enemy_at(each) is not None for each in fire)
            worth += sum(self._life_of(brother) * less for brother, less in walls.relief(fire))
            yield worth, walk.first or ("flame", square)

    def _price(self, points: int) -> float:
        return _COST_OF_A_POINT * points + _SPARE_POINT * max(points - self._own_points, 0)

    def _life_of(self, marine: Piece) -> float:
        """A canister outlives its carrier."""
        is_vital = not marine.hauls and objectives.is_vital(self._scene, marine)
        return self._care * (VITAL_LIFE if is_vital else LIFE)

    def _arrival(self, walk: walks.Walk) -> float:
        """It is worth a risk to get there with the points for his errand."""
        scene, marine, order = self._scene, self._marine, self._order
        if order.kind not in _DEEDS_IN_PLACE or walk.pose not in order.poses:
            return 0.0
        if marine.pose in order.poses:
            return 0.0
        left = marine.ap + scene.command_points(marine) - walk.cost
        if order.kind != "seal":
            return LIFE if left >= _POINTS_TO_SET_TO_WORK else 0.0
        deed = objectives.sealing_deed(scene, min(order.goal))
        if left >= marine.unit.costs[deed]:
            return VITAL_LIFE
        is_awaited = any(enemy.square in order.goal for enemy in scene.stealers)
        return -LIFE if is_awaited else _ARRIVAL

    def _free_shots(self, walk: walks.Walk, target: Piece) -> int:
        """One with each step, if he has the target in his sights from first to last."""
        marine, gun = self._marine, self._marine.gun
        if gun is None or not walk.first:
            return 0
        if not (walk.stepped and gun.fires_on_the_move):
            return int(not walk.stepped and gun.fires_on_the_turn)
        is_held = walk.pose.facing == marine.pose.facing and target is self._first_target
        return walk.length if is_held else 1

    def _target(self, pose: Pose) -> Piece | None:
        scene, marine = self._scene, self._marine
        if not marine.can_shoot:
            enemy = scene.enemy_at(scene.terrain.ahead(pose))
            return enemy if enemy and _would_charge(marine, enemy) else None
        covered = (p for p in self._prey if scene.covers(marine, pose, p.square, scene.floor))
        return next(covered, None)
