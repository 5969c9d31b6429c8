"""Attacks on things: what the objective dooms, and what stands in the way."""

from hulkcore.bots.heuristic import danger
from hulkcore.bots.heuristic.errands import Order
from hulkcore.bots.heuristic.orders import Orders
from hulkcore.bots.heuristic.scene import Piece, Scene
from hulkcore.game.types import Action

_LOOKS_AHEAD = 5
"""In steps. An obstacle that is further along his way can wait."""


def attack(scene: Scene, marine: Piece, squares: frozenset[int]) -> Action | None:
    """The one that is likeliest to break something there, for its points."""
    attacks = [
        action
        for (kind, square), action in scene.choices(marine).items()
        if kind in ("shoot", "assault", "disable_door") and square in squares
    ]

    def worth(action: Action) -> tuple[bool, bool]:
        cuts = marine.blade is not None and marine.blade.cuts_doors
        return action["type"] == "disable_door", (action["type"] == "assault") == cuts

    return max(attacks, key=worth, default=None)


def in_passing(scene: Scene, orders: Orders, marine: Piece, order: Order) -> Action | None:
    """While no enemy threatens him, and with no round that he might miss."""
    if not scene.features:
        return None
    terrain = scene.terrain
    way = terrain.downhill(marine.square, terrain.steps_to(order.goal))[1 : 1 + _LOOKS_AHEAD]
    obstacles = (terrain.land.obstacles | terrain.barred).intersection(way)
    targets = (obstacles | orders.doomed).difference(scene.occupants)
    action = attack(scene, marine, targets)
    if action is None or (action["type"] == "shoot" and marine.ammo and not obstacles):
        return None
    threats = danger.Danger(scene, marine).threats(marine.square)
    return None if any(threat.enemy.on_board for threat in threats) else action
