"""Close assault, against a model, a door or a wall that the mission lets a side breach."""

from hulkcore.kernels import grid
from hulkcore.kernels.layout import FACINGS, NOWHERE, Facing, Square
from hulkcore.rules import (
    actions,
    agenda,
    casualties,
    doors,
    entries,
    log,
    objects,
    overwatch,
    refusals,
    rolls,
    roster,
    shooting,
    squares,
    state,
)
from hulkcore.rules.events import Happening
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import DIE_FACES, NO_WALL, Action, Cause, Kind, Outcome, Step, WallId


def judge(g: state.Game, attacker: state.Piece, action: Action) -> Verdict:
    square = actions.square(action)
    if square != _square_ahead(g, attacker):
        return refusals.refuse(Refusal.NOT_IN_FRONT)
    if not shooting.is_target(g, attacker, square):
        return refusals.refuse(Refusal.NO_TARGET)
    return roster.listed_cost(g, attacker, Kind.ASSAULT)


def _square_ahead(g: state.Game, attacker: state.Piece) -> Square:
    if attacker.at == NOWHERE:
        return entries.onto(g, attacker)
    return grid.neighbour(g.board, attacker.at, 2 * attacker.facing)


def _towards(attacker: state.Piece) -> Facing:
    return Facing((attacker.facing + 2) % FACINGS)


def _score(g: state.Game, fighter: state.Piece) -> int:
    profile = roster.profile(g, fighter)
    return rolls.best_of(g, profile.assault_dice) + profile.assault_bonus


def _chance_of_at_least(g: state.Game, fighter: state.Piece, score: int) -> float:
    profile = roster.profile(g, fighter)
    return rolls.chance_of_at_least(profile.assault_dice, score - profile.assault_bonus)


def roll(g: state.Game, attacker: state.Piece, action: Action) -> Outcome:
    square = actions.square(action)
    if not squares.is_occupied(g, square):
        return roll_battering(g, attacker, action)
    defender = squares.occupant(g, square)
    attack = _score(g, attacker)
    defence = _score(g, defender)
    outcome = Outcome.FAILURE
    if attack > defence:
        outcome = Outcome.SUCCESS
    elif defence > attack:
        outcome = _defeat_by(defender, attacker)
    log.note(
        g,
        Happening.ASSAULT,
        attacker.slot,
        target=defender.slot,
        origin=attacker.at,
        at=square,
        amount=attack,
        against=defence,
        own_dice=roster.profile(g, attacker).assault_dice,
        outcome=outcome,
    )
    return outcome


def _defeat_by(defender: state.Piece, attacker: state.Piece) -> Outcome:
    return Outcome.BACKFIRE if defender.facing == _towards(attacker) else Outcome.REPULSED


def odds(g: state.Game, attacker: state.Piece, action: Action, outcome: Outcome) -> float:
    square = actions.square(action)
    if not squares.is_occupied(g, square):
        return battering_odds(g, attacker, action, outcome)
    defender = squares.occupant(g, square)
    win = _chance_to_outscore(g, attacker, defender)
    loss = _chance_to_outscore(g, defender, attacker)
    if outcome == Outcome.SUCCESS:
        return win
    if outcome == Outcome.FAILURE:
        return 1.0 - win - loss
    return loss if outcome == _defeat_by(defender, attacker) else 0.0


def _chance_to_outscore(g: state.Game, winner: state.Piece, loser: state.Piece) -> float:
    profile = roster.profile(g, loser)
    chance = 0.0
    for best in range(1, DIE_FACES + 1):
        beaten = _chance_of_at_least(g, winner, best + profile.assault_bonus + 1)
        chance += rolls.chance_of_exactly(profile.assault_dice, best) * beaten
    return chance


def resolve(g: state.Game, attacker: state.Piece, action: Action, outcome: Outcome) -> None:
    square = actions.square(action)
    if not squares.is_occupied(g, square):
        if outcome == Outcome.SUCCESS:
            doors.break_down(g, square, attacker.slot)
        return
    defender = squares.occupant(g, square)
    overwatch.end(g, defender)
    if outcome == Outcome.SUCCESS:
        casualties.strike(g, defender, Cause.ASSAULT)
    elif outcome == Outcome.BACKFIRE:
        casualties.strike(g, attacker, Cause.ASSAULT)
    elif defender.facing != _towards(attacker):
        agenda.push(
            g, Step.TURN_TO_FACE, piece=defender.slot, square=attacker.at, facing=_towards(attacker)
        )
    objects.push_jolts(g, defender, outcome == Outcome.SUCCESS)
    objects.push_jolts(g, attacker, outcome in (Outcome.BACKFIRE, Outcome.REPULSED))


def roll_battering(g: state.Game, attacker: state.Piece, action: Action) -> Outcome:
    """A door or a wall does not fight back."""
    needed = g.mission.rules.door_score
    score = _score(g, attacker)
    outcome = Outcome.SUCCESS if score >= needed else Outcome.FAILURE
    log.note(
        g,
        Happening.BATTERED,
        attacker.slot,
        origin=attacker.at,
        at=_square_ahead(g, attacker),
        facing=attacker.facing,
        amount=score,
        against=needed,
        outcome=outcome,
    )
    return outcome


def battering_odds(g: state.Game, attacker: state.Piece, action: Action, outcome: Outcome) -> float:
    falls = _chance_of_at_least(g, attacker, g.mission.rules.door_score)
    return rolls.hit_or_miss(falls, outcome)


def _wall_ahead(g: state.Game, attacker: state.Piece) -> WallId:
    return g.mission.wall_at[attacker.at * FACINGS + attacker.facing]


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
