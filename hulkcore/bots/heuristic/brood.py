"""What some of the stealers' units can do besides running and rending."""

from hulkcore.bots.heuristic.hive import Hive
from hulkcore.bots.heuristic.scene import MARINES, Piece, Scene
from hulkcore.bots.heuristic.terrain import Pose
from hulkcore.bots.heuristic.walks import Walker
from hulkcore.game.types import Action
from hulkcore.kernels.layout import FACINGS
from hulkcore.rules.terms import DIE_FACES

_BLAST_KILLS = 0.5
_SPAWNING_RANGE = 14
_POINTS_TO_STAND_ASIDE = 12


def special_deed(scene: Scene, hive: Hive, model: Piece) -> Action | None:
    """One that is better than any walk."""
    choices = scene.choices(model)
    if ("detonate", None) in choices and _is_worth_a_blast(scene, model, model.square):
        return choices["detonate", None]
    if model.gun and (shot := scene.nearest_shot(model)):
        blow = choices.get(("assault", scene.aim(shot)))
        return max(shot, blow, key=lambda action: _margin(scene, action)) if blow else shot
    if hive.steps[model.square] > _SPAWNING_RANGE:
        return None
    nests = scene.deeds(model, "spawn")
    return min(nests, key=lambda nest: hive.costs[scene.terrain.square(nest["to"])], default=None)


def idle_deed(scene: Scene, model: Piece) -> Action | None:
    """For points that it has no other use for."""
    return next(iter(scene.deeds(model, "challenge")), None)


def is_shut_out(scene: Scene, hive: Hive, model: Piece) -> bool:
    """Whether a door on its way must wait for some other piece to open it."""
    if not (model.unit.dumb and model.on_board):
        return False
    return not scene.closed.isdisjoint(scene.terrain.downhill(model.square, hive.costs))


def stand_aside(scene: Scene, hive: Hive, model: Piece, walker: Walker) -> Action | None:
    """To the nearest square that no other piece will need, or it would plug the corridor."""
    starts = {piece.square for piece in scene.stealers if not piece.unit.dumb}
    starts |= {entry.square for entry in scene.entries.values()}
    needed = {square for start in starts for square in scene.terrain.downhill(start, hive.costs)}
    for walk in walker.walks(_POINTS_TO_STAND_ASIDE):
        if walk.pose.square not in needed:
            return walker.choices[walk.first] if walk.first else None
    return None


def chance_from_afar(scene: Scene, model: Piece, pose: Pose, points: int) -> float:
    """Roughly, of a kill by a blast or by shots, with the points that it has left in that pose."""
    if points >= model.unit.costs.get("detonate", points + 1):
        return _BLAST_KILLS * _is_worth_a_blast(scene, model, pose.square)
    gun = model.gun
    if not (gun and points and model.can_shoot):
        return 0.0
    steps = scene.terrain.steps_from(model.square)
    near = (m for m in scene.marines if steps[m.square] <= (gun.range or steps[m.square]))
    if not any(scene.covers(model, pose, marine.square, scene.floor) for marine in near):
        return 0.0
    dice = gun.dice * (points // max(model.gun_costs["shoot"], 1))
    return 1 - ((gun.needed - 1) / DIE_FACES) ** dice


def _is_worth_a_blast(scene: Scene, mine: Piece, square: int) -> bool:
    beside = (scene.terrain.ahead(Pose(square, facing)) for facing in range(FACINGS))
    caught = (scene.occupants[at] for at in beside if at is not None and at in scene.occupants)
    return any(piece.side == MARINES for piece in caught) and mine.on_board


def _margin(scene: Scene, action: Action) -> float:
    odds = scene.preview(action)
    return odds["kill"] - odds["killed"]
