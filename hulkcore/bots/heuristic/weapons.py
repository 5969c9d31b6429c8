"""What some of the marines' weapons do besides firing a shot: salvos, reloads and a last blast."""

from collections.abc import Iterable

from hulkcore.bots.heuristic import danger, flamer, objectives
from hulkcore.bots.heuristic.orders import Orders
from hulkcore.bots.heuristic.scene import MARINES, Piece, Scene
from hulkcore.game.types import Action

_SURE_ENOUGH = 0.8
_FREE_SHOT_COST = 0.1
_WORTH_A_LIFE = 3
"""In enemies caught by his blast."""


def loaded_for(scene: Scene, marine: Piece, shot: Action) -> Action:
    """In place of a shot that is unlikely to kill, the smallest salvo that is likely to."""
    if shot["type"] != "shoot":
        return shot
    if "salvo" not in marine.gun_costs:
        return _best_value(scene, marine, shot)
    salvos = [
        salvo
        for salvo in scene.deeds(marine, "salvo")
        if salvo["at"] == shot["at"] and salvo.get("cp") == shot.get("cp")
    ]
    volleys = [shot, *sorted(salvos, key=lambda salvo: salvo["missiles"])]
    return next(
        (each for each in volleys if scene.preview(each)["kill"] >= _SURE_ENOUGH), volleys[-1]
    )


def _best_value(scene: Scene, marine: Piece, shot: Action) -> Action:
    """The shot, or ordnance at the same target if that kills more for its points."""

    def worth(action: Action) -> float:
        odds = scene.preview(action)
        kills = odds["kill"] * _enemies_struck(scene, marine, action)
        return (kills - odds["killed"]) / max(odds["cost"], _FREE_SHOT_COST)

    others = [
        each
        for each in scene.deeds(marine, "fire")
        if each["at"] == shot["at"] and each.get("cp") == shot.get("cp")
        if not _spoils_the_way(scene, marine, each)
    ]
    return max([shot, *others], key=worth) if others else shot


def _spoils_the_way(scene: Scene, marine: Piece, action: Action) -> bool:
    """By melting floor that he or a brother on an errand has yet to cross."""
    terrain = scene.terrain
    if not terrain.ruleset.weapons[action["weapon"]].melts:
        return False
    orders = Orders(scene)
    own_way = terrain.downhill(marine.square, terrain.steps_to(orders.of(marine).goal))
    return terrain.square(action["at"]) in orders.routes.union(own_way)


def _enemies_struck(scene: Scene, marine: Piece, action: Action) -> int:
    """Roughly. A preview gives the odds for the target alone."""
    terrain = scene.terrain
    effect = terrain.ruleset.weapons[action["weapon"]].effect if "weapon" in action else None
    if effect == "section":
        blast = flamer.section_fire(scene, terrain.square(action["at"]))
        return sum(scene.enemy_at(square) is not None for square in blast)
    if effect == "arc":
        models = (each for each in scene.stealers if each.on_board and not each.is_blip)
        floor = scene.floor_without_stealers
        return sum(scene.covers(marine, marine.pose, each.square, floor) for each in models)
    return 1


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
    around: Iterable[int] = scene.terrain.around[marine.square].values()
    if marine.blade and marine.blade.guts_section:
        around = scene.terrain.sections[marine.square] - {marine.square}
    caught = [scene.occupants[square] for square in around if square in scene.occupants]
    if len(caught) < _WORTH_A_LIFE or any(piece.side == MARINES for piece in caught):
        return None
    ending = objectives.Deed(marine, frozenset([marine.square])).ending(scene)
    return None if ending and ending["winner"] != MARINES else blasts[0]
