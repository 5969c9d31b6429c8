"""Score what a marine can do where he stands: jams, reloads, ordnance, objects, doors, assaults."""

from typing import Final

from hulkcore.kernels.layout import NOWHERE, Square
from hulkcore.rules import actions, objects, roster, squares, state
from hulkcore.rules.terms import NEVER, NO_PIECE, Action, Kind, ObjectId
from hulkcore.search.mcts import (
    appraisal,
    atlas,
    errands,
    feats,
    labours,
    moves,
    munitions,
    paying,
    psionics,
    walks,
)
from hulkcore.search.mcts.errands import Plan, Task
from hulkcore.search.mcts.minds import Mind
from hulkcore.search.mcts.moves import NO_ACTION

_CHORE_DONE: Final = 2000
_A_SLIGHT_PERIL: Final = 400


def offer(g: state.Game, mind: Mind, marine: state.Piece, out: moves.Options) -> None:
    """What he can do where he stands, and the rules allow now."""
    where = atlas.pose_of(g, marine)
    best = out.best[0].score
    if marine.jammed:
        _offer_if_legal(g, marine, actions.by(marine.slot, Kind.CLEAR_JAM), best + 1, out)
    if marine.ammo == 0 and roster.can(g, marine, Kind.RELOAD):
        _offer_if_legal(g, marine, actions.by(marine.slot, Kind.RELOAD), best + 1, out)
    if _blocks_the_exit(g, mind, marine):
        _offer_if_legal(g, marine, actions.by(marine.slot, Kind.EXIT), best + 1, out)
    if roster.has_extras(g):
        _offer_ordnance(g, mind, marine, out)
        _offer_storm(g, marine, out)
        _offer_securing(g, mind, marine, out)
    if g.mission.has_terrain:
        _offer_labours(g, mind, marine, out)
    for item in range(len(g.items)):
        if mind.brief.doomed_items >> item & 1 != 0:
            smash = actions.by(marine.slot, Kind.DESTROY_OBJECT, actions.aimed(detail=item))
            _offer_if_legal(g, marine, smash, best + feats.ERRAND_DONE, out)
        if g.items[item].carrier == NO_PIECE and objects.is_fragile(g, ObjectId(item)):
            take = actions.by(marine.slot, Kind.TAKE, actions.aimed(detail=item))
            if mind.brief.plan == Plan.CARRY:
                _offer_if_legal(g, marine, take, best + _CHORE_DONE, out)
    ahead = atlas.ahead(g, where)
    if ahead == NOWHERE:
        return
    assault = actions.by(marine.slot, Kind.ASSAULT, actions.aimed(ahead))
    if squares.is_occupied(g, ahead):
        if g.mission.has_armies:
            return  # `sallies` weighs the odds
        melee = roster.profile(g, marine).melee
        is_a_match = melee.dice + melee.bonus > 2 and not roster.can(g, marine, Kind.SHOOT)
        brawl = mind.brief.weights.brawl
        _offer_if_legal(g, marine, assault, best + (brawl if is_a_match else -brawl), out)
    elif squares.has_closed_door(g, ahead) and _has_freed_his_hands(g, marine):
        opening = actions.by(marine.slot, Kind.OPEN_DOOR, actions.aimed(ahead))
        _offer_if_legal(g, marine, opening, out.best[0].score + 1, out)
    elif squares.has_closed_door(g, ahead) and _leads_on(g, mind, marine, ahead):
        if walks.is_fumbling(g, marine):
            _put_down(g, marine, best + 1, out)
        elif walks.opening_cost(g, marine, ahead) == NEVER:
            _offer_if_legal(g, marine, assault, best + 1, out)
        elif marine.ap > 0 and mind.perils[where].bare == 0:
            opening = actions.by(marine.slot, Kind.OPEN_DOOR, actions.aimed(ahead))
            _offer_if_legal(g, marine, opening, best + 1, out)


