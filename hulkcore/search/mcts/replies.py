"""Score the answers to every decision but the action phase's, such as set-up and arrivals."""

from typing import Final

from hulkcore.kernels import arcs
from hulkcore.kernels.layout import NOWHERE, Facing, Square
from hulkcore.rules import actions, engine, entries, markers, roster, squares, state, vision
from hulkcore.rules.terms import NO_PIECE, Action, EntryId, Kind, Side, Step
from hulkcore.search.cardplay import answers
from hulkcore.search.mcts import (
    atlas,
    errands,
    fires,
    footing,
    labours,
    lures,
    moves,
    psionics,
    reflexes,
    sorcery,
)
from hulkcore.search.mcts.errands import FAR, Task
from hulkcore.search.mcts.minds import Mind
from hulkcore.search.mcts.weights import ONE

_STEP: Final = 100
"""What one step nearer is worth, where no weight says."""
_NEAR: Final = 7
_DISASTER: Final = 4000
_TOO_FAR_FOR_A_BLIP: Final = 12
"""An ambush is weaker than the blip that it replaces, and worth it only for being nearer."""


def list_answers(g: state.Game, mind: Mind, out: moves.Options) -> None:
    if g.doing.step == Step.REACT:
        reflexes.list_reactions(g, mind, out)
        if g.mission.has_cards:
            sorcery.offer_casts(g, NO_PIECE, out)
        return
    if answers.is_asked(g):
        sorcery.list_answers(g, mind, out)
        return
    is_placing = g.doing.step in (Step.PLACE, Step.LAY_AMBUSH, Step.DODGE, Step.TUMBLE)
    if is_placing or g.doing.step in (
        Step.FACE_NEW_MODEL,
        Step.FACE_SPOTTED_MODEL,
        Step.TURN_TURRET,
    ):
        lures.scent(g, mind)
    engine.list_legal(g, mind.menu)
    for index in range(mind.menu.legal_count):
        action = mind.menu.legal[index]
        moves.offer(out, moves.answer(action), _score(g, mind, action))


def _score(g: state.Game, mind: Mind, action: Action) -> int:
    """Declining scores 0."""
    kind = actions.kind(action)
    sign = 1 if g.to_act == Side.STEALERS else -1
    if kind == Kind.DEPLOY:
        return _deployment(g, mind, g.pieces[actions.slot(action)], action)
    if kind == Kind.REINFORCE:
        return _reinforcement(g, mind, action)
    if kind == Kind.AMBUSH:
        return _STEP * (_from_entries(g, mind) - _TOO_FAR_FOR_A_BLIP)
    if kind == Kind.PLACE and g.doing.step == Step.RETREAT:
        return _retreat(g, g.pieces[g.doing.piece], actions.square(action))
    if kind == Kind.PLACE:
        return -sign * (_STEP * mind.ground[actions.square(action)].lure >> 10)
    if kind == Kind.FACE:
        return _facing(g, mind, g.pieces[actions.slot(action)], action)
    if kind == Kind.CARRY:
        return _carrier(g, mind, g.pieces[actions.slot(action)])
    if kind == Kind.MOVE_OBJECT:
        before = _to_marines(g, mind, g.items[actions.item(action)].at)
        return sign * _STEP * (_to_marines(g, mind, actions.square(action)) - before)
    if kind in (Kind.SHOOT, Kind.OVERKILL):
        is_model = squares.is_occupied(g, actions.square(action))
        return (
            _STEP
            if is_model and squares.occupant(g, actions.square(action)).side != g.to_act
            else -_STEP
        )
    if kind == Kind.EXTEND_FLAME:
        return _longer_flame(g, mind, g.pieces[actions.slot(action)], actions.square(action))
    if kind == Kind.TEMPLATE:
        return _template(g, mind, actions.facing(action))
    if kind == Kind.CANCEL_OVERWATCH:
        is_friend = squares.is_occupied(g, g.doing.square)
        return _STEP if is_friend and squares.occupant(g, g.doing.square).side == g.to_act else -ONE
    if kind in (Kind.CHANNEL, Kind.INSPIRE):
        return psionics.score(g, action)
    if kind in (Kind.PARRY, Kind.SUBSTITUTE):
        return _STEP - actions.number(action)
    return 0 if kind == Kind.PASS else -1 - actions.number(action)


