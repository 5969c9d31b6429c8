"""Sealing entry areas, locking doors, and setting up and working a turret."""

from hulkcore.bots.heuristic import danger, objectives, posts
from hulkcore.bots.heuristic.orders import Orders
from hulkcore.bots.heuristic.scene import Piece, Scene
from hulkcore.bots.heuristic.terrain import Pose
from hulkcore.game.types import Action
from hulkcore.kernels.layout import FACINGS

_TURRET_RANGE = 14
_SHORTEST_TURRET_LANE = 3
_LOCKING_RANGE = 6


def seal(scene: Scene, orders: Orders, marine: Piece) -> Action | None:
    """Any entry area within his reach, unless it is a way out or the hunt needs its prey."""
    if any(condition["type"] == "kills" for condition in orders.wanted):
        return None
    mouths = {entry.square for entry in scene.entries.values()} - scene.terrain.exits
    to_seal = {at for errand in orders.errands if errand.kind == "seal" for at in errand.goal}
    for action in scene.deeds(marine, "close_door"):
        doorway = scene.terrain.square(action["at"])
        is_gate = doorway in mouths and objectives.has_gate(scene, doorway)
        if is_gate and (doorway in to_seal or doorway not in orders.routes):
            return action
    if scene.terrain.rules["secure_entries"] and (secure := scene.deeds(marine, "secure")):
        return secure[0]
    return next(iter(scene.deeds(marine, "seal")), None)


def work(scene: Scene, orders: Orders, engineer: Piece) -> Action | None:
    return (
        fire_turret(scene, engineer)
        or _turn_turret(scene, engineer)
        or _set_up_turret(scene, orders, engineer)
        or _lock_door(scene, orders, engineer)
    )


def fire_turret(scene: Scene, engineer: Piece) -> Action | None:
    shots = (a for a in scene.deeds(engineer, "fire_turret") if scene.enemy_at(scene.aim(a)))
    return scene.nearest(engineer, shots)


def field_of_fire(scene: Scene, square: int, facing: int) -> int:
    """How many squares straight ahead lie clear, and on the enemy's way here."""
    terrain = scene.terrain
    sources = [piece.square for piece in scene.stealers]
    steps = terrain.steps_to(frozenset(sources or (each.square for each in scene.entries.values())))
    length = 0
    for ahead in posts.lane(terrain, Pose(square, facing)):
        is_friend = ahead in scene.occupants and not scene.enemy_at(ahead)
        if is_friend or ahead in scene.closed or steps[ahead] >= steps[square]:
            break
        length, square = length + 1, ahead
    return length


def _turn_turret(scene: Scene, engineer: Piece) -> Action | None:
    """A lone one that looks the wrong way. With several, it is not plain which would turn."""
    turns = scene.deeds(engineer, "turn_turret")
    turrets = [piece for piece in scene.garrison if piece.unit.machine]
    if not turns or len(turrets) != 1 or field_of_fire(scene, *turrets[0].pose):
        return None
    lanes = [field_of_fire(scene, turrets[0].square, scene.aim(turn) or 0) for turn in turns]
    return turns[lanes.index(max(lanes))] if max(lanes) else None


def _set_up_turret(scene: Scene, orders: Orders, engineer: Piece) -> Action | None:
    """When the enemy is coming, down a long lane, and where it blocks no friend's way."""
    sites = scene.deeds(engineer, "deploy_turret")
    if not sites or orders.hunt:
        return None
    is_busy = orders.of(engineer).kind == "seal"
    if is_busy and not danger.Danger(scene, engineer).threats(engineer.square):
        return None
    terrain, steps = scene.terrain, scene.terrain.steps_from(engineer.square)
    if all(steps[enemy.square] > _TURRET_RANGE for enemy in scene.stealers):
        return None
    ways = _ways_of_friends(scene, orders, engineer)

    def lane(site: Action) -> int:
        square = terrain.square(site["to"])
        lanes = (field_of_fire(scene, square, facing) for facing in range(FACINGS))
        return 0 if square in ways else max(lanes)

    best = max(sites, key=lane)
    return best if lane(best) >= _SHORTEST_TURRET_LANE else None


def _lock_door(scene: Scene, orders: Orders, engineer: Piece) -> Action | None:
    """One that has an enemy close behind it, and that no friend needs."""
    for action in scene.deeds(engineer, "scramble"):
        doorway = scene.terrain.square(action["at"])
        steps = scene.terrain.steps_to(frozenset(enemy.square for enemy in scene.stealers))
        is_besieged = steps[doorway] < min(steps[engineer.square], _LOCKING_RANGE)
        if is_besieged and doorway not in _ways_of_friends(scene, orders, engineer):
            return action
    return None


def _ways_of_friends(scene: Scene, orders: Orders, engineer: Piece) -> set[int]:
    terrain, ways = scene.terrain, set[int]()
    for marine in scene.marines:
        goals = [orders.of(marine).goal, *(errand.goal for errand in orders.errands)]
        ways.update(*(posts.thoroughfare(terrain, marine.square, goal) for goal in goals))
    if any(errand.kind == "seal" for errand in orders.errands):
        for entry in scene.entries.values():
            ways |= posts.thoroughfare(terrain, engineer.square, frozenset([entry.square]))
    return ways
