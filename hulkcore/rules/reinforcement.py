"""New blips are drawn together, and put in entry areas one by one."""

from hulkcore.rules import (
    actions,
    agenda,
    arrival,
    bag,
    entries,
    forks,
    log,
    menu,
    questions,
    refusals,
    roster,
    state,
    teams,
)
from hulkcore.rules.events import Happening
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import NO_PIECE, Action, EntryId, Kind, Phase, Side, Step


def room_for(g: state.Game, side: Side, wanted: int) -> int:
    """How many blips could come, counted no further than is needed."""
    room = 0
    for entry in range(len(g.entries)):
        if room < wanted:
            room += entries.room_for_blips(g, side, EntryId(entry))
    return min(room, bag.blips_left(g))


def draw(g: state.Game, side: Side, wanted: int) -> None:
    """A blip for which no area has room would go straight back, so it stays in the bag."""
    agenda.push(g, Step.REINFORCE, side=side)
    room = room_for(g, side, wanted)
    for drawn in range(wanted):
        forks.meet(g, drawn, room)
        if room > 0 and _draw_one(g, side):
            room -= 1


def _draw_one(g: state.Game, side: Side) -> bool:
    """Whether it is a blip. No model comes straight to the board before the marines are on it."""
    counter = bag.draw(g, g.phase == Phase.SETUP)
    if arrival.has_nobody_to_protect(g, side, counter):
        counter = _draw_again(g, side, counter)
    if bag.is_shown_at_once(g, counter):
        arrival.begin(g, side, counter)
        return False
    squad = teams.next_squad(g, side)
    blip = roster.create(g, side, g.mission.blip_profile, squad)
    blip.count = counter
    blip.bagful = g.bagful
    models = bag.counter_of(g, blip).count
    log.note(g, Happening.BLIP_DRAWN, blip.slot, amount=models, counter=counter)
    return True


def _draw_again(g: state.Game, side: Side, unwanted: int) -> int:
    """To put it back each time comes to the same as drawing among the others."""
    log.note(g, Happening.COUNTER_RETURNED, side=side, counter=unwanted)
    counter = unwanted
    while arrival.has_nobody_to_protect(g, side, counter):
        g.bag[counter] += 1
        counter = bag.take_at_random(g, False)
        if arrival.has_nobody_to_protect(g, side, counter):
            forks.void(g)
    return counter


def run(g: state.Game, frame: state.Frame) -> None:
    frame.piece = roster.next_waiting(g, frame.side, True)
    if frame.piece != NO_PIECE:
        teams.ask_owner(g, g.pieces[frame.piece])


def offer(g: state.Game, frame: state.Frame, out: menu.Menu) -> None:
    for entry in range(len(g.entries)):
        menu.add(out, actions.by(frame.piece, Kind.REINFORCE, actions.aimed(entry)))


def judge(g: state.Game, frame: state.Frame, action: Action) -> Verdict:
    form = questions.judge_form(frame, action, Kind.REINFORCE)
    if form < 0:
        return form
    entry = actions.entry(action)
    if entries.is_sealed(g, entry):
        return refusals.refuse(Refusal.ENTRY_SEALED)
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
