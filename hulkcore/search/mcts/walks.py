"""Where a piece can get to with its points. The rules judge each step again when it is taken."""

from typing import Final

from hulkcore.kernels import grid
from hulkcore.kernels.layout import CLOSED_DOOR, FACINGS, FIRE, NOWHERE, PIECE, Square
from hulkcore.rules import (
    aims,
    bulkheads,
    doors,
    entries,
    fire,
    objects,
    roster,
    squares,
    state,
    traits,
    vision,
)
from hulkcore.rules.psychic import warp
from hulkcore.rules.terms import NEVER, DoorState, Kind, Side
from hulkcore.search.mcts import atlas, crossings, errands, footing, gaze, minds
from hulkcore.search.mcts.atlas import NO_POSE
from hulkcore.search.mcts.minds import Mind
from hulkcore.search.mcts.weights import ONE

_MOST_POSES: Final = 400


def explore(g: state.Game, mind: Mind, piece: state.Piece, budget: int) -> None:
    """Fill `mind.walked`. A marine's walk has every facing; one of the swarm has one a square."""
    budget = min(budget, minds.LONGEST_WALK)
    mind.walk = minds.new_stamp(mind)
    mind.walker = piece.slot
    mind.walked_count = 0
    start = atlas.pose_of(g, piece)
    if piece.at != NOWHERE:
        _reach(mind, start, NO_POSE, 0, ONE)
    elif entries.judge_reaching_out(g, piece) >= 0:
        cost = _entering_cost(g, mind, piece, aims.square_of(start))
        if cost != NEVER and cost + 1 <= budget:
            _reach(mind, start, NO_POSE, cost + 1, _survival(g, mind, piece, start, ONE))
    for cost in range(budget):
        index = 0
        while index < mind.walked_count:
            where = mind.walked[index]
            index += 1
            if mind.footprints[where].cost != cost:
                continue
            if piece.side == Side.MARINES:
                _march_on(g, mind, piece, where, budget)
            else:
                _scuttle_on(g, mind, piece, where, budget)
            if g.mission.has_terrain:
                _change_level(g, mind, piece, where, budget)


def _reach(mind: Mind, where: int, earlier: int, cost: int, alive: int) -> None:
    footprint = mind.footprints[where]
    if footprint.stamp != mind.walk:
        if mind.walked_count == min(len(mind.walked), _MOST_POSES):
            return
        mind.walked[mind.walked_count] = where
        mind.walked_count += 1
    elif cost >= footprint.cost:
        return
    footprint.stamp = mind.walk
    footprint.earlier = earlier
    footprint.cost = cost
    footprint.alive = alive
    mind.ground[aims.square_of(where)].walked = mind.walk


def _march_on(g: state.Game, mind: Mind, marine: state.Piece, where: int, budget: int) -> None:
    square = aims.square_of(where)
    cost = mind.footprints[where].cost
    profile = roster.profile(g, marine)
    for link in atlas.links(mind.brief.atlas, square):
        step = atlas.step_cost(profile, link.direction, aims.facing_of(where))
        if step == NEVER or cost + step > budget or _is_pinched(g, marine, square, link):
            continue
        is_behind = atlas.veer(link.direction, aims.facing_of(where)) > 1
        if is_behind and squares.has_closed_door(g, link.square):
            continue
        if is_behind and link.corner != NOWHERE and g.mission.rules.strict_backward_corners:
            continue
        extra = _extra_cost(g, mind, marine, where, link)
        if extra != NEVER and cost + step + extra <= budget:
            _reach(mind, atlas.pose(link.square, where), where, cost + max(step, 1) + extra, ONE)
    turn = roster.listed_cost(g, marine, Kind.TURN)
    if turn != NEVER and cost + turn <= budget:
        _reach(mind, atlas.pose(square, where + 1), where, cost + max(turn, 1), ONE)
        _reach(mind, atlas.pose(square, where + 3), where, cost + max(turn, 1), ONE)


