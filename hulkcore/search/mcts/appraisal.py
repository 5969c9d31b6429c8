"""What every move of a marine is scored by: its place, its risk and its price."""

from typing import Final

from hulkcore.kernels import arcs, grid, sight
from hulkcore.kernels.layout import FACINGS, NOWHERE, Square
from hulkcore.rules import (
    actions,
    aims,
    command,
    roster,
    state,
    vision,
)
from hulkcore.rules.terms import (
    Kind,
)
from hulkcore.search.cardplay import effects
from hulkcore.search.mcts import (
    atlas,
    errands,
    footing,
    gaze,
    moves,
)
from hulkcore.search.mcts.errands import Task
from hulkcore.search.mcts.minds import Mind
from hulkcore.search.mcts.weights import ONE

LAST_STRETCH: Final = 4
_RESERVED_POINTS: Final = 2
_WORTH_A_WATCH: Final = 9


def offer(
    marine: state.Piece, where: int, kind: Kind, score: int, out: moves.Options, place: int = 0
) -> None:
    deed = actions.by(marine.slot, kind, actions.aimed(place))
    moves.offer(out, moves.make(marine.slot, where, deed), score)


def flank_blows(mind: Mind, where: int) -> int:
    blows = 0
    for quarters in range(1, FACINGS):
        blows += mind.perils[atlas.pose(aims.square_of(where), where + quarters)].bare
    return blows * mind.brief.weights.flank >> 10


def risk_of(mind: Mind, life: int, blows: int) -> int:
    return 0 if blows <= 0 else int(life * blows / (blows + mind.brief.weights.saturation))


def readiness(g: state.Game, mind: Mind, where: int) -> int:
    weights = mind.brief.weights
    if mind.foe_count == 0:
        return 0
    known = mind.brief.atlas
    foe = atlas.whereabouts(g, g.pieces[mind.foes[0]])
    is_far = atlas.steps(known, foe, aims.square_of(where)) > _WORTH_A_WATCH
    if is_far and g.mission.rules.overwatch_hits_friends:
        return 0  # it would only bar his brothers' way
    ahead = atlas.ahead(g, where)
    each = weights.lane_watch
    if ahead != NOWHERE and atlas.steps(known, foe, ahead) < atlas.steps(
        known, foe, aims.square_of(where)
    ):
        each += weights.vigilance
    return weights.readiness + each * known.lanes[where]


def price_of(g: state.Game, mind: Mind, marine: state.Piece, cost: int) -> int:
    """Command points get cheaper with each round, but the last are kept for reactions."""
    weights = mind.brief.weights
    extra = cost - marine.ap
    if extra <= 0:
        return cost
    each = weights.early_point
    if mind.intent.round > 0:
        each = weights.middle_point if mind.intent.round == 1 else weights.late_point
    price = cost + extra * each
    if (
        mind.intent.pack > 0
        and g.mission.rules.reactions
        and not g.mission.rules.command_points_lapse
    ):
        price += weights.reserve * min(
            max(extra + _RESERVED_POINTS - command.left(g, marine), 0), extra
        )
    return price


def worth_of_place(g: state.Game, mind: Mind, marine: state.Piece, where: int) -> int:
    brief = mind.brief
    weights = brief.weights
    square = aims.square_of(where)
    errand = brief.duties[marine.slot].errand
    task = errands.task_of(brief, marine)
    pace = weights.runner_pace
    worth = 0
    if task == Task.ESCORT:
        pace = weights.escort_pace
        runner = g.pieces[brief.errands[errand].runner]
        if runner.serial != 0 and runner.at != NOWHERE:
            gap = atlas.steps(brief.atlas, runner.at, square)
            worth -= weights.cohesion * max(gap * ONE - weights.leash, 0) >> 10
            worth -= weights.obstruction * int(brief.on_route[square] and gap <= LAST_STRETCH)
    elif task == Task.POST:
        pace = weights.post_pace
    elif task == Task.HUNT:
        pace = weights.hunter_pace
    worth -= pace * errands.points(brief, errand, where)
    worth -= weights.masking * gaze.watchers(mind, square)
    if footing.is_in_jaws(g, square) or effects.is_deadly(g, square):
        worth -= weights.vital_life
    ground = mind.ground[square]
    if ground.shielded == mind.walk:
        worth += min(ground.shield, weights.vital_life) * weights.shield >> 10
    return worth


def sees(g: state.Game, marine: state.Piece, where: int, square: Square) -> bool:
    origin = aims.square_of(where)
    facing = aims.facing_of(where)
    if g.mission.has_levels and g.board.tiles[origin].level != g.board.tiles[square].level:
        is_there = where == atlas.pose_of(g, marine)
        return (
            is_there
            and vision.judge_aim(g, marine, square, roster.profile(g, marine).gun.range) >= 0
        )
    if not sight.sees(g.board, g.floor, origin, facing, square, marine.at):
        return False
    is_in_range = grid.distance(g.board, origin, square) <= roster.profile(g, marine).gun.range
    return is_in_range and arcs.in_arc(g.board, origin, facing, square)
