"""A thrown weapon that has killed flies on to another enemy within two squares."""

from hulkcore.kernels import grid
from hulkcore.kernels.layout import NOT_ADJACENT, Square
from hulkcore.rules import (
    actions,
    agenda,
    menu,
    questions,
    refusals,
    roster,
    squares,
    state,
    strikes,
    teams,
    victory,
)
from hulkcore.rules.armies import stings, troopers
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import Action, Kind, Step


def run(g: state.Game, frame: state.Frame) -> None:
    """`frame.square` is the last target's, and `frame.remaining` how many more there may be."""
    thrower = g.pieces[frame.piece]
    if squares.is_occupied(g, frame.square) or thrower.serial == 0 or victory.settle(g):
        return
    for enemy in roster.of_side(g, roster.enemy_of(thrower.side)):
        if _judge_square(g, frame, enemy.at) >= 0:
            teams.ask_owner(g, thrower)
            return


def _is_within_reach(g: state.Game, origin: Square, square: Square) -> bool:
    """It goes round corners, but through no wall or door."""
    for between in squares.listed(g.board.adjacent, origin):
        is_beyond = grid.direction(g.board, between, square) != NOT_ADJACENT
        if between == square or (is_beyond and not squares.has_closed_door(g, between)):
            return True
    return False


def _judge_square(g: state.Game, frame: state.Frame, square: Square) -> Verdict:
    thrower = g.pieces[frame.piece]
    if not troopers.holds_an_enemy(g, thrower.side, square):
        return refusals.refuse(Refusal.NO_ENEMY)
    if not _is_within_reach(g, frame.square, square):
        return refusals.refuse(Refusal.WRONG_SQUARE)
    if not strikes.can_strike(g, roster.profile(g, thrower).gun, square):
        return refusals.refuse(Refusal.IMMUNE)
    return refusals.FREE


def offer(g: state.Game, frame: state.Frame, out: menu.Menu) -> None:
    questions.offer_targets(g, roster.enemy_of(g.pieces[frame.piece].side), out)
    menu.add(out, actions.plain(Kind.PASS))


def judge(g: state.Game, frame: state.Frame, action: Action) -> Verdict:
    if questions.is_pass(action):
        return refusals.FREE
    form = questions.judge_target(action)
    return form if form < 0 else _judge_square(g, frame, actions.square(action))


def answer(g: state.Game, frame: state.Frame, action: Action) -> None:
    if questions.is_pass(action):
        questions.note_pass(g)
        return
    thrower = g.pieces[frame.piece]
    square = actions.square(action)
    if frame.remaining > 1:
        agenda.carry_on(g, Step.RICOCHET, square)
        agenda.top(g).remaining -= 1
    needed = strikes.needed_at(g, thrower, roster.profile(g, thrower).gun, square)
    stings.push_potshot(g, thrower, squares.occupant(g, square), needed)
