"""What the marines do in the stealers' turn. Command points not spent by its end are lost."""

from hulkcore.bots.heuristic import engineer, flamer, weapons
from hulkcore.bots.heuristic.orders import Orders
from hulkcore.bots.heuristic.scene import Piece, Scene
from hulkcore.bots.heuristic.terrain import Pose
from hulkcore.game.types import Action
from hulkcore.kernels.layout import FACINGS

_WORTH_A_WATCH = 3
"""From this many steps away, overwatch gets more shots than its points would buy."""
_WORTH_A_TURN = 3


def react(scene: Scene) -> Action | None:
    witnesses = [scene.pieces[name] for name in scene.pending["witnesses"]]
    if "at" in scene.pending:
        steps = scene.terrain.steps_from(scene.terrain.square(scene.pending["at"]))
        witnesses.sort(key=lambda marine: steps[marine.square])
    for witness in witnesses:
        if action := _reaction(scene, witness):
            return action
    return None


def shoot_back(scene: Scene) -> Action | None:
    """For the Stealers' side, where it has guns and leaders."""
    witnesses = (scene.pieces[name] for name in scene.pending["witnesses"])
    may_shoot = (model for model in witnesses if not model.overwatch)
    return next(filter(None, map(scene.nearest_shot, may_shoot)), None)


def hold_fire(scene: Scene) -> Action | None:
    """Only for a friend."""
    target = scene.occupants.get(scene.terrain.square(scene.pending["at"]))
    return scene.answer("cancel_overwatch") if target and target.side == scene.side else None


def overkill(scene: Scene) -> Action | None:
    """At the nearest enemy. A door is left standing."""
    hits = (action for action in scene.legal if scene.enemy_at(scene.aim(action)))
    return scene.nearest(scene.subject, hits)


def _reaction(scene: Scene, marine: Piece) -> Action | None:
    choices = scene.choices(marine)
    if marine.jammed:
        return choices.get(("clear_jam", None))
    if marine.fuel and (flame := flamer.at_the_enemy(scene, Orders(scene), marine)):
        return flame
    if turret_shot := engineer.fire_turret(scene, marine):
        return turret_shot
    steps = scene.terrain.steps_from(marine.square)
    if shot := scene.nearest_shot(marine):
        distance = steps[scene.terrain.square(shot["at"])]
        if marine.overwatch:
            return shot if distance == 1 else None
        return (
            distance >= _WORTH_A_WATCH and choices.get(("overwatch", None))
        ) or weapons.loaded_for(scene, marine, shot)
    mover = scene.pieces.get(scene.view["active"] or "")
    if mover is None or steps[mover.square] > _WORTH_A_TURN:
        return None
    if scene.covers(marine, marine.pose, mover.square, scene.floor):
        return None if marine.on_guard or marine.overwatch else choices.get(("guard", None))
    for facing in range(FACINGS):
        if scene.covers(marine, Pose(marine.square, facing), mover.square, scene.floor):
            return choices.get(("turn", facing))
    return None
