"""Fire discipline: the objective first, fuel kept for it, and never a shot that loses the game."""

from hulkcore.bots.heuristic import danger, objectives
from hulkcore.bots.heuristic.objectives import Deed
from hulkcore.bots.heuristic.orders import Orders
from hulkcore.bots.heuristic.scene import MARINES, Piece, Scene
from hulkcore.game.notation import CORNERS
from hulkcore.game.types import Action
from hulkcore.kernels import flames, flat
from hulkcore.kernels.layout import DIRECTIONS, REACHED, Square

_PRESSING_RANGE = 7
_CROWD = 3


def for_the_objective(scene: Scene, orders: Orders, marine: Piece) -> Action | None:
    goals = [errand.goal for errand in orders.errands if errand.kind == "burn"]
    stands = [errand.goal for errand in orders.errands if errand.kind == "flame_from"]
    if not marine.fuel or not (goals or stands):
        return None
    in_place = any(marine.square in stand for stand in stands)
    for action, deed in _shots(scene, marine):
        if in_place or any(goal & deed.burns for goal in goals):
            ending = deed.ending(scene)
            if ending and ending["winner"] == MARINES:
                return action
            is_clear = all(
                orders.of(friend).goal & deed.burns and not objectives.is_vital(scene, friend)
                for friend in scene.marines
                if friend.square in deed.burns
            )  # an escort who has nowhere else to go is not waited for
            if not ending and is_clear and _is_harmless(scene, deed):
                return action
    last_resort = scene.choices(marine).get(("self_destruct", None))
    pyre = (
        scene.terrain.sections[marine.square]
        if _spread(marine) == "section"
        else frozenset([marine.square])
    )
    ending = Deed(marine, pyre).ending(scene)
    return last_resort if ending and ending["winner"] == MARINES else None


def at_the_enemy(scene: Scene, orders: Orders, marine: Piece) -> Action | None:
    """The best shot with fuel that the objective can spare, if one is worth it."""
    if marine.fuel <= orders.fuel_needed:
        return None
    steps = scene.terrain.steps_from(marine.square)
    best, most = None, 0
    for action, deed in _shots(scene, marine):
        caught = [scene.occupants[square] for square in deed.burns if square in scene.occupants]
        caught = [piece for piece in caught if not piece.unit.fire_proof]
        is_pressing = any(steps[piece.square] <= _PRESSING_RANGE for piece in caught)
        is_worth_it = len(caught) > most and (is_pressing or len(caught) >= _CROWD or orders.hunt)
        if not is_worth_it or any(piece.side == MARINES for piece in caught):
            continue
        if _is_harmless(scene, deed) and not _loses(scene, deed):
            best, most = action, len(caught)
    return best


def bar_the_way(scene: Scene, orders: Orders, marine: Piece) -> Action | None:
    """A marker on a square that whatever threatens him must cross, as far off as can be."""
    if marine.fuel <= orders.fuel_needed + _markers_to_last(scene) or _spread(marine) == "section":
        return None
    threats = danger.Danger(scene, marine).threats(marine.square)
    if not threats or threats[0].enemy.unit.fire_proof:
        return None
    shots = _shots(scene, marine)
    for square in reversed(threats[0].path):
        if not scene.terrain.is_narrow(square):
            continue
        for action, deed in shots:
            if scene.aim(action) == square and is_safe(scene, deed):
                return action
    return None


def lay_template(scene: Scene) -> Action:
    """Where it burns the objective, spares friends, and catches most, in that order."""
    marine, origin = scene.subject, scene.terrain.square(scene.pending["at"])
    goals = _to_burn(Orders(scene))

    def worth(action: Action) -> tuple[int, ...]:
        deed = Deed(marine, _under_template(scene, origin, CORNERS.index(action["corner"])))
        caught = [scene.occupants[square] for square in deed.burns & scene.occupants.keys()]
        friends = sum(piece.side == scene.side for piece in caught)
        is_harmless = _is_harmless(scene, deed) and not _loses(scene, deed)
        return is_harmless, bool(deed.burns & goals), -friends, len(caught), -len(deed.burns)

    return max(scene.legal, key=worth)


