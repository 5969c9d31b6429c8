"""The way in: start a game, list what is legal, judge an action and apply it."""

from hulkcore.rules import (
    actions,
    activation,
    agenda,
    candidates,
    menu,
    native,
    refusals,
    roster,
    state,
    steps,
    turns,
    victory,
)
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import Action, ReasonId, Side


@native.exported
def start(g: state.Game, first: int, command_points: int) -> None:
    """With `first` below zero the players set up. Otherwise a ready position opens for it."""
    if first < 0:
        turns.set_up(g)
    else:
        turns.take_up_position(g, Side(first), command_points)
    advance(g)


def advance(g: state.Game) -> None:
    """Work through the agenda until a side is asked or the game is over."""
    g.to_act = Side.NONE
    while g.to_act == Side.NONE and not g.over:
        agenda.take_next(g)
        steps.STEPS[g.doing.step].run(g, g.doing)


@native.exported
def judge(g: state.Game, action: Action) -> Verdict:
    """Safe for any int."""
    if g.over:
        return refusals.refuse(Refusal.GAME_OVER)
    if not actions.is_well_formed(g, action):
        return refusals.refuse(Refusal.MALFORMED_ACTION)
    return judge_candidate(g, action)


def judge_candidate(g: state.Game, action: Action) -> Verdict:
    return steps.STEPS[g.doing.step].judge(g, g.doing, action)


@native.exported
@native.also_lean
def apply(g: state.Game, action: Action) -> Verdict:
    """A refused action changes nothing."""
    verdict = judge(g, action)
    if verdict >= 0:
        apply_legal(g, action)
    return verdict


@native.also_lean
def apply_legal(g: state.Game, action: Action) -> None:
    steps.STEPS[g.doing.step].answer(g, g.doing, action)
    advance(g)


@native.also_lean
def offer(g: state.Game, out: menu.Menu) -> None:
    menu.reset(out)
    if not g.over:
        steps.STEPS[g.doing.step].offer(g, g.doing, out)


@native.exported
@native.also_lean
def list_legal(g: state.Game, out: menu.Menu) -> None:
    offer(g, out)
    for index in range(out.deeds.count):
        keep_legal_deeds(g, out, out.offers[index])
    for index in range(out.single_count):
        if judge_candidate(g, out.singles[index]) >= 0:
            for facing in range(menu.facings(out)):
                _keep_if(out, menu.faced(out, index, facing), True)


def keep_legal_deeds(g: state.Game, out: menu.Menu, offered: menu.Offer) -> None:
    for index in range(candidates.sift(g, out, offered)):
        keep_payable(g, out, offered, out.promising[index])


def keep_payable(g: state.Game, out: menu.Menu, offered: menu.Offer, deed: Action) -> None:
    """`activation.judge` in its two halves, so that both ways of paying share the first."""
    piece = g.pieces[offered.piece]
    cost = activation.judge_deed(g, piece, deed)
    if cost < 0:
        return
    if offered.own > 0:
        _keep_if(out, deed, activation.judge_payment(g, piece, deed, cost) >= 0)
    if offered.size > offered.own:
        deed = actions.commanded(deed)
        _keep_if(out, deed, activation.judge_payment(g, piece, deed, cost) >= 0)


def _keep_if(out: menu.Menu, action: Action, is_legal: bool) -> None:
    out.legal[out.legal_count] = action
    out.legal_count += int(is_legal)


@native.exported
def concede(g: state.Game, side: Side, reason: ReasonId) -> None:
    victory.finish(g, roster.enemy_of(side), reason)
