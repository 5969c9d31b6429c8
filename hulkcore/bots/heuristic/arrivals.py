"""The small decisions: where blips and new models go, how they face, and where an object strays."""

from hulkcore.bots.heuristic import engineer
from hulkcore.bots.heuristic.hive import Hive
from hulkcore.bots.heuristic.scene import MARINES, Scene
from hulkcore.bots.heuristic.terrain import Pose
from hulkcore.game.types import Action
from hulkcore.kernels.layout import FACINGS

_LOST_BY_LURKING = 6
_LOST_BY_QUEUEING = 2
_WHIM = 8
"""Up to this many steps are added at random, so that blips come by more than one way."""


def reinforce(scene: Scene) -> Action:
    hive, terrain = Hive(scene), scene.terrain
    to_marines = terrain.steps_to(frozenset(marine.square for marine in scene.marines))

    def delay(action: Action) -> float:
        square = terrain.entries[action["entry"]].square
        queue = sum(piece.entry == action["entry"] for piece in scene.stealers)
        must_lurk: bool = to_marines[square] <= terrain.rules["lurk_range"]
        return (
            hive.costs[square]
            + _LOST_BY_LURKING * must_lurk
            + _LOST_BY_QUEUEING * queue
            + _WHIM * scene.chance.random()
        )

    return min(scene.legal, key=delay)


def place_well(scene: Scene) -> Action:
    costs = Hive(scene).costs
    return min(scene.legal, key=lambda action: costs[scene.terrain.square(action["to"])])


def place_badly(scene: Scene) -> Action:
    """Under the marines' guns, and far from them."""
    hive = Hive(scene)

    def worth(action: Action) -> tuple[int, bool]:
        square = scene.terrain.square(action["to"])
        return hive.steps[square], square in hive.exposed

    return max(scene.legal, key=worth)


def face(scene: Scene) -> Action:
    """Towards an attacker. A new model faces the way that it will go, and an enemy's the other."""
    piece = scene.subject
    if "towards" in scene.pending:
        return scene.answer("face", facing=scene.pending["towards"]) or scene.legal[0]
    if piece.side == scene.side == MARINES:
        return max(
            scene.legal,
            key=lambda a: engineer.field_of_fire(scene, piece.square, scene.aim(a) or 0),
        )
    costs = Hive(scene).costs
    poses = {Pose(piece.square, scene.aim(action) or 0): action for action in scene.legal}
    if piece.side == scene.side:
        return poses[max(poses, key=lambda pose: scene.terrain.descent(costs, pose))]
    turned_round = (Pose(square, (facing + 2) % FACINGS) for square, facing in poses)
    square, facing = max(turned_round, key=lambda pose: scene.terrain.descent(costs, pose))
    return poses[Pose(square, (facing + 2) % FACINGS)]


def stalk(scene: Scene) -> Action:
    """A model that comes straight to the board goes near its prey, and out of sight."""
    hive = Hive(scene)
    poses = {scene.terrain.pose(action["to"], action["facing"]): action for action in scene.legal}

    def cost(pose: Pose) -> tuple[bool, int, int]:
        return (
            pose.square in hive.seen,
            hive.costs[pose.square],
            -scene.terrain.descent(hive.costs, pose),
        )

    return poses[min(poses, key=cost)]


def substitute(scene: Scene) -> Action | None:
    """For the smallest blip that allows it, or for one whose models would not all have room."""
    count, at = scene.pending["remaining"], scene.pending["at"]
    is_worth_it = count == scene.terrain.rules["substitute_from"]
    if at is not None:
        taken = scene.occupants.keys() | scene.closed | scene.flames
        beside = set(scene.terrain.around[scene.terrain.square(at)].values())
        is_worth_it |= 1 + len(beside - taken) < count
    return scene.answer("substitute") if is_worth_it else None


def steer_object(scene: Scene) -> Action:
    """The marines call it to them, and the stealers drive it away."""
    steps = scene.terrain.steps_to(frozenset(marine.square for marine in scene.marines))
    item = next(each for each in scene.view["objects"] if each["id"] == scene.pending["object"])

    def cost(action: Action) -> tuple[int, bool]:
        distance = steps[scene.terrain.square(action.get("to") or item["at"] or ())]
        return distance if scene.side == MARINES else -distance, "to" in action

    return min(scene.legal, key=cost)