def _to_marines(g: state.Game, mind: Mind, square: Square) -> int:
    least = atlas.FARTHEST
    for marine in roster.of_side(g, Side.MARINES):
        least = min(least, atlas.steps(mind.brief.atlas, square, atlas.whereabouts(g, marine)))
    return least


def _from_entries(g: state.Game, mind: Mind) -> int:
    """The steps from the nearest open one to a marine."""
    least = atlas.FARTHEST
    for entry in range(len(g.entries)):
        if not entries.is_sealed(g, EntryId(entry)):
            least = min(least, _to_marines(g, mind, g.mission.entries[entry].onto))
    return least


def _retreat(g: state.Game, model: state.Piece, square: Square) -> int:
    """Away from the hole, and backwards, so that he faces what comes through it."""
    if (
        footing.is_pitfall(g, square)
        or footing.is_chute(g, square)
        or footing.is_in_jaws(g, square)
    ):
        return -_DISASTER
    return _STEP * (1 + int(arcs.in_arc(g.board, square, model.facing, model.at)))


def _template(g: state.Game, mind: Mind, corner: Facing) -> int:
    """Over the objective and over enemies, and clear of friends."""
    score = 0
    for number in range(markers.PARTS):
        square = markers.part(g, g.doing.square, corner, number)
        if square == NOWHERE:
            continue
        if g.mission.areas_at[square] & mind.brief.forbidden_fires != 0:
            score -= _DISASTER
        score += ONE * int(_is_to_burn(g, mind, square))
        if squares.is_occupied(g, square):
            score += _STEP if squares.occupant(g, square).side != g.to_act else -_DISASTER
    return score


def _is_to_burn(g: state.Game, mind: Mind, square: Square) -> bool:
    unburned = g.mission.areas_at[square] & ~g.burned_areas
    for number in range(mind.brief.errand_count if g.to_act == Side.MARINES else 0):
        errand = mind.brief.errands[number]
        if errand.task == Task.BURN and unburned >> errand.subject & 1 != 0:
            return True
    return False


def _longer_flame(g: state.Game, mind: Mind, marine: state.Piece, square: Square) -> int:
    is_safe = fires.may_flame(g, mind, marine.at, square)
    if is_safe and not squares.is_occupied(g, square) and _is_to_burn(g, mind, square):
        return ONE
    if not (is_safe and squares.is_occupied(g, square)):
        return -_STEP
    is_enemy = squares.occupant(g, square).side != marine.side
    return _STEP if is_enemy and fires.has_fuel_to_spare(g, mind, marine) else -ONE


def _deployment(g: state.Game, mind: Mind, model: state.Piece, action: Action) -> int:
    brief = mind.brief
    square = actions.square(action)
    where = atlas.pose(square, actions.facing(action))
    if model.side == Side.STEALERS:
        return -_STEP * _to_marines(g, mind, square) - ONE * int(
            vision.is_seen(g, Side.MARINES, square)
        )
    errand = brief.duties[model.slot].errand
    task = errands.task_of(brief, model)
    points = errands.points(brief, errand, where)
    if task == Task.BLOCKADE:
        points = _points_to_blockade(g, mind, where)
    elif task != Task.POST and _is_kept_for_another(g, mind, model, square):
        points += _NEAR
    return _STEP * (-points if g.to_act == Side.MARINES else points)


def _points_to_blockade(g: state.Game, mind: Mind, where: int) -> int:
    total = 0
    nearest = FAR
    for errand in range(mind.brief.errand_count):
        least = errands.points(mind.brief, errand, where)
        nearest = min(nearest, least)
        for marine in roster.of_side(g, Side.MARINES):
            if marine.at != NOWHERE:
                least = min(least, errands.points(mind.brief, errand, atlas.pose_of(g, marine)))
        total += least
    return total + nearest


