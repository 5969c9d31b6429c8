"""A hit to spare falls on a target beside the first, once that has gone and blips have shown."""

from hulkcore.kernels import grid
from hulkcore.kernels.layout import NOT_ADJACENT, Square
from hulkcore.rules import (
    actions,
    agenda,
    bulkheads,
    charts,
    gunnery,
    log,
    menu,
    questions,
    refusals,
    roster,
    squares,
    state,
    teams,
    victory,
    vision,
)
from hulkcore.rules.events import Happening
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import NO_PIECE, Action, Kind, Step


def earn(g: state.Game, shooter: state.Piece, square: Square, on_overwatch: bool) -> None:
    """Call it before the first target is struck. Watchers who fire together share one step."""
    roster.kit(g, shooter).undecided = True
    if agenda.top(g).step != Step.REVEAL or not _is_on_agenda(g):
        agenda.push(g, Step.OVERKILL, side=shooter.side, square=square, remaining=int(on_overwatch))
        agenda.push(g, Step.REVEAL)


def _is_on_agenda(g: state.Game) -> bool:
    return g.agenda_depth > 1 and g.agenda[g.agenda_depth - 2].step == Step.OVERKILL


def run(g: state.Game, frame: state.Frame) -> None:
    frame.piece = roster.next_undecided(g, frame.side)
    if frame.piece == NO_PIECE or victory.settle(g):
        return
    for square in squares.listed(g.board.adjacent, frame.square):
        if _judge_square(g, frame, square) >= 0:
            teams.ask_owner(g, g.pieces[frame.piece])
            return
    agenda.repeat(g)


def offer(g: state.Game, frame: state.Frame, out: menu.Menu) -> None:
    for square in squares.listed(g.board.adjacent, frame.square):
        menu.add(out, actions.by(frame.piece, Kind.OVERKILL, actions.aimed(square)))
    menu.add(out, actions.plain(Kind.PASS))


def judge(g: state.Game, frame: state.Frame, action: Action) -> Verdict:
    if questions.is_pass(action):
        return refusals.FREE
    form = questions.judge_form(frame, action, Kind.OVERKILL)
    if form < 0:
        return form
    if grid.direction(g.board, frame.square, actions.square(action)) == NOT_ADJACENT:
        return refusals.refuse(Refusal.NOT_ADJACENT)
    return _judge_square(g, frame, actions.square(action))


def _judge_square(g: state.Game, frame: state.Frame, square: Square) -> Verdict:
    shooter = g.pieces[frame.piece]
    if not gunnery.is_target(g, shooter, square):
        return refusals.refuse(Refusal.NO_TARGET)
    if bulkheads.is_closed_at(g, square):
        return refusals.refuse(Refusal.BULKHEAD)
    gun = roster.profile(g, shooter).gun
    if gunnery.hits_to_kill(g, square) > 1 or not charts.can_harm(g, gun, square):
        return refusals.refuse(Refusal.IMMUNE)
    was_on_overwatch = frame.remaining > 0
    reach = gun.overwatch_range if was_on_overwatch else gun.range
    return vision.judge_aim(g, shooter, square, reach)


def answer(g: state.Game, frame: state.Frame, action: Action) -> None:
    agenda.repeat(g)
    if questions.is_pass(action):
        questions.note_pass(g)
        return
    shooter = g.pieces[frame.piece]
    square = actions.square(action)
    log.note(
        g,
        Happening.OVERKILLED,
        shooter.slot,
        target=g.occupants[square],
        origin=shooter.at,
        at=square,
    )
    agenda.push(g, Step.REVEAL)
    agenda.push(g, Step.VICTORY)
    gunnery.destroy(g, shooter, square)
