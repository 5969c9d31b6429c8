"""Overwatch and standing on guard: taking them up and ending them. `snap_fire` has the shots."""

from hulkcore.kernels.layout import NOWHERE
from hulkcore.rules import log, refusals, roster, state, vision
from hulkcore.rules.events import Happening
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import Action, DoorState, Kind, Outcome


def judge_setting(g: state.Game, piece: state.Piece, action: Action) -> Verdict:
    if not g.mission.sides[piece.side].may_watch:
        return refusals.refuse(Refusal.UNIT_CANNOT)
    if piece.jammed:
        return refusals.refuse(Refusal.JAMMED)
    if piece.overwatch:
        return refusals.refuse(Refusal.ALREADY_ON_OVERWATCH)
    return roster.listed_cost(g, piece, Kind.OVERWATCH)


def begin(g: state.Game, piece: state.Piece, action: Action, outcome: Outcome) -> None:
    piece.overwatch = True
    log.note(g, Happening.OVERWATCH_SET, piece.slot, at=piece.at)


def judge_cancelling(g: state.Game, piece: state.Piece, action: Action) -> Verdict:
    return refusals.FREE if piece.overwatch else refusals.refuse(Refusal.NOT_ON_OVERWATCH)


def cancel(g: state.Game, piece: state.Piece, action: Action, outcome: Outcome) -> None:
    end(g, piece)


def end(g: state.Game, piece: state.Piece) -> None:
    if piece.overwatch:
        piece.overwatch = False
        log.note(g, Happening.OVERWATCH_ENDED, piece.slot, at=piece.at)


def overlooks(g: state.Game, watcher: state.Piece, target: state.Piece) -> bool:
    """Whether the target has only opened or closed a door, and that has not revealed him."""
    if g.mission.rules.door_work_draws_fire:
        return False
    doorway = roster.extras(g).changed_door
    if doorway == NOWHERE:
        return False
    condition = g.doors[g.mission.door_at[doorway]]
    if condition == DoorState.OPEN:
        return vision.would_see_if_shut(g, watcher, target.at, doorway)
    return condition == DoorState.CLOSED


def judge_clearing(g: state.Game, piece: state.Piece, action: Action) -> Verdict:
    if not piece.jammed:
        return refusals.refuse(Refusal.NOT_JAMMED)
    return roster.listed_cost(g, piece, Kind.CLEAR_JAM)


def clear_jam(g: state.Game, piece: state.Piece, action: Action, outcome: Outcome) -> None:
    piece.jammed = False
    if roster.has_extras(g):
        roster.kit(g, piece).jams = 0
    log.note(g, Happening.JAM_CLEARED, piece.slot, at=piece.at)


def judge_guarding(g: state.Game, piece: state.Piece, action: Action) -> Verdict:
    if roster.kit(g, piece).on_guard:
        return refusals.refuse(Refusal.ALREADY_ON_GUARD)
    return roster.listed_cost(g, piece, Kind.GUARD)


def guard(g: state.Game, piece: state.Piece, action: Action, outcome: Outcome) -> None:
    roster.kit(g, piece).on_guard = True
    log.note(g, Happening.GUARD_SET, piece.slot, at=piece.at)


def is_on_guard(g: state.Game, piece: state.Piece) -> bool:
    return roster.has_extras(g) and roster.kit(g, piece).on_guard


def end_guard(g: state.Game, piece: state.Piece) -> None:
    if is_on_guard(g, piece):
        roster.kit(g, piece).on_guard = False
        log.note(g, Happening.GUARD_ENDED, piece.slot, at=piece.at)


def end_turn(g: state.Game, piece: state.Piece) -> None:
    """A machine clears its own jams, and never stands down."""
    end_guard(g, piece)
    if not roster.profile(g, piece).machine:
        end(g, piece)
    elif piece.jammed or roster.kit(g, piece).jams > 0:
        clear_jam(g, piece, Action(0), Outcome.SUCCESS)
        if not piece.overwatch:
            begin(g, piece, Action(0), Outcome.SUCCESS)
