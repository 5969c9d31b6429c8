"""A Commissar's execution of one man, and how it drives the others on."""

from hulkcore.kernels.layout import NOWHERE, Square
from hulkcore.rules import (
    actions,
    agenda,
    gunnery,
    log,
    refusals,
    roster,
    squares,
    state,
    strikes,
    vision,
)
from hulkcore.rules.armies import troopers
from hulkcore.rules.events import Happening
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import Action, Kind, Outcome, Step


def judge_gun(g: state.Game, commissar: state.Piece, square: Square) -> Verdict:
    """Whether he could fire at the model there, if he faced it."""
    gun = roster.profile(g, commissar).gun
    if commissar.jammed:
        return refusals.refuse(Refusal.JAMMED)
    if not strikes.can_strike(g, gun, square):
        return refusals.refuse(Refusal.IMMUNE)
    return gunnery.judge_load(g, commissar, 1)


def judge_execution(g: state.Game, commissar: state.Piece, action: Action) -> Verdict:
    square = actions.square(action)
    if g.turn_of != commissar.side:
        return refusals.refuse(Refusal.NOT_OWN_TURN)
    if troopers.of(g, commissar).used:
        return refusals.refuse(Refusal.ALREADY_USED)
    if not squares.is_occupied(g, square):
        return refusals.refuse(Refusal.NO_TARGET)
    victim = squares.occupant(g, square)
    if victim.side != commissar.side or not troopers.drill(g, victim).conscript:
        return refusals.refuse(Refusal.NO_TARGET)
    verdict = judge_gun(g, commissar, square)
    if verdict >= 0:
        verdict = vision.judge_aim(g, commissar, square, roster.profile(g, commissar).gun.range)
    return verdict if verdict < 0 else roster.listed_cost(g, commissar, Kind.EXECUTE)


def roll(g: state.Game, commissar: state.Piece, action: Action) -> Outcome:
    gun = roster.profile(g, commissar).gun
    return strikes.roll(g, commissar, gun, actions.square(action), False)


def odds(g: state.Game, commissar: state.Piece, action: Action, outcome: Outcome) -> float:
    gun = roster.profile(g, commissar).gun
    return strikes.odds(g, commissar, gun, actions.square(action), False, outcome)


def execute(g: state.Game, commissar: state.Piece, action: Action, outcome: Outcome) -> None:
    troopers.of(g, commissar).used = True
    agenda.push(g, Step.RALLY, piece=commissar.slot, square=actions.square(action))
    gunnery.spend(g, commissar, 1)
    strikes.resolve(g, commissar, actions.square(action), outcome)


def _witnesses(g: state.Game, model: state.Piece, square: Square) -> bool:
    is_near = squares.section(g, model.at) == squares.section(g, square)
    return is_near or vision.sees(g, model, square)


def run_rally(g: state.Game, frame: state.Frame) -> None:
    commissar = g.pieces[frame.piece]
    if squares.is_occupied(g, frame.square) or commissar.serial == 0:
        return
    for model in roster.of_side(g, commissar.side):
        is_able = model.at != NOWHERE and not troopers.of(g, model).dozing
        if not is_able or not troopers.drill(g, model).conscript:
            continue
        if _witnesses(g, model, commissar.at) or _witnesses(g, model, frame.square):
            troopers.give_points(model, 1)
            log.note(g, Happening.RALLIED, model.slot, amount=model.ap)
