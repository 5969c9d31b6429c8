"""What the Stealers could do in their next turn, on each square that a marine might walk to."""

from typing import Final

from hulkcore.kernels import flat
from hulkcore.kernels.layout import CLOSED_DOOR, FACINGS, FIRE, NOWHERE, PIECE, Square
from hulkcore.rules import aims, roster, squares, state
from hulkcore.rules.terms import Side
from hulkcore.search.mcts import atlas, errands, gaze, minds
from hulkcore.search.mcts.minds import Mind
from hulkcore.search.mcts.weights import ONE

_FORESIGHT: Final = 3
"""The steps beyond its reach at which an enemy still looms."""
_MOST_FLOODS: Final = 10
_GUN_RANGE: Final = 12


def assess(g: state.Game, mind: Mind, marine: state.Piece, budget: int) -> None:
    """After `walks.explore`. Fills the foes, the perils, the shields and the hazards."""
    for index in range(mind.walked_count):
        for facing in range(FACINGS):
            flat.clear(mind.perils[atlas.pose(aims.square_of(mind.walked[index]), facing)])
    here = atlas.whereabouts(g, marine)
    _list_foes(g, mind, here, budget + _GUN_RANGE)
    for index in range(min(mind.foe_count, _MOST_FLOODS)):
        _flood(g, mind, g.pieces[mind.foes[index]], here, budget)


def _list_foes(g: state.Game, mind: Mind, here: Square, reach: int) -> None:
    """Nearest first."""
    known = mind.brief.atlas
    mind.foe_count = 0
    for enemy in roster.of_side(g, Side.STEALERS):
        steps = atlas.steps(known, here, atlas.whereabouts(g, enemy))
        if steps > reach or enemy.lurking or roster.is_waiting(enemy):
            continue
        mind.foe_count = min(mind.foe_count + 1, minds.MOST_FOES)
        place = mind.foe_count - 1
        while place > 0:
            other = g.pieces[mind.foes[place - 1]]
            if atlas.steps(known, here, atlas.whereabouts(g, other)) <= steps:
                break
            mind.foes[place] = other.slot
            place -= 1
        mind.foes[place] = enemy.slot


def _flood(g: state.Game, mind: Mind, enemy: state.Piece, here: Square, budget: int) -> None:
    """Follow one enemy outwards. Its friends will have moved, so only marines stand in its way."""
    known = mind.brief.atlas
    origin = atlas.whereabouts(g, enemy)
    depth = min(roster.profile(g, enemy).ap, minds.LONGEST_WALK) + _FORESIGHT
    if atlas.steps(known, here, origin) > depth + budget:
        return
    stamp = minds.new_stamp(mind)
    first = mind.ground[origin]
    first.flooded = stamp
    first.cost = int(enemy.at == NOWHERE)
    first.alive = mind.brief.weights.blip_threat if roster.is_blip(g, enemy) else ONE
    first.earlier = NOWHERE
    first.corner = NOWHERE
    mind.flood[0] = origin
    head = 0
    tail = 1
    while head < tail:
        square = mind.flood[head]
        head += 1
        ground = mind.ground[square]
        for link in atlas.links(known, square):
            if link.square == ground.earlier or link.square == ground.corner:
                continue
            beyond = mind.ground[link.square]
            cell = mind.open_floor.cells[link.square]
            is_new = beyond.flooded != stamp
            if link.direction % 2 == 0 and (is_new or beyond.cost >= ground.cost):
                if cell & PIECE != 0:
                    _threaten_brother(g, mind, enemy, square, squares.occupant(g, link.square))
                elif beyond.walked == mind.walk:
                    _threaten(g, mind, enemy, square, link)
            cost = ground.cost + 1 + int(cell & CLOSED_DOOR != 0)
            if not is_new or cell & (PIECE | FIRE) != 0 or cost >= depth:
                continue
            if link.corner != NOWHERE and mind.open_floor.cells[link.corner] & ~FIRE != 0:
                continue
            if cost + atlas.steps(known, here, link.square) <= depth + budget:
                beyond.flooded = stamp
                beyond.cost = cost
                beyond.alive = gaze.survival(mind, link.square, ground.alive)
                beyond.earlier = square
                beyond.corner = link.corner
                mind.flood[tail] = link.square
                tail += 1


def _blows(g: state.Game, mind: Mind, enemy: state.Piece, square: Square) -> int:
    """The chance that it gets there and kills."""
    weights = mind.brief.weights
    ground = mind.ground[square]
    left = roster.profile(g, enemy).ap - ground.cost
    chance = weights.more_blows
    if left < 1:
        chance = weights.looming
    elif left == 1:
        chance = weights.one_blow
    elif left == 2:
        chance = weights.two_blows
    if left == 0 and roster.is_blip(g, enemy):
        chance = weights.blip_blow
    return chance * ground.alive >> 10


def _threaten(
    g: state.Game, mind: Mind, enemy: state.Piece, square: Square, link: atlas.Link
) -> None:
    weights = mind.brief.weights
    where = atlas.pose(link.square, link.direction // 2 + 2)
    peril = mind.perils[where]
    blows = _blows(g, mind, enemy, square)
    peril.bare += blows
    shots = 0
    trail = square
    expected = square
    while trail == expected and trail != NOWHERE:
        trail = mind.ground[trail].earlier
        if trail == NOWHERE and enemy.at != NOWHERE:
            peril.in_lane += blows
            peril.queue += 1
            break
        shots += 1
        if squares.has_closed_door(g, expected):
            break
        expected = atlas.ahead(g, atlas.pose(expected, where))
    for shot in range(shots):
        blows = blows * (weights.watch_first if shot == 0 else weights.watch_next) >> 10
    peril.watched += blows


def _threaten_brother(
    g: state.Game, mind: Mind, enemy: state.Piece, square: Square, brother: state.Piece
) -> None:
    if mind.ground[square].cost >= roster.profile(g, enemy).ap:
        return
    worth = _blows(g, mind, enemy, square) * life(g, mind, brother) >> 10
    flood = mind.ground[square].flooded
    is_shielded = mind.brief.duties[brother.slot].is_vital
    while square != NOWHERE:
        ground = mind.ground[square]
        if is_shielded:
            ground.shield = worth + (ground.shield if ground.shielded == mind.walk else 0)
            ground.shielded = mind.walk
        hazard = mind.hazards[squares.section(g, square)]
        if hazard.flood != flood:
            hazard.worth = worth + (hazard.worth if hazard.stamp == mind.walk else 0)
            hazard.stamp = mind.walk
            hazard.flood = flood
        square = ground.earlier


def life(g: state.Game, mind: Mind, marine: state.Piece) -> int:
    weights = mind.brief.weights
    if errands.task_of(mind.brief, marine) == errands.Task.POST:
        return weights.post_life
    worth = weights.vital_life if mind.brief.duties[marine.slot].is_vital else weights.life
    return worth * care(g, mind, marine) >> 10


def care(g: state.Game, mind: Mind, marine: state.Piece) -> int:
    """Caution wears off as time passes, or an enemy who only lurks would stop the advance."""
    weights = mind.brief.weights
    left = max(ONE - g.turn * weights.impatience, weights.least_care)
    errand = mind.brief.duties[marine.slot].errand
    if errand != errands.NO_ERRAND:
        to_go = errands.points(mind.brief, errand, atlas.pose_of(g, marine))
        left = min(left, weights.haste * max(errands.turns_to_spare(g, mind.brief, to_go), 1))
    return left
