"""Score the moves of a Stealer or a blip: close in out of sight, gather, and rush."""

from typing import Final

from hulkcore.kernels import grid
from hulkcore.kernels.layout import FACINGS, NOWHERE, Square
from hulkcore.rules import actions, aims, bag, roster, squares, state
from hulkcore.rules.terms import NEVER, NO_ENTRY, Action, Kind, Side, Target
from hulkcore.search.cardplay import effects
from hulkcore.search.mcts import (
    atlas,
    footing,
    gaze,
    lures,
    moves,
    munitions,
    paying,
    sallies,
    sorcery,
    walks,
)
from hulkcore.search.mcts.atlas import NO_POSE
from hulkcore.search.mcts.minds import Mind
from hulkcore.search.mcts.moves import NO_ACTION
from hulkcore.search.mcts.weights import ONE

_OBJECTIVE: Final = 20_000
_LOSES_AN_ATTACK: Final = 400
_IN_A_DEADLY_MARKER: Final = 8 * ONE
"""More than certain, since one of a pack holds its life cheap."""
_PACK_RANGE: Final = 7
_MOST_ATTACKS: Final = 6


def explore(g: state.Game, mind: Mind, piece: state.Piece) -> None:
    lures.scent(g, mind)
    walks.explore(g, mind, piece, piece.ap)


def list_moves(g: state.Game, mind: Mind, piece: state.Piece, out: moves.Options) -> None:
    explore(g, mind, piece)
    life = _life(g, mind, piece)
    if piece.at == NOWHERE:
        _offer_from_entry(g, mind, piece, out)
    for index in range(mind.walked_count):
        _offer_endings(g, mind, piece, mind.walked[index], life, out)
    if roster.is_blip(g, piece):
        _offer_conversion(g, mind, piece, out)
    elif piece.at != NOWHERE:
        _offer_special_deeds(g, mind, piece, out)