def extend(scene: Scene) -> Action | None:
    """On to the objective, then to enemies, and then a second marker where one would not last."""
    marine, origin = scene.subject, scene.terrain.square(scene.pending["at"])
    orders, terrain = Orders(scene), scene.terrain
    depths = {terrain.square(each["at"]): each["markers"] for each in scene.view["flame_stacks"]}
    offered = {
        square: action
        for (_, square), action in scene.choices(marine).items()
        if square is not None and is_safe(scene, Deed(marine, frozenset([square]), is_shot=True))
    }
    burning = frozenset(depths)
    errands = [e.goal for e in orders.errands if e.kind == "burn"]
    unlit = [goal for goal in errands if goal.isdisjoint(burning)]
    for square, action in offered.items():
        if any(square in goal for goal in unlit):
            return action
    if marine.fuel <= orders.fuel_needed - (len(errands) - len(unlit)):
        return None
    is_chain = _spread(marine) == "chain"
    for square, action in offered.items() if is_chain else ():
        if (enemy := scene.enemy_at(square)) and not enemy.unit.fire_proof:
            return action
    is_threatened = danger.Danger(scene, marine).is_near(marine.square)
    goes_out = depths.get(origin, 0) < _markers_to_last(scene)
    return (
        offered.get(origin)
        if goes_out and is_threatened and scene.terrain.is_narrow(origin)
        else None
    )


def fills_sections(marine: Piece) -> bool:
    return _spread(marine) == "section"


def section_fire(scene: Scene, square: int) -> frozenset[int]:
    """The squares that a shot at this one would set alight."""
    floor = flat.clone(scene.floor)
    flames.spread(scene.terrain.board, floor, Square(square))
    cells = floor.cells
    return frozenset(each for each in scene.terrain.sections[square] if cells[each] & REACHED)


def _markers_to_last(scene: Scene) -> int:
    """How deep a fire must be to burn through the enemy's phase."""
    return 1 + int(scene.terrain.rules["fire_fades_each_phase"])


def _spread(marine: Piece) -> str | None:
    return marine.gun.spread if marine.gun else None


def _to_burn(orders: Orders) -> set[int]:
    return {square for errand in orders.errands if errand.kind == "burn" for square in errand.goal}


def _under_template(scene: Scene, origin: int, corner: int) -> frozenset[int]:
    around = scene.terrain.around[origin]
    parts = (around.get((2 * corner + step) % DIRECTIONS) for step in range(3))
    return frozenset([origin, *(at for at in parts if at is not None and at not in scene.closed)])


def _shots(scene: Scene, marine: Piece) -> list[tuple[Action, Deed]]:
    """Each legal shot, once for each way that its fire could lie."""
    if _spread(marine) == "section":
        return _shots_at_sections(scene, marine)
    shots: list[tuple[Action, Deed]] = []
    for (kind, square), action in scene.choices(marine).items():
        if kind == "flame" and square is not None:
            fires = [frozenset([square])]
            if _spread(marine) == "template":
                fires = [_under_template(scene, square, n) for n in range(len(CORNERS))]
            shots += [(action, Deed(marine, fire, is_shot=True)) for fire in fires]
    return shots


def _shots_at_sections(scene: Scene, marine: Piece) -> list[tuple[Action, Deed]]:
    """One legal shot for each patch of floor that he can set alight."""
    shots: list[tuple[Action, Deed]] = []
    covered: set[int] = set()
    for (kind, square), action in scene.choices(marine).items():
        if kind == "flame" and square is not None and square not in covered:
            burns = section_fire(scene, square)
            covered |= burns
            shots.append((action, Deed(marine, burns, is_shot=True)))
    return shots


def _is_harmless(scene: Scene, deed: Deed) -> bool:
    """To areas and objects. If fire spreads through a door that opens, all its section counts."""
    terrain, reach = scene.terrain, deed.burns
    if reach and terrain.rules["fire_crosses_doors"]:
        reach = terrain.sections[min(reach)]
    precious = set[int]()
    for condition in objectives.against_marines(scene):
        if condition["type"] == "burned":
            precious |= terrain.areas[condition["area"]]
    to_destroy = [
        c["object"] for c in objectives.to_achieve(scene) if c["type"] == "object_destroyed"
    ]
    for item in scene.view["objects"]:
        if item["at"] and item["id"] not in to_destroy and "armed" not in item:
            precious.add(terrain.square(item["at"]))
    return reach.isdisjoint(precious)


def is_safe(scene: Scene, deed: Deed) -> bool:
    spares_friends = all(friend.square not in deed.burns for friend in scene.garrison)
    return spares_friends and _is_harmless(scene, deed) and not _loses(scene, deed)


def _loses(scene: Scene, deed: Deed) -> bool:
    ending = deed.ending(scene)
    return ending is not None and ending["winner"] != MARINES
