"""The marines' odds at the start of one of their phases: a sum over features, fitted to games."""

from enum import auto
from typing import Final

from hulkcore.kernels.layout import NOWHERE, Square
from hulkcore.kernels.records import Term
from hulkcore.rules import bag, conditions, native, roster, state, vision
from hulkcore.rules.terms import NO_PIECE, Kind, Side, Test
from hulkcore.search.mcts import atlas, errands, runners
from hulkcore.search.mcts.errands import Briefing, Task
from hulkcore.search.mcts.minds import Mind
from hulkcore.search.mcts.weights import ONE

# In steps or action points; house values.
_AT_HAND: Final = 2
_NEAR: Final = 6
_LOOMING: Final = 12
_FAR_OFF: Final = 30
_HOPELESS: Final = 80
_MOST_TURNS: Final = 20


class Feature(Term):
    ALWAYS = auto()
    TURN = auto()
    TURNS_TO_LAST = auto()
    OBJECTIVE = auto()
    MARINES = auto()
    SCARCITY = auto()
    VITAL_MARINES = auto()
    FUEL = auto()
    TO_GO = auto()
    NEARLY_THERE = auto()
    LATENESS = auto()
    STRAGGLING = auto()
    BODYGUARDS = auto()
    VANGUARD = auto()
    LOOSE_OBJECT = auto()
    MODELS = auto()
    BLIPS = auto()
    AT_HAND = auto()
    NEAR = auto()
    LOOMING = auto()
    BLIPS_NEAR = auto()
    IN_SIGHTS = auto()
    AT_VITAL_MARINE = auto()
    VITAL_MARINE_EXPOSED = auto()
    IN_THE_WAY = auto()
    LYING_AHEAD = auto()
    AT_WARD = auto()
    WARD_EXPOSED = auto()


@native.exported
def log_odds(g: state.Game, mind: Mind) -> float:
    """It leaves the features in the mind, in parts of ONE."""
    for feature in range(len(Feature)):
        mind.features[feature] = 0
    _add(mind, Feature.ALWAYS, ONE)
    _add(mind, Feature.TURN, ONE * min(g.turn, _MOST_TURNS))
    _add(mind, Feature.TURNS_TO_LAST, ONE * min(max(mind.brief.deadline - g.turn, 0), _MOST_TURNS))
    _weigh_endings(g, mind)
    _weigh_errands(g, mind)
    _weigh_marines(g, mind)
    for enemy in roster.of_side(g, Side.STEALERS):
        _weigh_enemy(g, mind, enemy)
    total = 0
    first = mind.brief.plan * len(Feature)
    for feature in range(len(Feature)):
        total += mind.features[feature] * mind.brief.doctrine.coefficients[first + feature]
    return total / (ONE * ONE)


def _add(mind: Mind, feature: Feature, amount: int) -> None:
    mind.features[feature] += amount


def _closeness(steps: int, reach: int) -> int:
    return ONE * max(reach - steps, 0) // reach


def _weigh_endings(g: state.Game, mind: Mind) -> None:
    """Each counts for its winner, by the mean progress of its conditions."""
    for ending in g.mission.endings:
        for condition in errands.conditions_of(g, ending):
            if ending.winner != Side.NONE and condition.test != Test.TURN_ENDED:
                done = min(conditions.progress(g, condition), condition.goal)
                share = ONE * done // max(condition.goal * ending.condition_count, 1)
                _add(mind, Feature.OBJECTIVE, share if ending.winner == Side.MARINES else -share)


