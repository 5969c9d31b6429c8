"""The last of a squad, if he has the com-link, may call for the same squad again."""

from typing import Final

from hulkcore.kernels.layout import NOWHERE, Square
from hulkcore.rules import (
    actions,
    agenda,
    ground,
    log,
    menu,
    movement,
    objects,
    questions,
    refusals,
    rolls,
    roster,
    state,
    tables,
    teams,
)
from hulkcore.rules.armies import troopers
from hulkcore.rules.events import Happening
from hulkcore.rules.psychic import warp
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import (
    Action,
    Kind,
    Outcome,
    Side,
    Slot,
    Step,
)

_COMES_ON: Final = 5


def _may_call(g: state.Game, piece: state.Piece) -> bool:
    trooper = troopers.of(g, piece)
    if not troopers.drill(g, piece).calls_backup or trooper.used or trooper.has_escapees:
        return False
    if warp.is_frozen(g, piece.at):
        return False
    for friend in roster.of_side(g, piece.side):
        if friend.slot != piece.slot and troopers.are_squadmates(g, piece, friend):
            return False
    size = 0
    for each in g.mission.enlisted:
        size += int(each.squad == trooper.squad)
    return size > 1 and trooper.squad != 0


def run(g: state.Game, frame: state.Frame) -> None:
    for piece in roster.of_side(g, frame.side):
        if _may_call(g, piece):
            frame.piece = piece.slot
            teams.ask_owner(g, piece)
            return


def offer(g: state.Game, frame: state.Frame, out: menu.Menu) -> None:
    questions.offer_free_deed(frame, out, Kind.CALL_BACKUP)


def judge(g: state.Game, frame: state.Frame, action: Action) -> Verdict:
    return questions.judge_free_deed(frame, action, Kind.CALL_BACKUP)


def answer(g: state.Game, frame: state.Frame, action: Action) -> None:
    caller = g.pieces[frame.piece]
    troopers.of(g, caller).used = True
    agenda.push(g, Step.BACKUP, side=frame.side)
    if questions.is_pass(action):
        questions.note_pass(g)
        return
    outcome = rolls.test(g, _COMES_ON)
    log.note(g, Happening.BACKUP_CALLED, caller.slot, against=_COMES_ON, outcome=outcome)
    if outcome == Outcome.SUCCESS:
        agenda.push(g, Step.REVEAL)
        agenda.push(g, Step.VICTORY)
        agenda.push(g, Step.MUSTER, side=frame.side, remaining=troopers.of(g, caller).squad)
        log.note(g, Happening.WITHDRAWN, caller.slot, at=caller.at)
        g.forces[frame.side].leaders -= int(roster.profile(g, caller).leads)
        objects.drop_all(g, caller)
        roster.remove(g, caller)


def run_muster(g: state.Game, frame: state.Frame) -> None:
    """`frame.remaining` is the squad. Those for whom there is no room are lost."""
    host = troopers.host(g)
    while host.mustered < len(g.mission.enlisted):
        model = g.mission.enlisted[host.mustered]
        host.mustered += 1
        if model.squad != frame.remaining:
            continue
        if _has_room(g, frame.side, model):
            frame.piece = _enlist(g, frame.side, model)
            teams.ask_owner(g, g.pieces[frame.piece])
            return
        log.note(g, Happening.MODELS_LOST, side=frame.side, amount=1)
    host.mustered = 0


def _enlist(g: state.Game, side: Side, model: tables.Enlisted) -> Slot:
    piece = roster.create(g, side, model.profile, model.pool)
    piece.ap = roster.profile(g, piece).ap
    piece.ammo = model.ammo
    roster.kit(g, piece).reloads = model.reloads
    roster.kit(g, piece).psi = model.psi
    troopers.of(g, piece).squad = model.squad
    troopers.of(g, piece).used = troopers.drill(g, piece).calls_backup
    g.forces[side].leaders += int(roster.profile(g, piece).leads)
    return piece.slot


def _has_room(g: state.Game, side: Side, model: tables.Enlisted) -> bool:
    if g.forces[side].piece_count >= g.mission.sides[side].slot_count:
        return False
    for number in range(len(g.board.tiles)):
        if _judge_square(g, model, Square(number)) >= 0:
            return True
    return False


def _is_in_zone(g: state.Game, model: tables.Enlisted, square: Square) -> bool:
    """A ready position has no areas, so there it is where the squad began."""
    if model.area >= 0:
        return g.mission.areas_at[square] >> model.area & 1 != 0
    for each in g.mission.enlisted:
        if each.squad == model.squad and each.at == square:
            return True
    return False


def _judge_square(g: state.Game, model: tables.Enlisted, square: Square) -> Verdict:
    if not _is_in_zone(g, model, square):
        return refusals.refuse(Refusal.OUTSIDE_ZONE)
    if ground.has(g, square, ground.PITFALL | ground.SHAFT):
        return refusals.refuse(Refusal.TERRAIN_IN_THE_WAY)
    return movement.judge_placing(g, NOWHERE, square, g.mission.profiles[model.profile])


def offer_muster(g: state.Game, frame: state.Frame, out: menu.Menu) -> None:
    for number in range(len(g.board.tiles)):
        menu.add(out, actions.by(frame.piece, Kind.DEPLOY, actions.aimed(number)))
    menu.allow_every_facing(out)


def judge_muster(g: state.Game, frame: state.Frame, action: Action) -> Verdict:
    form = questions.judge_form(frame, action, Kind.DEPLOY)
    if form < 0:
        return form
    model = g.mission.enlisted[troopers.host(g).mustered - 1]
    return _judge_square(g, model, actions.square(action))
