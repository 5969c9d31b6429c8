"""Objects that take both hands: setting one down, smashing it, and attacking a reload."""

from hulkcore.kernels.layout import NOWHERE
from hulkcore.rules import (
    actions,
    assault,
    canisters,
    fire,
    ground,
    gunnery,
    handling,
    hands,
    objects,
    refusals,
    rolls,
    roster,
    runs,
    squares,
    state,
    vision,
)
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import NO_PIECE, Action, Cause, Kind, Outcome


def judge_dropping(g: state.Game, piece: state.Piece, action: Action) -> Verdict:
    square = actions.square(action)
    if g.items[actions.item(action)].carrier != piece.slot:
        return refusals.refuse(Refusal.NOT_CARRYING)
    reach = handling.judge_reach(g, piece, square)
    if reach < 0:
        return reach
    if squares.has_closed_door(g, square):
        return refusals.refuse(Refusal.DOOR_IN_THE_WAY)
    place = canisters.judge_resting_place(g, actions.item(action), square)
    return place if place < 0 else roster.listed_cost(g, piece, Kind.DROP)


def drop(g: state.Game, piece: state.Piece, action: Action, outcome: Outcome) -> None:
    if ground.has(g, actions.square(action), ground.SHAFT):
        canisters.sink(g, piece, actions.item(action), actions.square(action))
        return
    objects.set_down(g, actions.item(action), actions.square(action))
    fire.catch_if_brought(g, actions.item(action), piece.at)


def judge_smashing(g: state.Game, piece: state.Piece, action: Action) -> Verdict:
    if g.items[actions.item(action)].carrier != piece.slot:
        return refusals.refuse(Refusal.NOT_CARRYING)
    if g.mission.portables[actions.item(action)].canister:
        return refusals.refuse(Refusal.IMMUNE)
    return roster.listed_cost(g, piece, Kind.DESTROY_OBJECT)


def _is_reload(g: state.Game, action: Action) -> bool:
    item = actions.item(action)
    return g.mission.portables[item].supply != 0 and objects.whereabouts(g, item) != NOWHERE


def judge_shot(g: state.Game, shooter: state.Piece, action: Action) -> Verdict:
    """Whoever stands on its square does not hide it."""
    gun = roster.profile(g, shooter).gun
    if shooter.jammed:
        return refusals.refuse(Refusal.JAMMED)
    load = gunnery.judge_load(g, shooter, 1)
    if load < 0:
        return load
    if not _is_reload(g, action):
        return refusals.refuse(Refusal.NOT_A_RELOAD)
    aim = vision.judge_aim(g, shooter, objects.whereabouts(g, actions.item(action)), gun.range)
    if aim < 0:
        return aim
    if g.free_shot == shooter.slot:
        return refusals.FREE
    return roster.listed_cost(g, shooter, Kind.SHOOT_OBJECT)


def roll_shot(g: state.Game, shooter: state.Piece, action: Action) -> Outcome:
    square = objects.whereabouts(g, actions.item(action))
    needed = runs.needed_score(g, shooter, NO_PIECE, square)
    hand = rolls.hand(g, roster.profile(g, shooter).gun.dice)
    outcome = _note_attack(g, shooter, action, Cause.SHOT, hands.highest(hand), needed)
    return runs.after_shot(g, shooter, NO_PIECE, square, hand, outcome)


def shot_odds(g: state.Game, shooter: state.Piece, action: Action, outcome: Outcome) -> float:
    square = objects.whereabouts(g, actions.item(action))
    needed = runs.needed_score(g, shooter, NO_PIECE, square)
    dice = roster.profile(g, shooter).gun.dice
    if runs.may_explode(g, shooter, NO_PIECE, square, dice):
        return runs.odds_at_risk(dice, needed, 1, outcome)
    return rolls.hit_or_miss(rolls.chance_of_at_least(dice, needed), outcome)


def resolve_shot(g: state.Game, shooter: state.Piece, action: Action, outcome: Outcome) -> None:
    gunnery.spend(g, shooter, 1)
    if gunnery.is_hit(outcome):
        roster.end_run(shooter)
        objects.doom(g, actions.item(action))
    runs.settle_gun(g, shooter, outcome)


def judge_blow(g: state.Game, attacker: state.Piece, action: Action) -> Verdict:
    if not _is_reload(g, action):
        return refusals.refuse(Refusal.NOT_A_RELOAD)
    square = objects.whereabouts(g, actions.item(action))
    if square != assault.square_ahead(g, attacker):
        return refusals.refuse(Refusal.NOT_IN_FRONT)
    if squares.has_barrier(g, square):
        return refusals.refuse(Refusal.BARRIER_IN_THE_WAY)
    return roster.listed_cost(g, attacker, Kind.ASSAULT_OBJECT)


def roll_blow(g: state.Game, attacker: state.Piece, action: Action) -> Outcome:
    score = assault.unopposed_score(g, attacker)
    return _note_attack(g, attacker, action, Cause.ASSAULT, score, g.mission.rules.door_score)


def _note_attack(
    g: state.Game, piece: state.Piece, action: Action, cause: Cause, score: int, needed: int
) -> Outcome:
    outcome = Outcome.SUCCESS if score >= needed else Outcome.FAILURE
    objects.note_attack(g, piece.slot, actions.item(action), cause, needed, outcome)
    return outcome


def smash(g: state.Game, piece: state.Piece, action: Action, outcome: Outcome) -> None:
    if outcome == Outcome.SUCCESS:
        objects.doom(g, actions.item(action))
