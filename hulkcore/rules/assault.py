"""Close assault, against a model, a door, terrain, or a wall that a side may breach."""

from hulkcore.kernels import grid
from hulkcore.kernels.layout import FACINGS, NOWHERE, Square
from hulkcore.rules import (
    actions,
    agenda,
    bulkheads,
    entries,
    fights,
    fixtures,
    ground,
    gunnery,
    log,
    melee,
    melee_odds,
    questions,
    refusals,
    rolls,
    roster,
    squares,
    state,
    tables,
)
from hulkcore.rules.events import Happening
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import FRONT, NO_PIECE, NO_WALL, Action, Kind, Outcome, Step, WallId


def judge(g: state.Game, attacker: state.Piece, action: Action) -> Verdict:
    square = actions.square(action)
    if not reaches(g, attacker, square):
        return refusals.refuse(Refusal.NOT_IN_FRONT)
    if not gunnery.is_target(g, attacker, square):
        return refusals.refuse(Refusal.NO_TARGET)
    if not _is_a_fight(g, attacker, square):
        if roster.profile(g, attacker).dumb:
            return refusals.refuse(Refusal.DUMB)
        if bulkheads.is_closed_at(g, square):
            return bulkheads.judge_cutting(g, attacker, square)
    return roster.listed_cost(g, attacker, Kind.ASSAULT)


def reaches(g: state.Game, attacker: state.Piece, square: Square) -> bool:
    """The square ahead, the outer door of his chute, or for the sure-footed a model past a hole."""
    if square == square_ahead(g, attacker):
        return True
    if square == attacker.at:
        return fixtures.faces_outer_door(g, attacker)
    is_linked = ground.hole_between(g, attacker.at, square) != NOWHERE
    return is_linked and roster.profile(g, attacker).sure_footed and squares.is_occupied(g, square)


def _is_a_fight(g: state.Game, attacker: state.Piece, square: Square) -> bool:
    return gunnery.victim_at(g, attacker, square) != NO_PIECE


def _may_channel(g: state.Game, attacker: state.Piece) -> bool:
    return g.mission.rules.psi_breaks_doors and melee.may_channel(g, attacker, FRONT)


def square_ahead(g: state.Game, attacker: state.Piece) -> Square:
    if attacker.at == NOWHERE:
        return entries.onto(g, attacker)
    return grid.neighbour(g.board, attacker.at, 2 * attacker.facing)


def roll(g: state.Game, attacker: state.Piece, action: Action) -> Outcome:
    square = actions.square(action)
    if _is_a_fight(g, attacker, square):
        return fights.roll(g, attacker, squares.occupant(g, square))
    if melee.weapon(g, attacker).cuts_doors:
        return Outcome.SUCCESS
    return Outcome.PENDING if _may_channel(g, attacker) else _batter(g, attacker, square, 0)


def odds(g: state.Game, attacker: state.Piece, action: Action, outcome: Outcome) -> float:
    square = actions.square(action)
    if _is_a_fight(g, attacker, square):
        return melee_odds.of_fight(g, attacker, squares.occupant(g, square), outcome)
    if melee.weapon(g, attacker).cuts_doors:
        return rolls.hit_or_miss(1.0, outcome)
    if _may_channel(g, attacker):
        return 1.0 if outcome == Outcome.PENDING else 0.0
    return battering_odds(g, attacker, action, outcome)


def resolve(g: state.Game, attacker: state.Piece, action: Action, outcome: Outcome) -> None:
    square = actions.square(action)
    if _is_a_fight(g, attacker, square):
        fights.resolve(g, attacker, squares.occupant(g, square), outcome)
    elif outcome == Outcome.SUCCESS:
        gunnery.destroy(g, attacker, square)
    elif outcome == Outcome.PENDING:
        agenda.push(g, Step.BATTER, piece=attacker.slot, square=square)
        agenda.push(g, Step.CHANNEL_AT_DOOR, piece=attacker.slot, square=square)


def answer_channel(g: state.Game, frame: state.Frame, action: Action) -> None:
    if questions.is_pass(action):
        questions.note_pass(g)
    else:
        blow = agenda.top(g)
        added = fights.channel(g, frame, action)
        blow.remaining += added


def run_battering(g: state.Game, frame: state.Frame) -> None:
    """With `frame.remaining` psi points."""
    attacker = g.pieces[frame.piece]
    if _batter(g, attacker, frame.square, frame.remaining) == Outcome.SUCCESS:
        gunnery.destroy(g, attacker, frame.square)


def unopposed_score(g: state.Game, attacker: state.Piece) -> int:
    return melee.score(g, attacker, FRONT, rolls.hand(g, melee.own_dice(g, attacker)), 0)


def roll_battering(g: state.Game, attacker: state.Piece, action: Action) -> Outcome:
    return _batter(g, attacker, square_ahead(g, attacker), 0)


def _batter(g: state.Game, attacker: state.Piece, square: Square, extra: int) -> Outcome:
    """A door or a wall does not fight back."""
    needed = g.mission.rules.door_score
    score = unopposed_score(g, attacker) + extra
    outcome = Outcome.SUCCESS if score >= needed else Outcome.FAILURE
    log.note(
        g,
        Happening.BATTERED,
        attacker.slot,
        origin=attacker.at,
        at=square,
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
