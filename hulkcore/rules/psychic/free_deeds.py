"""Deeds that nobody pays for: that of a controlled model, and of one that survives a blast."""

from hulkcore.rules import (
    actions,
    activation,
    agenda,
    candidates,
    deeds,
    menu,
    questions,
    reactions,
    refusals,
    roster,
    state,
    teams,
)
from hulkcore.rules.psychic import casting, control
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import NO_PIECE, Action, Kind, Outcome, Step


def offer(g: state.Game, frame: state.Frame, out: menu.Menu) -> None:
    """As singles, which the step judges, and not as an offer, which `activation` would."""
    menu.add_deeds(g, out, g.pieces[frame.piece], True, False)
    menu.reset(out)
    for number in range(out.offers[0].own):
        menu.add(out, candidates.nth(g, out.offers[0], number))
    if frame.step == Step.FREE_ACTION:
        casting.offer(g, out, g.pieces[frame.piece], True)
    menu.add(out, actions.plain(Kind.PASS))


def _judge_deed(g: state.Game, frame: state.Frame, action: Action) -> Verdict:
    """Its usual cost."""
    kind = actions.kind(action)
    if not actions.SHAPES[kind].deed:
        return refusals.refuse(Refusal.WRONG_DECISION)
    form = questions.judge_free_deed(frame, action, kind)
    if form < 0:
        return form
    if not roster.can(g, g.pieces[frame.piece], kind):
        return refusals.refuse(Refusal.UNIT_CANNOT)
    return activation.judge_deed(g, g.pieces[frame.piece], action)


def judge_controlled(g: state.Game, frame: state.Frame, action: Action) -> Verdict:
    if questions.is_pass(action):
        return refusals.FREE
    if not control.may_order(actions.kind(action)):
        return refusals.refuse(Refusal.WRONG_DECISION)
    cost = _judge_deed(g, frame, action)
    return cost if cost < 0 else control.judge_order(g, action, cost)


def answer_controlled(g: state.Game, frame: state.Frame, action: Action) -> None:
    if questions.is_pass(action):
        questions.note_pass(g)
        return
    agenda.push(g, Step.SNAP_FIRE, side=frame.side, piece=frame.piece)
    deeds.DEEDS[actions.kind(action)].resolve(g, g.pieces[frame.piece], action, Outcome.SUCCESS)
    g.free_shot = NO_PIECE


def run_survivor(g: state.Game, frame: state.Frame) -> None:
    if g.pieces[frame.piece].serial != 0:
        teams.ask_owner(g, g.pieces[frame.piece])


def judge_survivor(g: state.Game, frame: state.Frame, action: Action) -> Verdict:
    if questions.is_pass(action):
        return refusals.FREE
    return min(_judge_deed(g, frame, action), refusals.FREE)


def begin(g: state.Game, piece: state.Piece, action: Action) -> None:
    """As if commanded, so that no other piece's activation ends."""
    activation.begin_at_cost(g, piece, actions.commanded(action), 0)


def answer_survivor(g: state.Game, frame: state.Frame, action: Action) -> None:
    if questions.is_pass(action):
        questions.note_pass(g)
    else:
        begin(g, g.pieces[frame.piece], action)
        reactions.carry_out(g, g.pieces[frame.piece], action)
