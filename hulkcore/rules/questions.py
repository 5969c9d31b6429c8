"""What the questions about one piece share. Each takes one kind of action, or a pass."""

from hulkcore.rules import actions, log, menu, refusals, state
from hulkcore.rules.events import Happening
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import Action, Kind


def is_pass(action: Action) -> bool:
    return actions.kind(action) == Kind.PASS


def judge_form(frame: state.Frame, action: Action, kind: Kind) -> Verdict:
    if actions.kind(action) != kind:
        return refusals.refuse(Refusal.WRONG_DECISION)
    if actions.slot(action) != frame.piece:
        return refusals.refuse(Refusal.WRONG_PIECE)
    return refusals.FREE


def judge_numbered(frame: state.Frame, action: Action, kind: Kind, highest: int) -> Verdict:
    if is_pass(action):
        return refusals.FREE
    verdict = judge_form(frame, action, kind)
    if verdict >= 0 and not 1 <= actions.number(action) <= highest:
        return refusals.refuse(Refusal.WRONG_NUMBER, 1, highest)
    return verdict


def offer_free_deed(frame: state.Frame, out: menu.Menu, kind: Kind) -> None:
    menu.add(out, actions.by(frame.piece, kind))
    menu.add(out, actions.plain(Kind.PASS))


def judge_free_deed(frame: state.Frame, action: Action, kind: Kind) -> Verdict:
    if is_pass(action):
        return refusals.FREE
    form = judge_form(frame, action, kind)
    if form >= 0 and actions.is_commanded(action):
        return refusals.refuse(Refusal.COSTS_NOTHING)
    return form


def note_pass(g: state.Game) -> None:
    log.note(g, Happening.PASSED, side=g.to_act)
