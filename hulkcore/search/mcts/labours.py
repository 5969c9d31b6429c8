"""Score what terrain gives a marine to do: things to wreck, and canisters to drop."""

from typing import Final

from hulkcore.kernels.layout import FACINGS, NOWHERE, Square
from hulkcore.rules import actions, aims, ground, roster, squares, state
from hulkcore.rules.terms import Action, Kind
from hulkcore.search.mcts import atlas, errands, footing, moves, paying
from hulkcore.search.mcts.errands import Task
from hulkcore.search.mcts.minds import Mind
from hulkcore.search.mcts.moves import NO_ACTION

_CLOSE: Final = 8
_LOOKS_AHEAD: Final = 4
"""In squares. An obstacle that is further off can wait."""


def urgent(g: state.Game, marine: state.Piece) -> Action:
    """A legal deed that comes before anything else, or NO_ACTION."""
    if footing.is_chute(g, marine.at):
        return _attack(g, marine, marine.at)
    for item in range(len(g.items)):
        if g.items[item].carrier == marine.slot:
            for square in squares.listed(g.board.adjacent, marine.at):
                drop = actions.by(marine.slot, Kind.DROP, actions.aimed(square, item))
                if footing.is_shaft(g, square) and paying.legal_form(g, drop) != NO_ACTION:
                    return drop
            arm = actions.by(marine.slot, Kind.ARM, actions.aimed(detail=item))
            return paying.legal_form(g, arm)
    return NO_ACTION


def wrecking(g: state.Game, mind: Mind, marine: state.Piece) -> Action:
    """A legal attack on what his errand dooms, or on what stands in his way; or NO_ACTION."""
    where = atlas.pose_of(g, marine)
    number = mind.brief.duties[marine.slot].errand
    task = errands.task_of(mind.brief, marine)
    if task in (Task.WRECK, Task.EXIT):
        for square in squares.listed(g.board.arcs, where):
            is_doomed = ground.has(g, square, ground.OUTER_DOOR)
            if task == Task.WRECK:
                is_doomed = ground.has(g, square, mind.brief.errands[number].subject)
            if is_doomed and _attack(g, marine, square) != NO_ACTION:
                return _attack(g, marine, square)
    for _ in range(_LOOKS_AHEAD):
        ahead = atlas.ahead(g, where)
        if ahead == NOWHERE:
            break
        onward = atlas.pose(ahead, aims.facing_of(where))
        if errands.points(mind.brief, number, onward) >= errands.points(mind.brief, number, where):
            break
        if footing.is_breakable(g, ahead):
            return _attack(g, marine, ahead)
        where = onward
    return NO_ACTION


def _attack(g: state.Game, marine: state.Piece, square: Square) -> Action:
    if squares.is_occupied(g, square) and square != marine.at:
        return NO_ACTION
    shot = paying.legal_form(g, actions.by(marine.slot, Kind.SHOOT, actions.aimed(square)))
    if shot != NO_ACTION:
        return shot
    return paying.legal_form(g, actions.by(marine.slot, Kind.ASSAULT, actions.aimed(square)))


def list_rises(g: state.Game, mind: Mind, model: state.Piece, out: moves.Options) -> None:
    """Of a model that lies prone."""
    where = atlas.pose_of(g, model)
    moves.offer(out, moves.make(model.slot, where, NO_ACTION), moves.WORST)
    for facing in range(FACINGS):
        stand = actions.by(model.slot, Kind.STAND, actions.aimed(detail=facing))
        if paying.legal_form(g, stand) != NO_ACTION:
            score = worth_of_facing(g, mind, model, facing)
            moves.offer(out, moves.make(model.slot, where, stand), score)


def worth_of_facing(g: state.Game, mind: Mind, model: state.Piece, facing: int) -> int:
    """Towards an enemy who is close, or else along his errand."""
    known = mind.brief.atlas
    where = atlas.pose(model.at, facing)
    ahead = atlas.ahead(g, where)
    worth = -errands.points(mind.brief, mind.brief.duties[model.slot].errand, where)
    for enemy in roster.of_side(g, roster.enemy_of(model.side)):
        there = atlas.whereabouts(g, enemy)
        steps = atlas.steps(known, there, model.at)
        if ahead != NOWHERE and atlas.steps(known, there, ahead) < steps:
            worth += max(_CLOSE - steps, 0)
    return worth * mind.brief.weights.runner_pace
