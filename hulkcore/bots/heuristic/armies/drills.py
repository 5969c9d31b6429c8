"""The deeds that are a unit's own: upkeep, dances, storms, kneeling and orders."""

from hulkcore.bots.heuristic.armies.front import Front
from hulkcore.bots.heuristic.scene import Piece
from hulkcore.bots.heuristic.terrain import Pose
from hulkcore.game.types import Action
from hulkcore.kernels.layout import FACINGS

_POINTS_FOR_A_STORM = 4
_PARTNERS_FOR_A_DANCE = 2
_DANCE_FLOOR = 2
"""In steps."""
_ORDERING_RANGE = 14
_SHOTS_TO_ORDER = 3
_DOOR_RANGE = 3


def own(front: Front, model: Piece, kind: str) -> Action | None:
    """The deed, if its own points pay for it."""
    deed = next(iter(front.scene.deeds(model, kind)), None)
    is_own = deed is not None and not front.scene.preview(deed)["command_points"]
    return deed if is_own else None


def upkeep(front: Front, model: Piece) -> Action | None:
    """What makes a weapon usable again."""
    needs = {"free_weapon": "stuck" in model.shown, "clear_jam": model.jammed}
    needs["reload"] = model.ammo == 0
    deeds = (own(front, model, kind) for kind, is_needed in needs.items() if is_needed)
    return next(filter(None, deeds), None)


def stand(front: Front, model: Piece) -> Action | None:
    def descent(action: Action) -> int:
        return front.scene.terrain.descent(
            front.steps, Pose(model.square, front.scene.aim(action) or 0)
        )

    return max(front.scene.deeds(model, "stand"), key=descent, default=None)


def before(front: Front, model: Piece, attack: Action) -> Action:
    """What is better done first, or else the attack."""
    first = None
    if attack["type"] == "assault":
        steps = front.scene.terrain.steps_from(model.square)
        partners = sum(steps[square] <= _DANCE_FLOOR for square in front.targets)
        first = own(front, model, "dance") if partners >= _PARTNERS_FOR_A_DANCE else None
    elif attack["type"] == "shoot" and not front.scene.view["free_shot"]:
        if model.ap >= _POINTS_FOR_A_STORM:
            first = own(front, model, "shuriken_storm")
        elif model.ap == model.unit.costs.get("kneel") and _masks_a_gun(front, model):
            first = own(front, model, "kneel")
    return first or attack


def _masks_a_gun(front: Front, model: Piece) -> bool:
    scene = front.scene
    behind = scene.terrain.ahead(Pose(model.square, (model.pose.facing + 2) % FACINGS))
    friend = None if behind is None else scene.occupants.get(behind)
    return bool(friend and friend.side == model.side and friend.ap and friend.gun)


def press_on(front: Front, model: Piece) -> Action | None:
    """In a dance or an assault that is owed: a blow, a turn to an enemy, or a step towards one."""
    scene, is_dancing = front.scene, "dancing" in model.shown
    blows = (a for a in scene.deeds(model, "assault") if scene.aim(a) in front.targets)
    turns = (
        turn
        for turn in scene.deeds(model, "turn")
        if scene.terrain.ahead(Pose(model.square, scene.aim(turn) or 0)) in front.targets
    )
    steps = sorted(scene.deeds(model, "move"), key=lambda a: front.steps[scene.aim(a) or 0])
    deeds = (*blows, *turns, *steps)
    return next((a for a in deeds if not (is_dancing and scene.preview(a)["cost"])), None)


def give_orders(front: Front) -> Action | None:
    """Before anyone else acts, for psi points first."""
    scene = front.scene
    offered = [
        action
        for kind in ("psi_order", "order")
        for piece in front.ours
        if kind in piece.unit.costs and scene.view["active"] in (None, piece.id)
        for action in scene.deeds(piece, kind)
        if "cp" not in action
    ]
    for option, count in _orders_wanted(front) if offered else ():
        hearers = (each for each in front.ours if each.unit.needs_orders and each.on_board)
        given = max(each.shown.get("orders", {}).get(option, 0) for each in hearers)
        order = next((each for each in offered if each["option"] == option), None)
        if order and given < count:
            return order
    return None


def _orders_wanted(front: Front) -> list[tuple[str, int]]:
    """The most pressing first, with how many of each."""
    scene, wanted = front.scene, []
    waiting = [each.square for each in front.ours if each.unit.needs_orders and each.ap]
    if not waiting:
        return []
    near_them = scene.terrain.steps_to(frozenset(waiting))
    if any(near_them[door] <= _DOOR_RANGE for door in scene.closed):
        wanted.append(("door", 1))
    if min(front.steps[square] for square in waiting) <= _ORDERING_RANGE:
        wanted += [("shoot", 1), ("overwatch", 1), ("shoot", _SHOTS_TO_ORDER)]
    return wanted
