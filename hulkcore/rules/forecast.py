"""Exact odds, from playing a deed on a scratch copy of the state with its outcome given."""

from hulkcore.kernels.flat import Array
from hulkcore.kernels.records import Record, Short
from hulkcore.rules import (
    actions,
    activation,
    agenda,
    casualties,
    deeds,
    fire,
    native,
    objects,
    reactions,
    roster,
    snap_fire,
    squares,
    state,
    victory,
)
from hulkcore.rules.terms import DIE_FACES, Action, Cause, Kind, Outcome, Step


class Danger(Record):
    """The rolls that a rehearsal left open for one piece."""

    burns: Short  # times that fire caught it
    shots: Short  # overwatch shots that it fired at the actor


class Exposure(Record):
    actor_struck: bool
    jolts: Short  # dice that were rolled for objects in a fight
    dangers: Array[Danger]  # by slot


@native.exported
def odds(g: state.Game, action: Action, outcome: Outcome) -> float:
    piece = g.pieces[actions.slot(action)]
    return deeds.DEEDS[actions.kind(action)].odds(g, piece, action, outcome)


@native.exported
def rehearse(g: state.Game, action: Action, outcome: Outcome, jolts: int, risks: Exposure) -> None:
    """Play a legal deed, and add to `risks` the rolls for fire and overwatch that would follow.

    The loss of an object in a fight can end the game before a shot is fired, so `jolts` gives their
    dice: each digit in base 6 is what one die falls short of a six. Nothing is asked and no blip is
    revealed, so afterwards only deeds can be rehearsed.
    """
    actor = g.pieces[actions.slot(action)]
    activation.begin(g, actor, action)
    activation.conclude(g, actor, action, outcome)
    risks.actor_struck |= actor.serial != 0 and actor.doom != Cause.NONE
    agenda.take_next(g)
    while g.doing.step != Step.AFTERMATH:
        if g.doing.step == Step.CASUALTIES:
            casualties.run(g, g.doing)
        elif g.doing.step == Step.JOLT:
            objects.jolt(g, g.doing, DIE_FACES - jolts % DIE_FACES)
            jolts = jolts // DIE_FACES
            risks.jolts += 1
        agenda.take_next(g)
    # A closing door pushes an object aside at random, and no forecast may hang on one such roll.
    goes_on = actions.kind(action) == Kind.CLOSE_DOOR or not victory.settle(g)
    under_fire = goes_on and reactions.draws_fire(g, g.doing)
    for piece in roster.by_age(g):
        danger = risks.dangers[piece.slot]
        danger.burns += int(piece.caught)
        piece.caught = False
        if under_fire and piece.side != actor.side and snap_fire.is_watching(g, piece, actor):
            danger.shots += 1


@native.exported
def death_chance(before: state.Game, actor: state.Piece, risks: Exposure) -> float:
    if risks.actor_struck:
        return 1.0
    survival = _fire_survival(before, risks.dangers[actor.slot])
    for watcher in roster.of_side(before, roster.enemy_of(actor.side)):
        danger = risks.dangers[watcher.slot]
        kills = snap_fire.kill_chance(before, watcher, actor, danger.shots)
        survival *= 1.0 - _fire_survival(before, danger) * kills
    return 1.0 - survival


@native.exported
def kill_chance(before: state.Game, action: Action, outcome: Outcome, risks: Exposure) -> float:
    """That the deed destroys what it is aimed at, given its outcome."""
    kind = actions.kind(action)
    if kind == Kind.FLAME and squares.is_occupied(before, actions.square(action)):
        return 1.0 - _fire_survival(before, risks.dangers[before.occupants[actions.square(action)]])
    attacks = kind in (
        Kind.SHOOT,
        Kind.SALVO,
        Kind.ASSAULT,
        Kind.BREACH,
        Kind.STORM,
        Kind.FIRE_TURRET,
    )
    return 1.0 if attacks and outcome in (Outcome.SUCCESS, Outcome.PYRRHIC) else 0.0


def _fire_survival(g: state.Game, danger: Danger) -> float:
    survival = 1.0
    for _ in range(danger.burns):
        survival *= 1.0 - fire.kill_chance(g)
    return survival
