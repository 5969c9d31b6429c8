"""Score a witness's reactions."""

from typing import Final

from hulkcore.kernels import arcs
from hulkcore.kernels.layout import FACINGS, NOWHERE, Facing
from hulkcore.rules import actions, command, engine, roster, state, teams, vision
from hulkcore.rules.terms import Action, Kind
from hulkcore.search.mcts import atlas, fires, moves, munitions, paying
from hulkcore.search.mcts.minds import Mind
from hulkcore.search.mcts.moves import NO_ACTION
from hulkcore.search.mcts.weights import ONE

_NEAR: Final = 7
"""An enemy so many steps away is not yet coming for him."""


def list_reactions(g: state.Game, mind: Mind, out: moves.Options) -> None:
    moves.offer(out, moves.answer(actions.plain(Kind.PASS)), 0)
    for model in roster.of_side(g, g.to_act):
        if model.witness and command.left(g, model) > 0 and teams.is_in_hand(g, model):
            _offer_reactions(g, mind, model, out)


def _offer_reactions(g: state.Game, mind: Mind, model: state.Piece, out: moves.Options) -> None:
    """Each is worth more the more enemies can still get at him in this phase."""
    weights = mind.brief.weights
    coming = 0
    nearest = model
    least = atlas.FARTHEST
    for enemy in roster.of_side(g, roster.enemy_of(model.side)):
        steps = atlas.steps(mind.brief.atlas, model.at, atlas.whereabouts(g, enemy))
        coming += int(steps <= enemy.ap and steps < _NEAR)
        if steps < least and enemy.at != NOWHERE and vision.sees(g, model, enemy.at):
            nearest = enemy
            least = steps
    if least == atlas.FARTHEST:
        return
    is_due = least <= nearest.ap
    urgency = (ONE + ONE // least if is_due else weights.react_idle) + weights.react_crowd * coming
    if mind.brief.duties[model.slot].is_vital:
        urgency *= 2
    slot = model.slot
    if not arcs.in_arc(g.board, model.at, model.facing, nearest.at):
        for quarters in range(1, FACINGS):
            facing = (model.facing + quarters) % FACINGS
            if arcs.in_arc(g.board, model.at, Facing(facing), nearest.at):
                turn = actions.by(slot, Kind.TURN, actions.aimed(detail=facing))
                _react(g, mind, turn, weights.react_turn * urgency, out)
        return
    if model.jammed:
        _react(g, mind, actions.by(slot, Kind.CLEAR_JAM), weights.react_unjam * urgency, out)
    elif not model.overwatch:
        lane = min(least, coming * _NEAR) - 1
        _react(
            g,
            mind,
            actions.by(slot, Kind.OVERWATCH),
            weights.react_watch * urgency * lane // 2,
            out,
        )
    aim = actions.aimed(nearest.at)
    worth = weights.react_shot * (2 + min(model.run_shots, 2)) // 2 * urgency
    if model.overwatch:
        worth -= weights.react_watcher * ONE * (coming + least - 1)
    _react(g, mind, actions.by(slot, Kind.SHOOT, aim), worth, out)
    if roster.profile(g, model).ordnance != 0:
        blast = munitions.better_than(g, model, paying.nearest_shot(g, model))
        if blast != NO_ACTION:
            _react(g, mind, blast, worth * (1 + engine.judge_candidate(g, blast)), out)
    can_flame = roster.can(g, model, Kind.FLAME) and fires.has_fuel_to_spare(g, mind, model)
    if can_flame and fires.may_flame(g, mind, model.at, nearest.at):
        worth = (fires.worth_of_fire(g, mind, model, nearest.at) - weights.fuel) * ONE
        _react(
            g, mind, actions.by(slot, Kind.FLAME, aim), worth + weights.react_flame * urgency, out
        )


def _react(g: state.Game, mind: Mind, deed: Action, worth: int, out: moves.Options) -> None:
    action = paying.legal_form(g, deed)
    if action != NO_ACTION:
        price = mind.brief.weights.react_point * engine.judge_candidate(g, action)
        moves.offer(out, moves.answer(action), (worth >> 10) - price)
