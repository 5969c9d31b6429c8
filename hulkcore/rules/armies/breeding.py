"""A converting blip is traded for the mission's broods, one model at a time."""

from typing import Final

from hulkcore.kernels import grid
from hulkcore.kernels.layout import NOT_ADJACENT, NOWHERE
from hulkcore.rules import (
    actions,
    agenda,
    bag,
    conversion,
    log,
    menu,
    native,
    questions,
    refusals,
    roster,
    state,
    teams,
)
from hulkcore.rules.armies import troopers
from hulkcore.rules.events import Happening
from hulkcore.rules.psychic import warp
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import NO_ENTRY, WHOLE_PRICE, Action, Kind, Option, ProfileId

MOST_MODELS: Final = 120
"""Of one conversion, however many blips have been merged."""


def first_option(g: state.Game) -> int:
    return len(Option) + len(g.mission.ordnance)


@native.exported
def is_available(g: state.Game, brood: int) -> bool:
    """Of a unit that there is only one of, each choice of weapons is that one."""
    profile = g.mission.broods[brood].profile
    for other in range(len(g.mission.broods) if g.mission.drills[profile].unique else 0):
        unit = g.mission.profiles[g.mission.broods[other].profile].unit
        if unit == g.mission.profiles[profile].unit and troopers.host(g).bought >> other & 1 != 0:
            return False
    return True


def _judge_brood(g: state.Game, brood: int) -> Verdict:
    if not 0 <= brood < len(g.mission.broods):
        return refusals.refuse(Refusal.WRONG_OPTION)
    if not is_available(g, brood):
        return refusals.refuse(Refusal.ALREADY_USED)
    price = g.mission.broods[brood].price
    if price > troopers.host(g).budget:
        return refusals.refuse(Refusal.TOO_DEAR, price, troopers.host(g).budget)
    return refusals.FREE


def _judge_merging(g: state.Game, blip: state.Piece) -> Verdict:
    converting = g.conversion
    if blip.side != converting.side:
        return refusals.refuse(Refusal.ENEMY_PIECE)
    if not roster.can(g, blip, Kind.CONVERT) or not converting.voluntary:
        return refusals.refuse(Refusal.UNIT_CANNOT)
    if not teams.is_in_hand(g, blip):
        return refusals.refuse(Refusal.TEAMMATES_PIECE)
    is_with_it = converting.entry != NO_ENTRY and blip.entry == converting.entry
    if converting.origin != NOWHERE and blip.at != NOWHERE:
        is_with_it = grid.direction(g.board, converting.origin, blip.at) != NOT_ADJACENT
    if not is_with_it or warp.is_frozen(g, blip.at):
        return refusals.refuse(Refusal.NOT_ADJACENT)
    return min(conversion.judge_voluntary(g, blip, actions.NOTHING), refusals.FREE)


def _has_a_choice(g: state.Game) -> bool:
    for brood in range(len(g.mission.broods)):
        if _judge_brood(g, brood) >= 0:
            return True
    for blip in roster.of_side(g, g.conversion.side):
        if _judge_merging(g, blip) >= 0:
            return True
    return False


def run(g: state.Game, frame: state.Frame) -> None:
    _hatch(g, g.mission.profiles[g.conversion.blip.profile].becomes)
    g.seat = conversion.owner(g)
    if conversion.has_room_for_more(g) and _has_a_choice(g):
        agenda.ask(g, g.conversion.side, g.seat)
    else:
        _take_the_rest(g)


def _hatch(g: state.Game, profile: ProfileId) -> None:
    roster.extras(g).hatching = profile
    if g.conversion.ap > 0:
        g.conversion.ap = g.mission.profiles[profile].fresh_ap


def _take_the_rest(g: state.Game) -> None:
    """As what a plain blip hides. A fraction is lost."""
    g.conversion.remaining = min(troopers.host(g).budget // WHOLE_PRICE, MOST_MODELS)
    troopers.host(g).budget = 0
    conversion.bring_first(g)


def offer(g: state.Game, frame: state.Frame, out: menu.Menu) -> None:
    for brood in range(len(g.mission.broods)):
        menu.add(out, actions.plain(Kind.CHOOSE, actions.aimed(first_option(g) + brood)))
    for blip in roster.of_side(g, g.conversion.side):
        menu.add(out, actions.by(blip.slot, Kind.MERGE))
    menu.add(out, actions.plain(Kind.PASS))


def judge(g: state.Game, frame: state.Frame, action: Action) -> Verdict:
    if actions.kind(action) == Kind.CHOOSE:
        return _judge_brood(g, actions.option(action) - first_option(g))
    if actions.kind(action) == Kind.MERGE:
        return _judge_merging(g, g.pieces[actions.slot(action)])
    return refusals.FREE if questions.is_pass(action) else refusals.refuse(Refusal.WRONG_DECISION)


def answer(g: state.Game, frame: state.Frame, action: Action) -> None:
    if questions.is_pass(action):
        questions.note_pass(g)
        _take_the_rest(g)
    elif actions.kind(action) == Kind.MERGE:
        blip = g.pieces[actions.slot(action)]
        troopers.host(g).budget += WHOLE_PRICE * bag.counter_of(g, blip).count
        conversion.turn_over(g, blip, True)
        agenda.repeat(g)
    else:
        _buy(g, actions.option(action))


def _buy(g: state.Game, option: int) -> None:
    host = troopers.host(g)
    brood = g.mission.broods[option - first_option(g)]
    host.budget -= brood.price
    host.bought |= int(g.mission.drills[brood.profile].unique) << option - first_option(g)
    if host.first_bred == 0:
        host.first_bred = g.last_serial + 1
    log.note(g, Happening.BRED, side=g.conversion.side, amount=option, against=host.budget)
    _hatch(g, brood.profile)
    g.conversion.remaining = 1
    conversion.bring_first(g)
