"""Lying down, and getting up again. A prone model has no facing, and so sees nothing."""

from hulkcore.kernels.layout import Facing
from hulkcore.rules import actions, facing, log, menu, overwatch, questions, refusals, roster, state
from hulkcore.rules.armies import troopers
from hulkcore.rules.events import Happening
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import Action, Kind, Outcome


def knock_down(g: state.Game, piece: state.Piece) -> None:
    overwatch.end(g, piece)
    overwatch.end_guard(g, piece)
    roster.end_run(piece)
    roster.kit(g, piece).prone = True
    piece.facing = Facing.NONE
    if g.mission.has_armies:
        troopers.of(g, piece).kneeling = False
        troopers.of(g, piece).stance = False
    log.note(g, Happening.KNOCKED_DOWN, piece.slot, at=piece.at)


def judge_standing(g: state.Game, piece: state.Piece, action: Action) -> Verdict:
    if g.mission.has_armies and troopers.of(g, piece).kneeling:
        if actions.facing(action) != piece.facing:
            return refusals.refuse(Refusal.WRONG_FACING)
    elif not roster.is_prone(g, piece):
        return refusals.refuse(Refusal.NOT_PRONE)
    return roster.listed_cost(g, piece, Kind.STAND)


def stand(g: state.Game, piece: state.Piece, action: Action, outcome: Outcome) -> None:
    roster.kit(g, piece).prone = False
    if g.mission.has_armies:
        troopers.of(g, piece).kneeling = False
    piece.facing = actions.facing(action)
    log.note(g, Happening.STOOD, piece.slot, at=piece.at, facing=piece.facing)


def offer_rising(g: state.Game, frame: state.Frame, out: menu.Menu) -> None:
    facing.offer_new_model(g, frame, out)
    menu.add(out, actions.plain(Kind.PASS))


def judge_rising(g: state.Game, frame: state.Frame, action: Action) -> Verdict:
    """He has held off an attacker, and may get up facing it: any way, if it is not on his level."""
    if questions.is_pass(action):
        return refusals.FREE
    form = questions.judge_form(frame, action, Kind.FACE)
    if form >= 0 and frame.facing not in (Facing.NONE, actions.facing(action)):
        return refusals.refuse(Refusal.WRONG_FACING)
    return form


def answer_rising(g: state.Game, frame: state.Frame, action: Action) -> None:
    if questions.is_pass(action):
        questions.note_pass(g)
    else:
        stand(g, g.pieces[frame.piece], action, Outcome.SUCCESS)
