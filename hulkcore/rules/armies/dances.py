"""The death dance: assaults, and the steps and turns between them, for nothing."""

from hulkcore.kernels import grid
from hulkcore.rules import actions, log, refusals, roster, state
from hulkcore.rules.armies import troopers
from hulkcore.rules.events import Happening
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import Action, Kind, Outcome


def judge(g: state.Game, piece: state.Piece, action: Action) -> Verdict:
    if g.turn_of != piece.side:
        return refusals.refuse(Refusal.NOT_OWN_TURN)
    if troopers.of(g, piece).dancing:
        return refusals.refuse(Refusal.ALREADY_USED)
    if not troopers.could_assault_from(g, piece.side, piece.at):
        return refusals.refuse(Refusal.NO_ENEMY)
    return roster.listed_cost(g, piece, Kind.DANCE)


def begin(g: state.Game, piece: state.Piece, action: Action, outcome: Outcome) -> None:
    troopers.of(g, piece).dancing = True
    log.note(g, Happening.DANCE_BEGUN, piece.slot)


def end(g: state.Game, piece: state.Piece) -> None:
    trooper = troopers.of(g, piece)
    if trooper.dancing:
        trooper.dancing = False
        trooper.may_follow = False
        log.note(g, Happening.DANCE_ENDED, piece.slot)


def includes(g: state.Game, piece: state.Piece, action: Action) -> bool:
    trooper = troopers.of(g, piece)
    if not trooper.dancing:
        return False
    if actions.kind(action) == Kind.MOVE:
        ahead = grid.neighbour(g.board, piece.at, 2 * piece.facing)
        return trooper.may_follow and actions.square(action) == ahead
    if troopers.turns_to_an_enemy(g, piece, action):
        return not piece.turned_free
    return troopers.is_an_assault(g, piece, action)


def go_on(g: state.Game, piece: state.Piece, action: Action) -> None:
    """As a deed of his begins. A step that finds no new enemy is the last."""
    goes_on = includes(g, piece, action)
    if goes_on and actions.kind(action) == Kind.MOVE:
        goes_on = troopers.could_assault_from(g, piece.side, actions.square(action))
    troopers.of(g, piece).may_follow = False
    if not goes_on:
        end(g, piece)
