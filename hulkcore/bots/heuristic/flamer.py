"""Fire discipline: the objective first, fuel kept for it, and never a shot that loses the game."""

from hulkcore.bots.heuristic import objectives
from hulkcore.bots.heuristic.objectives import Deed
from hulkcore.bots.heuristic.orders import Orders
from hulkcore.bots.heuristic.scene import MARINES, Piece, Scene
from hulkcore.game.types import Action
from hulkcore.kernels import flames, flat
from hulkcore.kernels.layout import REACHED, Square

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
    ending = Deed(marine, scene.terrain.sections[marine.square]).ending(scene)
    return last_resort if ending and ending["winner"] == MARINES else None


def at_the_enemy(scene: Scene, orders: Orders, marine: Piece) -> Action | None:
    """The best shot with fuel that the objective can spare, if one is worth it."""
    if marine.fuel <= orders.fuel_needed:
        return None
    steps = scene.terrain.steps_from(marine.square)
    best, most = None, 0
    for action, deed in _shots(scene, marine):
        caught = [scene.occupants[square] for square in deed.burns if square in scene.occupants]
        is_pressing = any(steps[piece.square] <= _PRESSING_RANGE for piece in caught)
        is_worth_it = len(caught) > most and (is_pressing or len(caught) >= _CROWD or orders.hunt)
        if not is_worth_it or any(piece.side == MARINES for piece in caught):
            continue
        if _is_harmless(scene, deed) and not _loses(scene, deed):
            best, most = action, len(caught)
    return best


def _shots(scene: Scene, marine: Piece) -> list[tuple[Action, Deed]]:
    """One legal shot for each patch of floor that he can set alight."""
    shots: list[tuple[Action, Deed]] = []
    covered: set[int] = set()
    for (kind, square), action in scene.choices(marine).items():
        if kind == "flame" and square is not None and square not in covered:
            floor = flat.clone(scene.floor)
            flames.spread(scene.terrain.board, floor, Square(square))
            section = scene.terrain.sections[square]
            burns = frozenset(each for each in section if floor.cells[each] & REACHED)
            covered |= burns
            shots.append((action, Deed(marine, burns, is_shot=True)))
    return shots


def _is_harmless(scene: Scene, deed: Deed) -> bool:
    """To areas and objects. A door may be opened on the fire, so the whole section counts."""
    terrain = scene.terrain
    section = terrain.sections[min(deed.burns)]
    precious = set[int]()
    for condition in objectives.against_marines(scene):
        if condition["type"] == "burned":
            precious |= terrain.areas[condition["area"]]
    to_destroy = [c["object"] for c in objectives.to_achieve(scene) if "destroyed" in c["type"]]
    for item in scene.view["objects"]:
        if item["at"] and item["id"] not in to_destroy:
            precious.add(terrain.square(item["at"]))
    return section.isdisjoint(precious)


def _loses(scene: Scene, deed: Deed) -> bool:
    ending = deed.ending(scene)
    return ending is not None and ending["winner"] != MARINES
