"""The marines' action phase: who acts next, and on what."""

from collections.abc import Iterable

from hulkcore.bots.heuristic import (
    danger,
    engineer,
    flamer,
    manoeuvres,
    objectives,
    psyker,
    teamwork,
    weapons,
    wrecking,
)
from hulkcore.bots.heuristic.errands import Order
from hulkcore.bots.heuristic.manoeuvres import LIFE, VITAL_LIFE, Plan
from hulkcore.bots.heuristic.orders import Orders
from hulkcore.bots.heuristic.scene import Piece, Scene
from hulkcore.game.types import Action

_KEPT_FOR_REACTIONS = 2
_SPENT_IN_AN_ACTIVATION = 3
"""The most command points that a marine in danger plans with, besides his own points."""


def act(scene: Scene) -> Action | None:
    shooter = scene.view["free_shot"]
    if shooter and (action := scene.nearest_shot(scene.pieces[shooter])):
        return action
    orders = Orders(scene)
    if shooter and (action := _shoot_a_door(scene, orders, scene.pieces[shooter])):
        return action
    ours = list(filter(scene.is_ours, scene.marines))
    for marine in ours:
        action = flamer.for_the_objective(scene, orders, marine)
        if action := action or engineer.seal(scene, orders, marine):
            return action
    line = sorted(
        (marine for marine in ours if marine.ap),
        key=lambda marine: (marine.id != scene.view["active"], orders.place_in_line(marine)),
    )
    for marine in line:
        if action := teamwork.give_way(scene, marine, orders.place_in_line):
            return action
        spare = min(scene.command_points(marine), _SPENT_IN_AN_ACTIVATION)
        if plan := _plan(scene, orders, marine, marine.ap, spare):
            is_watch = plan.action["type"] == "overwatch"
            waiting = teamwork.before_overwatch(scene, marine, orders.routes) if is_watch else None
            return waiting or plan.action
    return _spend_command_points(scene, orders, ours) or _grant(scene, ours)


def _shoot_a_door(scene: Scene, orders: Orders, marine: Piece) -> Action | None:
    """A free shot with no better use may save the point that opening it would cost."""
    if scene.flames or marine.ammo is not None:
        return None
    doors = scene.closed & orders.routes
    shots = (a for a in scene.deeds(marine, "shoot") if scene.aim(a) in doors and "cp" not in a)
    return scene.nearest(marine, shots)


def _grant(scene: Scene, ours: list[Piece]) -> Action | None:
    """What his own seat has no use for, to a threatened squad first, and then to the poorest."""
    grants = [action for action in scene.legal if action["type"] == "grant_cp"]
    if not grants:
        return None
    threatened = _threatened_squads(scene, scene.marines)
    if any(m.squad in threatened and scene.command_points(m) <= _KEPT_FOR_REACTIONS for m in ours):
        return None
    return min(grants, key=lambda a: (a["squad"] not in threatened, scene.points_in(a["squad"])))


def _threatened_squads(scene: Scene, marines: Iterable[Piece]) -> set[str | None]:
    return {m.squad for m in marines if danger.Danger(scene, m).threats(m.square)}


def _spend_command_points(scene: Scene, orders: Orders, ours: list[Piece]) -> Action | None:
    """Once every marine has had his turn, on whoever gains most by them."""
    spare = {marine: points for marine in ours if (points := scene.command_points(marine)) > 0}
    rules = scene.terrain.rules
    if rules["reactions"] and not rules["command_points_lapse"]:
        threatened = _threatened_squads(scene, spare)
        for marine in spare:
            if marine.squad in threatened:
                spare[marine] = max(spare[marine] - _KEPT_FOR_REACTIONS, 0)
    plans = (_plan(scene, orders, marine, marine.ap + spare[marine]) for marine in spare)
    best = max(filter(None, plans), key=lambda plan: plan.gain, default=None)
    return best.action if best else None


