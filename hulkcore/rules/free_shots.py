"""The shot that a step or a turn has earned, where it is a decision of its own."""

from hulkcore.rules import (
    actions,
    activation,
    agenda,
    aims,
    command,
    menu,
    ordnance,
    questions,
    refusals,
    roster,
    state,
    teams,
)
from hulkcore.rules.armies import troopers
from hulkcore.rules.refusals import Verdict
from hulkcore.rules.terms import NO_PIECE, Action, Kind, Step


def run(g: state.Game, frame: state.Frame) -> None:
    if g.free_shot == NO_PIECE:
        return
    shooter = g.pieces[g.free_shot]
    if _has_shot(g, shooter) and _may_afford_shot(g, shooter):
        frame.piece = shooter.slot
        teams.ask_owner(g, shooter)
    else:
        g.free_shot = NO_PIECE


def _has_surcharge(g: state.Game, shooter: state.Piece) -> bool:
    return g.mission.has_armies and troopers.of(g, shooter).surcharge > 0


def _may_afford_shot(g: state.Game, shooter: state.Piece) -> bool:
    """As far as the enemy can tell."""
    if not _has_surcharge(g, shooter) or troopers.of(g, shooter).half_point:
        return True
    return shooter.ap > 0 or command.may_have_some(g, shooter)


def _has_shot(g: state.Game, shooter: state.Piece) -> bool:
    for square in aims.in_arc(g, aims.spot(g, shooter)):
        shot = actions.by(shooter.slot, Kind.SHOOT, actions.aimed(square))
        if activation.judge_deed(g, shooter, shot) >= 0:
            return True
        shot = actions.by(shooter.slot, Kind.MELT, actions.aimed(square))
        if roster.can(g, shooter, Kind.MELT) and activation.judge_deed(g, shooter, shot) >= 0:
            return True
        for weapon in range(len(g.mission.ordnance)):
            shot = actions.by(shooter.slot, Kind.FIRE, actions.aimed(square, weapon))
            if _is_mobile(g, shot) and activation.judge_deed(g, shooter, shot) >= 0:
                return True
    for item in range(_objects_to_try(g, shooter)):
        shot = actions.by(shooter.slot, Kind.SHOOT_OBJECT, actions.aimed(detail=item))
        if activation.judge_deed(g, shooter, shot) >= 0:
            return True
    shout = actions.by(shooter.slot, Kind.SHOUT)
    return roster.can(g, shooter, Kind.SHOUT) and activation.judge_deed(g, shooter, shout) >= 0


def _is_mobile(g: state.Game, action: Action) -> bool:
    """Whether it fires ordnance that may take a free shot."""
    return actions.kind(action) == Kind.FIRE and ordnance.weapon_of(g, action).fires_on_the_move


def _objects_to_try(g: state.Game, shooter: state.Piece) -> int:
    return len(g.items) if roster.can(g, shooter, Kind.SHOOT_OBJECT) else 0


def offer(g: state.Game, frame: state.Frame, out: menu.Menu) -> None:
    shooter = g.pieces[frame.piece]
    for square in aims.in_arc(g, aims.spot(g, shooter)):
        shot = actions.by(frame.piece, Kind.SHOOT, actions.aimed(square))
        menu.add(out, shot)
        if _has_surcharge(g, shooter):
            menu.add(out, actions.commanded(shot))
        if roster.can(g, shooter, Kind.MELT):
            shot = actions.by(frame.piece, Kind.MELT, actions.aimed(square))
            menu.add(out, shot)
            menu.add(out, actions.commanded(shot))
        for weapon in range(len(g.mission.ordnance)):
            menu.add(out, actions.by(frame.piece, Kind.FIRE, actions.aimed(square, weapon)))
    for item in range(_objects_to_try(g, shooter)):
        shot = actions.by(frame.piece, Kind.SHOOT_OBJECT, actions.aimed(detail=item))
        menu.add(out, shot)
        if _has_surcharge(g, shooter):
            menu.add(out, actions.commanded(shot))
    if roster.can(g, shooter, Kind.SHOUT):
        menu.add(out, actions.by(frame.piece, Kind.SHOUT))
        menu.add(out, actions.commanded(actions.by(frame.piece, Kind.SHOUT)))
    menu.add(out, actions.plain(Kind.PASS))


def judge(g: state.Game, frame: state.Frame, action: Action) -> Verdict:
    if questions.is_pass(action):
        return refusals.FREE
    is_other_shot = actions.kind(action) in (Kind.SHOOT_OBJECT, Kind.MELT, Kind.SHOUT)
    is_other_shot = is_other_shot or _is_mobile(g, action)
    kind = actions.kind(action) if is_other_shot else Kind.SHOOT
    form = questions.judge_form(frame, action, kind)
    return form if form < 0 else activation.judge(g, frame.side, action)


def answer(g: state.Game, frame: state.Frame, action: Action) -> None:
    if questions.is_pass(action):
        g.free_shot = NO_PIECE
        questions.note_pass(g)
        return
    if frame.side == g.turn_of and agenda.top(g).step == Step.AFTERMATH:
        agenda.drop_top(g)  # the step and its shot are answered once, after the shot
    activation.perform(g, action)
