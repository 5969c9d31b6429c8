"""Score the move that finishes a marine's errand."""

from typing import Final

from hulkcore.kernels.layout import NOWHERE, Square
from hulkcore.rules import actions, aims, entries, ground, objects, roster, squares, state
from hulkcore.rules.terms import NEVER, NO_PIECE, Action, EntryId, Kind, ObjectId, Spread
from hulkcore.search.mcts import atlas, errands, fires, footing, moves, runners, threats
from hulkcore.search.mcts.errands import NO_ERRAND, Task
from hulkcore.search.mcts.minds import Mind
from hulkcore.search.mcts.moves import NO_ACTION

ERRAND_DONE: Final = 8000
_SCRUPLE: Final = 5
"""A flamer waits some turns for a brother to get clear, if the fire would not end the game."""


def offer(
    g: state.Game,
    mind: Mind,
    marine: state.Piece,
    where: int,
    budget: int,
    standing: int,
    out: moves.Options,
) -> None:
    number = mind.brief.duties[marine.slot].errand
    if number == NO_ERRAND:
        return
    if footing.is_chute(g, aims.square_of(where)) and mind.footprints[where].cost > 0:
        is_out = not ground.has(g, aims.square_of(where), ground.OUTER_DOOR)
        moves.offer(
            out, moves.make(marine.slot, where, NO_ACTION), standing + ERRAND_DONE * int(is_out)
        )
    deed = _errand_deed(g, marine, where, mind.brief.errands[number])
    if deed == NO_ACTION:
        return
    fills_sections = roster.profile(g, marine).gun.spread == Spread.SECTION
    if actions.kind(deed) == Kind.FLAME and fills_sections and mind.brief.has_more_to_do:
        harm = min(fires.worth_of_fire(g, mind, marine, actions.square(deed)), 0)
        standing += _SCRUPLE * harm * threats.care(g, mind, marine) >> 10
    cost = roster.listed_cost(g, marine, actions.kind(deed))
    if cost != NEVER and mind.footprints[where].cost + cost <= budget:
        moves.offer(out, moves.make(marine.slot, where, deed), standing + ERRAND_DONE)


def ends_an_errand(move: int) -> bool:
    deed = moves.deed(move)
    return deed != NO_ACTION and actions.kind(deed) in (Kind.EXIT, Kind.FLAME, Kind.TAKE)


def _errand_deed(g: state.Game, marine: state.Piece, where: int, errand: errands.Errand) -> Action:
    square = aims.square_of(where)
    task = errand.task
    if task == Task.EXIT and g.mission.exit_at[square]:
        return actions.by(marine.slot, Kind.EXIT)
    if task in (Task.BURN, Task.FLAME_FROM, Task.SMASH) and roster.can(g, marine, Kind.FLAME):
        return _errand_flame(g, marine, where, errand)
    if task == Task.BREACH and g.mission.wall_at[where] == errand.subject:
        return actions.by(marine.slot, Kind.BREACH)
    if task == Task.SEAL and not entries.is_sealed(g, EntryId(errand.subject)):
        onto = g.mission.entries[errand.subject].onto
        kind = runners.sealing_deed(g, errand.subject)
        if kind == Kind.SEAL:
            seal = actions.by(marine.slot, Kind.SEAL, actions.aimed(errand.subject))
            return seal if square == onto else NO_ACTION
        if atlas.ahead(g, where) == onto and not squares.is_occupied(g, onto):
            place = errand.subject if kind == Kind.SECURE else onto
            return actions.by(marine.slot, kind, actions.aimed(place))
    if task == Task.FETCH and g.items[errand.subject].carrier == NO_PIECE:
        lying = g.items[errand.subject].at
        is_in_reach = lying == atlas.ahead(g, where) and not g.mission.rules.bulky_objects
        if lying != NOWHERE and (lying == square or is_in_reach):
            return actions.by(marine.slot, Kind.TAKE, actions.aimed(detail=errand.subject))
    return NO_ACTION


def _errand_flame(g: state.Game, marine: state.Piece, where: int, errand: errands.Errand) -> Action:
    origin = aims.square_of(where)
    if errand.task == Task.FLAME_FROM:
        if (g.mission.areas_at[origin] & ~g.flamed_from_areas) >> errand.subject & 1 == 0:
            return NO_ACTION
    elif errand.task == Task.BURN and g.burned_areas >> errand.subject & 1 != 0:
        return NO_ACTION
    for square in squares.listed(g.board.arcs, where):
        is_wanted = errand.task == Task.FLAME_FROM
        if errand.task == Task.BURN:
            is_wanted = _would_burn(g, marine, square, errand.subject)
        elif errand.task == Task.SMASH:
            is_wanted = _would_reach(
                g, marine, square, objects.whereabouts(g, ObjectId(errand.subject))
            )
        if is_wanted and marine.ammo > 0 and fires.is_flammable(g, marine, where, square):
            return actions.by(marine.slot, Kind.FLAME, actions.aimed(square))
    return NO_ACTION


def _would_burn(g: state.Game, marine: state.Piece, square: Square, area: int) -> bool:
    if g.mission.areas_at[square] >> area & 1 != 0:
        return True
    return _would_reach(g, marine, square, squares.nth_listed(g.mission.areas, area, 0))


def _would_reach(g: state.Game, marine: state.Piece, aim: Square, square: Square) -> bool:
    if square == NOWHERE or roster.profile(g, marine).gun.spread != Spread.SECTION:
        return aim == square
    return squares.section(g, aim) == squares.section(g, square)
