"""What a marine spends his psi on outside a fight: storms, barriers and command points."""

from hulkcore.bots.heuristic import danger, objectives
from hulkcore.bots.heuristic.orders import Orders
from hulkcore.bots.heuristic.scene import Piece, Scene
from hulkcore.game.types import Action

_KEPT_FOR_FIGHTS = 6
"""A psyker who is down to this casts nothing."""
_KEPT_FOR_CASTING = 14
"""And one who is down to this gives none away."""
_THREATS_WORTH_A_BARRIER = 2


def cast(scene: Scene, orders: Orders, psyker: Piece) -> Action | None:
    """Only when he has nothing to shoot at."""
    if psyker.psi <= _KEPT_FOR_FIGHTS or scene.nearest_shot(psyker):
        return None
    return _barrier(scene, orders, psyker) or scene.nearest(psyker, scene.deeds(psyker, "storm"))


def inspire(scene: Scene) -> Action | None:
    """With psi to spare, when the enemy is upon his squad."""
    psyker = scene.subject
    squad = (marine for marine in scene.marines if marine.squad == psyker.squad)
    if not any(danger.Danger(scene, marine).threats(marine.square) for marine in squad):
        return None
    offers = [
        a for a in scene.deeds(psyker, "inspire") if psyker.psi - a["points"] >= _KEPT_FOR_CASTING
    ]
    return max(offers, key=lambda action: action["points"], default=None)


def _barrier(scene: Scene, orders: Orders, psyker: Piece) -> Action | None:
    """Across a corridor that a pack must come down, or anything that threatens a vital marine."""
    choices = scene.choices(psyker)
    for marine in scene.marines if scene.deeds(psyker, "barrier") else ():
        threats = danger.Danger(scene, marine).threats(marine.square)
        needed = 1 if objectives.is_vital(scene, marine) else _THREATS_WORTH_A_BARRIER
        for square in threats[0].path if threats else ():
            stopped = sum(square in threat.path for threat in threats)
            is_useful = stopped >= needed and scene.terrain.is_narrow(square)
            if is_useful and square not in orders.routes and ("barrier", square) in choices:
                return choices["barrier", square]
    return None