def _offer_ordnance(g: state.Game, mind: Mind, marine: state.Piece, out: moves.Options) -> None:
    """Ahead of any move but one that ends his errand."""
    if roster.profile(g, marine).ordnance == 0 or mind.foe_count == 0:
        return
    shot = paying.nearest_shot(g, marine)
    may_melt = shot != NO_ACTION and not mind.brief.on_route[actions.square(shot)]
    deed = munitions.better_than(g, marine, shot, may_melt)
    if deed != NO_ACTION and not feats.ends_an_errand(out.best[0].move):
        where = atlas.pose_of(g, marine)
        moves.offer(out, moves.make(marine.slot, where, deed), out.best[0].score + 1)


def _offer_storm(g: state.Game, marine: state.Piece, out: moves.Options) -> None:
    storm = psionics.best_storm(g, marine)
    if storm != NO_ACTION and not feats.ends_an_errand(out.best[0].move):
        where = atlas.pose_of(g, marine)
        moves.offer(out, moves.make(marine.slot, where, storm), out.best[0].score + 1)


def _offer_securing(g: state.Game, mind: Mind, marine: state.Piece, out: moves.Options) -> None:
    """Any entry area within his reach, unless the hunt needs its prey."""
    if mind.brief.plan == Plan.HUNT or not g.mission.rules.secure_entries:
        return
    for entry in range(len(g.entries)):
        secure = actions.by(marine.slot, Kind.SECURE, actions.aimed(entry))
        _offer_if_legal(g, marine, secure, out.best[0].score + 1, out)


def _offer_labours(g: state.Game, mind: Mind, marine: state.Piece, out: moves.Options) -> None:
    """Wrecking comes first while nothing is about to fall on him."""
    where = atlas.pose_of(g, marine)
    deed = labours.urgent(g, marine)
    score = out.best[0].score + feats.ERRAND_DONE
    if deed == NO_ACTION:
        deed = labours.wrecking(g, mind, marine)
        blows = mind.perils[where].bare + appraisal.flank_blows(mind, where)
        is_calm = blows < _A_SLIGHT_PERIL and paying.nearest_shot(g, marine) == NO_ACTION
        score = out.best[0].score + (1 if is_calm else -mind.brief.weights.kill)
    if deed != NO_ACTION:
        moves.offer(out, moves.make(marine.slot, where, deed), score)


def _blocks_the_exit(g: state.Game, mind: Mind, marine: state.Piece) -> bool:
    is_spare = errands.task_of(mind.brief, marine) == Task.ESCORT
    is_spare = is_spare and not mind.brief.duties[marine.slot].is_vital
    return is_spare and g.mission.exit_at[marine.at] and mind.brief.on_route[marine.at]


def _has_freed_his_hands(g: state.Game, marine: state.Piece) -> bool:
    for item in range(len(g.items) if g.mission.rules.bulky_objects else 0):
        if g.items[item].carrier == NO_PIECE and g.items[item].at == marine.at:
            return True
    return False


def _leads_on(g: state.Game, mind: Mind, marine: state.Piece, square: Square) -> bool:
    errand = mind.brief.duties[marine.slot].errand
    here = errands.points(mind.brief, errand, atlas.pose_of(g, marine))
    if here == 0:
        return errands.task_of(mind.brief, marine) in (Task.BURN, Task.WRECK)
    return errands.points(mind.brief, errand, atlas.pose(square, marine.facing)) < here


def _put_down(g: state.Game, marine: state.Piece, score: int, out: moves.Options) -> None:
    for item in range(len(g.items)):
        drop = actions.by(marine.slot, Kind.DROP, actions.aimed(marine.at, item))
        _offer_if_legal(g, marine, drop, score, out)


def _offer_if_legal(
    g: state.Game, marine: state.Piece, deed: Action, score: int, out: moves.Options
) -> None:
    if paying.legal_form(g, deed) != NO_ACTION:
        moves.offer(out, moves.make(marine.slot, atlas.pose_of(g, marine), deed), score)
