"""Setting the marines up, for them or against them."""

from hulkcore.bots.heuristic import walks
from hulkcore.bots.heuristic.orders import Orders
from hulkcore.bots.heuristic.scene import Piece, Scene
from hulkcore.bots.heuristic.terrain import Pose, any_facing
from hulkcore.game.types import Action


def deploy_well(scene: Scene) -> Action:
    """On a guard post, or in file towards the objective with a bolter in front of the flamer."""
    orders, marine = Orders(scene), scene.pieces[scene.pending["piece"]]
    offered = _offered(scene)
    if not orders.errands and not orders.hunt:
        for post in orders.guard_posts:
            if post in offered:
                return offered[post]
    points = _points_to_the_objective(scene, orders, marine)
    squares = sorted({pose.square for pose in offered}, key=lambda at: (min(points[at]), at))
    square = squares[min(_place_in_file(scene, marine), len(squares) - 1)]
    return offered[Pose(square, points[square].index(min(points[square])))]


def deploy_badly(scene: Scene) -> Action:
    """As far from the objective as can be, and looking the wrong way."""
    marine = scene.pieces[scene.pending["piece"]]
    points, offered = _points_to_the_objective(scene, Orders(scene), marine), _offered(scene)
    return offered[max(offered, key=lambda pose: points[pose.square][pose.facing])]


def choose_carrier(scene: Scene) -> Action:
    """One who keeps his hands free, or the second in line for the exit, whose way is cleared."""
    for action in scene.legal:
        if scene.pieces[action["piece"]].unit.servo_arms:
            return action
    steps = scene.terrain.steps_to(scene.exits)
    line = sorted(scene.legal, key=lambda action: steps[scene.pieces[action["piece"]].square])
    return line[:2][-1]


def _offered(scene: Scene) -> dict[Pose, Action]:
    return {scene.terrain.pose(action["to"], action["facing"]): action for action in scene.legal}


def _points_to_the_objective(scene: Scene, orders: Orders, marine: Piece) -> list[list[int]]:
    """With nowhere to go, a squad forms up to face the entry areas."""
    goals = frozenset(pose for errand in orders.errands for pose in errand.poses)
    entries = any_facing(entry.square for entry in scene.terrain.entries.values())
    goals = goals or frozenset(orders.guard_posts) or entries
    return walks.points_to(scene.terrain, marine.unit_name, goals)


def _place_in_file(scene: Scene, marine: Piece) -> int:
    """How many of the best free squares to leave for those of his squad who are still to come."""
    squad = next(
        members
        for squad in scene.terrain.mission["squads"]
        if marine in (members := [scene.pieces[piece["id"]] for piece in squad["pieces"]])
    )
    specialists = [member for member in squad if member.fuel or "seal" in member.unit.costs]
    bolters = [member for member in squad if member not in specialists]
    file = bolters[:1] + specialists + bolters[1:]
    return [member for member in file if not member.in_play].index(marine)
