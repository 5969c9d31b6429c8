"""An Aura saves a psyker from one kill, whatever its cause."""

from hulkcore.kernels.layout import NOWHERE
from hulkcore.rules import (
    actions,
    agenda,
    casualties,
    falls,
    log,
    menu,
    movement,
    questions,
    refusals,
    state,
    teams,
)
from hulkcore.rules.events import CardRole, Happening
from hulkcore.rules.psychic import cards, vortex, warp
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import Action, CardUse, Cause, Power


def _must_make_way(psyker: state.Piece) -> bool:
    return psyker.doom in (Cause.CRUSHED, Cause.FALL)


def run(g: state.Game, frame: state.Frame) -> None:
    psyker = g.pieces[frame.piece]
    if _must_make_way(psyker) and falls.first_room(g, psyker, psyker.at) == NOWHERE:
        casualties.kill(g, psyker)
    else:
        teams.ask_owner(g, psyker)


def offer(g: state.Game, frame: state.Frame, out: menu.Menu) -> None:
    cards.offer(g, out, frame.side, CardUse.PLAY)


def judge(g: state.Game, frame: state.Frame, action: Action) -> Verdict:
    if questions.is_pass(action):
        return refusals.FREE
    held = cards.judge_held(g, frame.side, action, CardUse.PLAY)
    if held >= 0 and g.mission.cards[actions.card(action)].power != Power.AURA:
        return refusals.refuse(Refusal.WRONG_CARD)
    return held


def answer(g: state.Game, frame: state.Frame, action: Action) -> None:
    psyker = g.pieces[frame.piece]
    if questions.is_pass(action):
        questions.note_pass(g)
        if warp.marker_at(g, psyker.at) == Power.VORTEX:
            vortex.destroy_load(g, psyker)
        casualties.kill(g, psyker)
        return
    cards.play(g, psyker.slot, action, CardRole.AURA)
    log.note(g, Happening.SHIELDED, psyker.slot, at=psyker.at)
    if psyker.doom == Cause.PSI:
        warp.forget_strike(g, psyker.at)
    if _must_make_way(psyker):
        movement.shift(g, psyker, falls.first_room(g, psyker, psyker.at))
        agenda.revise_aftermath(g, psyker.slot, psyker)
    psyker.doom = Cause.NONE
