"""A model who has held off an attack through a hole may step to the front or rear for nothing."""

from hulkcore.kernels import grid
from hulkcore.kernels.layout import DIRECTIONS, NOT_ADJACENT, Square
from hulkcore.rules import (
    actions,
    menu,
    movement,
    questions,
    refusals,
    squares,
    state,
    teams,
    victory,
)
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import Action, Kind


def run(g: state.Game, frame: state.Frame) -> None:
    piece = g.pieces[frame.piece]
    if piece.serial == 0 or victory.settle(g):
        return
    for square in squares.listed(g.board.adjacent, piece.at):
        if _judge_square(g, piece, square) >= 0:
            teams.ask_owner(g, piece)
            return


def offer(g: state.Game, frame: state.Frame, out: menu.Menu) -> None:
    menu.add_places_beside(g, out, g.pieces[frame.piece].at)
    menu.add(out, actions.plain(Kind.PASS))


def judge(g: state.Game, frame: state.Frame, action: Action) -> Verdict:
    if questions.is_pass(action):
        return refusals.FREE
    if actions.kind(action) != Kind.PLACE:
        return refusals.refuse(Refusal.WRONG_DECISION)
    return _judge_square(g, g.pieces[frame.piece], actions.square(action))


def _judge_square(g: state.Game, piece: state.Piece, square: Square) -> Verdict:
    direction = grid.direction(g.board, piece.at, square)
    if direction != NOT_ADJACENT and (direction - 2 * piece.facing) % (DIRECTIONS // 2) == 2:
        return refusals.refuse(Refusal.NO_SIDESTEP)
    return min(movement.judge_step(g, piece, actions.aimed(square)), refusals.FREE)


def answer(g: state.Game, frame: state.Frame, action: Action) -> None:
    if questions.is_pass(action):
        questions.note_pass(g)
    else:
        movement.shift(g, g.pieces[frame.piece], actions.square(action))
        movement.arrive(g, g.pieces[frame.piece])
