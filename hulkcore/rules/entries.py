"""Entry areas: their room, lurking, and the marines who come too close or shut them."""

from hulkcore.kernels import grid
from hulkcore.kernels.layout import FACINGS, NOWHERE, Square
from hulkcore.rules import bag, log, overwatch, refusals, roster, state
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


def is_sealed(g: state.Game, entry: EntryId) -> bool:
    return g.entries[entry].sealed


def is_locked_down(g: state.Game, side: Side, area: EntryId) -> bool:
    """By a ready enemy who looks into the area from its square, or stands facing that square."""
    if not g.mission.rules.lockdown:
        return False
    entry = g.mission.entries[area]
    for enemy in roster.of_side(g, roster.enemy_of(side)):
        if enemy.overwatch or overwatch.is_on_guard(g, enemy):
            looks_in = enemy.at == entry.onto and enemy.facing == (entry.heading + 2) % FACINGS
            if looks_in or grid.neighbour(g.board, enemy.at, 2 * enemy.facing) == entry.onto:
                return True
    return False


def room_for_blips(g: state.Game, side: Side, entry: EntryId) -> int:
    if is_sealed(g, entry) or is_barred(g, side, entry):
        return 0
    return g.mission.rules.entry_blips - g.entries[entry].blips


def judge_reaching_out(g: state.Game, piece: state.Piece) -> Verdict:
    """Whether a piece in an entry area may act on the board."""
    if piece.lurking:
        return refusals.refuse(Refusal.LURKING)
    if is_barred(g, piece.side, piece.entry):
        return refusals.refuse(Refusal.ENTRY_BARRED)
    if is_locked_down(g, piece.side, piece.entry):
        return refusals.refuse(Refusal.LOCKED_DOWN)
    return refusals.FREE


def end_waiting(g: state.Game, side: Side) -> None:
    """Forced lurking lasts one turn. Those who may not wait any longer are removed."""
    rules = g.mission.rules
    number = 0
    while number < g.forces[side].piece_count:
        piece = roster.nth(g, side, number)
        piece.lurking = False
        must_enter = rules.converted_must_enter and not roster.is_blip(g, piece)
        if (rules.may_lurk and not must_enter) or piece.entry == NO_ENTRY:
            number += 1
        else:
            _remove(g, piece, False)


def seal_those_onto(g: state.Game, sealer: state.Piece, square: Square) -> None:
    for entry in range(len(g.entries)):
        if g.mission.entries[entry].onto == square and not is_sealed(g, EntryId(entry)):
            seal(g, sealer, EntryId(entry))


def seal(g: state.Game, sealer: state.Piece, entry: EntryId) -> None:
    """For good, and with the loss of all who wait in it."""
    g.entries[entry].sealed = True
    log.note(g, Happening.ENTRY_SEALED, sealer.slot, entry=entry)
    number = 0
    while number < g.forces[Side.STEALERS].piece_count:
        piece = roster.nth(g, Side.STEALERS, number)
        if piece.entry == entry:
            _remove(g, piece, g.mission.rules.blips_return_to_bag)
        else:
            number += 1


def _remove(g: state.Game, piece: state.Piece, unseen: bool) -> None:
    """A blip that came from no bag has none to go back to."""
    models = 1
    counter = -1
    if roster.is_blip(g, piece) and unseen:
        models = -1
        if piece.bagful != 0:
            g.bag[piece.count] += 1
    elif roster.is_blip(g, piece):
        models = bag.counter_of(g, piece).count
        counter = piece.count
        bag.discard(g, piece)
    log.note(
        g,
        Happening.STRAGGLER_REMOVED,
        piece.slot,
        entry=piece.entry,
        amount=models,
        counter=counter,
        flag=is_sealed(g, piece.entry),
    )
    roster.remove(g, piece)
