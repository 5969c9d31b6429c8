"""Choosing a facing for nothing: for a new model, or for one that was attacked from aside."""

from hulkcore.kernels.layout import FACINGS, Facing
from hulkcore.rules import actions, agenda, log, menu, refusals, roster, state, victory
from hulkcore.rules.events import Happening
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import Action, Kind


def run_defender(g: state.Game, frame: state.Frame) -> None:
    if not victory.settle(g):
        agenda.ask(g, g.pieces[frame.piece].side)


def offer_defender(g: state.Game, frame: state.Frame, out: menu.Menu) -> None:
    menu.add_facing(out, frame.piece, g.pieces[frame.piece].facing)
    menu.add_facing(out, frame.piece, frame.facing)


def judge_defender(g: state.Game, frame: state.Frame, action: Action) -> Verdict:
    verdict = judge(g, frame, action)
    if verdict >= 0 and actions.facing(action) not in (frame.facing, g.pieces[frame.piece].facing):
        return refusals.refuse(Refusal.WRONG_FACING)
    return verdict


def run_new_model(g: state.Game, frame: state.Frame) -> None:
    for model in roster.of_side(g, frame.side):
        if model.facing == Facing.NONE and not roster.is_blip(g, model):
            agenda.repeat(g)
            frame.piece = model.slot
            agenda.ask(g, frame.side)
            return


def offer_new_model(g: state.Game, frame: state.Frame, out: menu.Menu) -> None:
    for facing in range(FACINGS):
        menu.add_facing(out, frame.piece, Facing(facing))


def judge(g: state.Game, frame: state.Frame, action: Action) -> Verdict:
    if actions.kind(action) != Kind.FACE:
        return refusals.refuse(Refusal.WRONG_DECISION)
    if actions.slot(action) != frame.piece:
        return refusals.refuse(Refusal.WRONG_PIECE)
    return refusals.FREE


def answer(g: state.Game, frame: state.Frame, action: Action) -> None:
    model = g.pieces[frame.piece]
    model.facing = actions.facing(action)
    log.note(g, Happening.FACED, model.slot, at=model.at, facing=model.facing)
