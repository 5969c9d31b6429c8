"""An engineer works a turret from afar. He turns the nearest, and fires the nearest that can."""

from typing import Final

from hulkcore.kernels import grid
from hulkcore.kernels.layout import NOWHERE, Square
from hulkcore.rules import (
    actions,
    bulkheads,
    gunnery,
    hands,
    log,
    refusals,
    rolls,
    roster,
    snap_fire,
    state,
    vision,
)
from hulkcore.rules.events import Happening
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import NO_PIECE, Action, Kind, Outcome, Slot

REMOTE_RANGE: Final = 8


def _nearest(g: state.Game, engineer: state.Piece, target: Square) -> Slot:
    """With a target, only among those that could fire at it."""
    found = NO_PIECE
    reach = REMOTE_RANGE
    for turret in roster.of_side(g, engineer.side):
        if not roster.profile(g, turret).machine or turret.at == NOWHERE:
            continue
        distance = grid.distance(g.board, engineer.at, turret.at)
        if distance <= reach and (target == NOWHERE or _judge_aim(g, turret, target) >= 0):
            found = turret.slot
            reach = distance - 1
    return found


def _judge_aim(g: state.Game, turret: state.Piece, square: Square) -> Verdict:
    if turret.jammed:
        return refusals.refuse(Refusal.TURRET_JAMMED)
    return vision.judge_aim(g, turret, square, roster.profile(g, turret).gun.range)


def judge_turning(g: state.Game, engineer: state.Piece, action: Action) -> Verdict:
    turret = _nearest(g, engineer, NOWHERE)
    if turret == NO_PIECE:
        return refusals.refuse(Refusal.NO_TURRET, REMOTE_RANGE)
    if g.pieces[turret].facing == actions.facing(action):
        return refusals.refuse(Refusal.ALREADY_FACING)
    return roster.listed_cost(g, engineer, Kind.TURN_TURRET)


def turn(g: state.Game, engineer: state.Piece, action: Action, outcome: Outcome) -> None:
    turret = g.pieces[_nearest(g, engineer, NOWHERE)]
    vision.remember(g, turret.slot)
    turret.facing = actions.facing(action)
    log.note(g, Happening.TURNED, turret.slot, at=turret.at, facing=turret.facing)


def judge_firing(g: state.Game, engineer: state.Piece, action: Action) -> Verdict:
    square = actions.square(action)
    if not gunnery.is_target(g, engineer, square):
        return refusals.refuse(Refusal.NO_TARGET)
    if bulkheads.is_closed_at(g, square):
        return refusals.refuse(Refusal.BULKHEAD)
    if _nearest(g, engineer, square) != NO_PIECE:
        return roster.listed_cost(g, engineer, Kind.FIRE_TURRET)
    turret = _nearest(g, engineer, NOWHERE)
    if turret == NO_PIECE:
        return refusals.refuse(Refusal.NO_TURRET, REMOTE_RANGE)
    return _judge_aim(g, g.pieces[turret], square)


def _dice(g: state.Game, turret: state.Piece, square: Square) -> int:
    each = gunnery.dice_at(g, roster.profile(g, turret).gun, square)
    return min(each * snap_fire.working_barrels(g, turret), hands.MOST_DICE)


def roll(g: state.Game, engineer: state.Piece, action: Action) -> Outcome:
    square = actions.square(action)
    turret = g.pieces[_nearest(g, engineer, square)]
    gun = roster.profile(g, turret).gun
    hand = rolls.hand(g, _dice(g, turret, square))
    outcome = gunnery.as_told(gunnery.outcome_of(g, gun, square, hand, gun.needed))
    log.note(
        g,
        Happening.SHOT,
        turret.slot,
        target=g.occupants[square],
        origin=turret.at,
        at=square,
        against=gun.needed,
        outcome=outcome,
    )
    return outcome


def odds(g: state.Game, engineer: state.Piece, action: Action, outcome: Outcome) -> float:
    square = actions.square(action)
    turret = g.pieces[_nearest(g, engineer, square)]
    needed = roster.profile(g, turret).gun.needed
    hit = gunnery.kill_chance(g, square, _dice(g, turret, square), needed)
    return rolls.hit_or_miss(hit, outcome)


def fire(g: state.Game, engineer: state.Piece, action: Action, outcome: Outcome) -> None:
    square = actions.square(action)
    if outcome == Outcome.SUCCESS:
        gunnery.destroy(g, g.pieces[_nearest(g, engineer, square)], square)
