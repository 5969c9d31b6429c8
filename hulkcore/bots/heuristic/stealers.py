"""The stealers' action phase: close in out of sight, gather, and rush."""

from hulkcore.bots.heuristic import brood, danger, objectives, teamwork
from hulkcore.bots.heuristic.hive import Hive
from hulkcore.bots.heuristic.scene import MARINES, Piece, Scene
from hulkcore.bots.heuristic.walks import Walk, Walker
from hulkcore.game.types import Action

# Worth is counted in steps of progress.
_KILL = 25.0
_VITAL_KILL = 2 * _KILL
_BREACH = 200.0
_WINS_AN_ATTACK = 0.6
_LOSES_HEAD_ON = 0.15
_LIFE_ALONE, _LIFE_IN_A_PACK = 16.0, 1.0
_DIES_IF_LEFT_EXPOSED = 0.6
_TOUGH_SURVIVES_A_SHOT = 0.9
_FACING_THE_WAY = 0.3
_COST_OF_AN_ACTION = 0.01
_CONVERTING_RANGE = 8
_DIES_IF_LEFT_IN_FIRE = 0.8
_COST_OF_COMING_CLOSE = 2.0
_STANDOFF = 8
"""The steps that a hunted psyker keeps from the marines, since most of his powers reach as far."""
_FITS_A_CORRIDOR = 3
"""The most models that a blip in a corridor has room for."""


def act(scene: Scene) -> Action | None:
    hive, active = Hive(scene), scene.view["active"]
    line = sorted(
        (
            piece
            for piece in scene.stealers
            if scene.is_ours(piece) and (piece.ap or piece.id == active)
        ),
        key=lambda piece: (piece.id != active, hive.costs[piece.square], not piece.on_board),
    )
    for piece in line:
        if action := teamwork.give_way(scene, piece, lambda each: hive.costs[each.square]):
            return action
        if action := piece_action(scene, hive, piece):
            return action
    return None


def piece_action(scene: Scene, hive: Hive, piece: Piece) -> Action | None:
    decide = _blip_action if piece.is_blip else _model_action
    terrain = scene.terrain_of(piece)
    own = hive if terrain is hive.terrain else Hive(scene, terrain)
    return _open_bulkhead(scene, own, piece) or decide(scene, own, piece)


def _open_bulkhead(scene: Scene, hive: Hive, piece: Piece) -> Action | None:
    """One that not everybody can open, if the prey is nearer that way."""
    for action in scene.deeds(piece, "open_door") if scene.terrain.barred else ():
        doorway = scene.terrain.square(action["at"])
        if doorway in scene.terrain.barred and hive.costs[doorway] < hive.costs[piece.square]:
            return action
    return None


def _model_action(scene: Scene, hive: Hive, model: Piece) -> Action | None:
    if model.is_prone:
        return next(iter(scene.deeds(model, "stand")), None)
    if deed := brood.special_deed(scene, hive, model):
        return deed
    walker = Walker(scene, model, hive.terrain.land.chutes.__contains__, hive.shots)
    ahead = scene.terrain.ahead(model.pose) if model.on_board else model.square
    if model.on_board and model.pose in hive.walls and ("assault", None) in walker.choices:
        return walker.choices["assault", None]
    if ahead in scene.occupants and ("assault", ahead) in walker.choices:
        return walker.choices["assault", ahead]
    for beyond in hive.terrain.through_holes(model.square):
        if scene.enemy_at(beyond) and ("assault", beyond) in walker.choices:
            return walker.choices["assault", beyond]
    if brood.is_shut_out(scene, hive, model):
        return brood.stand_aside(scene, hive, model, walker)
    keeps_away = model.unit.mastery > 0 and objectives.must_be_kept(scene, model)
    life = _LIFE_IN_A_PACK if hive.is_bold(model) else _LIFE_ALONE

    is_tough = model.unit.hits_to_kill > 1 or model.unit.bullet_proof
    survives_a_shot = _TOUGH_SURVIVES_A_SHOT if is_tough else danger.SURVIVES_A_SHOT
    burns = scene.terrain.rules["fire_burns_lingerers"] and not model.unit.fire_proof

    jaws = scene.jaws

    def worth(walk: Walk) -> float:
        if not (walk.first or model.on_board):
            return -_waiting_cost(scene, model)
        square, alive = walk.pose.square, survives_a_shot**walk.shots
        gain = hive.costs[model.square] - hive.costs[square]
        points = model.ap - walk.cost
        prize = _prize(scene, hive, model, walk, points)
        exposure = _DIES_IF_LEFT_EXPOSED * life * (square in hive.exposed and not prize)
        exposure += _DIES_IF_LEFT_IN_FIRE * _KILL * (burns and square in scene.flames)
        exposure += _KILL * (square in jaws)
        prize = prize or _KILL * brood.chance_from_afar(scene, model, walk.pose, points)
        if keeps_away:
            prize = -_COST_OF_COMING_CLOSE * max(_STANDOFF - hive.steps[square], 0)
        facing = scene.terrain.ahead(walk.pose)
        is_poised = facing is not None and hive.costs[facing] < hive.costs[square]
        outcome = gain + prize - exposure + _FACING_THE_WAY * is_poised
        return alive * outcome - (1 - alive) * life - _COST_OF_AN_ACTION * walk.length

    best = max(walker.walks(model.ap), key=worth)
    return walker.choices[best.first] if best.first else brood.idle_deed(scene, model)


