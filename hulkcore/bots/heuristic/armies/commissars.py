"""A model that `punishes` shoots the idlers whom it sees as the phase ends. So it looks away."""

from hulkcore.bots.heuristic.armies.front import Front
from hulkcore.bots.heuristic.scene import Piece
from hulkcore.bots.heuristic.walks import Walk, Walker
from hulkcore.game.types import Action

_POINTS_TO_LOOK_AWAY = 2


def points_needed(front: Front) -> int:
    """The command points to keep for it, and the paid actions too under a Mind War."""
    return _POINTS_TO_LOOK_AWAY * len(_commissars(front))


def look_away(front: Front) -> Action | None:
    return next(filter(None, (_look_away(front, each) for each in _commissars(front))), None)


def _commissars(front: Front) -> list[Piece]:
    return [each for each in front.ours if each.unit.punishes and each.on_board]


def _look_away(front: Front, commissar: Piece) -> Action | None:
    scene = front.scene
    idlers = [
        (each.square, idle)
        for each in front.friends
        if each.unit.conscript and each.on_board
        if (idle := each.ap + each.shown.get("idle_ap", 0))
    ]

    def shots(walk: Walk) -> int:
        return sum(idle for at, idle in idlers if scene.sees(commissar, walk.pose, at, front.floor))

    walker = Walker(scene, commissar, scene.terrain.land.chutes.__contains__, front.shots)
    budget = commissar.ap + scene.command_points(commissar) + scene.kept_points
    first = min(walker.walks(budget), key=shots).first
    return walker.choices[first] if first else None
