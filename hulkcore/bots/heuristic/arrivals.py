"""The small decisions: where blips and new models go, how they face, and where an object strays."""

from hulkcore.bots.heuristic.hive import Hive
from hulkcore.bots.heuristic.scene import MARINES, Scene
from hulkcore.bots.heuristic.terrain import Pose
from hulkcore.game.types import Action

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
        return (
            hive.costs[square]
            + _LOST_BY_LURKING * (to_marines[square] <= terrain.rules["lurk_range"])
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
    """Towards an attacker, or else the way that it will go."""
    terrain, costs = scene.terrain, Hive(scene).costs
    square = scene.pieces[scene.pending["piece"]].square

    def worth(action: Action) -> tuple[bool, int]:
        ahead = terrain.ahead(Pose(square, scene.aim(action) or 0))
        descent = -1 if ahead is None else costs[square] - costs[ahead]
        return action["facing"] == scene.pending.get("towards"), descent

    return max(scene.legal, key=worth)


def steer_object(scene: Scene) -> Action:
    """The marines call it to them, and the stealers drive it away."""
    steps = scene.terrain.steps_to(frozenset(marine.square for marine in scene.marines))
    item = next(each for each in scene.view["objects"] if each["id"] == scene.pending["object"])

    def cost(action: Action) -> tuple[int, bool]:
        distance = steps[scene.terrain.square(action.get("to") or item["at"] or ())]
        return distance if scene.side == MARINES else -distance, "to" in action

    return min(scene.legal, key=cost)
