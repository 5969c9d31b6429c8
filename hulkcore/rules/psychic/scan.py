"""Scan: the enemy's blips in a section convert, and each of its psykers there shows two cards."""

from hulkcore.kernels.layout import Square
from hulkcore.rules import actions, agenda, log, questions, refusals, roster, squares, state, teams
from hulkcore.rules.events import Happening
from hulkcore.rules.psychic import cards, psykers, targeting, unmasking
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import NO_PIECE, Action, Step


def judge_target(g: state.Game, caster: state.Piece, square: Square) -> Verdict:
    for enemy in roster.of_side(g, roster.enemy_of(caster.side)):
        has_secrets = roster.is_blip(g, enemy) or psykers.is_psyker(g, enemy)
        if has_secrets and targeting.is_in_section(g, enemy, square):
            return targeting.judge_section(g, caster, square)
    return refusals.refuse(Refusal.NO_ENEMY)


def unleash(g: state.Game, frame: state.Frame) -> None:
    agenda.carry_on(g, Step.SCAN, frame.square)


def _is_due(g: state.Game, frame: state.Frame, piece: state.Piece) -> bool:
    is_enemy_blip = piece.side != frame.side and roster.is_blip(g, piece)
    return is_enemy_blip and targeting.is_in_section(g, piece, frame.square)


def run(g: state.Game, frame: state.Frame) -> None:
    count = 0
    only = NO_PIECE
    for enemy in roster.of_side(g, roster.enemy_of(frame.side)):
        if _is_due(g, frame, enemy):
            count += 1
            only = enemy.slot
    if count > 1:
        teams.ask_owner(g, g.pieces[frame.piece])
    elif count == 1:
        _convert(g, frame, g.pieces[only])
    else:
        _read_minds(g, frame)


def _convert(g: state.Game, frame: state.Frame, blip: state.Piece) -> None:
    agenda.repeat(g)
    unmasking.begin(g, g.pieces[frame.piece], blip)


def judge(g: state.Game, frame: state.Frame, action: Action) -> Verdict:
    form = questions.judge_occupied_target(g, action, Refusal.WRONG_SQUARE)
    if form >= 0 and not _is_due(g, frame, questions.targeted(g, action)):
        return refusals.refuse(Refusal.WRONG_SQUARE)
    return form


def answer(g: state.Game, frame: state.Frame, action: Action) -> None:
    _convert(g, frame, squares.occupant(g, actions.square(action)))


def _read_minds(g: state.Game, frame: state.Frame) -> None:
    side = roster.enemy_of(frame.side)
    for enemy in roster.of_side(g, side):
        if psykers.is_psyker(g, enemy) and targeting.is_in_section(g, enemy, frame.square):
            first = cards.show_one(g, side)
            second = cards.show_one(g, side)
            if first >= 0:
                log.note(g, Happening.CARDS_SHOWN, side=side, amount=first, against=second)