def _is_kept_for_another(g: state.Game, mind: Mind, model: state.Piece, square: Square) -> bool:
    """A vital marine has a set place in the file."""
    brief = mind.brief
    area = g.mission.recruits[model.slot].area
    for other in roster.of_side(g, Side.MARINES):
        is_waiting = roster.is_waiting(other) and g.mission.recruits[other.slot].area == area
        if is_waiting and brief.duties[other.slot].is_vital:
            rank = _place_in_file(g, mind, other, square)
            return (rank == brief.weights.vital_place // ONE) != (other.slot == model.slot)
    return False


def _place_in_file(g: state.Game, mind: Mind, marine: state.Piece, square: Square) -> int:
    """How many squares of his area are nearer to the end of his errand."""
    errand = mind.brief.duties[marine.slot].errand
    goal = NOWHERE if errand == errands.NO_ERRAND else mind.brief.errands[errand].goal
    if goal == NOWHERE:
        return 0
    ahead = 0
    steps = atlas.steps(mind.brief.atlas, goal, square)
    for other in squares.listed(g.mission.areas, g.mission.recruits[marine.slot].area):
        further = atlas.steps(mind.brief.atlas, goal, other) - steps
        ahead += int(further < 0 or (further == 0 and other < square))
    return ahead


def _carrier(g: state.Game, mind: Mind, marine: state.Piece) -> int:
    """One with a few brothers between him and the way out."""
    least = atlas.FARTHEST
    for square in range(len(g.board.tiles)):
        if g.mission.exit_at[square]:
            least = min(least, atlas.steps(mind.brief.atlas, square, atlas.whereabouts(g, marine)))
    return -least * mind.brief.weights.carrier_ahead - _STEP * int(
        roster.can(g, marine, Kind.SHOOT)
    )


def _reinforcement(g: state.Game, mind: Mind, action: Action) -> int:
    brief = mind.brief
    weights = brief.weights
    entry = actions.entry(action)
    onto = g.mission.entries[entry].onto
    cost = weights.entry_to_marine * _to_marines(g, mind, onto)
    to_runner = atlas.FARTHEST
    to_goal = atlas.FARTHEST
    to_ambush = atlas.FARTHEST
    for number in range(brief.errand_count):
        errand = brief.errands[number]
        ambush = lures.place_of_ambush(g, brief, errand)
        if ambush != NOWHERE:
            to_ambush = min(to_ambush, atlas.steps(brief.atlas, onto, ambush))
            runner = atlas.whereabouts(g, g.pieces[errand.runner])
            to_runner = min(to_runner, atlas.steps(brief.atlas, onto, runner))
            to_goal = min(to_goal, atlas.steps(brief.atlas, onto, errand.goal))
    cost += weights.entry_to_runner * to_runner + weights.entry_to_goal * to_goal
    cost += weights.entry_to_ambush * to_ambush
    cost += weights.entry_lurking * int(entries.is_enemy_near(g, g.to_act, entry))
    return -cost - weights.entry_crowd * (g.entries[entry].blips + g.entries[entry].models)


def _facing(g: state.Game, mind: Mind, model: state.Piece, action: Action) -> int:
    facing = actions.facing(action)
    if g.doing.step == Step.TURN_TO_FACE:
        return _STEP * int(facing == g.doing.facing)
    if g.doing.step == Step.RISE:
        return _STEP
    if g.doing.step == Step.FACE_ANEW:
        return labours.worth_of_facing(g, mind, model, facing) + _DISASTER * int(
            _is_planned(mind, model, facing)
        )
    score = 0
    for link in atlas.links(mind.brief.atlas, atlas.whereabouts(g, model)):
        gain = lures.of(g, mind, model) - mind.ground[link.square].lure
        if link.direction != atlas.VERTICAL:
            score += max(gain, 0) * (2 - atlas.veer(link.direction, facing))
    return _STEP * (score if g.to_act == model.side else -score) >> 10


def _is_planned(mind: Mind, model: state.Piece, facing: int) -> bool:
    """Whether the walk in hand has it arrive facing so."""
    intent = mind.intent
    if intent.mover != model.slot or intent.path_length == 0:
        return False
    return intent.path[intent.path_length - 1] == atlas.pose(model.at, facing)
