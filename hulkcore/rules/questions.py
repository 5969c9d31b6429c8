"""What questions about one piece or target share. Each takes one kind of action, or a pass."""

from hulkcore.kernels.layout import NOWHERE
from hulkcore.rules import actions, log, menu, refusals, roster, squares, state, teams
from hulkcore.rules.events import Happening
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import NO_PIECE, Action, CardUse, Kind, Side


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


def offer_targets(g: state.Game, side: Side, out: menu.Menu) -> None:
    """The square of each of that side's pieces."""
    for piece in roster.of_side(g, side):
        if piece.at != NOWHERE:
            menu.add(out, actions.with_card(CardUse.TARGET, piece.at))


def judge_target(action: Action) -> Verdict:
    """Only its form. A `target` names a square, and no piece."""
    if not actions.is_use(action, CardUse.TARGET):
        return refusals.refuse(Refusal.WRONG_DECISION)
    return refusals.FREE


def judge_occupied_target(g: state.Game, action: Action, if_empty: Refusal) -> Verdict:
    form = judge_target(action)
    if form >= 0 and not squares.is_occupied(g, actions.square(action)):
        return refusals.refuse(if_empty)
    return form


def targeted(g: state.Game, action: Action) -> state.Piece:
    return squares.occupant(g, actions.square(action))


def ask_next_undecided(g: state.Game, frame: state.Frame) -> None:
    frame.piece = roster.next_undecided(g, frame.side)
    if frame.piece != NO_PIECE:
        teams.ask_owner(g, g.pieces[frame.piece])


def note_pass(g: state.Game) -> None:
    log.note(g, Happening.PASSED, side=g.to_act)
