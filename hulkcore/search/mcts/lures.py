"""Each square's `lure`: how far a Stealer has to go from there to its prey or its objective."""

from typing import Final

from hulkcore.kernels.layout import FACINGS, NOWHERE, Square
from hulkcore.rules import bulkheads, roster, squares, state
from hulkcore.rules.terms import NO_WALL, Bulkhead, Side
from hulkcore.search.mcts import atlas, crossings, errands, footing, gaze
from hulkcore.search.mcts.atlas import NO_POSE
from hulkcore.search.mcts.minds import Mind
from hulkcore.search.mcts.weights import ONE

_UNREACHED: Final = 1 << 22
_BARRED: Final = 20 * ONE


def scent(g: state.Game, mind: Mind) -> None:
    """Work out each square's `lure`, once for a phase and again when a marine has died."""
    gaze.for_the_swarm(g, mind)
    scene = g.turn << 8 | g.forces[Side.MARINES].piece_count
    if scene == mind.lured_scene:
        return
    mind.lured_scene = scene
    _mark_prey(g, mind)
    size = len(mind.ground)
    waiting = 0
    for square in range(size):
        mind.ground[square].is_queued = mind.ground[square].lure < _UNREACHED
        if mind.ground[square].is_queued:
            mind.flood[waiting] = Square(square)
            waiting += 1
    head = 0
    while waiting > 0:
        here = mind.flood[head]
        head = head + 1 if head + 1 < size else 0
        waiting -= 1
        mind.ground[here].is_queued = False
        lure = mind.ground[here].lure + _toll(g, mind, here)
        is_prey = squares.holds_one_of(g, Side.MARINES, here)
        for link in atlas.links(mind.brief.atlas, here):
            ground = mind.ground[link.square]
            if lure >= ground.lure or (is_prey and link.direction % 2 == 1):
                continue
            if link.corner != NOWHERE and squares.holds_one_of(g, Side.MARINES, link.corner):
                continue
            if g.mission.has_terrain and _is_no_way(g, here, link):
                continue
            ground.lure = lure
            if not ground.is_queued:
                ground.is_queued = True
                mind.flood[head + waiting - (size if head + waiting >= size else 0)] = link.square
                waiting += 1


def _is_no_way(g: state.Game, square: Square, link: atlas.Link) -> bool:
    if footing.is_chute(g, link.square):
        return True
    return crossings.is_awkward(g, square, link.square, link.direction)


def _mark_prey(g: state.Game, mind: Mind) -> None:
    brief = mind.brief
    has_objective = brief.walls_at_stake != 0 or brief.stealers_escape
    for square in range(len(mind.ground)):
        is_goal = has_objective and objective_at(g, mind, Square(square)) != NO_POSE
        mind.ground[square].lure = 0 if is_goal else _UNREACHED
    for marine in roster.of_side(g, Side.MARINES):
        lure = brief.weights.wall_first if has_objective else 0
        if not brief.duties[marine.slot].is_vital:
            lure += brief.weights.lesser_prey
        ground = mind.ground[atlas.whereabouts(g, marine)]
        ground.lure = min(ground.lure, lure)
    for number in range(brief.errand_count):
        square = place_of_ambush(g, brief, brief.errands[number])
        if square != NOWHERE:
            mind.ground[square].lure = min(mind.ground[square].lure, brief.weights.ambush)


def place_of_ambush(g: state.Game, brief: errands.Briefing, errand: errands.Errand) -> Square:
    """Where its runner will soon be, or NOWHERE."""
    if errand.goal == NOWHERE or g.pieces[errand.runner].serial == 0:
        return NOWHERE
    square = atlas.whereabouts(g, g.pieces[errand.runner])
    for _ in range(brief.weights.ambush_lead // ONE):
        index = atlas.downhill(brief.marches, square, errand.goal)
        square = square if index < 0 else brief.marches.links[index].square
    return square


def objective_at(g: state.Game, mind: Mind, square: Square) -> int:
    """The pose there in which it can leave or breach a wall, or NO_POSE."""
    if mind.brief.stealers_escape and g.mission.exit_at[square]:
        return atlas.pose(square, 0)
    for facing in range(FACINGS):
        wall = g.mission.wall_at[atlas.pose(square, facing)]
        if wall != NO_WALL and (mind.brief.walls_at_stake & ~g.breached_walls) >> wall & 1 != 0:
            return atlas.pose(square, facing)
    return NO_POSE


def _toll(g: state.Game, mind: Mind, square: Square) -> int:
    weights = mind.brief.weights
    toll = ONE
    if gaze.is_aimed_at(mind, square):
        toll += weights.aimed_square + weights.watched_square * gaze.watchers(mind, square)
    if squares.has_closed_door(g, square):
        is_barred = bulkheads.kind_at(g, square).bulkhead not in (Bulkhead.NONE, Bulkhead.PLAIN)
        toll += _BARRED if is_barred else ONE
    elif squares.is_occupied(g, square):
        toll += (
            weights.marine_square
            if squares.holds_one_of(g, Side.MARINES, square)
            else weights.crowded_square
        )
    if g.mission.has_terrain:
        toll += ONE * crossings.hindrance(g, square)
    return toll


def of(g: state.Game, mind: Mind, piece: state.Piece) -> int:
    return mind.ground[atlas.whereabouts(g, piece)].lure + (ONE if piece.at == NOWHERE else 0)
