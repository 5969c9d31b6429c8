"""Fire, then move: the step. `prices` takes off what the shot has paid for."""

from hulkcore.kernels.layout import NOWHERE
from hulkcore.rules import (
    actions,
    activation,
    agenda,
    command,
    menu,
    questions,
    refusals,
    squares,
    state,
    teams,
)
from hulkcore.rules.refusals import Verdict
from hulkcore.rules.terms import Action, Kind, Step


def run(g: state.Game, frame: state.Frame) -> None:
    """Whether he is asked must not hang on secret command points."""
    piece = g.pieces[frame.piece]
    if piece.serial == 0 or piece.side != frame.side or piece.at == NOWHERE:
        return
    for square in squares.listed(g.board.adjacent, piece.at):
        step = actions.by(piece.slot, Kind.MOVE, actions.aimed(square))
        cost = activation.judge_deed(g, piece, step)
        if cost >= 0 and (cost <= piece.ap or command.may_have_some(g, piece)):
            teams.ask_owner(g, piece)
            return


def offer(g: state.Game, frame: state.Frame, out: menu.Menu) -> None:
    for square in squares.listed(g.board.adjacent, g.pieces[frame.piece].at):
        step = actions.by(frame.piece, Kind.MOVE, actions.aimed(square))
        menu.add(out, step)
        menu.add(out, actions.commanded(step))
    menu.add(out, actions.plain(Kind.PASS))


def judge(g: state.Game, frame: state.Frame, action: Action) -> Verdict:
    if questions.is_pass(action):
        return refusals.FREE
    form = questions.judge_form(frame, action, Kind.MOVE)
    return form if form < 0 else activation.judge(g, frame.side, action)


def answer(g: state.Game, frame: state.Frame, action: Action) -> None:
    if questions.is_pass(action):
        questions.note_pass(g)
        return
    if agenda.top(g).step == Step.AFTERMATH:
        agenda.drop_top(g)  # the shot and its step are answered once, after the step
    activation.perform(g, action)
