"""The shots of those on overwatch, and the jams that come of them."""

from hulkcore.kernels.layout import NOWHERE
from hulkcore.rules import (
    agenda,
    casualties,
    charts,
    forks,
    gunnery,
    hands,
    log,
    malfunctions,
    menu,
    overkill,
    overwatch,
    questions,
    rolls,
    roster,
    rubble,
    state,
    vision,
)
from hulkcore.rules.armies import marksmanship, watches, wounds
from hulkcore.rules.events import Happening
from hulkcore.rules.psychic import warp
from hulkcore.rules.refusals import Verdict
from hulkcore.rules.terms import DIE_FACES, Action, Cause, Kind, Outcome, Side, Step


def is_watching(g: state.Game, watcher: state.Piece, target: state.Piece) -> bool:
    """A machine knows its friends."""
    if not watcher.overwatch:
        return False
    profile = roster.profile(g, watcher)
    if watcher.side == target.side and (profile.machine or watcher.slot == target.slot):
        return False
    if profile.gun.ammo > 0 and watcher.ammo == 0:
        return False
    if charts.score(profile.gun, roster.profile(g, target).target_class) == charts.HARMLESS:
        return False
    if vision.judge_aim(g, watcher, target.at, profile.gun.overwatch_range) < 0:
        return False
    if not roster.has_extras(g):
        return True
    if g.mission.has_armies and not watches.may_fire(g, watcher, target):
        return False
    return not overwatch.overlooks(g, watcher, target) and not warp.is_jinxed(g, watcher.at)


def provoke(g: state.Game, side: Side, target: state.Piece) -> None:
    """The side's watchers fire, unless they may first be asked whether to."""
    if not g.mission.sides[side].may_watch:
        return
    if not g.mission.rules.hold_fire:
        _fire(g, side, target)
        return
    for watcher in roster.of_side(g, side):
        may_hold = not roster.profile(g, watcher).machine
        roster.kit(g, watcher).undecided = may_hold and is_watching(g, watcher, target)
    agenda.push(g, Step.SNAP_FIRE, side=side, piece=target.slot)
    agenda.push(g, Step.HOLD_FIRE, side=side, square=target.at)


def run(g: state.Game, frame: state.Frame) -> None:
    _fire(g, frame.side, g.pieces[frame.piece])


def run_friendly_fire(g: state.Game, frame: state.Frame) -> None:
    target = g.pieces[frame.piece]
    if target.serial != 0 and target.at != NOWHERE:
        provoke(g, target.side, target)


def _fire(g: state.Game, side: Side, target: state.Piece) -> None:
    hits = volley(g, side, target)
    if hits > 0:
        agenda.push(g, Step.VICTORY)
    for _ in range(hits):
        casualties.strike(g, target, Cause.SHOT)


def volley(g: state.Game, side: Side, target: state.Piece) -> int:
    """Every watcher fires, even after a kill: the shots are simultaneous and each may jam."""
    hits = 0
    for watcher in roster.of_side(g, side):
        if is_watching(g, watcher, target):
            barrels = working_barrels(g, watcher)
            for fired in range(barrels):
                forks.meet(g, watcher.slot, barrels - fired, hits)
                is_hit = _snap_shot(g, watcher, target)
                if is_hit and (hits == 0 or wounds.is_hardy(g, target)):
                    hits += 1
    if g.mission.has_armies:
        watches.push_bursts(g, side, target.at)
    return hits


def working_barrels(g: state.Game, piece: state.Piece) -> int:
    barrels = roster.profile(g, piece).barrels
    if piece.jammed:
        return 0
    return barrels - roster.kit(g, piece).jams if barrels > 1 else barrels


def _snap_shot(g: state.Game, watcher: state.Piece, target: state.Piece) -> bool:
    gun = watches.gun_of(g, watcher)
    hand = rolls.hand(g, gunnery.dice_at(g, gun, target.at))
    needed = charts.score(gun, roster.profile(g, target).target_class)
    needed = marksmanship.eased(g, watcher, target.slot, needed)
    if g.mission.has_armies:
        hand = watches.rerolled(g, watcher, target, hand, needed)
    outcome = gunnery.outcome_of(g, gun, target.at, hand, needed)
    is_worn = malfunctions.is_worn(g, watcher, 1) and hands.at_least(hand, 1) >= gun.dice
    gunnery.spend(g, watcher, 1)
    log.note(
        g,
        Happening.OVERWATCH_SHOT,
        watcher.slot,
        target=target.slot,
        origin=watcher.at,
        at=target.at,
        amount=watcher.ammo,
        against=needed,
        flag=gun.ammo > 0,
        outcome=gunnery.as_told(outcome),
    )
    outcome = rubble.screen(g, watcher, gun, target.at, outcome)
    if g.mission.has_armies:
        watches.after_shot(g, watcher)
    if is_worn and hands.is_match(hand):
        _burst(g, watcher)
        return gunnery.is_hit(outcome)
    if outcome == Outcome.OVERKILL and watcher.side != target.side:
        overkill.earn(g, watcher, target.at, True)
    jams = gun.jams and hands.is_match(hand)
    if gun.jam_die:
        jams |= _roll_jam_die(g, watcher)
    if jams:
        _jam(g, watcher)
    return gunnery.is_hit(outcome)


def _burst(g: state.Game, watcher: state.Piece) -> None:
    if agenda.top(g).step != Step.CASUALTIES:
        agenda.push(g, Step.VICTORY)
    malfunctions.burst(g, watcher)


def _roll_jam_die(g: state.Game, watcher: state.Piece) -> bool:
    outcome = rolls.test(g, DIE_FACES)
    log.note(g, Happening.JAM_ROLLED, watcher.slot, at=watcher.at, outcome=outcome)
    return outcome == Outcome.SUCCESS


def _jam(g: state.Game, watcher: state.Piece) -> None:
    if working_barrels(g, watcher) > 1:
        kit = roster.kit(g, watcher)
        kit.jams += 1
        log.note(g, Happening.BARREL_JAMMED, watcher.slot, at=watcher.at, amount=kit.jams)
    else:
        log.note(g, Happening.JAMMED, watcher.slot, at=watcher.at)
        watcher.jammed = True
        overwatch.end(g, watcher)


def offer_holding(g: state.Game, frame: state.Frame, out: menu.Menu) -> None:
    questions.offer_free_deed(frame, out, Kind.CANCEL_OVERWATCH)


def judge_holding(g: state.Game, frame: state.Frame, action: Action) -> Verdict:
    return questions.judge_free_deed(frame, action, Kind.CANCEL_OVERWATCH)


def answer_holding(g: state.Game, frame: state.Frame, action: Action) -> None:
    if questions.is_pass(action):
        questions.note_pass(g)
    else:
        overwatch.end(g, g.pieces[frame.piece])
    agenda.repeat(g)
