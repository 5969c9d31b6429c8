"""What an engineer does to doors and entry areas, and a hammer to a door."""

from hulkcore.kernels.layout import Square
from hulkcore.rules import (
    actions,
    assault,
    bulkheads,
    doors,
    entries,
    log,
    melee,
    refusals,
    roster,
    squares,
    state,
)
from hulkcore.rules.events import Happening
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import Action, Bulkhead, DoorState, Kind, Outcome


def judge_scrambling(g: state.Game, piece: state.Piece, action: Action) -> Verdict:
    if doors.is_in_state(g, actions.square(action), DoorState.SCRAMBLED):
        return refusals.refuse(Refusal.SCRAMBLED)
    return _judge_door(g, piece, action, DoorState.CLOSED, Refusal.NO_CLOSED_DOOR)


def judge_unscrambling(g: state.Game, piece: state.Piece, action: Action) -> Verdict:
    return _judge_door(g, piece, action, DoorState.SCRAMBLED, Refusal.NOT_SCRAMBLED)


def judge_disabling(g: state.Game, piece: state.Piece, action: Action) -> Verdict:
    if roster.profile(g, piece).melee.breaks_doors:
        verdict = _judge_breaking(g, piece, actions.square(action))
    else:
        verdict = _judge_door(g, piece, action, DoorState.OPEN, Refusal.NO_OPEN_DOOR)
    if verdict >= 0 and bulkheads.kind_at(g, actions.square(action)).bulkhead != Bulkhead.NONE:
        return refusals.refuse(Refusal.BULKHEAD)
    return verdict


def _judge_breaking(g: state.Game, piece: state.Piece, doorway: Square) -> Verdict:
    if not melee.weapon(g, piece).breaks_doors:
        return refusals.refuse(Refusal.HANDS_FULL)
    if not squares.has_closed_door(g, doorway):
        return refusals.refuse(Refusal.NO_CLOSED_DOOR)
    if doorway != assault.square_ahead(g, piece):
        return refusals.refuse(Refusal.NOT_IN_FRONT)
    return roster.listed_cost(g, piece, Kind.DISABLE_DOOR)


def _judge_door(
    g: state.Game, piece: state.Piece, action: Action, needed: DoorState, otherwise: Refusal
) -> Verdict:
    if not doors.is_in_state(g, actions.square(action), needed):
        return refusals.refuse(otherwise)
    reach = doors.judge_reach(g, piece, actions.square(action))
    return reach if reach < 0 else roster.listed_cost(g, piece, actions.kind(action))


def scramble(g: state.Game, piece: state.Piece, action: Action, outcome: Outcome) -> None:
    doors.set_state(g, g.mission.door_at[actions.square(action)], DoorState.SCRAMBLED)
    log.note(g, Happening.DOOR_SCRAMBLED, piece.slot, at=actions.square(action))


def unscramble(g: state.Game, piece: state.Piece, action: Action, outcome: Outcome) -> None:
    doors.set_state(g, g.mission.door_at[actions.square(action)], DoorState.CLOSED)
    log.note(g, Happening.DOOR_UNSCRAMBLED, piece.slot, at=actions.square(action))


def disable(g: state.Game, piece: state.Piece, action: Action, outcome: Outcome) -> None:
    if squares.has_closed_door(g, actions.square(action)):
        doors.break_down(g, actions.square(action), piece.slot)
    else:
        doors.wreck(g, actions.square(action), piece.slot)


def judge_sealing(g: state.Game, piece: state.Piece, action: Action) -> Verdict:
    if g.mission.entries[actions.entry(action)].onto != piece.at:
        return refusals.refuse(Refusal.NOT_AT_ENTRY)
    if entries.is_sealed(g, actions.entry(action)):
        return refusals.refuse(Refusal.ENTRY_SEALED)
    return roster.listed_cost(g, piece, Kind.SEAL)


def seal(g: state.Game, piece: state.Piece, action: Action, outcome: Outcome) -> None:
    entries.seal(g, piece, actions.entry(action))