def _scuttle_on(g: state.Game, mind: Mind, piece: state.Piece, where: int, budget: int) -> None:
    square = aims.square_of(where)
    footprint = mind.footprints[where]
    profile = roster.profile(g, piece)
    for link in atlas.links(mind.brief.atlas, square):
        if mind.ground[link.square].walked == mind.walk or _is_pinched(g, piece, square, link):
            continue
        extra = _extra_cost(g, mind, piece, where, link)
        if extra == NEVER or profile.forward_cost == NEVER:
            continue
        facing = facing_for(link.direction, aims.facing_of(where))
        alive = footprint.alive
        if facing != aims.facing_of(where) and not profile.is_blip:
            extra += turning_cost(g, piece, where, facing)
            alive = gaze.survival(mind, square, alive)
        cost = footprint.cost + max(profile.forward_cost, 1) + extra
        if cost <= budget:
            there = atlas.pose(link.square, facing)
            _reach(mind, there, where, cost, _survival(g, mind, piece, there, alive))


def _change_level(g: state.Game, mind: Mind, piece: state.Piece, where: int, budget: int) -> None:
    """It may face any way on arrival."""
    origin = aims.square_of(where)
    footprint = mind.footprints[where]
    is_marine = piece.side == Side.MARINES
    for way in range(2):
        square = crossings.beyond(g, origin, way == 0)
        if square == NOWHERE or (not is_marine and mind.ground[square].walked == mind.walk):
            continue
        step = crossings.cost(g, piece, origin, square)
        extra = _cost_on_terrain(g, mind, piece, where, square)
        cost = footprint.cost + max(step, 1) + extra
        if NEVER in (step, extra) or cost > budget or squares.has_closed_door(g, square):
            continue
        for quarters in range(FACINGS if is_marine else 1):
            there = atlas.pose(square, where + quarters)
            alive = ONE if is_marine else _survival(g, mind, piece, there, footprint.alive)
            _reach(mind, there, where, cost, alive)


def _extra_cost(g: state.Game, mind: Mind, piece: state.Piece, where: int, link: atlas.Link) -> int:
    """Beyond the step itself; or NEVER."""
    if not g.mission.has_terrain:
        return _entering_cost(g, mind, piece, link.square)
    origin = aims.square_of(where)
    if link.direction == atlas.VERTICAL or crossings.is_awkward(
        g, origin, link.square, link.direction
    ):
        return NEVER
    return _cost_on_terrain(g, mind, piece, where, link.square)


def _cost_on_terrain(
    g: state.Game, mind: Mind, piece: state.Piece, where: int, square: Square
) -> int:
    surcharge = crossings.surcharge(g, piece, aims.square_of(where), square)
    if surcharge == NEVER or _is_a_trap(g, mind, piece, where, square):
        return NEVER
    extra = _entering_cost(g, mind, piece, square)
    return NEVER if extra == NEVER else surcharge + extra


def _is_a_trap(g: state.Game, mind: Mind, piece: state.Piece, where: int, square: Square) -> bool:
    """A chute, unless he is leaving; or a pitfall that a marine has a way round."""
    if piece.side != Side.MARINES:
        return footing.is_chute(g, square)
    if footing.is_chute(g, square):
        return errands.task_of(mind.brief, piece) != errands.Task.EXIT
    if not footing.is_pitfall(g, square):
        return False
    errand = mind.brief.duties[piece.slot].errand
    there = errands.points(mind.brief, errand, atlas.pose(square, where))
    return errands.points(mind.brief, errand, where) - there <= crossings.FALL


def _survival(g: state.Game, mind: Mind, piece: state.Piece, where: int, alive: int) -> int:
    profile = roster.profile(g, piece)
    is_tough = profile.hits_to_kill > 1 or profile.bullet_proof
    hurt = gaze.survival(mind, aims.square_of(where), alive)
    return (3 * alive + hurt) // 4 if is_tough else hurt


