"""Force cards, played turn about against a cast or a marker and for it. The last one played wins.

A cast that is fought over waits on the agenda, just under the question.
"""

from hulkcore.kernels import sight
from hulkcore.kernels.layout import NOWHERE, Square
from hulkcore.rules import (
    actions,
    agenda,
    levels,
    log,
    menu,
    questions,
    refusals,
    roster,
    squares,
    state,
    teams,
    vision,
)
from hulkcore.rules.events import CardRole, Fading, Happening
from hulkcore.rules.psychic import cards, psykers, targeting, warp
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import NO_PIECE, Action, Area, CardUse, Phase, Power, Side, Slot, Step


def is_over_a_marker(g: state.Game) -> bool:
    return g.phase == Phase.END


def contest_cast(g: state.Game) -> None:
    cast = agenda.top(g)
    if not g.mission.spells[cast.remaining].unstoppable:
        _ask_to_dispel(g, roster.enemy_of(cast.side), cast.square, Power(cast.remaining))


def _defender(g: state.Game, side: Side, square: Square, power: Power) -> Slot:
    area = targeting.REACHES[power].area
    for piece in roster.of_side(g, side):
        is_in_section = area == Area.SECTION and targeting.is_in_section(g, piece, square)
        is_target = is_in_section or (area == Area.MODEL and piece.at == square)
        if is_target and psykers.may_play(g, piece):
            return piece.slot
    return NO_PIECE


def disperser(g: state.Game, side: Side, marker: Square) -> Slot:
    if g.mission.spells[warp.marker_at(g, marker)].unstoppable:
        return NO_PIECE
    for piece in roster.of_side(g, side):
        if psykers.may_play(g, piece) and _is_in_touch(g, piece, marker):
            return piece.slot
    return NO_PIECE


def _is_in_touch(g: state.Game, psyker: state.Piece, marker: Square) -> bool:
    """The edge of a marker is seen even where those on it are not."""
    if targeting.is_in_section(g, psyker, marker):
        return True
    if not vision.has_eyes(psyker):
        return False
    for square in squares.listed(g.board.sections, squares.section(g, marker)):
        if sight.sees(g.board, g.floor, psyker.at, psyker.facing, square, NOWHERE):
            return True
        if g.mission.has_levels and levels.sees(g, psyker, square, NOWHERE):
            return True
    return False


def _upholder(g: state.Game, side: Side) -> Slot:
    for piece in roster.of_side(g, side):
        may_speak = is_over_a_marker(g) or piece.slot == agenda.top(g).piece
        if may_speak and piece.at != NOWHERE and psykers.may_play(g, piece):
            return piece.slot
    return NO_PIECE


def _ask_to_dispel(g: state.Game, side: Side, square: Square, power: Power) -> None:
    slot = disperser(g, side, square) if is_over_a_marker(g) else _defender(g, side, square, power)
    if slot != NO_PIECE:
        agenda.push(g, Step.DISPEL, side=side, piece=slot, square=square, remaining=power)


def dispel(g: state.Game, psyker: Slot, square: Square, power: Power, action: Action) -> None:
    """Play the card, and give the other side its chance."""
    cards.play(g, psyker, action, CardRole.FORCE)
    side = roster.enemy_of(g.pieces[psyker].side)
    slot = _upholder(g, side)
    if slot == NO_PIECE:
        collapse(g, square, power)
    else:
        agenda.push(g, Step.UPHOLD, side=side, piece=slot, square=square, remaining=power)


def collapse(g: state.Game, square: Square, power: Power) -> None:
    if is_over_a_marker(g):
        warp.remove(g, square, Fading.DISPERSED)
        agenda.push(g, Step.REVEAL)
    else:
        agenda.drop_top(g)
        log.note(g, Happening.NULLIFIED, at=square, group=power)


def run(g: state.Game, frame: state.Frame) -> None:
    teams.ask_owner(g, g.pieces[frame.piece])


def offer(g: state.Game, frame: state.Frame, out: menu.Menu) -> None:
    cards.offer(g, out, frame.side, CardUse.PLAY)


def judge(g: state.Game, frame: state.Frame, action: Action) -> Verdict:
    if questions.is_pass(action):
        return refusals.FREE
    return judge_card(g, frame.side, Power(frame.remaining), action)


def judge_card(g: state.Game, side: Side, power: Power, action: Action) -> Verdict:
    held = cards.judge_held(g, side, action, CardUse.PLAY)
    if held >= 0 and g.mission.cards[actions.card(action)].force != g.mission.spells[power].suit:
        return refusals.refuse(Refusal.WRONG_CARD)
    return held


def answer(g: state.Game, frame: state.Frame, action: Action) -> None:
    power = Power(frame.remaining)
    if questions.is_pass(action):
        questions.note_pass(g)
        if frame.step == Step.UPHOLD:
            collapse(g, frame.square, power)
    elif frame.step == Step.DISPEL:
        dispel(g, frame.piece, frame.square, power, action)
    else:
        cards.play(g, frame.piece, action, CardRole.FORCE)
        _ask_to_dispel(g, roster.enemy_of(frame.side), frame.square, power)
