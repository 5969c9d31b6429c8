"""The dim may forget to act, unless there is an enemy in sight."""

from typing import Final

from hulkcore.kernels.layout import NOWHERE
from hulkcore.rules import actions, log, native, rolls, roster, state, vision
from hulkcore.rules.armies import troopers
from hulkcore.rules.events import Happening
from hulkcore.rules.terms import (
    NO_PIECE,
    Action,
    Kind,
    Outcome,
)

_WAKES_ON: Final = 2


def is_in_contact(g: state.Game, piece: state.Piece) -> bool:
    """Whether it sees an enemy, or is seen by one."""
    if piece.at == NOWHERE:
        return False
    for enemy in roster.of_side(g, roster.enemy_of(piece.side)):
        is_seen = vision.sees(g, enemy, piece.at)
        if is_seen or (enemy.at != NOWHERE and vision.sees(g, piece, enemy.at)):
            return True
    return False


def _must_roll(g: state.Game, piece: state.Piece, action: Action) -> bool:
    is_first = troopers.of(g, piece).drowsy and actions.kind(action) != Kind.CANCEL_OVERWATCH
    return is_first and not is_in_contact(g, piece)


@native.exported
def chance_of_acting(g: state.Game, action: Action) -> float:
    if g.mission.has_armies and _must_roll(g, g.pieces[actions.slot(action)], action):
        return rolls.chance_of_at_least(1, _WAKES_ON)
    return 1.0


def nods_off(g: state.Game, piece: state.Piece, action: Action) -> bool:
    """Of a deed that has been paid for."""
    trooper = troopers.of(g, piece)
    must_roll = _must_roll(g, piece, action)
    trooper.drowsy = trooper.drowsy and actions.kind(action) == Kind.CANCEL_OVERWATCH
    if not must_roll:
        return False
    outcome = rolls.test(g, _WAKES_ON)
    log.note(g, Happening.DOZED, piece.slot, against=_WAKES_ON, outcome=outcome)
    trooper.dozing = outcome == Outcome.FAILURE
    if trooper.dozing:
        piece.ap = 0
        g.free_shot = NO_PIECE
    return trooper.dozing
