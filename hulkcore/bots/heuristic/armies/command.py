"""Hand each decision to the part that knows about it, and leave the rest to the older play."""

from collections.abc import Callable

from hulkcore.bots.heuristic import marines, objectives, stealers, teamwork
from hulkcore.bots.heuristic.armies import advance, commissars, drills, farseer, mustering
from hulkcore.bots.heuristic.armies.attacks import Fighter
from hulkcore.bots.heuristic.armies.front import Front
from hulkcore.bots.heuristic.hive import Hive
from hulkcore.bots.heuristic.orders import Orders
from hulkcore.bots.heuristic.scene import MARINES, Piece, Scene
from hulkcore.game.types import Action

Decider = Callable[[Front], Action | None]

_KEPT_FOR_REACTIONS = 2
_CLEARING_RANGE = 8


def decider(scene: Scene) -> Decider | None:
    """None if the decision is made as in any other game."""
    decision = scene.view["decision"] or ""
    if decision == "deploy":
        is_late = scene.view["turn"] > 0
        is_own = scene.subject.side == scene.side
        return mustering.deploy if is_own and (is_late or _is_a_battle(scene)) else None
    if decision == "target":
        return farseer.target if scene.pending["purpose"] in ("farseer", "ricochet") else None
    if decision == "react" and scene.side == MARINES and not _is_a_battle(scene):
        return None  # their fuel may be needed for the objective
    return _DECIDERS.get(decision)


def _is_a_battle(scene: Scene) -> bool:
    """Whether the side has nothing to do but to kill."""
    if scene.side != MARINES:
        return not objectives.walls_at_stake(scene)
    orders = Orders(scene)
    kinds = {condition["type"] for condition in orders.wanted}
    return not orders.errands and (not kinds or not kinds.isdisjoint(objectives.KILLING))


def _act(front: Front) -> Action | None:
    scene = front.scene
    active = scene.pieces.get(scene.view["active"] or "")
    is_bound = active and ("dancing" in active.shown or not scene.answer("end_turn"))
    if active and is_bound and (deed := drills.press_on(front, active)):
        return deed
    scene.kept_points = commissars.points_needed(front)
    deeds_left = scene.view["armies"][scene.side]["hurried"]
    if deeds_left is not None and deeds_left <= scene.kept_points:
        return commissars.look_away(front)
    action = farseer.invoke(front) or drills.give_orders(front)
    action = action or (_fight(front) if _is_a_battle(scene) else _run_errands(front))
    return action or commissars.look_away(front)


def _fight(front: Front) -> Action | None:
    scene, active = front.scene, front.scene.view["active"]
    shooter = scene.pieces.get(scene.view["free_shot"] or "")
    if shooter and (shot := Fighter(front, shooter).best(own_points=True, shots_only=True)):
        return shot.action
    line = sorted(
        (piece for piece in front.ours if piece.ap or (piece.is_blip and piece.id == active)),
        key=lambda piece: (piece.id != active, front.steps[piece.square], not piece.on_board),
    )
    for piece in line:
        if action := teamwork.give_way(scene, piece, lambda each: front.steps[each.square]):
            return action
        if _runs_with_the_pack(scene, piece):
            action = stealers.piece_action(scene, Hive(scene), piece)
        elif piece.on_board:
            action = drills.upkeep(front, piece) or advance.act(front, piece)
        if action:
            return action
    return _spend_command_points(front)


def _runs_with_the_pack(scene: Scene, piece: Piece) -> bool:
    """Blips, leaders who must be kept, and the unarmed while more are coming, play as Stealers."""
    if scene.side == MARINES:
        return False
    can_wait = piece.gun is None and bool(scene.terrain.mission["blips"]["per_turn"])
    return piece.is_blip or not piece.on_board or can_wait or objectives.must_be_kept(scene, piece)


def _spend_command_points(front: Front) -> Action | None:
    """On the best attack that anyone has."""
    scene = front.scene
    attacks = (
        Fighter(front, piece).best()
        for piece in front.ours
        if piece.on_board and not (piece.is_blip or piece.overwatch)
        if scene.command_points(piece) > _KEPT_FOR_REACTIONS
    )
    best = max(filter(None, attacks), key=lambda attack: attack.hits, default=None)
    return best.action if best else None


def _run_errands(front: Front) -> Action | None:
    """As Marines or Stealers would, but for what that play knows nothing of."""
    scene = front.scene
    for model in front.ours:
        if "stuck" in model.shown and (deed := drills.upkeep(front, model)):
            return deed
    planned = marines.act(scene) if scene.side == MARINES else stealers.act(scene)
    if planned is None or "piece" not in planned:
        kneeling = (each for each in front.ours if "kneeling" in each.shown)
        return planned or next(filter(None, (drills.stand(front, each) for each in kneeling)), None)
    model = scene.pieces[planned["piece"]]
    if planned["type"] in ("move", "turn") and _must_clear_the_way(front, model):
        return advance.act(front, model) or planned
    if planned["type"] != "shoot" or scene.view["free_shot"]:
        return planned
    attack = Fighter(front, model).best(own_points=True)
    blow = attack.action if attack and attack.action["type"] == "assault" else None
    return drills.before(front, model, blow or planned)


def _must_clear_the_way(front: Front, model: Piece) -> bool:
    """Nobody walks past a gun that is near, unless he is needed for something else."""
    scene = front.scene
    if scene.side != MARINES or model.fuel or not model.ap or objectives.is_vital(scene, model):
        return False
    steps = scene.terrain.steps_from(model.square)
    guns = (enemy for enemy in front.targets.values() if enemy.gun)
    is_near = any(steps[enemy.square] <= _CLEARING_RANGE for enemy in guns)
    return is_near and not objectives.walls_at_stake(scene)


def _react(front: Front) -> Action | None:
    """Clear a jam, or attack. One on overwatch stays on it, unless the shot is free."""
    scene = front.scene
    witnesses = [scene.pieces[name] for name in scene.pending["witnesses"]]
    for witness in witnesses:
        if witness.jammed and (deed := scene.choices(witness).get(("clear_jam", None))):
            return deed
    is_free = "free_shot" in scene.pending
    attacks = (Fighter(front, each).best() for each in witnesses if is_free or not each.overwatch)
    best = max(filter(None, attacks), key=lambda attack: attack.hits, default=None)
    return best.action if best else None


_DECIDERS: dict[str, Decider] = {
    "act": _act,
    "react": _react,
    "backup": lambda front: front.scene.answer("call_backup"),
    "breed": mustering.breed,
    "solo": mustering.solo,
    "keep": farseer.keep,
    "foresee": farseer.invoke,
    "hasten": farseer.hasten,
}
