"""Choosing a facing for nothing: for a model that is new, has climbed, or was struck from aside."""

from hulkcore.kernels.layout import FACINGS, Facing
from hulkcore.rules import (
    actions,
    agenda,
    log,
    menu,
    questions,
    refusals,
    roster,
    state,
    teams,
    victory,
    vision,
)
from hulkcore.rules.events import Happening
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import Action, Kind, Step


def run_defender(g: state.Game, frame: state.Frame) -> None:
    defender = g.pieces[frame.piece]
    is_floored = frame.step == Step.TURN_TO_FACE and defender.facing == Facing.NONE
    if defender.serial != 0 and not is_floored and not victory.settle(g):
        teams.ask_owner(g, defender)


def run_anew(g: state.Game, frame: state.Frame) -> None:
    """For one who has come through a hole, unless he has since come to grief."""
    if g.pieces[frame.piece].serial != 0 and not roster.is_prone(g, g.pieces[frame.piece]):
        teams.ask_owner(g, g.pieces[frame.piece])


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
        is_new = model.facing == Facing.NONE and not roster.is_blip(g, model)
        if is_new and not roster.is_prone(g, model):
            agenda.repeat(g)
            frame.piece = model.slot
            if frame.step == Step.FACE_SPOTTED_MODEL:
                teams.ask_spotter(g, roster.enemy_of(frame.side))
            else:
                teams.ask_owner(g, model)
            return


def offer_new_model(g: state.Game, frame: state.Frame, out: menu.Menu) -> None:
    for facing in range(FACINGS):
        menu.add_facing(out, frame.piece, Facing(facing))


def judge(g: state.Game, frame: state.Frame, action: Action) -> Verdict:
    return questions.judge_form(frame, action, Kind.FACE)


def answer(g: state.Game, frame: state.Frame, action: Action) -> None:
    model = g.pieces[frame.piece]
    if frame.step == Step.TURN_TO_FACE:
        vision.remember(g, model.slot)
    model.facing = actions.facing(action)
    log.note(g, Happening.FACED, model.slot, at=model.at, facing=model.facing)
