"""The squads are placed one model at a time, each by the player that the mission names."""

from hulkcore.kernels.layout import NOWHERE, Square
from hulkcore.rules import (
    actions,
    agenda,
    ground,
    log,
    menu,
    movement,
    questions,
    refusals,
    roster,
    squares,
    state,
    teams,
)
from hulkcore.rules.events import Happening
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import NO_PIECE, Action, Kind


def run(g: state.Game, frame: state.Frame) -> None:
    frame.piece = roster.next_waiting(g, frame.side, False)
    if frame.piece == NO_PIECE:
        return
    placed_by = g.mission.recruits[frame.piece].placed_by
    if placed_by == frame.side:
        teams.ask_owner(g, g.pieces[frame.piece])
    else:
        agenda.ask(g, placed_by)


def offer(g: state.Game, frame: state.Frame, out: menu.Menu) -> None:
    for square in squares.listed(g.mission.areas, g.mission.recruits[frame.piece].area):
        menu.add(out, actions.by(frame.piece, Kind.DEPLOY, actions.aimed(square)))
    menu.allow_every_facing(out)


def judge(g: state.Game, frame: state.Frame, action: Action) -> Verdict:
    form = questions.judge_form(frame, action, Kind.DEPLOY)
    if form < 0:
        return form
    recruit = g.mission.recruits[frame.piece]
    square = actions.square(action)
    if g.mission.areas_at[square] >> recruit.area & 1 == 0:
        return refusals.refuse(Refusal.OUTSIDE_ZONE)
    if ground.has(g, square, ground.PITFALL | ground.SHAFT | ground.CHUTE):
        return refusals.refuse(Refusal.TERRAIN_IN_THE_WAY)
    footing = movement.judge_footing(g, NOWHERE, square, roster.profile(g, g.pieces[frame.piece]))
    if footing >= 0 and recruit.alone_in_section and _is_section_taken(g, square):
        return refusals.refuse(Refusal.SECTION_TAKEN)
    return footing


def _is_section_taken(g: state.Game, square: Square) -> bool:
    for other in squares.listed(g.board.sections, squares.section(g, square)):
        if squares.is_occupied(g, other):
            return True
    return False


def answer(g: state.Game, frame: state.Frame, action: Action) -> None:
    model = g.pieces[frame.piece]
    model.facing = actions.facing(action)
    roster.put(g, model, actions.square(action))
    log.note(g, Happening.DEPLOYED, model.slot, at=model.at, facing=model.facing)
    agenda.repeat(g)
