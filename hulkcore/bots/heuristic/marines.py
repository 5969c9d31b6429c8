"""The marines' action phase: who acts next, and on what."""

from hulkcore.bots.heuristic import danger, flamer, manoeuvres
from hulkcore.bots.heuristic.manoeuvres import LIFE, VITAL_LIFE, Plan
from hulkcore.bots.heuristic.orders import Order, Orders
from hulkcore.bots.heuristic.scene import Piece, Scene
from hulkcore.game.types import Action

_KEPT_FOR_REACTIONS = 2


def act(scene: Scene) -> Action | None:
    shooter = scene.view["free_shot"]
    if shooter and (action := scene.nearest_shot(scene.pieces[shooter])):
        return action
    orders = Orders(scene)
    for marine in scene.marines:
        if action := flamer.for_the_objective(scene, orders, marine):
            return action
    line = sorted(
        (marine for marine in scene.marines if marine.ap),
        key=lambda marine: (marine.id != scene.view["active"], orders.place_in_line(marine)),
    )
    for marine in line:
        if plan := _plan(scene, orders, marine, marine.ap):
            return plan.action
    return _spend_command_points(scene, orders)


def _spend_command_points(scene: Scene, orders: Orders) -> Action | None:
    """Once every marine has had his turn, on whoever gains most by them."""
    spare = scene.command_points
    if spare <= 0:
        return None
    if any(danger.Danger(scene, marine).threats(marine.square) for marine in scene.marines):
        spare = max(spare - _KEPT_FOR_REACTIONS, 0)
    plans = (_plan(scene, orders, marine, marine.ap + spare) for marine in scene.marines)
    best = max(filter(None, plans), key=lambda plan: plan.gain, default=None)
    return best.action if best else None


def _plan(scene: Scene, orders: Orders, marine: Piece, budget: int) -> Plan | None:
    order = orders.of(marine)
    if marine.pose in order.poses and (deed := _carry_out(scene, marine, order)):
        return Plan(VITAL_LIFE, deed)
    if not budget:
        return None
    urgent = (
        scene.choices(marine).get(("clear_jam", None))
        or flamer.at_the_enemy(scene, orders, marine)
        or _assault(scene, marine)
    )
    return Plan(LIFE, urgent) if urgent else manoeuvres.best(scene, marine, order, budget)


def _carry_out(scene: Scene, marine: Piece, order: Order) -> Action | None:
    """What he was sent to do, now that he is in place. It may use any command points."""
    choices = scene.choices(marine)
    match order.kind:
        case "exit":
            return choices.get(("exit", None))
        case "breach":
            return choices.get(("assault", None))
        case "burn" | "hunt" | "guard":
            return choices.get(("open_door", scene.terrain.ahead(marine.pose)))
        case "fetch":
            loose = [item["id"] for item in scene.view["objects"] if not item["carrier"]]
            takes = (a for a in scene.legal if a["type"] == "take" and a["piece"] == marine.id)
            return next((action for action in takes if action["object"] in loose), None)
    return None


def _assault(scene: Scene, marine: Piece) -> Action | None:
    """Only for a marine who cannot shoot, and only with the odds on his side."""
    choices, ahead = scene.choices(marine), scene.terrain.ahead(marine.pose)
    action = choices.get(("assault", ahead))
    if not action or ahead not in scene.occupants or ("shoot", ahead) in choices:
        return None
    odds = scene.preview(action)
    return action if odds["kill"] > odds["killed"] else None
