"""One model in each turn has three more points, which it may spend only if it assaults."""

from typing import Final

from hulkcore.kernels import grid
from hulkcore.kernels.layout import FACINGS
from hulkcore.rules import (
    actions,
    log,
    menu,
    movement,
    questions,
    refusals,
    roster,
    squares,
    state,
    teams,
)
from hulkcore.rules.armies import troopers
from hulkcore.rules.events import Happening
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import (
    Action,
    Kind,
)

POINTS: Final = 3


def _may_perform(g: state.Game, piece: state.Piece) -> bool:
    return troopers.drill(g, piece).solos and not troopers.of(g, piece).rested


def run(g: state.Game, frame: state.Frame) -> None:
    for piece in roster.of_side(g, frame.side):
        if _may_perform(g, piece):
            teams.ask_owner(g, piece)
            return


def offer(g: state.Game, frame: state.Frame, out: menu.Menu) -> None:
    for piece in roster.of_side(g, frame.side):
        menu.add(out, actions.by(piece.slot, Kind.SOLO))
    menu.add(out, actions.plain(Kind.PASS))


def judge(g: state.Game, frame: state.Frame, action: Action) -> Verdict:
    if questions.is_pass(action):
        return refusals.FREE
    if actions.kind(action) != Kind.SOLO:
        return refusals.refuse(Refusal.WRONG_DECISION)
    piece = g.pieces[actions.slot(action)]
    if piece.side != frame.side:
        return refusals.refuse(Refusal.ENEMY_PIECE)
    if not troopers.drill(g, piece).solos:
        return refusals.refuse(Refusal.UNIT_CANNOT)
    return refusals.FREE if _may_perform(g, piece) else refusals.refuse(Refusal.ALREADY_USED)


def answer(g: state.Game, frame: state.Frame, action: Action) -> None:
    if questions.is_pass(action):
        questions.note_pass(g)
        return
    piece = g.pieces[actions.slot(action)]
    troopers.of(g, piece).soloist = True
    troopers.give_points(piece, POINTS)
    log.note(g, Happening.SOLO_BEGUN, piece.slot, amount=piece.ap)


def owes_an_assault(g: state.Game, piece: state.Piece, points_left: int) -> bool:
    trooper = troopers.of(g, piece)
    is_due = trooper.soloist and not trooper.has_assaulted and g.turn_of == piece.side
    return is_due and points_left < POINTS


def presses_on(g: state.Game, piece: state.Piece, action: Action, points_left: int) -> bool:
    """Whether the deed is an assault, or leaves one within the points that are left."""
    kind = actions.kind(action)
    if kind == Kind.DANCE or troopers.is_an_assault(g, piece, action):
        return True
    if not troopers.is_a_move(kind):
        can_pay = points_left > 0 or troopers.of(g, piece).dancing
        return can_pay and troopers.turns_to_an_enemy(g, piece, action)
    square = actions.square(action)
    for beyond in squares.listed(g.board.adjacent, square):
        is_free = movement.judge_footing(g, square, beyond, roster.profile(g, piece)) >= 0
        if points_left > 1 and is_free and troopers.could_assault_from(g, piece.side, beyond):
            return True
    for facing in range(FACINGS):
        is_behind = (facing - piece.facing) % FACINGS == 2
        needed = 1 + int(is_behind) * roster.profile(g, piece).half_turn_cost
        ahead = grid.neighbour(g.board, square, 2 * facing)
        if 0 < needed <= points_left and troopers.holds_an_enemy(g, piece.side, ahead):
            return True
    return False
