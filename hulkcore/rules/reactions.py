"""What follows a deed: overwatch, blips coming into sight, and a reaction by a witness."""

from hulkcore.kernels.layout import NOWHERE, Square
from hulkcore.rules import (
    actions,
    activation,
    agenda,
    aims,
    assault,
    command,
    flamer,
    log,
    menu,
    native,
    overwatch,
    refusals,
    roster,
    shooting,
    squares,
    state,
    victory,
    vision,
)
from hulkcore.rules.events import Happening
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import NEVER, NO_PIECE, Action, Kind, Side, Step


def run_aftermath(g: state.Game, frame: state.Frame) -> None:
    if victory.settle(g):
        return
    enemy = roster.enemy_of(frame.side)
    if frame.square != NOWHERE and _find_witnesses(g, enemy, frame.square):
        agenda.push(g, Step.REACT, side=enemy, square=frame.square)
    agenda.push(g, Step.REVEAL)
    if draws_fire(g, frame):
        overwatch.fire_at(g, g.pieces[frame.piece])


def draws_fire(g: state.Game, aftermath: state.Frame) -> bool:
    return aftermath.piece != NO_PIECE and g.pieces[aftermath.piece].serial != 0


def _find_witnesses(g: state.Game, side: Side, square: Square) -> bool:
    """The side is asked even if it has no points left, or the silence would give that away."""
    if not g.mission.rules.reactions or not command.may_have_some(g, side):
        return False
    found = False
    for model in roster.of_side(g, side):
        model.witness = vision.sees(g, model, square)
        found |= model.witness
    return found


@native.exported
def is_target(g: state.Game, piece: state.Piece) -> bool:
    """Whether a witness could attack it, had he the points and no jam. Play never asks this."""
    if piece.at == NOWHERE or roster.is_blip(g, piece):
        return False
    for model in roster.of_side(g, roster.enemy_of(piece.side)):
        if model.witness and _could_attack(g, model, actions.aimed(piece.at)):
            return True
    return False


def _could_attack(g: state.Game, model: state.Piece, aim: Action) -> bool:
    if _has(g, model, Kind.SHOOT) and shooting.judge_unjammed(g, model, aim) >= 0:
        return True
    if _has(g, model, Kind.FLAME) and flamer.judge_shot(g, model, aim) >= 0:
        return True
    return _has(g, model, Kind.ASSAULT) and assault.judge(g, model, aim) >= 0


def _has(g: state.Game, model: state.Piece, kind: Kind) -> bool:
    return roster.listed_cost(g, model, kind) != NEVER


def run(g: state.Game, frame: state.Frame) -> None:
    agenda.ask(g, frame.side)


def offer(g: state.Game, frame: state.Frame, out: menu.Menu) -> None:
    for model in roster.of_side(g, frame.side):
        if model.witness and activation.may_act(g, model):
            menu.add_deeds(g, out, model)
        elif model.overwatch:
            menu.add(out, actions.by(model.slot, Kind.CANCEL_OVERWATCH))
    menu.add(out, actions.plain(Kind.PASS))


def judge(g: state.Game, frame: state.Frame, action: Action) -> Verdict:
    kind = actions.kind(action)
    if kind == Kind.PASS:
        return refusals.FREE
    if actions.SHAPES[kind].deed and kind != Kind.CANCEL_OVERWATCH:
        model = g.pieces[actions.slot(action)]
        if model.side == frame.side and not model.witness:
            return refusals.refuse(Refusal.NOT_A_WITNESS)
    return activation.judge(g, frame.side, action)


def answer(g: state.Game, frame: state.Frame, action: Action) -> None:
    kind = actions.kind(action)
    if kind == Kind.CANCEL_OVERWATCH:
        overwatch.end(g, g.pieces[actions.slot(action)])
        agenda.repeat(g)
        return
    for model in roster.of_side(g, frame.side):
        model.witness = False
    if kind == Kind.MOVE:
        agenda.push(g, Step.FREE_SHOT, side=frame.side)
    answer_free_shot(g, frame, action)


def run_free_shot(g: state.Game, frame: state.Frame) -> None:
    if g.free_shot == NO_PIECE:
        return
    shooter = g.pieces[g.free_shot]
    for square in squares.listed(g.board.arcs, aims.spot(g, shooter)):
        if shooting.judge(g, shooter, actions.aimed(square)) >= 0:
            frame.piece = shooter.slot
            agenda.ask(g, frame.side)
            return
    g.free_shot = NO_PIECE


def offer_free_shot(g: state.Game, frame: state.Frame, out: menu.Menu) -> None:
    for square in squares.listed(g.board.arcs, aims.spot(g, g.pieces[frame.piece])):
        menu.add(out, actions.by(frame.piece, Kind.SHOOT, actions.aimed(square)))
    menu.add(out, actions.plain(Kind.PASS))


def judge_free_shot(g: state.Game, frame: state.Frame, action: Action) -> Verdict:
    if actions.kind(action) == Kind.PASS:
        return refusals.FREE
    if actions.kind(action) != Kind.SHOOT:
        return refusals.refuse(Refusal.WRONG_DECISION)
    if actions.slot(action) != frame.piece:
        return refusals.refuse(Refusal.WRONG_PIECE)
    return activation.judge(g, frame.side, action)


def answer_free_shot(g: state.Game, frame: state.Frame, action: Action) -> None:
    if actions.kind(action) == Kind.PASS:
        g.free_shot = NO_PIECE
        log.note(g, Happening.PASSED, side=frame.side)
    else:
        activation.perform(g, action)
