"""The one path that every kill takes."""

from hulkcore.kernels.layout import NOWHERE
from hulkcore.rules import agenda, bag, blasts, command, log, objects, roster, state, traits
from hulkcore.rules.armies import troopers, wounds
from hulkcore.rules.events import Happening
from hulkcore.rules.psychic import psykers, warp
from hulkcore.rules.terms import NO_PIECE, Cause, Slot, Step


def strike(g: state.Game, victim: state.Piece, cause: Cause) -> None:
    """The victim stays on its square until the step in hand is done."""
    if warp.is_frozen(g, victim.at):
        return
    victim.doom = cause
    if g.mission.has_armies:
        wounds.take_hit(g, victim)
    agenda.push_once(g, Step.CASUALTIES)


def blow_up(g: state.Game, bearer: state.Piece) -> None:
    """By his own weapon, against which wounds and armour count for nothing."""
    strike(g, bearer, Cause.EXPLOSION)
    if g.mission.has_armies:
        troopers.of(g, bearer).hits = 0


def run(g: state.Game, frame: state.Frame) -> None:
    remove_doomed(g, True)


def remove_doomed(g: state.Game, offers_auras: bool) -> None:
    slot = _oldest_doomed(g)
    while slot != NO_PIECE:
        if g.mission.has_armies and wounds.may_be_saved(g, g.pieces[slot]):
            agenda.push(g, Step.CASUALTIES)
            agenda.push(g, Step.SAVE, piece=slot)
            return
        endures = g.mission.has_armies and wounds.endures(g, g.pieces[slot])
        if not endures and not _is_saved(g, g.pieces[slot]):
            if offers_auras and psykers.may_shield(g, g.pieces[slot]):
                agenda.push(g, Step.CASUALTIES)
                agenda.push(g, Step.AURA, side=g.pieces[slot].side, piece=slot)
                return
            kill(g, g.pieces[slot])
        slot = _oldest_doomed(g)


def _oldest_doomed(g: state.Game) -> Slot:
    for piece in roster.by_age(g):
        if piece.doom != Cause.NONE:
            return piece.slot
    return NO_PIECE


def _is_saved(g: state.Game, victim: state.Piece) -> bool:
    """A bodyguard dies in its place, unless it is dying for another, crushed or fallen."""
    guard = traits.protector_of(g, victim)
    if guard == NO_PIECE or victim.doom in (Cause.CRUSHED, Cause.FALL, Cause.SACRIFICE):
        return False
    victim.doom = Cause.NONE
    g.pieces[guard].doom = Cause.SACRIFICE
    log.note(g, Happening.PROTECTED, guard, target=victim.slot, at=victim.at)
    return True


def kill(g: state.Game, victim: state.Piece) -> None:
    force = g.forces[victim.side]
    profile = roster.profile(g, victim)
    models = 1
    counter = -1
    if profile.is_ambush:
        models = 0
    elif profile.is_blip:
        counter = victim.count
        models = bag.counter_of(g, victim).count
        bag.discard(g, victim)
    if not profile.machine:
        force.losses += models
    if profile.leads:
        force.leaders -= 1
    log.note(
        g,
        Happening.KILLED,
        victim.slot,
        at=victim.at,
        cause=victim.doom,
        amount=models,
        counter=counter,
    )
    if profile.synapse and not force.in_disarray:
        force.in_disarray = True
        log.note(g, Happening.DISARRAY, side=victim.side)
    if profile.explodes and victim.at != NOWHERE:
        blasts.set_off(g, victim.at, True)
    if g.mission.has_armies:
        command.mourn(g, victim)
        warp.forget_strike(g, victim.at)
    objects.drop_all(g, victim)
    roster.remove(g, victim)
