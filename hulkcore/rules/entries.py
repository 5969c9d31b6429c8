"""Entry areas: their room, lurking, and the marines who come too close."""

from hulkcore.kernels.layout import NOWHERE, Square
from hulkcore.rules import bag, log, refusals, roster, state
from hulkcore.rules.events import Happening
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import NO_ENTRY, EntryId, Side


def onto(g: state.Game, piece: state.Piece) -> Square:
    return g.mission.entries[piece.entry].onto


def is_enemy_near(g: state.Game, side: Side, entry: EntryId) -> bool:
    row = entry * len(g.board.tiles)
    for enemy in roster.of_side(g, roster.enemy_of(side)):
        if enemy.at != NOWHERE and g.mission.near_entry[row + enemy.at]:
            return True
    return False


def is_barred(g: state.Game, side: Side, entry: EntryId) -> bool:
    """Where nobody may lurk, an area that would force it cannot be used at all."""
    return not g.mission.rules.may_lurk and is_enemy_near(g, side, entry)


def room_for_blips(g: state.Game, side: Side, entry: EntryId) -> int:
    if is_barred(g, side, entry):
        return 0
    return g.mission.rules.entry_blips - g.entries[entry].blips


def judge_reaching_out(g: state.Game, piece: state.Piece) -> Verdict:
    """Whether a piece in an entry area may act on the board."""
    if piece.lurking:
        return refusals.refuse(Refusal.LURKING)
    if is_barred(g, piece.side, piece.entry):
        return refusals.refuse(Refusal.ENTRY_BARRED)
    return refusals.FREE


def end_waiting(g: state.Game, side: Side) -> None:
    """Forced lurking lasts one turn. Where nobody may lurk, the stragglers are removed."""
    number = 0
    while number < g.forces[side].piece_count:
        piece = roster.nth(g, side, number)
        piece.lurking = False
        if piece.entry == NO_ENTRY or g.mission.rules.may_lurk:
            number += 1
            continue
        if roster.is_blip(g, piece):
            bag.discard(g, piece)
        models = max(piece.count, 1)
        log.note(g, Happening.STRAGGLER_REMOVED, piece.slot, entry=piece.entry, amount=models)
        roster.remove(g, piece)
