"""Assail: the caster's side throws a model a few squares, and turns it or lays it prone.

Its questions name the victim, and the caster's square.
"""

from typing import Final

from hulkcore.kernels import grid
from hulkcore.kernels.layout import CLOSED_DOOR, OBSTACLE, PIECE, Square
from hulkcore.rules import (
    actions,
    agenda,
    facing,
    ground,
    levels,
    log,
    menu,
    movement,
    overwatch,
    prone,
    questions,
    refusals,
    roster,
    squares,
    state,
    teams,
)
from hulkcore.rules.events import Happening
from hulkcore.rules.psychic import cards
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import Action, Kind, Step

MOST_SQUARES: Final = 3
_POINTS_LOST: Final = 3


def unleash(g: state.Game, frame: state.Frame) -> None:
    model = squares.occupant(g, frame.square)
    overwatch.end(g, model)
    overwatch.end_guard(g, model)
    roster.end_run(model)
    cards.table(g).dazed = model.slot
    if g.turn_of != frame.side and model.ap > 0:
        model.ap = max(model.ap - _POINTS_LOST, 0)
        log.note(g, Happening.POINTS_CHANGED, model.slot, amount=model.ap)
    agenda.push(g, Step.ASSAIL, side=frame.side, piece=model.slot, square=g.pieces[frame.piece].at)


def run(g: state.Game, frame: state.Frame) -> None:
    teams.ask_owner(g, squares.occupant(g, frame.square))


def offer(g: state.Game, frame: state.Frame, out: menu.Menu) -> None:
    for square in range(len(g.board.tiles)):
        if grid.distance(g.board, g.pieces[frame.piece].at, Square(square)) <= MOST_SQUARES:
            menu.add(out, actions.plain(Kind.PLACE, actions.aimed(square)))


def judge(g: state.Game, frame: state.Frame, action: Action) -> Verdict:
    if actions.kind(action) != Kind.PLACE:
        return refusals.refuse(Refusal.WRONG_DECISION)
    model = g.pieces[frame.piece]
    square = actions.square(action)
    if levels.are_apart(g, model.at, square):
        return refusals.refuse(Refusal.NO_ROUTE)
    distance = grid.distance(g.board, model.at, square)
    if distance > MOST_SQUARES:
        return refusals.refuse(Refusal.OUT_OF_RANGE, distance, MOST_SQUARES)
    if _reaches(g, model, model.at, square, MOST_SQUARES):
        return refusals.FREE
    footing = movement.judge_placing(g, model.at, square, roster.profile(g, model))
    return footing if footing < 0 else refusals.refuse(Refusal.NO_ROUTE)


def _reaches(g: state.Game, model: state.Piece, origin: Square, square: Square, steps: int) -> bool:
    if origin == square or grid.distance(g.board, origin, square) > steps:
        return origin == square
    for beside in squares.listed(g.board.adjacent, origin):
        if _may_cross(g, model, origin, beside) and _reaches(g, model, beside, square, steps - 1):
            return True
    return False


def _may_cross(g: state.Game, model: state.Piece, origin: Square, beside: Square) -> bool:
    """Fire is judged from where he started, which is the only square that he stands on."""
    direction = grid.direction(g.board, origin, beside)
    if grid.is_pinched(g.board, g.floor, origin, direction, PIECE | CLOSED_DOOR | OBSTACLE):
        return False
    return movement.judge_placing(g, model.at, beside, roster.profile(g, model)) >= 0


def answer(g: state.Game, frame: state.Frame, action: Action) -> None:
    model = g.pieces[frame.piece]
    square = actions.square(action)
    is_at_risk = ground.has(g, square, ground.PITFALL) and not roster.profile(g, model).sure_footed
    if is_at_risk and square != model.at:
        agenda.push(g, Step.STUMBLE, piece=model.slot)
    log.note(g, Happening.HURLED, model.slot, origin=model.at, at=square)
    roster.put(g, model, square)
    if not roster.is_prone(g, model):
        agenda.carry_on(g, Step.SPRAWL, frame.square)


def answer_sprawl(g: state.Game, frame: state.Frame, action: Action) -> None:
    if questions.is_pass(action):
        prone.knock_down(g, g.pieces[frame.piece])
    else:
        facing.answer(g, frame, action)
