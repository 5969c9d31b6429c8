"""Aimed shots and salvos, with the free shot after a step."""

from hulkcore.rules import (
    actions,
    aims,
    charts,
    gunnery,
    hands,
    log,
    overkill,
    refusals,
    rolls,
    roster,
    rubble,
    runs,
    state,
    tables,
    vision,
)
from hulkcore.rules.armies import marksmanship, troopers
from hulkcore.rules.events import Happening
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import Action, Kind, Outcome, Target


def judge(g: state.Game, shooter: state.Piece, action: Action) -> Verdict:
    if shooter.jammed:
        return refusals.refuse(Refusal.JAMMED)
    return judge_unjammed(g, shooter, action)


def judge_unjammed(g: state.Game, shooter: state.Piece, action: Action) -> Verdict:
    square = actions.square(action)
    if not gunnery.is_target(g, shooter, square):
        return refusals.refuse(Refusal.NO_TARGET)
    gun = roster.profile(g, shooter).gun
    is_in_chute = square == shooter.at
    harm = _judge_harm_to_door(gun) if is_in_chute else gunnery.judge_harm(g, gun, square)
    if harm < 0:
        return harm
    load = gunnery.judge_load(g, shooter, _rounds(action))
    if load < 0:
        return load
    aim = refusals.FREE if is_in_chute else vision.judge_aim(g, shooter, square, gun.range)
    if aim < 0:
        return aim
    if g.free_shot == shooter.slot:
        return refusals.FREE
    return roster.listed_cost(g, shooter, Kind.SHOOT)


def _judge_harm_to_door(gun: tables.Gun) -> Verdict:
    is_harmless = charts.score(gun, Target.DOOR) == charts.HARMLESS
    return refusals.refuse(Refusal.IMMUNE) if is_harmless else refusals.FREE


def judge_salvo(g: state.Game, shooter: state.Piece, action: Action) -> Verdict:
    if not 2 <= actions.number(action) <= aims.LARGEST_SALVO:
        return refusals.refuse(Refusal.WRONG_NUMBER, 2, aims.LARGEST_SALVO)
    verdict = judge(g, shooter, action)
    return verdict if verdict < 0 else roster.listed_cost(g, shooter, Kind.SALVO)


def _rounds(action: Action) -> int:
    return actions.number(action) if actions.kind(action) == Kind.SALVO else 1


def _dice(g: state.Game, shooter: state.Piece, action: Action) -> int:
    each = gunnery.dice_at(g, roster.profile(g, shooter).gun, actions.square(action))
    if g.mission.has_armies:
        each += int(troopers.of(g, shooter).storming)
    return min(each * _rounds(action), hands.MOST_DICE)


def roll(g: state.Game, shooter: state.Piece, action: Action) -> Outcome:
    square = actions.square(action)
    gun = roster.profile(g, shooter).gun
    victim = gunnery.victim_at(g, shooter, square)
    needed = runs.needed_score(g, shooter, victim, square)
    hand = rolls.hand(g, _dice(g, shooter, action))
    if g.mission.has_armies:
        hand = marksmanship.improved(g, shooter, hand, needed, gunnery.hits_to_kill(g, square))
    outcome = gunnery.outcome_of(g, gun, square, hand, needed)
    log.note(
        g,
        Happening.SHOT,
        shooter.slot,
        target=victim,
        origin=shooter.at,
        at=square,
        amount=max(shooter.ammo - _rounds(action), 0),
        against=needed,
        flag=gun.ammo > 0,
        outcome=gunnery.as_told(outcome),
    )
    outcome = rubble.screen(g, shooter, gun, square, outcome)
    return runs.after_shot(g, shooter, victim, square, hand, outcome)


def odds(g: state.Game, shooter: state.Piece, action: Action, outcome: Outcome) -> float:
    gun = roster.profile(g, shooter).gun
    piles = rubble.piles_in_line(g, gun, shooter.at, actions.square(action))
    of_its_hit = _clear_odds(g, shooter, action, gunnery.hit_like(outcome))
    of_outcome = _clear_odds(g, shooter, action, outcome)
    return gunnery.odds_past_rubble(piles, outcome, of_outcome, of_its_hit)


def _clear_odds(g: state.Game, shooter: state.Piece, action: Action, outcome: Outcome) -> float:
    """An overkill counts as a plain hit: what it adds is the next decision's."""
    square = actions.square(action)
    victim = gunnery.victim_at(g, shooter, square)
    may_sustain = actions.kind(action) != Kind.SHOOT_AND_MOVE
    needed = runs.needed_score(g, shooter, victim, square, may_sustain)
    dice = _dice(g, shooter, action)
    if runs.may_explode(g, shooter, victim, square, dice):
        return runs.odds_at_risk(dice, needed, gunnery.hits_to_kill(g, square), outcome)
    if marksmanship.may_improve(g, shooter) and dice >= gunnery.hits_to_kill(g, square):
        dice += 1  # to roll a miss again comes to the same
    return rolls.hit_or_miss(gunnery.kill_chance(g, square, dice, needed), outcome)


def resolve(g: state.Game, shooter: state.Piece, action: Action, outcome: Outcome) -> None:
    square = actions.square(action)
    gunnery.spend(g, shooter, _rounds(action))
    if g.mission.has_armies:
        marksmanship.follow_through(g, shooter, square, gunnery.is_hit(outcome))
    if outcome == Outcome.OVERKILL:
        overkill.earn(g, shooter, square, False)
    if gunnery.is_hit(outcome):
        gunnery.destroy(g, shooter, square, roster.profile(g, shooter).gun.vaporises)
    runs.settle_gun(g, shooter, outcome)
