"""Models that come from the bag straight to the board: a stalker, or a bodyguard."""

from hulkcore.kernels import grid
from hulkcore.kernels.layout import FACINGS, NOWHERE, Square
from hulkcore.rules import (
    actions,
    agenda,
    deployment,
    log,
    menu,
    movement,
    questions,
    refusals,
    roster,
    state,
    teams,
    traits,
)
from hulkcore.rules.events import Happening
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import NO_PIECE, Action, Kind, Side, Step


def has_nobody_to_protect(g: state.Game, side: Side, counter: int) -> bool:
    drawn = g.mission.counters[counter]
    if drawn.is_plain or not g.mission.profiles[drawn.unit].protects:
        return False
    for piece in roster.of_side(g, side):
        if roster.profile(g, piece).synapse and piece.at != NOWHERE:
            return False
    return True


def begin(g: state.Game, side: Side, counter: int) -> None:
    if g.forces[side].model_count >= g.mission.rules.model_limit:
        _put_back(g, side, counter)
        return
    squad = teams.next_squad(g, side)
    model = roster.create(g, side, g.mission.counters[counter].unit, squad)
    model.ammo = roster.profile(g, model).gun.ammo
    model.count = counter  # until it is placed
    g.discards[counter] += 1
    log.note(g, Happening.UNIT_DRAWN, model.slot)
    if agenda.top(g).step != Step.ARRIVE:
        agenda.push(g, Step.ARRIVE, side=side)


def _put_back(g: state.Game, side: Side, counter: int) -> None:
    g.bag[counter] += 1
    log.note(g, Happening.COUNTER_RETURNED, side=side, counter=counter)


def run(g: state.Game, frame: state.Frame) -> None:
    frame.piece = roster.next_waiting(g, frame.side, False)
    if frame.piece == NO_PIECE:
        return
    model = g.pieces[frame.piece]
    for square in range(len(g.board.tiles)):
        if _judge_square(g, model, Square(square)) >= 0:
            teams.ask_owner(g, model)
            return
    g.discards[model.count] -= 1
    _put_back(g, frame.side, model.count)
    roster.remove(g, model)
    agenda.repeat(g)


def offer(g: state.Game, frame: state.Frame, out: menu.Menu) -> None:
    for square in range(len(g.board.tiles)):
        for facing in range(FACINGS):
            menu.add(out, actions.by(frame.piece, Kind.DEPLOY, actions.aimed(square, facing)))


def judge(g: state.Game, frame: state.Frame, action: Action) -> Verdict:
    form = questions.judge_form(frame, action, Kind.DEPLOY)
    return form if form < 0 else _judge_square(g, g.pieces[frame.piece], actions.square(action))


def _judge_square(g: state.Game, model: state.Piece, square: Square) -> Verdict:
    profile = roster.profile(g, model)
    footing = movement.judge_placing(g, NOWHERE, square, profile)
    if footing < 0:
        return footing
    if profile.protects and not traits.is_beside_synapse(g, model.side, square):
        return refusals.refuse(Refusal.NOT_ADJACENT)
    for enemy in roster.of_side(g, roster.enemy_of(model.side)):
        distance = grid.distance(g.board, enemy.at, square)
        if distance < profile.stalks:
            return refusals.refuse(Refusal.TOO_CLOSE, profile.stalks, distance)
    return refusals.FREE


def answer(g: state.Game, frame: state.Frame, action: Action) -> None:
    g.pieces[frame.piece].count = 0
    deployment.answer(g, frame, action)
