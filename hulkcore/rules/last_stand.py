"""A defender may set off his weapon in place of a defence, for no points."""

from hulkcore.rules import (
    agenda,
    explosions,
    fights,
    menu,
    questions,
    roster,
    state,
    teams,
)
from hulkcore.rules.refusals import Verdict
from hulkcore.rules.terms import Action, Kind, Outcome, Step


def run(g: state.Game, frame: state.Frame) -> None:
    teams.ask_owner(g, g.pieces[frame.piece])


def offer(g: state.Game, frame: state.Frame, out: menu.Menu) -> None:
    questions.offer_free_deed(frame, out, Kind.DETONATE)


def judge(g: state.Game, frame: state.Frame, action: Action) -> Verdict:
    return questions.judge_free_deed(frame, action, Kind.DETONATE)


def answer(g: state.Game, frame: state.Frame, action: Action) -> None:
    if questions.is_pass(action):
        questions.note_pass(g)
        return
    while agenda.top(g).step != Step.END_FIGHT:
        agenda.drop_top(g)
    agenda.drop_top(g)
    fights.forget(roster.extras(g).fight)
    explosions.detonate(g, g.pieces[frame.piece], action, Outcome.SUCCESS)
