"""Deeds by which a model makes ready: kneeling, aiming, a defensive stance, a shuriken storm."""

from typing import Final

from hulkcore.rules import log, refusals, roster, state
from hulkcore.rules.armies import troopers
from hulkcore.rules.events import Happening
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import (
    DIE_FACES,
    Action,
    Kind,
    Outcome,
)

MOST_AIM: Final = DIE_FACES - 1
"""It makes any shot certain."""


def judge_kneeling(g: state.Game, piece: state.Piece, action: Action) -> Verdict:
    if troopers.of(g, piece).kneeling:
        return refusals.refuse(Refusal.KNEELING)
    return roster.listed_cost(g, piece, Kind.KNEEL)


def kneel(g: state.Game, piece: state.Piece, action: Action, outcome: Outcome) -> None:
    troopers.of(g, piece).kneeling = True
    log.note(g, Happening.KNELT, piece.slot, at=piece.at)


def judge_aiming(g: state.Game, piece: state.Piece, action: Action) -> Verdict:
    if troopers.of(g, piece).aim >= MOST_AIM:
        return refusals.refuse(Refusal.ALREADY_USED)
    return roster.listed_cost(g, piece, Kind.AIM)


def aim(g: state.Game, piece: state.Piece, action: Action, outcome: Outcome) -> None:
    troopers.of(g, piece).aim += 1
    log.note(g, Happening.AIMED, piece.slot, amount=troopers.of(g, piece).aim)


def judge_stance(g: state.Game, piece: state.Piece, action: Action) -> Verdict:
    if troopers.of(g, piece).stance:
        return refusals.refuse(Refusal.ALREADY_USED)
    return roster.listed_cost(g, piece, Kind.STANCE)


def take_stance(g: state.Game, piece: state.Piece, action: Action, outcome: Outcome) -> None:
    troopers.of(g, piece).stance = True
    log.note(g, Happening.STANCE_TAKEN, piece.slot)


def judge_storm(g: state.Game, piece: state.Piece, action: Action) -> Verdict:
    if troopers.of(g, piece).used:
        return refusals.refuse(Refusal.ALREADY_USED)
    return roster.listed_cost(g, piece, Kind.SHURIKEN_STORM)


def storm(g: state.Game, piece: state.Piece, action: Action, outcome: Outcome) -> None:
    troopers.of(g, piece).used = True
    troopers.of(g, piece).storming = True
    log.note(g, Happening.STORM_BEGUN, piece.slot)
