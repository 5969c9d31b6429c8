"""Close assault, against a model, a door or a wall that the mission lets a side breach."""

from hulkcore.kernels import grid
from hulkcore.kernels.layout import FACINGS, NOWHERE, Square
from hulkcore.rules import (
    actions,
    bulkheads,
    doors,
    entries,
    fights,
    gunnery,
    log,
    melee,
    melee_odds,
    refusals,
    rolls,
    roster,
    squares,
    state,
    tables,
)
from hulkcore.rules.events import Happening
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import FRONT, NO_WALL, Action, Kind, Outcome, WallId


def judge(g: state.Game, attacker: state.Piece, action: Action) -> Verdict:
    square = actions.square(action)
    if square != square_ahead(g, attacker):
        return refusals.refuse(Refusal.NOT_IN_FRONT)
    if not gunnery.is_target(g, attacker, square):
        return refusals.refuse(Refusal.NO_TARGET)
    if not squares.is_occupied(g, square):
        if roster.profile(g, attacker).dumb:
            return refusals.refuse(Refusal.DUMB)
        if bulkheads.is_closed_at(g, square):
            return bulkheads.judge_cutting(g, attacker, square)
    return roster.listed_cost(g, attacker, Kind.ASSAULT)


def square_ahead(g: state.Game, attacker: state.Piece) -> Square:
    if attacker.at == NOWHERE:
        return entries.onto(g, attacker)
    return grid.neighbour(g.board, attacker.at, 2 * attacker.facing)


def roll(g: state.Game, attacker: state.Piece, action: Action) -> Outcome:
    square = actions.square(action)
    if squares.is_occupied(g, square):
        return fights.roll(g, attacker, squares.occupant(g, square))
    if roster.profile(g, attacker).melee.cuts_doors:
        return Outcome.SUCCESS
    return roll_battering(g, attacker, action)


def odds(g: state.Game, attacker: state.Piece, action: Action, outcome: Outcome) -> float:
    square = actions.square(action)
    if squares.is_occupied(g, square):
        return melee_odds.of_fight(g, attacker, squares.occupant(g, square), outcome)
    if roster.profile(g, attacker).melee.cuts_doors:
        return rolls.hit_or_miss(1.0, outcome)
    return battering_odds(g, attacker, action, outcome)


def resolve(g: state.Game, attacker: state.Piece, action: Action, outcome: Outcome) -> None:
    square = actions.square(action)
    if squares.is_occupied(g, square):
        fights.resolve(g, attacker, squares.occupant(g, square), outcome)
    elif outcome == Outcome.SUCCESS:
        doors.break_down(g, square, attacker.slot)


def unopposed_score(g: state.Game, attacker: state.Piece) -> int:
    return melee.score(g, attacker, FRONT, rolls.hand(g, melee.own_dice(g, attacker)), 0)


def roll_battering(g: state.Game, attacker: state.Piece, action: Action) -> Outcome:
    """A door or a wall does not fight back."""
    needed = g.mission.rules.door_score
    score = unopposed_score(g, attacker)
    outcome = Outcome.SUCCESS if score >= needed else Outcome.FAILURE
    log.note(
        g,
        Happening.BATTERED,
        attacker.slot,
        origin=attacker.at,
        at=square_ahead(g, attacker),
        facing=attacker.facing,
        amount=score,
        against=needed,
        outcome=outcome,
    )
    return outcome


def battering_odds(g: state.Game, attacker: state.Piece, action: Action, outcome: Outcome) -> float:
    falls = melee_odds.of_at_least(g, attacker, g.mission.rules.door_score)
    return rolls.hit_or_miss(falls, outcome)


def _wall_ahead(g: state.Game, attacker: state.Piece) -> WallId:
    return g.mission.wall_at[attacker.at * FACINGS + attacker.facing]


def fits_breach(g: state.Game, profile: tables.Profile, spot: int, action: Action) -> bool:
    return g.mission.wall_at[spot] != NO_WALL


def judge_breach(g: state.Game, attacker: state.Piece, action: Action) -> Verdict:
    wall = _wall_ahead(g, attacker)
    if wall == NO_WALL or g.breached_walls >> wall & 1 != 0:
        return refusals.refuse(Refusal.NO_TARGET)
    if g.mission.wall_attackers[wall] != attacker.side:
        return refusals.refuse(Refusal.NO_TARGET)
    return roster.listed_cost(g, attacker, Kind.BREACH)


def resolve_breach(g: state.Game, attacker: state.Piece, action: Action, outcome: Outcome) -> None:
    if outcome == Outcome.SUCCESS:
        wall = _wall_ahead(g, attacker)
        g.breached_walls |= 1 << wall
        log.note(
            g,
            Happening.WALL_BREACHED,
            attacker.slot,
            origin=attacker.at,
            facing=attacker.facing,
            amount=wall,
        )
