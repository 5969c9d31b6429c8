"""What a side must do, or may no longer do, as it is asked for its next action."""

from hulkcore.kernels.layout import FACINGS, NOWHERE, Facing
from hulkcore.rules import (
    actions,
    activation,
    assault,
    log,
    refusals,
    roster,
    squares,
    state,
    teams,
    vision,
)
from hulkcore.rules.armies import solos, troopers
from hulkcore.rules.events import Happening
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import NEVER, NO_PIECE, Action, Kind


def review(g: state.Game) -> None:
    army = troopers.army(g, g.turn_of)
    if army.is_hurried and army.deeds_left == 0 and not g.out_of_time:
        g.out_of_time = True
        log.note(g, Happening.TIMED_OUT, side=g.turn_of)
    troopers.host(g).is_bound = False
    if g.active != NO_PIECE and teams.seat_of(g, g.pieces[g.active]) == teams.seat_in_hand(g):
        troopers.host(g).is_bound = True  # so that its deeds are judged as they then would be
        is_bound = _must_go_on(g, g.pieces[g.active])
        troopers.host(g).is_bound = is_bound


def judge_ending(g: state.Game) -> Verdict:
    if g.mission.has_armies and troopers.host(g).is_bound:
        return refusals.refuse(Refusal.MUST_GO_ON)
    return refusals.FREE


def _must_go_on(g: state.Game, piece: state.Piece) -> bool:
    """With an assault that it has begun or owes, for as long as it can."""
    trooper = troopers.of(g, piece)
    if not trooper.locked and not solos.owes_an_assault(g, piece, piece.ap):
        return False
    ahead = assault.square_ahead(g, piece) if piece.facing != Facing.NONE else NOWHERE
    is_facing_one = troopers.holds_an_enemy(g, piece.side, ahead)
    if is_facing_one and _can(g, piece, Kind.ASSAULT, actions.aimed(ahead)):
        return True
    if trooper.locked:
        trooper.locked = False
        return False
    return vision.has_eyes(piece) and _can_close_in(g, piece)


def _can_close_in(g: state.Game, piece: state.Piece) -> bool:
    for facing in range(FACINGS):
        if _can(g, piece, Kind.TURN, actions.aimed(detail=facing)):
            return True
    for square in squares.listed(g.board.adjacent, piece.at):
        if _can(g, piece, Kind.MOVE, actions.aimed(square)):
            return True
    return False


def _can(g: state.Game, piece: state.Piece, kind: Kind, target: Action) -> bool:
    """With its own points."""
    if roster.listed_cost(g, piece, kind) == NEVER:
        return False
    cost = activation.judge_deed(g, piece, actions.by(piece.slot, kind, target))
    return 0 <= cost <= piece.ap
