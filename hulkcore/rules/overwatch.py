"""Overwatch, and the jams that come of it."""

from hulkcore.rules import agenda, casualties, log, refusals, rolls, roster, state, vision
from hulkcore.rules.events import Happening
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import DIE_FACES, Action, Cause, Kind, Outcome, Step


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


def judge_clearing(g: state.Game, piece: state.Piece, action: Action) -> Verdict:
    if not piece.jammed:
        return refusals.refuse(Refusal.NOT_JAMMED)
    return roster.listed_cost(g, piece, Kind.CLEAR_JAM)


def clear_jam(g: state.Game, piece: state.Piece, action: Action, outcome: Outcome) -> None:
    piece.jammed = False
    log.note(g, Happening.JAM_CLEARED, piece.slot, at=piece.at)


def is_watching(g: state.Game, watcher: state.Piece, target: state.Piece) -> bool:
    if not watcher.overwatch:
        return False
    reach = roster.profile(g, watcher).gun.overwatch_range
    return vision.judge_aim(g, watcher, target.at, reach) >= 0


def fire_at(g: state.Game, target: state.Piece) -> None:
    """Every watcher fires, even after a kill: the shots are simultaneous and each may jam."""
    side = roster.enemy_of(target.side)
    if not g.mission.sides[side].may_watch:
        return
    hit = False
    for watcher in roster.of_side(g, side):
        if is_watching(g, watcher, target):
            hit |= _snap_shot(g, watcher, target)
    if hit:
        agenda.push(g, Step.VICTORY)
        casualties.strike(g, target, Cause.SHOT)


def _snap_shot(g: state.Game, watcher: state.Piece, target: state.Piece) -> bool:
    gun = roster.profile(g, watcher).gun
    lowest = DIE_FACES
    highest = 1
    for _ in range(gun.dice):
        result = rolls.die(g)
        lowest = min(lowest, result)
        highest = max(highest, result)
    hit = highest >= gun.needed
    log.note(
        g,
        Happening.OVERWATCH_SHOT,
        watcher.slot,
        target=target.slot,
        origin=watcher.at,
        at=target.at,
        against=gun.needed,
        outcome=Outcome.SUCCESS if hit else Outcome.FAILURE,
    )
    if gun.jams and lowest == highest:
        watcher.jammed = True
        log.note(g, Happening.JAMMED, watcher.slot, at=watcher.at)
        end(g, watcher)
    return hit


def kill_chance(g: state.Game, watcher: state.Piece, shots: int) -> float:
    """That one of so many shots in a row kills before the gun jams."""
    gun = roster.profile(g, watcher).gun
    hit = rolls.chance_of_at_least(gun.dice, gun.needed)
    jam = rolls.chance_of_matching_miss(gun.dice, gun.needed) if gun.jams else 0.0
    chance = 0.0
    for _ in range(shots):
        chance = hit + (1.0 - hit - jam) * chance
    return chance
