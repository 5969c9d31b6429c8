"""A defender may set off his weapon in place of a defence, for no points."""

from hulkcore.rules import (
    actions,
    agenda,
    explosions,
    fights,
    menu,
    questions,
    refusals,
    roster,
    state,
    teams,
)
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import Action, Kind, Outcome, Step


def run(g: state.Game, frame: state.Frame) -> None:
    teams.ask_owner(g, g.pieces[frame.piece])


def offer(g: state.Game, frame: state.Frame, out: menu.Menu) -> None:
    menu.add(out, actions.by(frame.piece, Kind.DETONATE))
    menu.add(out, actions.plain(Kind.PASS))


def judge(g: state.Game, frame: state.Frame, action: Action) -> Verdict:
    if questions.is_pass(action):
        return refusals.FREE
    form = questions.judge_form(frame, action, Kind.DETONATE)
    if form >= 0 and actions.is_commanded(action):
        return refusals.refuse(Refusal.COSTS_NOTHING)
    return form


def answer(g: state.Game, frame: state.Frame, action: Action) -> None:
    if questions.is_pass(action):
        questions.note_pass(g)
        return
    while agenda.top(g).step != Step.END_FIGHT:
        agenda.drop_top(g)
    agenda.drop_top(g)
    fights.forget(roster.extras(g).fight)
    explosions.detonate(g, g.pieces[frame.piece], action, Outcome.SUCCESS)
