"""One model's activation in a battle: the walk that leads to its best attack, or nearer to one."""

from collections.abc import Iterator

from hulkcore.bots.heuristic.armies import drills, odds
from hulkcore.bots.heuristic.armies.attacks import Fighter
from hulkcore.bots.heuristic.armies.front import Front
from hulkcore.bots.heuristic.scene import Piece
from hulkcore.bots.heuristic.walks import Walk, Walker
from hulkcore.game.types import Action

# Worth is counted in hits on the enemy.
_STEP, _STEP_OF_A_BRAWLER = 0.04, 0.1
_BRAWLERS_SHOT = 0.3
_WATCH = 0.2
_FACING_THE_WAY = 0.03
_COST_OF_AN_ACTION = 0.001
_LIFE = 0.5
_DIES_IF_LEFT_EXPOSED = 0.4
_TRAP = 1.0
_BOLD_EVERY = 3
"""In turns. Two lines on overwatch would otherwise wait for each other to the end."""
_WATCHING_RANGE = 14
_BRACING_RANGE = 8


def act(front: Front, model: Piece) -> Action | None:
    scene, fighter = front.scene, Fighter(front, model)
    attack = fighter.best(own_points=True)
    if model.is_prone or ("kneeling" in model.shown and not attack):
        return drills.stand(front, model)
    walker = Walker(scene, model, scene.terrain.land.chutes.__contains__, front.shots)
    walk = _best_walk(front, model, fighter, walker, can_attack=attack is not None)
    if walk.first:
        return walker.choices[walk.first]
    if attack:
        return drills.before(front, model, attack.action)
    return _make_ready(front, model, fighter)


def _best_walk(
    front: Front, model: Piece, fighter: Fighter, walker: Walker, can_attack: bool
) -> Walk:
    scene, costs, is_brawler = front.scene, front.costs(model), fighter.is_brawler
    life = 0.0 if is_brawler or scene.view["turn"] % _BOLD_EVERY == 0 else _LIFE
    hit = max((odds.of_hit(each.gun, model) for each in front.watchers if each.gun), default=0.0)
    survives_a_shot = 1 - min(hit, 0.9) / model.shown.get("wounds", 1)
    watch_cost = None if is_brawler else model.gun_costs.get("overwatch")
    traps = scene.jaws | scene.flames

    def worth(walk: Walk) -> float:
        pose, points = walk.pose, model.ap - walk.cost
        shooting = fighting = 0.0
        if walk.first or can_attack:
            shooting = fighter.by_shooting(pose, points, bool(walk.first) and walk.stepped)
            fighting = fighter.by_assault(pose, points)
        gain = costs[model.square] - costs[pose.square]
        is_poised = front.scene.terrain.descent(costs, pose) > 0
        if is_brawler:
            outcome = max(fighting, _BRAWLERS_SHOT * shooting) + _STEP_OF_A_BRAWLER * gain
        elif shooting or fighting:
            outcome = _WATCH + max(shooting, fighting)
        else:
            may_watch = watch_cost is not None and points >= watch_cost and is_poised
            outcome = _STEP * gain
            if may_watch and front.steps[model.square] <= _WATCHING_RANGE:
                outcome += _WATCH
            elif front.is_exposed(pose.square):
                outcome -= life * _DIES_IF_LEFT_EXPOSED
        outcome += _FACING_THE_WAY * is_poised - _TRAP * (pose.square in traps)
        alive = survives_a_shot**walk.shots
        return alive * outcome - (1 - alive) * life - _COST_OF_AN_ACTION * walk.length

    if is_brawler and can_attack and fighter.by_assault(model.pose, model.ap):
        return next(walker.walks(0))
    return max([*walker.walks(model.ap), *_leaps(front, model, walker)], key=worth)


def _leaps(front: Front, model: Piece, walker: Walker) -> Iterator[Walk]:
    for kind, square in walker.choices:
        if kind == "leap" and square is not None and model.unit.costs[kind] <= model.ap:
            pose, shots = model.pose._replace(square=square), front.shots.get(square, 0)
            yield Walk(model.unit.costs[kind], shots, 1, pose, (kind, square), False, False)


def _make_ready(front: Front, model: Piece, fighter: Fighter) -> Action | None:
    """With the points that are left, for the enemy's turn."""
    steps = front.steps[model.square]
    is_poised = front.scene.terrain.descent(front.steps, model.pose) >= 0
    ranges = {"overwatch": _WATCHING_RANGE * is_poised, "stance": _BRACING_RANGE}
    for kind in reversed(ranges) if fighter.is_brawler else ranges:
        is_ready = model.overwatch or "stance" in model.shown
        if steps <= ranges[kind] and not is_ready and (deed := drills.own(front, model, kind)):
            return deed
    return None
