"""An engineer turns and fires a turret from afar."""

from typing import Final

from hulkcore.kernels import grid
from hulkcore.kernels.layout import NOWHERE, Facing, Square
from hulkcore.rules import (
    actions,
    agenda,
    bulkheads,
    gunnery,
    hands,
    log,
    menu,
    refusals,
    rolls,
    roster,
    snap_fire,
    squares,
    state,
    teams,
    vision,
)
from hulkcore.rules.events import Happening
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import NO_PIECE, Action, Kind, Outcome, Slot, Step

REMOTE_RANGE: Final = 8


def _is_in_reach(g: state.Game, engineer: state.Piece, turret: state.Piece) -> bool:
    is_turret = roster.profile(g, turret).machine and turret.side == engineer.side
    if not is_turret or turret.at == NOWHERE:
        return False
    return grid.distance(g.board, engineer.at, turret.at) <= REMOTE_RANGE


def _any_in_reach(g: state.Game, engineer: state.Piece) -> Slot:
    for turret in roster.of_side(g, engineer.side):
        if _is_in_reach(g, engineer, turret):
            return turret.slot
    return NO_PIECE


def _judge_turret(
    g: state.Game, engineer: state.Piece, turret: state.Piece, facing: Facing
) -> Verdict:
    if not _is_in_reach(g, engineer, turret):
        return refusals.refuse(Refusal.NO_TURRET, REMOTE_RANGE)
    return refusals.refuse(Refusal.ALREADY_FACING) if turret.facing == facing else refusals.FREE


def judge_turning(g: state.Game, engineer: state.Piece, action: Action) -> Verdict:
    if _any_in_reach(g, engineer) == NO_PIECE:
        return refusals.refuse(Refusal.NO_TURRET, REMOTE_RANGE)
    for turret in roster.of_side(g, engineer.side):
        if _judge_turret(g, engineer, turret, actions.facing(action)) >= 0:
            return roster.listed_cost(g, engineer, Kind.TURN_TURRET)
    return refusals.refuse(Refusal.ALREADY_FACING)


def turn(g: state.Game, engineer: state.Piece, action: Action, outcome: Outcome) -> None:
    facing = actions.facing(action)
    agenda.push(g, Step.TURN_TURRET, side=engineer.side, square=engineer.at, facing=facing)


def run_choice(g: state.Game, frame: state.Frame) -> None:
    """The engineer's player is asked only if the order could be for more than one turret."""
    engineer = squares.occupant(g, frame.square)
    for turret in roster.of_side(g, frame.side):
        if _judge_turret(g, engineer, turret, frame.facing) < 0:
            continue
        if frame.piece != NO_PIECE:
            teams.ask_owner(g, engineer)
            return
        frame.piece = turret.slot
    _turn(g, g.pieces[frame.piece], frame.facing)


def offer_choice(g: state.Game, frame: state.Frame, out: menu.Menu) -> None:
    for turret in roster.of_side(g, frame.side):
        menu.add_facing(out, turret.slot, frame.facing)


def judge_choice(g: state.Game, frame: state.Frame, action: Action) -> Verdict:
    if actions.kind(action) != Kind.FACE:
        return refusals.refuse(Refusal.WRONG_DECISION)
    if actions.facing(action) != frame.facing:
        return refusals.refuse(Refusal.WRONG_FACING)
    engineer = squares.occupant(g, frame.square)
    return _judge_turret(g, engineer, g.pieces[actions.slot(action)], frame.facing)


def answer_choice(g: state.Game, frame: state.Frame, action: Action) -> None:
    _turn(g, g.pieces[actions.slot(action)], frame.facing)


def _turn(g: state.Game, turret: state.Piece, facing: Facing) -> None:
    vision.remember(g, turret.slot)
    turret.facing = facing
    log.note(g, Happening.TURNED, turret.slot, at=turret.at, facing=facing)


def _judge_aim(g: state.Game, turret: state.Piece, square: Square) -> Verdict:
    if turret.jammed:
        return refusals.refuse(Refusal.TURRET_JAMMED)
    gun = roster.profile(g, turret).gun
    if gun.ammo > 0 and turret.ammo == 0:
        return refusals.refuse(Refusal.NO_AMMO)
    return vision.judge_aim(g, turret, square, gun.range)


def _ammo_after_firing(g: state.Game, turret: state.Piece) -> int:
    """A round for each barrel, as on overwatch."""
    return max(turret.ammo - snap_fire.working_barrels(g, turret), 0)


def _best_for(g: state.Game, engineer: state.Piece, square: Square) -> Slot:
    """The one with the most working guns."""
    found = NO_PIECE
    barrels = 0
    for turret in roster.of_side(g, engineer.side):
        can_fire = _is_in_reach(g, engineer, turret) and _judge_aim(g, turret, square) >= 0
        if can_fire and snap_fire.working_barrels(g, turret) > barrels:
            found = turret.slot
            barrels = snap_fire.working_barrels(g, turret)
    return found


def judge_firing(g: state.Game, engineer: state.Piece, action: Action) -> Verdict:
    square = actions.square(action)
    if not gunnery.is_target(g, engineer, square):
        return refusals.refuse(Refusal.NO_TARGET)
    if bulkheads.is_closed_at(g, square):
        return refusals.refuse(Refusal.BULKHEAD)
    if _best_for(g, engineer, square) != NO_PIECE:
        return roster.listed_cost(g, engineer, Kind.FIRE_TURRET)
    turret = _any_in_reach(g, engineer)
    if turret == NO_PIECE:
        return refusals.refuse(Refusal.NO_TURRET, REMOTE_RANGE)
    return _judge_aim(g, g.pieces[turret], square)


def _dice(g: state.Game, turret: state.Piece, square: Square) -> int:
    each = gunnery.dice_at(g, roster.profile(g, turret).gun, square)
    return min(each * snap_fire.working_barrels(g, turret), hands.MOST_DICE)


def roll(g: state.Game, engineer: state.Piece, action: Action) -> Outcome:
    square = actions.square(action)
    turret = g.pieces[_best_for(g, engineer, square)]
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
        amount=_ammo_after_firing(g, turret),
        against=gun.needed,
        flag=gun.ammo > 0,
        outcome=outcome,
    )
    return outcome


def odds(g: state.Game, engineer: state.Piece, action: Action, outcome: Outcome) -> float:
    square = actions.square(action)
    turret = g.pieces[_best_for(g, engineer, square)]
    needed = roster.profile(g, turret).gun.needed
    hit = gunnery.kill_chance(g, square, _dice(g, turret, square), needed)
    return rolls.hit_or_miss(hit, outcome)


def fire(g: state.Game, engineer: state.Piece, action: Action, outcome: Outcome) -> None:
    square = actions.square(action)
    turret = g.pieces[_best_for(g, engineer, square)]
    turret.ammo = _ammo_after_firing(g, turret)
    if outcome == Outcome.SUCCESS:
        gunnery.destroy(g, turret, square)
