"""Overwatch with a loaded missile, on a Warlock's orders, or against the stealthy."""

from hulkcore.kernels.layout import Square
from hulkcore.rules import (
    actions,
    agenda,
    charts,
    hands,
    log,
    overwatch,
    refusals,
    roster,
    smoke,
    splashes,
    state,
    tables,
)
from hulkcore.rules.armies import marksmanship, troopers, warlocks, wounds
from hulkcore.rules.events import Happening
from hulkcore.rules.hands import Hand
from hulkcore.rules.refusals import Refusal, Verdict
from hulkcore.rules.terms import Action, Effect, Option, Outcome, Side, Step


def _loaded(g: state.Game, watcher: state.Piece) -> int:
    """The ordnance, or below zero the gun itself."""
    return troopers.of(g, watcher).loaded - 1 if g.mission.has_armies else -1


def gun_of(g: state.Game, watcher: state.Piece) -> tables.Gun:
    if _loaded(g, watcher) < 0:
        return roster.profile(g, watcher).gun
    return g.mission.ordnance[_loaded(g, watcher)]


def judge_loading(g: state.Game, piece: state.Piece, action: Action) -> Verdict:
    number = actions.option(action) - len(Option)
    is_carried = 0 <= number < len(g.mission.ordnance)
    if not is_carried or roster.profile(g, piece).ordnance >> number & 1 == 0:
        return refusals.refuse(Refusal.WRONG_OPTION)
    weapon = g.mission.ordnance[number]
    if weapon.rounds == 0 or weapon.effect != Effect.SECTION or weapon.dice == 0:
        return refusals.refuse(Refusal.WRONG_OPTION)
    return overwatch.judge_setting(g, piece, action)


def load(g: state.Game, piece: state.Piece, action: Action, outcome: Outcome) -> None:
    number = actions.option(action) - len(Option)
    troopers.of(g, piece).loaded = number + 1
    log.note(g, Happening.LOADED, piece.slot, against=number)
    overwatch.begin(g, piece, action, outcome)


def may_fire(g: state.Game, watcher: state.Piece, target: state.Piece) -> bool:
    trooper = troopers.of(g, watcher)
    if (trooper.guided and trooper.has_fired) or warlocks.lacks(g, watcher, Option.SHOOT):
        return False
    if _loaded(g, watcher) < 0:
        return True
    weapon = gun_of(g, watcher)
    is_harmful = charts.can_harm(g, weapon, target.at)
    return is_harmful and splashes.judge(g, watcher, weapon, target.at) >= 0


def rerolled(
    g: state.Game, watcher: state.Piece, target: state.Piece, hand: Hand, needed: int
) -> Hand:
    """The shooter's own choice comes first, and then a stalker's."""
    hits = roster.profile(g, target).hits_to_kill
    hand = marksmanship.improved(g, watcher, hand, needed, hits)
    if troopers.of(g, target).stalking and hands.at_least(hand, needed) >= hits:
        return marksmanship.with_new_die(g, watcher, hand, hands.highest(hand))
    return hand


def after_shot(g: state.Game, watcher: state.Piece) -> None:
    trooper = troopers.of(g, watcher)
    trooper.has_fired = troopers.drill(g, watcher).farseer
    trooper.launched = _loaded(g, watcher) >= 0
    warlocks.obey(g, watcher, Option.SHOOT)
    if roster.profile(g, watcher).gun.single_watch or warlocks.lacks(g, watcher, Option.SHOOT):
        overwatch.end(g, watcher)


def push_bursts(g: state.Game, side: Side, square: Square) -> None:
    """They wait until the volley is over, since smoke would stop its other shots."""
    for watcher in roster.of_side(g, side):
        if troopers.of(g, watcher).launched:
            agenda.push(g, Step.VICTORY)
            agenda.push(g, Step.BURST, side=side, square=square)
            return


def run_burst(g: state.Game, frame: state.Frame) -> None:
    for watcher in roster.of_side(g, frame.side):
        if troopers.of(g, watcher).launched:
            troopers.of(g, watcher).launched = False
            agenda.repeat(g)
            weapon = _loaded(g, watcher)
            agenda.push(g, Step.SPLASH, piece=watcher.slot, square=frame.square, remaining=weapon)
            if gun_of(g, watcher).smoke:
                smoke.lay(g, frame.square)
            return


def defy_counting(g: state.Game, side: Side, mark: state.Piece) -> bool:
    """Whether a forecast must play the side's volleys out, and cannot just count them."""
    if wounds.is_hardy(g, mark) or troopers.of(g, mark).stalking:
        return True
    for watcher in roster.of_side(g, side):
        drill = troopers.drill(g, watcher)
        is_limited = roster.profile(g, watcher).gun.single_watch or troopers.of(g, watcher).guided
        if watcher.overwatch and (is_limited or drill.crack_shot or drill.needs_orders):
            return True
    return False