def _plan(scene: Scene, orders: Orders, marine: Piece, budget: int, spare: int = 0) -> Plan | None:
    order = orders.of(marine)
    if marine.is_prone:
        rises = [a for (kind, _), a in scene.choices(marine).items() if kind == "stand"]
        return Plan(LIFE, manoeuvres.best_facing(scene, orders, marine, rises)) if rises else None
    if marine.pose in order.poses and (deed := _carry_out(scene, marine, order)):
        return Plan(VITAL_LIFE, deed)
    if not budget:
        return None
    urgent = (
        scene.choices(marine).get(("clear_jam", None))
        or flamer.at_the_enemy(scene, orders, marine)
        or weapons.detonate(scene, marine)
        or _assault(scene, marine)
        or psyker.cast(scene, orders, marine)
        or weapons.reload(scene, orders, marine)
        or engineer.work(scene, orders, marine)
        or wrecking.in_passing(scene, orders, marine, order)
    )
    if urgent:
        return Plan(LIFE, urgent)
    if plan := manoeuvres.best(scene, orders, marine, budget, spare):
        return plan._replace(action=weapons.loaded_for(scene, marine, plan.action))
    last = flamer.bar_the_way(scene, orders, marine) or _free_his_hands(scene, marine, order)
    return Plan(0.0, last) if last else None


def _carry_out(scene: Scene, marine: Piece, order: Order) -> Action | None:
    """What he was sent to do, now that he is in place. It may use any command points."""
    choices = scene.choices(marine)
    match order.kind:
        case "exit":
            return choices.get(("exit", None)) or wrecking.attack(
                scene, marine, order.goal & {marine.square}
            )
        case "wreck":
            if scene.nearest_shot(marine):
                return None  # he fights first
            opening = choices.get(("open_door", scene.terrain.ahead(marine.pose)))
            return opening or wrecking.attack(scene, marine, order.goal.difference(scene.occupants))
        case "deliver":
            shafts = scene.terrain.land.shafts
            drops = (
                action for action in scene.deeds(marine, "drop") if scene.aim(action) in shafts
            )
            return next(drops, None) or choices.get(("arm", None))
        case "breach":
            return choices.get(("assault", None))
        case "burn" | "hunt" | "guard":
            return choices.get(("open_door", scene.terrain.ahead(marine.pose)))
        case "open":
            doorway = min(order.goal)
            shot = (
                choices.get(("shoot", doorway)) if scene.terrain.rules["bulkheads_break"] else None
            )
            return choices.get(("open_door", doorway)) or shot or choices.get(("assault", doorway))
        case "fetch":
            doorway_ahead = _door_on_the_way(scene, marine, scene.exits)
            if scene.terrain.rules["bulky_objects"] and doorway_ahead is not None:
                return choices.get(("open_door", doorway_ahead))
            loose = [item["id"] for item in scene.view["objects"] if not item["carrier"]]
            takes = (a for a in scene.legal if a["type"] == "take" and a["piece"] == marine.id)
            return next((action for action in takes if action["object"] in loose), None)
    return None


def _door_on_the_way(scene: Scene, marine: Piece, goal: frozenset[int]) -> int | None:
    """A closed one that he faces, with the goal beyond it."""
    steps, ahead = scene.terrain.steps_to(goal), scene.terrain.ahead(marine.pose)
    is_shut = ahead is not None and ahead in scene.closed and steps[ahead] < steps[marine.square]
    return ahead if is_shut else None


def _free_his_hands(scene: Scene, marine: Piece, order: Order) -> Action | None:
    """To open a door, or to be rid of ammunition that he is not about to load."""
    if not marine.is_laden:
        return None
    is_needed = objectives.carries_a_prize(scene, marine) or marine.ammo == 0
    if is_needed and _door_on_the_way(scene, marine, order.goal) is None:
        return None
    return scene.choices(marine).get(("drop", marine.square))


def _assault(scene: Scene, marine: Piece) -> Action | None:
    """Only for a marine who cannot hurt it with a shot, and only with the odds on his side."""
    choices, ahead = scene.choices(marine), scene.terrain.ahead(marine.pose)
    action = choices.get(("assault", ahead))
    enemy = scene.enemy_at(ahead)
    if not action or not enemy or (("shoot", ahead) in choices and marine.can_hurt(enemy)):
        return None
    odds = scene.preview(action)
    return action if odds["kill"] > odds["killed"] else None