def _life(g: state.Game, mind: Mind, piece: state.Piece) -> int:
    """A Stealer is bolder the more of its friends are at hand."""
    weights = mind.brief.weights
    here = atlas.whereabouts(g, piece)
    if roster.is_blip(g, piece):
        return weights.lone_life
    if roster.profile(g, piece).synapse or sorcery.is_hunted(g, piece):
        return weights.vital_prey
    pack = 0
    for other in roster.of_side(g, piece.side):
        if atlas.steps(mind.brief.atlas, here, atlas.whereabouts(g, other)) <= _PACK_RANGE:
            pack += bag.counter_of(g, other).count if roster.is_blip(g, other) else 1
    boldness = min(ONE * ONE * (pack - 1) // weights.pack, ONE)
    return weights.lone_life * (ONE - boldness) + weights.pack_life * boldness >> 10


def _offer_from_entry(g: state.Game, mind: Mind, piece: state.Piece, out: moves.Options) -> None:
    weights = mind.brief.weights
    rules = g.mission.rules
    is_lost = not rules.may_lurk or (rules.converted_must_enter and not roster.is_blip(g, piece))
    waiting = -(weights.prey if is_lost else weights.progress)
    moves.offer(out, moves.make(piece.slot, NO_POSE, NO_ACTION), waiting)
    assault = actions.by(piece.slot, Kind.ASSAULT, actions.aimed(atlas.whereabouts(g, piece)))
    if (
        squares.holds_one_of(g, Side.MARINES, actions.square(assault))
        and paying.legal_form(g, assault) != NO_ACTION
    ):
        moves.offer(out, moves.make(piece.slot, NO_POSE, assault), weights.prey)


def _offer_endings(
    g: state.Game, mind: Mind, piece: state.Piece, where: int, life: int, out: moves.Options
) -> None:
    weights = mind.brief.weights
    footprint = mind.footprints[where]
    square = aims.square_of(where)
    gain = lures.of(g, mind, piece) - mind.ground[square].lure
    worth = weights.progress * gain >> 10
    if sorcery.is_hunted(g, piece):
        worth -= 2 * weights.progress * sorcery.steps_too_close(g, mind, square)
    resting = worth - (life * _exposure(g, mind, piece, square) >> 10)
    if footing.is_in_jaws(g, square):
        resting -= weights.vital_prey
    if roster.is_blip(g, piece):
        moves.offer(out, moves.make(piece.slot, where, NO_ACTION), resting - footprint.cost)
        return
    if g.mission.has_armies:
        staying = _under_fire(footprint.alive, resting, life) - footprint.cost
        sallies.offer_fire(g, mind, piece, where, staying, out)
    poised = _poised(g, mind, piece, where)
    resting += weights.poise * int(poised != NO_POSE)
    score = _under_fire(footprint.alive, resting, life) - footprint.cost
    moves.offer(
        out, moves.make(piece.slot, where if poised == NO_POSE else poised, NO_ACTION), score
    )
    for link in atlas.links(mind.brief.atlas, square):
        if link.direction % 2 == 0 and squares.holds_one_of(g, Side.MARINES, link.square):
            victim = squares.occupant(g, link.square)
            prize = weights.vital_prey if mind.brief.duties[victim.slot].is_vital else weights.prey
            if atlas.veer(link.direction, victim.facing) == FACINGS:
                prize = prize * weights.head_on >> 10
            if g.mission.has_armies:
                prize = sallies.prize_of_assault(g, piece, victim, prize)
            assault = actions.by(piece.slot, Kind.ASSAULT, actions.aimed(link.square))
            facing = (
                aims.facing_of(where) if link.direction == atlas.VERTICAL else link.direction // 2
            )
            _offer_attack(g, mind, piece, where, facing, assault, worth, prize, life, out)
    goal = lures.objective_at(g, mind, square) if mind.ground[square].lure == 0 else NO_POSE
    if goal != NO_POSE:
        leaves = mind.brief.stealers_escape and g.mission.exit_at[square]
        deed = actions.by(piece.slot, Kind.EXIT if leaves else Kind.BREACH)
        facing = aims.facing_of(where if leaves else goal)
        _offer_attack(g, mind, piece, where, facing, deed, worth, _OBJECTIVE, life, out)


def _under_fire(alive: int, worth: int, life: int) -> int:
    return alive * worth - (ONE - alive) * life >> 10


def _exposure(g: state.Game, mind: Mind, piece: state.Piece, square: Square) -> int:
    """Its chance of dying if it is left there."""
    weights = mind.brief.weights
    if g.mission.rules.fire_burns_lingerers and squares.is_burning(g, square):
        return ONE
    if effects.is_deadly(g, square):
        return _IN_A_DEADLY_MARKER
    if not gaze.is_in_line(mind, square):
        return 0
    if roster.is_blip(g, piece):
        return weights.blip_exposure
    return weights.exposure if gaze.is_aimed_at(mind, square) else weights.side_exposure


def _poised(g: state.Game, mind: Mind, piece: state.Piece, where: int) -> int:
    """The pose there that faces the way on, if it is to be had for no shot; or NO_POSE."""
    square = aims.square_of(where)
    least = mind.ground[square].lure
    facing = -1
    for link in atlas.links(mind.brief.atlas, square):
        if mind.ground[link.square].lure < least and link.direction != atlas.VERTICAL:
            least = mind.ground[link.square].lure
            facing = walks.facing_for(link.direction, aims.facing_of(where))
    if facing < 0 or (facing != aims.facing_of(where) and gaze.watchers(mind, square) > 0):
        return NO_POSE
    cost = mind.footprints[where].cost + walks.turning_cost(g, piece, where, facing)
    return atlas.pose(square, facing) if cost <= piece.ap else NO_POSE


def _offer_attack(
    g: state.Game,
    mind: Mind,
    piece: state.Piece,
    where: int,
    facing: int,
    deed: Action,
    worth: int,
    prize: int,
    life: int,
    out: moves.Options,
) -> None:
    footprint = mind.footprints[where]
    square = aims.square_of(where)
    each = roster.listed_cost(g, piece, actions.kind(deed))
    left = piece.ap - footprint.cost - walks.turning_cost(g, piece, where, facing)
    if each == NEVER or left < each:
        return
    alive = footprint.alive
    if facing != aims.facing_of(where):
        alive = gaze.survival(mind, square, alive)
    fails = ONE
    for _ in range(min(left // max(each, 1), _MOST_ATTACKS)):
        fails = fails * _LOSES_AN_ATTACK >> 10
    score = _under_fire(alive, worth + (prize * (ONE - fails) >> 10), life) - footprint.cost
    moves.offer(out, moves.make(piece.slot, atlas.pose(square, facing), deed), score)


def _offer_conversion(g: state.Game, mind: Mind, blip: state.Piece, out: moves.Options) -> None:
    weights = mind.brief.weights
    convert = actions.by(blip.slot, Kind.CONVERT)
    if paying.legal_form(g, convert) == NO_ACTION:
        return
    count = bag.counter_of(g, blip).count
    nearest = atlas.FARTHEST
    for marine in roster.of_side(g, Side.MARINES):
        steps = atlas.steps(
            mind.brief.atlas, atlas.whereabouts(g, blip), atlas.whereabouts(g, marine)
        )
        nearest = min(nearest, steps)
    lost = count - _room(g, mind, blip)
    is_due = nearest * ONE <= weights.converting_range and count > 0
    is_due |= g.mission.has_terrain and count > 0 and _is_shut_out(g, mind, blip)
    score = out.best[0].score + (weights.converting if is_due else -weights.converting)
    if lost > 0:
        score -= weights.lost_model * lost
    if roster.has_extras(g) and roster.kit(g, blip).must_convert:
        score = _OBJECTIVE
    where = NO_POSE if blip.at == NOWHERE else atlas.pose_of(g, blip)
    moves.offer(out, moves.make(blip.slot, where, convert), score)


def _is_shut_out(g: state.Game, mind: Mind, blip: state.Piece) -> bool:
    """By something that only a model can break."""
    here = atlas.whereabouts(g, blip)
    for link in atlas.links(mind.brief.atlas, here):
        is_solid = footing.is_breakable(g, link.square)
        if is_solid and mind.ground[link.square].lure + ONE < mind.ground[here].lure - ONE:
            return True
    return False


def _room(g: state.Game, mind: Mind, blip: state.Piece) -> int:
    """For how many models."""
    rules = g.mission.rules
    room = 1
    if blip.entry != NO_ENTRY:
        room = rules.entry_models - g.entries[blip.entry].models
        is_stuck = blip.lurking or squares.is_occupied(g, atlas.whereabouts(g, blip))
        if not rules.may_lurk or (rules.converted_must_enter and is_stuck):
            room = 0
    else:
        for square in squares.listed(g.board.adjacent, blip.at):
            room += int(g.floor.cells[square] == 0 and not gaze.is_aimed_at(mind, square))
    return min(room, rules.model_limit - g.forces[blip.side].model_count)


def _is_a_gunner(g: state.Game, piece: state.Piece) -> bool:
    return roster.profile(g, piece).ordnance != 0 or roster.can(g, piece, Kind.FLAME)


def _offer_special_deeds(g: state.Game, mind: Mind, piece: state.Piece, out: moves.Options) -> None:
    """Shots, young, blasts and broken doors, when it has no better use for its points."""
    best = out.best[0].score
    where = atlas.pose_of(g, piece)
    would_rather_shoot = roster.profile(g, piece).target_class != Target.STEALER
    ending = moves.deed(out.best[0].move)
    if g.mission.has_armies and ending != NO_ACTION:
        would_rather_shoot = actions.kind(ending) in (Kind.SHOOT, Kind.OVERWATCH)
        would_rather_shoot |= not roster.can(g, piece, Kind.SHOOT) and _is_a_gunner(g, piece)
    if ending != NO_ACTION and not would_rather_shoot:
        return
    deed = munitions.best_shot(g, piece)
    if deed == NO_ACTION and g.mission.has_armies:
        deed = sallies.gun_drill(g, piece)
    is_idle = aims.square_of(moves.destination(out.best[0].move)) == piece.at
    if deed == NO_ACTION and roster.can(g, piece, Kind.DETONATE):
        for marine in roster.of_side(g, Side.MARINES):
            if marine.at != NOWHERE and grid.distance(g.board, piece.at, marine.at) == 1:
                deed = paying.legal_form(g, actions.by(piece.slot, Kind.DETONATE))
    if deed == NO_ACTION and roster.can(g, piece, Kind.SPAWN):
        for square in squares.listed(g.board.adjacent, piece.at):
            birth = paying.legal_form(g, actions.by(piece.slot, Kind.SPAWN, actions.aimed(square)))
            deed = deed if birth == NO_ACTION else birth
    ahead = atlas.ahead(g, where)
    if deed == NO_ACTION and is_idle and ahead != NOWHERE:
        is_shut_out = footing.is_obstacle(g, ahead)
        if squares.has_closed_door(g, ahead):
            is_shut_out = walks.opening_cost(g, piece, ahead) == NEVER
        if is_shut_out and mind.ground[ahead].lure < mind.ground[piece.at].lure:
            deed = paying.legal_form(g, actions.by(piece.slot, Kind.ASSAULT, actions.aimed(ahead)))
    if deed != NO_ACTION:
        moves.offer(out, moves.make(piece.slot, where, deed), best + 1)
