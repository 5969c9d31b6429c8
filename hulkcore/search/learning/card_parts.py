"""The psychic card game in an observation. Of a hand that is not its own, a seat sees the size."""

from hulkcore.kernels.layout import Square
from hulkcore.rules import roster, state
from hulkcore.rules.psychic import cards, piles, warp
from hulkcore.rules.terms import SIDES, Cause, Power, Side, Step
from hulkcore.search.learning import sheets
from hulkcore.search.learning.sheets import Column, Fact, Format, Plane, Sheet


def write(g: state.Game, form: Format, observer: Side, out: Sheet) -> None:
    _write_piles(g, form, observer, out)
    for square in range(len(g.occupants)):
        _write_square(g, form, Square(square), out)
    for piece in roster.by_age(g):
        kit = roster.kit(g, piece)
        mastery = roster.profile(g, piece).mastery
        sheets.add_optional(form, out, piece.slot, Column.MASTERY, mastery)
        sheets.add_optional(form, out, piece.slot, Column.FORESIGHT, kit.foresight)
        sheets.add_optional(form, out, piece.slot, Column.DRAINED, int(kit.drained))
        sheets.add_optional(form, out, piece.slot, Column.DOOMED, int(piece.doom != Cause.NONE))
    if not g.over:
        _write_decision(g, form, out)


def _write_piles(g: state.Game, form: Format, observer: Side, out: Sheet) -> None:
    table = cards.table(g)
    in_deck = piles.size(g.mission.all_cards) - piles.size(table.discards)
    for number in range(SIDES):
        side = Side(number)
        size = piles.size(cards.hand(g, side))
        in_deck -= size
        sheets.tell(form, out, Fact.HAND_SIZE, side, size)
        sheets.tell(form, out, Fact.HAND_LIMIT, side, cards.hand_limit(g, side))
        _tell_pile(g, form, out, Fact.SHOWN, side * len(g.mission.cards), cards.shown(g, side))
        if side == observer:
            _tell_pile(g, form, out, Fact.HAND, 0, cards.hand(g, side))
    _tell_pile(g, form, out, Fact.DISCARD_PILE, 0, table.discards)
    sheets.tell(form, out, Fact.DECK_SIZE, 0, in_deck)
    sheets.tell(form, out, Fact.TRUMP, table.trump, 1)


def _tell_pile(g: state.Game, form: Format, out: Sheet, fact: Fact, first: int, pile: int) -> None:
    for card in range(len(g.mission.cards)):
        sheets.tell(form, out, fact, first + card, piles.count(g, pile, card))


def _write_square(g: state.Game, form: Format, square: Square, out: Sheet) -> None:
    power = warp.marker_at(g, square)
    if power != Power.NONE:
        sheets.draw_optional(g, form, out, Plane(Plane.MIASMA + power), square, 1)
    sheets.draw_optional(g, form, out, Plane.FRESH, square, int(warp.has(g, square, warp.FRESH)))
    sheets.draw_optional(g, form, out, Plane.STRUCK, square, int(warp.has(g, square, warp.STRUCK)))


def _write_decision(g: state.Game, form: Format, out: Sheet) -> None:
    frame = g.doing
    if frame.step in (Step.DISPEL, Step.UPHOLD):
        sheets.draw(g, out, Plane.SUBJECT, frame.square, 1)
        sheets.tell(form, out, Fact.POWER, frame.remaining, 1)
        sheets.tell(form, out, Fact.UPHOLDING, 0, int(frame.step == Step.UPHOLD))
    elif frame.step == Step.DISPERSE:
        sheets.draw(g, out, Plane.SUBJECT, frame.square, 1)
        sheets.tell(form, out, Fact.POWER, warp.marker_at(g, frame.square), 1)
    elif frame.step in (Step.LEAP, Step.PICK_MODEL, Step.SCAN):
        sheets.tell(form, out, Fact.POWER, frame.remaining, 1)
        sheets.tell(form, out, Fact.REMAINING, 0, max(frame.item, 1))
    elif frame.step in (Step.ASSAIL, Step.SPRAWL):
        sheets.tell(form, out, Fact.POWER, Power.ASSAIL, 1)
    elif frame.step == Step.CHANNEL_AT_DOOR:
        sheets.tell(form, out, Fact.BONUSES, 0, frame.remaining)
    elif frame.step == Step.CHANNEL:
        sheets.tell(form, out, Fact.BONUSES, 0, roster.extras(g).fight.attack_psi)
        sheets.tell(form, out, Fact.BONUSES, 1, roster.extras(g).fight.defence_psi)