def facing_for(direction: int, facing: int) -> int:
    """The nearest from which a step in that direction is forward."""
    if atlas.veer(direction, facing) < 2:
        return facing
    for quarters in range(1, FACINGS):
        if quarters != 2 and atlas.veer(direction, facing + quarters) < 2:
            return (facing + quarters) % FACINGS
    return (facing + 2) % FACINGS


def turning_cost(g: state.Game, piece: state.Piece, where: int, facing: int) -> int:
    quarters = (facing - where) % FACINGS
    profile = roster.profile(g, piece)
    if quarters == 0:
        return 0
    if quarters == 2:
        return profile.half_turn_cost if profile.half_turn_cost != NEVER else minds.LONGEST_WALK
    is_standing = aims.square_of(where) == piece.at
    if is_standing and g.mission.rules.free_turn_needs_move and not roster.kit(g, piece).just_moved:
        return max(profile.second_turn_cost, 0)
    if is_standing and piece.turned_free:
        return max(profile.second_turn_cost, 0)
    return max(roster.listed_cost(g, piece, Kind.TURN), 0)


def _is_pinched(g: state.Game, piece: state.Piece, square: Square, link: atlas.Link) -> bool:
    if link.direction % 2 == 0 or (link.corner == piece.at and piece.at != NOWHERE):
        return False
    obstacles = PIECE | CLOSED_DOOR | (FIRE if g.mission.rules.fire_blocks_diagonals else 0)
    if grid.is_pinched(g.board, g.floor, square, link.direction, obstacles):
        return True
    if not g.mission.rules.strict_corners:
        return False
    left = grid.neighbour(g.board, square, link.direction - 1)
    right = grid.neighbour(g.board, square, link.direction + 1)
    return _is_solid(g, piece, left) or _is_solid(g, piece, right)


def _is_solid(g: state.Game, piece: state.Piece, square: Square) -> bool:
    if squares.is_occupied(g, square):
        return squares.occupant(g, square).side != piece.side
    return squares.has_closed_door(g, square)


def _entering_cost(g: state.Game, mind: Mind, piece: state.Piece, square: Square) -> int:
    """Beyond the step itself; or NEVER."""
    if square == piece.at:
        return 0
    if squares.is_occupied(g, square) or squares.has_barrier(g, square):
        return NEVER
    if g.mission.has_cards and warp.bars(g, piece.at, square):
        return NEVER
    if g.fire_burns and fire.bars(g, piece.at, square, roster.profile(g, piece)):
        return NEVER
    if gaze.is_in_line(mind, square) and _is_shunned(g, mind, piece, square):
        return NEVER
    is_shy = _must_hide(g, piece) and g.mission.rules.blips_keep_distance
    if is_shy and traits.is_next_to_enemy(g, piece.side, square):
        return NEVER
    return opening_cost(g, piece, square) if squares.has_closed_door(g, square) else 0


def _is_shunned(g: state.Game, mind: Mind, piece: state.Piece, square: Square) -> bool:
    if piece.side == Side.MARINES:
        return g.mission.rules.overwatch_hits_friends and gaze.watchers(mind, square) > 0
    return _must_hide(g, piece) and vision.is_seen(g, Side.MARINES, square, piece.at)


def _must_hide(g: state.Game, piece: state.Piece) -> bool:
    return roster.is_blip(g, piece) and not roster.profile(g, piece).is_ambush


def is_fumbling(g: state.Game, piece: state.Piece) -> bool:
    """Whether it must put its load down to open a door."""
    return g.mission.rules.bulky_objects and objects.has_hands_full(g, piece)


def opening_cost(g: state.Game, piece: state.Piece, doorway: Square) -> int:
    if doors.is_in_state(g, doorway, DoorState.SCRAMBLED) or is_fumbling(g, piece):
        return NEVER
    if not roster.can(g, piece, Kind.OPEN_DOOR):
        return NEVER
    return max(bulkheads.judge_working(g, piece, doorway, Kind.OPEN_DOOR), NEVER)
