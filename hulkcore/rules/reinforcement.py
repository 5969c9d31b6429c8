"""New blips are drawn together, and put in entry areas one by one."""

from hulkcore.rules import actions, agenda, bag, entries, log, menu, refusals, roster, state
from hulkcore.rules.events import Happening
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import NO_PIECE, Action, EntryId, Kind, Side, Step


def draw(g: state.Game, side: Side, wanted: int) -> None:
    """A blip for which no area has room would go straight back, so it stays in the bag."""
    room = 0
    for entry in range(len(g.entries)):
        if room < wanted:
            room += entries.room_for_blips(g, side, EntryId(entry))
    for _ in range(min(min(wanted, room), bag.counters_left(g))):
        blip = roster.create(g, side, g.mission.blip_profile)
        bag.draw(g, blip)
        log.note(g, Happening.BLIP_DRAWN, blip.slot, amount=blip.count)
    agenda.push(g, Step.REINFORCE, side=side)


def run(g: state.Game, frame: state.Frame) -> None:
    frame.piece = roster.next_waiting(g, frame.side)
    if frame.piece != NO_PIECE:
        agenda.ask(g, frame.side)


def offer(g: state.Game, frame: state.Frame, out: menu.Menu) -> None:
    for entry in range(len(g.entries)):
        menu.add(out, actions.by(frame.piece, Kind.REINFORCE, actions.aimed(entry)))


def judge(g: state.Game, frame: state.Frame, action: Action) -> Verdict:
    if actions.kind(action) != Kind.REINFORCE:
        return refusals.refuse(Refusal.WRONG_DECISION)
    if actions.slot(action) != frame.piece:
        return refusals.refuse(Refusal.WRONG_PIECE)
    entry = actions.entry(action)
    if entries.is_barred(g, frame.side, entry):
        return refusals.refuse(Refusal.ENTRY_BARRED)
    if entries.room_for_blips(g, frame.side, entry) <= 0:
        return refusals.refuse(Refusal.ENTRY_FULL, have=g.entries[entry].blips)
    return refusals.FREE


def answer(g: state.Game, frame: state.Frame, action: Action) -> None:
    blip = g.pieces[frame.piece]
    entry = actions.entry(action)
    roster.put_in_entry(g, blip, entry)
    blip.lurking = entries.is_enemy_near(g, frame.side, entry)
    log.note(g, Happening.REINFORCED, blip.slot, entry=entry, flag=blip.lurking)
    agenda.repeat(g)
