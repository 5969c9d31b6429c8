"""Falls, retreats and ambushes: the decisions that terrain and ambush counters bring."""

from hulkcore.bots.heuristic import arrivals, danger, manoeuvres
from hulkcore.bots.heuristic.hive import Hive
from hulkcore.bots.heuristic.orders import Orders
from hulkcore.bots.heuristic.scene import MARINES, Scene
from hulkcore.bots.heuristic.terrain import Pose
from hulkcore.game.types import Action

_TOO_FAR_FOR_A_BLIP = 12
"""From the nearest entry area to the prey, in steps."""


def ambush(scene: Scene) -> Action | None:
    """It is weaker than the blip that it replaces, and worth it only for being nearer."""
    steps = Hive(scene).steps
    is_far = all(steps[entry.square] > _TOO_FAR_FOR_A_BLIP for entry in scene.entries.values())
    return scene.answer("ambush") if is_far else None


def place(scene: Scene) -> Action | None:
    purpose = scene.pending.get("purpose")
    if purpose == "tumble":
        return _where_it_hurts(scene)
    if scene.side == MARINES:
        return _out_of_harms_way(scene) if purpose else arrivals.place_badly(scene)
    return None if purpose == "retreat" else arrivals.place_well(scene)


def face(scene: Scene) -> Action | None:
    """One who lies prone gets up, and a marine off a ladder looks to his orders."""
    piece = scene.subject
    offered = [action for action in scene.legal if action["type"] == "face"]
    if len(offered) == 1:
        return offered[0]
    is_own_marine = piece.side == scene.side == MARINES and not piece.unit.machine
    if scene.features and is_own_marine and "towards" not in scene.pending:
        return manoeuvres.best_facing(scene, Orders(scene), piece, offered)
    return arrivals.face(scene)


def _where_it_hurts(scene: Scene) -> Action:
    """An enemy who has fallen goes as near to this side's pieces as can be."""
    own = scene.marines if scene.side == MARINES else scene.stealers
    steps = scene.terrain.steps_to(frozenset(piece.square for piece in own))
    return min(scene.legal, key=lambda action: steps[scene.terrain.square(action["to"])])


def _out_of_harms_way(scene: Scene) -> Action:
    marine, land = scene.subject, scene.terrain.land
    peril = danger.Danger(scene, marine)

    def cost(action: Action) -> tuple[bool, float]:
        square = scene.terrain.square(action["to"]) if "to" in action else marine.square
        is_trap = square in land.pitfalls or square in land.chutes or square in scene.jaws
        return is_trap, peril.risk(Pose(square, marine.pose.facing), None)

    return min(scene.legal, key=cost)
