"""Full auto: one roll at everything in the fire arc, and at all that its kills uncover.

Whatever hides a square is nearer than it, so one pass outwards meets every target once.
"""

from typing import Final

from hulkcore.kernels.layout import MAX_SQUARES, NOWHERE, Square
from hulkcore.rules import (
    agenda,
    aims,
    levels,
    native,
    refusals,
    roster,
    squares,
    state,
    strikes,
    tables,
    vision,
)
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import Outcome, Step

WORN: Final = 32
"""Added to the weapon in a frame's `remaining`, if the gun may burst."""


def judge(g: state.Game, shooter: state.Piece, weapon: tables.Gun, square: Square) -> Verdict:
    """It is aimed where it begins, so that it is one action and not one for each target."""
    if _next_target(g, shooter, weapon, shooter.at) != square:
        return refusals.refuse(Refusal.NOT_THE_NEAREST)
    if roster.profile(g, shooter).spares_friends:
        for friend in roster.of_side(g, shooter.side):
            if friend.at != NOWHERE and _is_target(g, shooter, weapon, friend.at):
                return refusals.refuse(Refusal.FRIEND_IN_THE_WAY)
    return refusals.FREE


def _is_target(g: state.Game, shooter: state.Piece, weapon: tables.Gun, square: Square) -> bool:
    if not strikes.can_strike(g, weapon, square):
        return False
    if squares.is_occupied(g, square) and roster.is_blip(g, squares.occupant(g, square)):
        return False
    return vision.judge_aim(g, shooter, square, weapon.range) >= 0


def _rank(g: state.Game, origin: Square, square: Square) -> int:
    """By the columns plus the rows and levels between them, and then in square order."""
    across = g.board.tiles[square].x - g.board.tiles[origin].x
    along = g.board.tiles[square].y - g.board.tiles[origin].y
    rise = int(levels.are_apart(g, origin, square))
    return (max(across, -across) + max(along, -along) + rise) * MAX_SQUARES + square


def _next_target(g: state.Game, shooter: state.Piece, weapon: tables.Gun, after: Square) -> Square:
    found = NOWHERE
    for square in aims.in_arc(g, aims.spot(g, shooter)):
        rank = _rank(g, shooter.at, square)
        is_sooner = found == NOWHERE or rank < _rank(g, shooter.at, found)
        is_due = is_sooner and rank > _rank(g, shooter.at, after)
        if is_due and _is_target(g, shooter, weapon, square):
            found = square
    return found


def settle(
    g: state.Game, shooter: state.Piece, square: Square, setting: int, outcome: Outcome
) -> None:
    """One target's roll has been made. Blips that it uncovers convert before the next."""
    if outcome in (Outcome.SUCCESS, Outcome.FAILURE):
        agenda.push(g, Step.SWEEP, piece=shooter.slot, square=square, remaining=setting)
    if outcome == Outcome.SUCCESS:
        agenda.push(g, Step.REVEAL)
        agenda.push(g, Step.VICTORY)
    strikes.resolve(g, shooter, square, outcome, g.mission.ordnance[setting % WORN].vaporises)


def weapon_of(g: state.Game, frame: state.Frame) -> tables.Gun:
    return g.mission.ordnance[frame.remaining % WORN]


def advance(g: state.Game, frame: state.Frame) -> bool:
    """Move the frame on to its next target, if there is one."""
    shooter = g.pieces[frame.piece]
    if shooter.serial == 0 or not vision.has_eyes(shooter):
        return False
    frame.square = _next_target(g, shooter, weapon_of(g, frame), frame.square)
    return frame.square != NOWHERE


def run(g: state.Game, frame: state.Frame) -> None:
    if advance(g, frame):
        shooter = g.pieces[frame.piece]
        is_worn = frame.remaining >= WORN
        outcome = strikes.roll(g, shooter, weapon_of(g, frame), frame.square, is_worn)
        settle(g, shooter, frame.square, frame.remaining, outcome)


@native.exported
def odds_in_hand(g: state.Game, outcome: Outcome) -> float:
    """Of the target that the step in hand has advanced to."""
    return strikes.odds(
        g,
        g.pieces[g.doing.piece],
        weapon_of(g, g.doing),
        g.doing.square,
        g.doing.remaining >= WORN,
        outcome,
    )
