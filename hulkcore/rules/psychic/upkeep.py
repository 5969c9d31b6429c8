"""As each side's turn ends, markers drift, do their harm again, and are dispersed or decay.

A step that goes through the markers has the last one that it dealt with as its square.
"""

from typing import Final

from hulkcore.kernels.layout import NOWHERE
from hulkcore.rules import actions, agenda, log, menu, questions, refusals, rolls, state
from hulkcore.rules.events import Fading, Happening
from hulkcore.rules.psychic import cards, force_battles, prescience, vortex, warp
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import NO_PIECE, Action, CardUse, Outcome, Phase, Power, Side, Step

DECAYS_ON: Final = 6


def run(g: state.Game, frame: state.Frame) -> None:
    g.out_of_time = False  # the clock may have run out over an Aura, since the turn ended
    agenda.push(g, Step.END_UPKEEP)
    if warp.next_marker(g, NOWHERE) == NOWHERE:
        return
    g.phase = Phase.END
    log.note(g, Happening.PHASE_STARTED, side=g.turn_of, amount=g.phase)
    agenda.push(g, Step.DISPERSE, side=g.turn_of)
    agenda.push(g, Step.REVEAL)
    agenda.push(g, Step.VICTORY)
    agenda.push(g, Step.LINGER)
    agenda.push(g, Step.DRIFT)


def run_linger(g: state.Game, frame: state.Frame) -> None:
    frame.square = warp.next_marker(g, frame.square)
    if frame.square == NOWHERE:
        return
    agenda.repeat(g)
    if warp.has(g, frame.square, warp.FRESH):
        return
    if warp.marker_at(g, frame.square) == Power.HELLFIRE:
        agenda.push(g, Step.INFERNO, square=frame.square)
    elif warp.marker_at(g, frame.square) == Power.VORTEX:
        vortex.ravage(g, frame.square, NO_PIECE)


def run_dispersal(g: state.Game, frame: state.Frame) -> None:
    frame.square = warp.next_marker(g, frame.square)
    if frame.square != NOWHERE:
        agenda.ask(g, frame.side)


def offer(g: state.Game, frame: state.Frame, out: menu.Menu) -> None:
    cards.offer(g, out, frame.side, CardUse.PLAY)
    menu.add(out, actions.with_card(CardUse.DECAY, 0))


def judge(g: state.Game, frame: state.Frame, action: Action) -> Verdict:
    if questions.is_pass(action) or actions.is_use(action, CardUse.DECAY):
        return refusals.FREE
    power = warp.marker_at(g, frame.square)
    fit = force_battles.judge_card(g, frame.side, power, action)
    if fit < 0:
        return fit
    if g.mission.spells[power].unstoppable:
        return refusals.refuse(Refusal.UNSTOPPABLE)
    if force_battles.disperser(g, frame.side, frame.square) == NO_PIECE:
        return refusals.refuse(Refusal.OUT_OF_SIGHT)
    return refusals.FREE


def answer(g: state.Game, frame: state.Frame, action: Action) -> None:
    agenda.repeat(g)
    power = warp.marker_at(g, frame.square)
    if questions.is_pass(action):
        questions.note_pass(g)
    elif actions.is_use(action, CardUse.DECAY):
        _roll_for_decay(g, frame, power)
    else:
        psyker = force_battles.disperser(g, frame.side, frame.square)
        force_battles.dispel(g, psyker, frame.square, power, action)


def _roll_for_decay(g: state.Game, frame: state.Frame, power: Power) -> None:
    outcome = rolls.test(g, DECAYS_ON)
    log.note(
        g, Happening.DECAY_ROLLED, at=frame.square, against=DECAYS_ON, group=power, outcome=outcome
    )
    if outcome == Outcome.SUCCESS:
        warp.remove(g, frame.square, Fading.DECAYED)
        agenda.push(g, Step.REVEAL)


def run_end(g: state.Game, frame: state.Frame) -> None:
    warp.clear_everywhere(g, warp.FRESH)
    cards.table(g).dazed = NO_PIECE
    prescience.wane(g)
    if g.turn_of == Side.STEALERS:
        cards.turn_trump(g)
