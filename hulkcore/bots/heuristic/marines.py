"""The marines' action phase: each in turn weighs ground gained against the risk taken."""

from typing import NamedTuple

from hulkcore.bots.heuristic import danger, flamer, objectives, walks
from hulkcore.bots.heuristic.objectives import Deed
from hulkcore.bots.heuristic.orders import Orders
from hulkcore.bots.heuristic.scene import MARINES, Piece, Scene
from hulkcore.bots.heuristic.terrain import Pose
from hulkcore.bots.heuristic.walks import Walk
from hulkcore.game.types import Action

# Worth is counted in action points of progress.
_LIFE = 9.0
_VITAL_LIFE = 2 * _LIFE
_KILL = 2.5
_ERRAND_PACE = 1.2
_WATCHFULNESS = 0.2
_COST_OF_A_POINT = 0.01
_KEPT_FOR_REACTIONS = 2
_UNHURRIED_TURNS = 50
_LEAST_CARE = 0.1


class Plan(NamedTuple):
    gain: float
    action: Action


def act(scene: Scene) -> Action | None:
    orders = Orders(scene)
    if action := _free_shot(scene):
        return action
    for marine in scene.marines:
        if action := flamer.for_the_objective(scene, orders, marine):
            return action
    line = sorted(
        (marine for marine in scene.marines if marine.ap),
        key=lambda marine: (marine.id != scene.view["active"], orders.place_in_line(marine)),
    )
    for marine in line:
        if plan := _Planner(scene, orders, marine, marine.ap).best():
            return plan.action
    return _spend_command_points(scene, orders)


def nearest_target(scene: Scene, marine: Piece) -> Action | None:
    """His legal shot at the nearest genestealer."""
    steps = scene.terrain.steps_from(marine.square)
    shots = [
        (steps[square], square, action)
        for (kind, square), action in scene.choices(marine).items()
        if kind == "shoot" and square is not None and square in scene.occupants
    ]
    return min(shots)[-1] if shots else None


def _free_shot(scene: Scene) -> Action | None:
    shooter = scene.view["free_shot"]
    return nearest_target(scene, scene.pieces[shooter]) if shooter else None


def _spend_command_points(scene: Scene, orders: Orders) -> Action | None:
    spare = scene.command_points
    if spare and any(danger.Danger(scene, m).threats(m.square) for m in scene.marines):
        spare -= _KEPT_FOR_REACTIONS
    if scene.command_points <= 0:
        return None
    plans = [
        _Planner(scene, orders, marine, marine.ap + max(spare, 0)).best()
        for marine in scene.marines
    ]
    best = max(filter(None, plans), key=lambda plan: plan.gain, default=None)
    return best.action if best else None


class _Planner:
    """The best use of one marine's budget of points."""

    def __init__(self, scene: Scene, orders: Orders, marine: Piece, budget: int) -> None:
        self._scene, self._orders, self._marine, self._budget = scene, orders, marine, budget
        self._order = orders.of(marine)
        self._choices = scene.choices(marine)

    def best(self) -> Plan | None:
        if errand := self._errand():
            return Plan(_VITAL_LIFE, errand)
        if not self._budget:
            return None
        if action := self._choices.get(("clear_jam", None)) or self._flame() or self._assault():
            return Plan(_LIFE, action)
        return self._manoeuvre()

    def _errand(self) -> Action | None:
        """The deed that he was sent to do, once he is in place. It may use any command points."""
        marine, order = self._marine, self._order
        if marine.pose not in order.poses:
            return None
        match order.kind:
            case "exit":
                ending = Deed(marine, leaves=True).ending(self._scene)
                if ending is None or ending["winner"] in (MARINES, None):
                    return self._choices.get(("exit", None))
            case "fetch":
                loose = [item["id"] for item in self._scene.view["objects"] if not item["carrier"]]
                for action in self._scene.legal:
                    is_his = action["type"] == "take" and action["piece"] == marine.id
                    if is_his and action["object"] in loose:
                        return action
            case "breach":
                return self._choices.get(("assault", None))
            case "burn" | "hunt":
                return self._choices.get(("open_door", self._scene.terrain.ahead(marine.pose)))
        return None

    def _flame(self) -> Action | None:
        if not self._marine.fuel:
            return None
        return flamer.at_the_enemy(self._scene, self._orders, self._marine)

    def _assault(self) -> Action | None:
        """Only for a marine who cannot shoot, and only if the enemy cannot hit back."""
        ahead = self._scene.terrain.ahead(self._marine.pose)
        action = self._choices.get(("assault", ahead))
        if not action or ahead not in self._scene.occupants or ("shoot", ahead) in self._choices:
            return None
        return action if self._scene.preview(action)["killed"] == 0 else None

    def _manoeuvre(self) -> Plan | None:
        scene, marine, order = self._scene, self._marine, self._order
        self._danger = danger.Danger(scene, marine)
        self._points = walks.points_to(scene.terrain, marine.unit_name, order.poses)
        self._life = _VITAL_LIFE if objectives.is_vital(scene, marine) else _LIFE
        if order.kind != "guard":
            self._life *= max(min(objectives.turns_left(scene) / _UNHURRIED_TURNS, 1), _LEAST_CARE)
        self._prey = [piece for piece in scene.stealers if piece.on_board and not piece.is_blip]
        if "shoot" in marine.gun_costs:
            steps = scene.terrain.steps_from(marine.square)
            self._prey.sort(key=lambda piece: steps[piece.square])
        else:
            self._prey = []

        options = list(walks.Walker(scene, marine).walks(self._budget))
        idle = most = self._worth(options[0], marine.overwatch, None, 0)
        best = None
        for walk in options:
            target, left = self._target(walk.pose), self._budget - walk.cost
            watch_cost = marine.gun_costs.get("overwatch", left + 1)
            for watching in (False, True) if watch_cost <= left else (False,):
                paid = left - watching * watch_cost if target else 0
                shots = paid + walk.stepped if target else 0
                worth = self._worth(walk, watching, target, shots)
                worth -= _COST_OF_A_POINT * (paid + watching * watch_cost)
                first = walk.first or (
                    ("shoot", target.square) if target and paid else ("overwatch", None)
                )
                if worth > most and first in self._choices and (walk.first or paid or watching):
                    most, best = worth, self._choices[first]
        return Plan(most - idle, best) if best else None

    def _target(self, pose: Pose) -> Piece | None:
        scene, marine = self._scene, self._marine
        covered = (p for p in self._prey if scene.covers(marine, pose, p.square, scene.floor))
        return next(covered, None)

    def _worth(self, walk: Walk, watching: bool, target: Piece | None, shots: int) -> float:
        pace = _ERRAND_PACE if self._order.is_errand else 1.0
        return (
            _KILL * (1 - danger.survives(shots))
            + _WATCHFULNESS * watching
            - pace * self._points[walk.pose.square][walk.pose.facing]
            - self._life * self._danger.risk(walk.pose, watching, target, shots)
            - _COST_OF_A_POINT * walk.cost
        )
