"""What some of the marines' weapons do besides firing a shot: salvos, reloads and a last blast."""

from hulkcore.bots.heuristic import danger, objectives
from hulkcore.bots.heuristic.orders import Orders
from hulkcore.bots.heuristic.scene import MARINES, Piece, Scene
from hulkcore.game.types import Action

_SURE_ENOUGH = 0.8
_WORTH_A_LIFE = 3
"""In enemies caught by his blast."""


def loaded_for(scene: Scene, marine: Piece, shot: Action) -> Action:
    """In place of a shot that is unlikely to kill, the smallest salvo that is likely to."""
    if shot["type"] != "shoot" or "salvo" not in marine.gun_costs:
        return shot
    salvos = [
        salvo
        for salvo in scene.deeds(marine, "salvo")
        if salvo["at"] == shot["at"] and salvo.get("cp") == shot.get("cp")
    ]
    volleys = [shot, *sorted(salvos, key=lambda salvo: salvo["missiles"])]
    return next(
        (each for each in volleys if scene.preview(each)["kill"] >= _SURE_ENOUGH), volleys[-1]
    )


def reload(scene: Scene, orders: Orders, marine: Piece) -> Action | None:
    """An empty gun, or a flamer that is down to its reserve while no enemy is near."""
    for action in scene.deeds(marine, "reload_other"):
        if scene.occupants[scene.terrain.square(action["at"])].ammo == 0:
            return action
    own = next(iter(scene.deeds(marine, "reload")), None)
    if not own or marine.ammo == 0:
        return own
    is_low = 0 < marine.fuel <= orders.fuel_needed
    return own if is_low and not danger.Danger(scene, marine).is_near(marine.square) else None


def detonate(scene: Scene, marine: Piece) -> Action | None:
    """When he is surrounded, with no friend beside him, and his death would not lose."""
    blasts = scene.deeds(marine, "detonate")
    if not blasts or objectives.is_vital(scene, marine):
        return None
    around = scene.terrain.around[marine.square].values()
    caught = [scene.occupants[square] for square in around if square in scene.occupants]
    if len(caught) < _WORTH_A_LIFE or any(piece.side == MARINES for piece in caught):
        return None
    ending = objectives.Deed(marine, frozenset([marine.square])).ending(scene)
    return None if ending and ending["winner"] != MARINES else blasts[0]