def _weigh_errands(g: state.Game, mind: Mind) -> None:
    brief = mind.brief
    total = 0
    for number in range(brief.errand_count):
        task = brief.errands[number].task
        if task == Task.EXIT and brief.errands[number].subject == errands.ANYONE:
            total += _points_to_leave(g, brief, number)
        elif task not in (Task.ESCORT, Task.POST):
            total += _points_to_do(g, brief, number)
        if task == Task.EXIT and brief.errands[number].subject != errands.ANYONE:
            is_loose = g.items[brief.errands[number].subject].carrier == NO_PIECE
            _add(mind, Feature.LOOSE_OBJECT, ONE * int(is_loose))
    _add(mind, Feature.TO_GO, ONE * total // _LOOMING)
    _add(mind, Feature.NEARLY_THERE, ONE * _LOOMING // (_LOOMING + total))
    to_spare = errands.turns_to_spare(g, brief, total) if total > 0 else _NEAR
    _add(mind, Feature.LATENESS, _closeness(max(to_spare, -_NEAR), _NEAR))


def _points_to_do(g: state.Game, brief: Briefing, number: int) -> int:
    errand = brief.errands[number]
    least = _HOPELESS
    if errand.task == Task.EXIT and g.items[errand.subject].carrier == NO_PIECE:
        lying = g.items[errand.subject].at
        return least if lying == NOWHERE else min(errands.points(brief, number, 4 * lying), least)
    for marine in roster.of_side(g, Side.MARINES):
        if runners.is_fit(g, brief, marine, errand):
            least = min(least, errands.points(brief, number, atlas.pose_of(g, marine)))
    return least


def _points_to_leave(g: state.Game, brief: Briefing, number: int) -> int:
    """The mean over those who must leave, who are taken to be the nearest."""
    lacking = brief.leavers - g.forces[Side.MARINES].escaped
    total = 0
    for marine in roster.of_side(g, Side.MARINES):
        mine = errands.points(brief, number, atlas.pose_of(g, marine))
        ahead = 0
        for other in roster.of_side(g, Side.MARINES):
            his = errands.points(brief, number, atlas.pose_of(g, other))
            ahead += int(his < mine or (his == mine and other.slot < marine.slot))
        total += min(mine, _HOPELESS) * int(ahead < lacking)
    return total // brief.leavers


def _weigh_marines(g: state.Game, mind: Mind) -> None:
    brief = mind.brief
    force = g.forces[Side.MARINES]
    count = force.piece_count - force.machines + force.escaped
    _add(mind, Feature.MARINES, ONE * count)
    _add(mind, Feature.SCARCITY, 2 * ONE // (2 + max(count - brief.leavers, 0)))
    for marine in roster.of_side(g, Side.MARINES):
        duty = brief.duties[marine.slot]
        to_go = min(errands.points(brief, duty.errand, atlas.pose_of(g, marine)), _HOPELESS)
        _add(mind, Feature.STRAGGLING, ONE * to_go // (_LOOMING * max(count, 1)))
        if roster.can(g, marine, Kind.FLAME):
            _add(mind, Feature.FUEL, ONE * min(marine.ammo, _NEAR))
        if duty.is_vital:
            _add(mind, Feature.VITAL_MARINES, ONE)
            _weigh_escort(g, mind, marine)


def _weigh_escort(g: state.Game, mind: Mind, vital: state.Piece) -> None:
    brief = mind.brief
    errand = brief.duties[vital.slot].errand
    here = atlas.whereabouts(g, vital)
    is_led = False
    for other in roster.of_side(g, Side.MARINES):
        steps = atlas.steps(brief.atlas, here, atlas.whereabouts(g, other))
        if not brief.duties[other.slot].is_vital:
            _add(mind, Feature.BODYGUARDS, _closeness(steps, _LOOMING))
            his = errands.points(brief, errand, atlas.pose_of(g, other))
            is_led |= steps <= _NEAR and his < errands.points(
                brief, errand, atlas.pose_of(g, vital)
            )
    _add(mind, Feature.VANGUARD, ONE * int(is_led))


def _weigh_enemy(g: state.Game, mind: Mind, enemy: state.Piece) -> None:
    brief = mind.brief
    here = atlas.whereabouts(g, enemy)
    is_blip = roster.is_blip(g, enemy)
    size = bag.counter_of(g, enemy).count if is_blip else roster.profile(g, enemy).hits_to_kill
    nearest = atlas.FARTHEST
    to_vital = atlas.FARTHEST
    is_seen = False
    for marine in roster.of_side(g, Side.MARINES):
        steps = atlas.steps(brief.atlas, here, atlas.whereabouts(g, marine))
        nearest = min(nearest, steps)
        if brief.duties[marine.slot].is_vital:
            to_vital = min(to_vital, steps)
        if not (is_seen or is_blip) and enemy.at != NOWHERE and marine.at != NOWHERE:
            is_seen = roster.can(g, marine, Kind.SHOOT) and vision.sees(g, marine, here)
    _add(mind, Feature.BLIPS if is_blip else Feature.MODELS, ONE * size)
    _add(mind, Feature.LOOMING, size * _closeness(nearest, 2 * _LOOMING))
    _add(
        mind, Feature.BLIPS_NEAR if is_blip else Feature.NEAR, size * _closeness(nearest, _LOOMING)
    )
    _add(mind, Feature.AT_HAND, size * _closeness(nearest, 2 * _AT_HAND))
    _add(mind, Feature.IN_SIGHTS, ONE * int(is_seen))
    _add(mind, Feature.AT_VITAL_MARINE, size * _closeness(to_vital, _LOOMING))
    if to_vital == nearest:
        _add(mind, Feature.VITAL_MARINE_EXPOSED, _closeness(to_vital, _LOOMING))
    _weigh_ambush(g, mind, here, size)
    if brief.ward != NOWHERE:
        to_ward = atlas.steps(brief.atlas, here, brief.ward)
        _add(mind, Feature.AT_WARD, size * _closeness(to_ward, _FAR_OFF))
        _add(mind, Feature.WARD_EXPOSED, _closeness(to_ward, _LOOMING))


def _weigh_ambush(g: state.Game, mind: Mind, square: Square, size: int) -> None:
    """How near it is to a runner's route, and how far ahead of him."""
    brief = mind.brief
    detour = atlas.FARTHEST
    lead = 0
    for number in range(brief.errand_count):
        errand = brief.errands[number]
        if errand.goal != NOWHERE and g.pieces[errand.runner].serial != 0:
            runner = atlas.whereabouts(g, g.pieces[errand.runner])
            spare = atlas.steps(brief.atlas, runner, errand.goal)
            spare -= atlas.steps(brief.atlas, square, errand.goal)
            detour = min(detour, atlas.steps(brief.atlas, square, runner) - spare)
            lead = max(lead, spare + _NEAR)
    _add(mind, Feature.IN_THE_WAY, size * _closeness(max(detour, 0), 2 * _LOOMING))
    _add(mind, Feature.LYING_AHEAD, size * ONE * min(lead, _LOOMING) // _LOOMING)
