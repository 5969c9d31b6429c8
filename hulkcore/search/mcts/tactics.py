"""Score a marine's moves: each pose that he can walk to, with each way of ending there."""

from typing import Final

from hulkcore.kernels.layout import NOWHERE, Square
from hulkcore.rules import command, doors, objects, overwatch, roster, squares, state
from hulkcore.rules.terms import NEVER, DoorState, Kind
from hulkcore.search.mcts import (
    appraisal,
    atlas,
    chores,
    errands,
    feats,
    fires,
    gaze,
    moves,
    runners,
    sallies,
    threats,
    volleys,
    walks,
)
from hulkcore.search.mcts.errands import Task
from hulkcore.search.mcts.minds import Mind
from hulkcore.search.mcts.moves import NO_ACTION

_POINTS_IN_A_MOVE: Final = 3
"""Command points; more only if they would finish an errand."""


def explore(g: state.Game, mind: Mind, marine: state.Piece) -> None:
    gaze.for_a_marine(g, mind, marine.slot)
    walks.explore(g, mind, marine, _budget(g, mind, marine))


def _budget(g: state.Game, mind: Mind, marine: state.Piece) -> int:
    spare = command.left(g, marine)
    errand = mind.brief.duties[marine.slot].errand
    to_go = errands.points(mind.brief, errand, atlas.pose_of(g, marine))
    is_runner = errands.task_of(mind.brief, marine) not in (Task.ESCORT, Task.POST, Task.HUNT)
    if is_runner and to_go <= marine.ap + spare + appraisal.LAST_STRETCH:
        return marine.ap + spare
    return marine.ap + min(spare, _POINTS_IN_A_MOVE)


def list_moves(g: state.Game, mind: Mind, marine: state.Piece, out: moves.Options) -> None:
    budget = _budget(g, mind, marine)
    explore(g, mind, marine)
    threats.assess(g, mind, marine, budget)
    if marine.at == NOWHERE:
        moves.offer(out, moves.make(marine.slot, atlas.NO_POSE, NO_ACTION), moves.WORST)
    for index in range(mind.walked_count):
        _offer_endings(g, mind, marine, mind.walked[index], budget, out)
    if marine.at != NOWHERE:
        chores.offer(g, mind, marine, out)


def _offer_endings(
    g: state.Game, mind: Mind, marine: state.Piece, where: int, budget: int, out: moves.Options
) -> None:
    weights = mind.brief.weights
    cost = mind.footprints[where].cost
    peril = mind.perils[where]
    place = appraisal.worth_of_place(g, mind, marine, where)
    life = threats.life(g, mind, marine)
    flanks = appraisal.flank_blows(mind, where)
    stance = _stance(g, mind, marine, where, peril.bare) if cost == 0 else peril.bare
    standing = (
        place
        - appraisal.risk_of(mind, life, flanks + stance)
        - appraisal.price_of(g, mind, marine, cost)
    )
    if cost == 0 and marine.overwatch:
        standing += appraisal.readiness(g, mind, where)
    moves.offer(out, moves.make(marine.slot, where, NO_ACTION), standing)
    if objects.has_hands_full(g, marine):
        feats.offer(g, mind, marine, where, budget, standing, out)
        return
    if g.mission.has_armies:
        sallies.offer_charge(g, mind, marine, where, budget, out)
    if roster.can(g, marine, Kind.SHOOT) and _is_loaded(g, marine):
        volleys.offer(g, mind, marine, where, budget, place, out)
    elif marine.ammo > 0 and roster.can(g, marine, Kind.FLAME):
        fires.offer(g, mind, marine, where, budget, place, out)
    if peril.bare > 0:
        guard = roster.listed_cost(g, marine, Kind.GUARD)
        if guard != NEVER and cost + guard <= budget:
            score = place - appraisal.risk_of(
                mind, life, flanks + (peril.bare * weights.guarded >> 10)
            )
            appraisal.offer(
                marine,
                where,
                Kind.GUARD,
                score - appraisal.price_of(g, mind, marine, cost + guard),
                out,
            )
        ahead = atlas.ahead(g, where)
        if cost < budget and ahead != NOWHERE and _can_shut(g, mind, ahead):
            score = place - appraisal.risk_of(
                mind, life, flanks + (peril.bare * weights.closed_door >> 10)
            )
            score -= appraisal.price_of(g, mind, marine, cost + 1)
            appraisal.offer(marine, where, Kind.CLOSE_DOOR, score, out, ahead)
    feats.offer(g, mind, marine, where, budget, standing, out)


def _is_loaded(g: state.Game, marine: state.Piece) -> bool:
    return not marine.jammed and (marine.ammo > 0 or roster.profile(g, marine).gun.ammo == 0)


def _can_shut(g: state.Game, mind: Mind, doorway: Square) -> bool:
    is_open = doors.is_in_state(g, doorway, DoorState.OPEN) and not squares.is_occupied(g, doorway)
    return is_open and not runners.has_gate(g, doorway)


def _stance(g: state.Game, mind: Mind, marine: state.Piece, where: int, blows: int) -> int:
    if marine.overwatch:
        return mind.perils[where].watched
    return blows * mind.brief.weights.guarded >> 10 if overwatch.is_on_guard(g, marine) else blows
