"""Aimed shots and salvos, with sustained fire and the free shot after a step."""

from hulkcore.kernels.layout import Square
from hulkcore.rules import (
    actions,
    aims,
    bulkheads,
    casualties,
    gunnery,
    hands,
    log,
    overkill,
    refusals,
    rolls,
    roster,
    squares,
    state,
    vision,
)
from hulkcore.rules.events import Happening
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import NO_PIECE, Action, Cause, Kind, Outcome


def judge(g: state.Game, shooter: state.Piece, action: Action) -> Verdict:
    if shooter.jammed:
        return refusals.refuse(Refusal.JAMMED)
    return judge_unjammed(g, shooter, action)


def judge_unjammed(g: state.Game, shooter: state.Piece, action: Action) -> Verdict:
    square = actions.square(action)
    if not gunnery.is_target(g, shooter, square):
        return refusals.refuse(Refusal.NO_TARGET)
    if bulkheads.is_closed_at(g, square):
        return refusals.refuse(Refusal.BULKHEAD)
    gun = roster.profile(g, shooter).gun
    if gun.ammo > 0 and shooter.ammo < _rounds(action):
        return refusals.refuse(Refusal.NO_AMMO, have=shooter.ammo)
    aim = vision.judge_aim(g, shooter, square, gun.range)
    if aim < 0:
        return aim
    if g.free_shot == shooter.slot:
        return refusals.FREE
    return roster.listed_cost(g, shooter, Kind.SHOOT)


def judge_salvo(g: state.Game, shooter: state.Piece, action: Action) -> Verdict:
    if not 2 <= actions.number(action) <= aims.LARGEST_SALVO:
        return refusals.refuse(Refusal.WRONG_NUMBER, 2, aims.LARGEST_SALVO)
    verdict = judge(g, shooter, action)
    return verdict if verdict < 0 else roster.listed_cost(g, shooter, Kind.SALVO)


def _rounds(action: Action) -> int:
    return max(actions.number(action), 1)


def _dice(g: state.Game, shooter: state.Piece, action: Action) -> int:
    each = gunnery.dice_at(g, roster.profile(g, shooter).gun, actions.square(action))
    return min(each * _rounds(action), hands.MOST_DICE)


def needed_score(g: state.Game, shooter: state.Piece, square: Square) -> int:
    """One less for each earlier shot of a run at the same target."""
    gun = roster.profile(g, shooter).gun
    earlier = shooter.run_shots if _continues_run(g, shooter, square) else 0
    return max(gun.needed - earlier, gun.sustained_floor)


def _continues_run(g: state.Game, shooter: state.Piece, square: Square) -> bool:
    if squares.is_occupied(g, square):
        return shooter.run_piece == g.occupants[square]
    return shooter.run_door == square


def _may_explode(g: state.Game, shooter: state.Piece, square: Square) -> bool:
    """Only a full set of dice can match: a pair is no triple."""
    gun = roster.profile(g, shooter).gun
    if not gun.explodes or gunnery.dice_at(g, gun, square) < gun.dice:
        return False
    return _continues_run(g, shooter, square)


def roll(g: state.Game, shooter: state.Piece, action: Action) -> Outcome:
    square = actions.square(action)
    gun = roster.profile(g, shooter).gun
    needed = needed_score(g, shooter, square)
    hand = rolls.hand(g, _dice(g, shooter, action))
    outcome = gunnery.outcome_of(g, gun, square, hand, needed)
    log.note(
        g,
        Happening.SHOT,
        shooter.slot,
        target=g.occupants[square],
        origin=shooter.at,
        at=square,
        against=needed,
        outcome=gunnery.as_told(outcome),
    )
    if _may_explode(g, shooter, square) and hands.is_match(hand):
        outcome = Outcome.PYRRHIC if gunnery.is_hit(outcome) else Outcome.BACKFIRE
    if g.free_shot != shooter.slot and gun.sustained_floor < gun.needed:
        _extend_run(g, shooter, square)
    return outcome


def _extend_run(g: state.Game, shooter: state.Piece, square: Square) -> None:
    if not _continues_run(g, shooter, square):
        roster.end_run(shooter)
        shooter.run_piece = g.occupants[square]
        if shooter.run_piece == NO_PIECE:
            shooter.run_door = square
    shooter.run_shots += 1


def odds(g: state.Game, shooter: state.Piece, action: Action, outcome: Outcome) -> float:
    """An overkill counts as a plain hit: what it adds is the next decision's."""
    square = actions.square(action)
    needed = needed_score(g, shooter, square)
    dice = _dice(g, shooter, action)
    hit = gunnery.kill_chance(g, square, dice, needed)
    if not _may_explode(g, shooter, square):
        return rolls.hit_or_miss(hit, outcome)
    kills = gunnery.is_hit(outcome)
    explosion = gunnery.chance_of_match(g, square, dice, needed, kills)
    if outcome in (Outcome.PYRRHIC, Outcome.BACKFIRE):
        return explosion
    if outcome in (Outcome.SUCCESS, Outcome.FAILURE):
        return rolls.hit_or_miss(hit, outcome) - explosion
    return 0.0


def resolve(g: state.Game, shooter: state.Piece, action: Action, outcome: Outcome) -> None:
    square = actions.square(action)
    gun = roster.profile(g, shooter).gun
    if gun.ammo > 0:
        shooter.ammo -= _rounds(action)
    if outcome == Outcome.OVERKILL:
        overkill.earn(g, shooter, square, False)
    if gunnery.is_hit(outcome):
        gunnery.destroy(g, shooter, square)
    if outcome in (Outcome.PYRRHIC, Outcome.BACKFIRE):
        log.note(g, Happening.GUN_EXPLODED, shooter.slot, at=shooter.at)
        casualties.strike(g, shooter, Cause.EXPLOSION)