def _prize(scene: Scene, hive: Hive, model: Piece, walk: Walk, attacks: int) -> float:
    """The worth of the attacks that it can make at the end of the walk."""
    if "assault" not in model.unit.costs:
        return 0.0
    success = 1 - (1 - _WINS_AN_ATTACK) ** attacks
    if walk.pose in hive.walls:
        return _BREACH * success
    ahead = scene.terrain.ahead(walk.pose)
    victim = None if ahead is None else scene.occupants.get(ahead)
    if victim is None and scene.features and hive.terrain.gait.scales:
        beyond = map(scene.enemy_at, hive.terrain.through_holes(walk.pose.square))
        victim = next(filter(None, beyond), None)
    if victim is None or victim.side != MARINES:
        return 0.0
    if scene.terrain.ahead(victim.pose) == walk.pose.square:
        success *= 1 - _LOSES_HEAD_ON
    return success * (_VITAL_KILL if victim in hive.vital else _KILL)


def _waiting_cost(scene: Scene, piece: Piece) -> float:
    """Under some rules a piece left in an entry area is lost."""
    rules = scene.terrain.rules
    is_lost = not rules["may_lurk"] or (rules["converted_must_enter"] and not piece.is_blip)
    return _KILL if is_lost else 1.0


def _blip_action(scene: Scene, hive: Hive, blip: Piece) -> Action | None:
    chutes, jaws = hive.terrain.land.chutes, scene.jaws
    springs = "convert" not in blip.unit.costs and hive.steps[blip.square] < blip.ap

    def shuns(at: int) -> bool:
        """An ambush that can get at its prey does not hide."""
        return at in chutes or (not springs and (at in hive.seen or hive.steps[at] < 2))

    walker = Walker(scene, blip, shuns)
    convert = walker.choices.get(("convert", None))
    is_near = hive.steps[blip.square] <= _CONVERTING_RANGE
    is_due = (is_near and blip.count > 0) or blip.count > _FITS_A_CORRIDOR
    if convert and (blip.must_convert or (is_due and _has_room(scene, hive, blip))):
        return convert

    def cost(walk: Walk) -> float:
        is_waiting = not (walk.first or blip.on_board)
        square = walk.pose.square
        return (
            hive.costs[square] + is_waiting * _waiting_cost(scene, blip) + _KILL * (square in jaws)
        )

    best = min(walker.walks(blip.ap), key=cost)
    if best.first:
        return walker.choices[best.first]
    return convert if _is_at_the_front(scene, hive, blip) else None


def _has_room(scene: Scene, hive: Hive, blip: Piece) -> bool:
    """Whether it can convert without losing a model."""
    models = [piece for piece in scene.stealers if not piece.is_blip]
    if len(models) + blip.count > scene.terrain.rules["model_limit"]:
        return False
    taken = (scene.occupants, scene.closed, scene.flames, scene.barriers, hive.seen)
    if not blip.on_board:
        waiting = sum(model.entry == blip.entry for model in models)
        fits = waiting + blip.count <= scene.terrain.rules["entry_models"]
        if scene.terrain.rules["converted_must_enter"]:
            way_in = scene.terrain.downhill(blip.square, hive.costs)[: blip.count]
            fits &= not any(square in each for square in way_in for each in taken)
        return fits and bool(scene.terrain.rules["may_lurk"]) and not blip.lurking
    beside = scene.terrain.around[blip.square].values()
    return sum(all(square not in each for each in taken) for square in beside) >= blip.count - 1


def _is_at_the_front(scene: Scene, hive: Hive, blip: Piece) -> bool:
    """Whether it is the marines, and no friend or fire, that keep it from going on."""
    route = hive.terrain.downhill(blip.square, hive.costs)[blip.on_board :]
    if blip.lurking or (route and route[0] in scene.flames):
        return False
    other = scene.occupants.get(route[0]) if route else None
    return other is None or other.side == MARINES
