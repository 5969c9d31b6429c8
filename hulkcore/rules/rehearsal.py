"""Play an action on a scratch copy of the state, for its odds, without rolling or asking.

No blip is revealed and no reaction is made, so afterwards only deeds can be rehearsed. A function
that returns False has stopped at a step that can go several ways, which waits in `g.doing`.
"""

from hulkcore.kernels import digest, flat
from hulkcore.kernels.layout import NOWHERE, Square
from hulkcore.rules import (
    actions,
    activation,
    agenda,
    ambushes,
    bursts,
    casualties,
    deeds,
    events,
    falls,
    fights,
    fixtures,
    forecast,
    forks,
    gunnery,
    hazards,
    native,
    roster,
    snap_fire,
    squares,
    state,
    steps,
    sweeps,
)
from hulkcore.rules.armies import wounds
from hulkcore.rules.forecast import Exposure
from hulkcore.rules.psychic import casting, force_battles, free_deeds, hellfire, targeting
from hulkcore.rules.terms import (
    NO_DOOR,
    NO_FEATURE,
    NO_PIECE,
    Action,
    CardUse,
    Cause,
    DoorState,
    Kind,
    Outcome,
    Power,
    Slot,
    Step,
)
from hulkcore.rules.trail import Fork, Trail


@native.exported
def odds(g: state.Game, action: Action, outcome: Outcome) -> float:
    piece = g.pieces[actions.slot(action)]
    return deeds.DEEDS[actions.kind(action)].odds(g, piece, action, outcome)


@native.exported
def prepare(risks: Exposure, actor: Slot) -> None:
    risks.actor = actor
    risks.target = NO_PIECE
    risks.mark = NO_PIECE
    risks.door = NO_DOOR
    risks.feature = NO_FEATURE


@native.exported
def do_deed(g: state.Game, action: Action, outcome: Outcome, risks: Exposure) -> bool:
    """A legal one, with its outcome given."""
    actor = g.pieces[actions.slot(action)]
    kind = actions.kind(action)
    risks.floor = g.agenda_depth
    _aim(g, risks, actions.square(action) if actions.SHAPES[kind].square else NOWHERE)
    if kind in (Kind.BREACH, Kind.SHOOT_OBJECT, Kind.ASSAULT_OBJECT):
        risks.target_died = gunnery.is_hit(outcome)
    # A closing door pushes an object aside at random, and no forecast may hang on one such roll.
    risks.is_blind |= kind == Kind.CLOSE_DOOR and not g.mission.rules.bulky_objects
    pay(g, action)
    activation.conclude(g, actor, action, outcome)
    return go_on(g, risks)


@native.exported
def pay(g: state.Game, action: Action) -> None:
    if g.doing.step == Step.FREE_ACTION:
        free_deeds.begin(g, g.pieces[actions.slot(action)], action)
    else:
        activation.begin(g, g.pieces[actions.slot(action)], action)


@native.exported
def take_up_choice(g: state.Game, action: Action, risks: Exposure) -> None:
    """Begin in the middle of an action, with the answer to the question in hand still to give."""
    frame = g.doing
    risks.floor = g.agenda_depth
    while risks.floor > 0 and not _is_another_action(g.agenda[risks.floor - 1].step):
        risks.floor -= 1
    if frame.step in (Step.CHANNEL, Step.PARRY, Step.REROLL, Step.LAST_STAND):
        fight = roster.extras(g).fight
        risks.target = fight.defender if frame.piece == fight.attacker else fight.attacker
    elif frame.step in (Step.TEMPLATE, Step.HOLD_FIRE, Step.CHANNEL_AT_DOOR, Step.UPHOLD):
        _aim(g, risks, frame.square)
    elif actions.SHAPES[actions.kind(action)].square or actions.is_use(action, CardUse.TARGET):
        _aim(g, risks, actions.square(action))


def _is_another_action(step: Step) -> bool:
    return step in (Step.ACT, Step.REACT, Step.COMMITMENTS, Step.FREE_SHOT)


def _aim(g: state.Game, risks: Exposure, square: Square) -> None:
    risks.target = NO_PIECE
    risks.door = NO_DOOR
    risks.feature = NO_FEATURE
    if square == NOWHERE:
        return
    if g.occupants[square] != risks.actor:
        risks.target = g.occupants[square]
    if risks.target == NO_PIECE and squares.has_closed_door(g, square):
        risks.door = g.mission.door_at[square]
    elif risks.target == NO_PIECE:
        risks.feature = fixtures.target_at(g, square)


@native.exported
def answer(g: state.Game, action: Action, risks: Exposure) -> bool:
    """A legal one that rolls no dice."""
    steps.STEPS[g.doing.step].answer(g, g.doing, action)
    return go_on(g, risks)


@native.exported
def roll(g: state.Game) -> None:
    """The step in hand, with the dice of the attached log."""
    steps.STEPS[g.doing.step].run(g, g.doing)


@native.exported
def follow(g: state.Game, log: events.Log, trail: Trail, length: int) -> int:
    """The same, with chance following a trail. Returns a hash, or 0 if a fork was left open."""
    forks.rewind(log, trail, length)
    steps.STEPS[g.doing.step].run(g, g.doing)
    return hashed(g, trail.hashed_bytes) if trail.fork == Fork.NONE else 0


@native.exported
def hashed(g: state.Game, size: int) -> int:
    flat.clear_part(g.agenda, g.agenda_depth, len(g.agenda))
    return digest.after(g.dice, size, 0)


@native.exported
def end_fight(g: state.Game, outcome: Outcome, risks: Exposure) -> bool:
    while g.doing.step != Step.END_FIGHT:
        agenda.take_next(g)
    fight = roster.extras(g).fight
    attacker = g.pieces[fight.attacker]
    defender = g.pieces[fight.defender]
    fights.forget(fight)
    fights.resolve(g, attacker, defender, outcome)
    return go_on(g, risks)


@native.exported
def sweep_on(g: state.Game, outcome: Outcome, risks: Exposure) -> bool:
    """With the outcome given for the target in hand."""
    frame = g.doing
    sweeps.settle(g, g.pieces[frame.piece], frame.square, frame.remaining, outcome)
    return go_on(g, risks)


@native.exported
def go_on(g: state.Game, risks: Exposure) -> bool:
    _note_wreckage(g, risks)
    while g.agenda_depth > risks.floor and not _is_decided(risks):
        agenda.take_next(g)
        if not _take_step(g, g.doing, risks):
            return False
    return True


def _note_wreckage(g: state.Game, risks: Exposure) -> None:
    if risks.door != NO_DOOR:
        risks.target_died = g.doors[risks.door] == DoorState.DESTROYED
    if risks.feature != NO_FEATURE:
        risks.target_died = not fixtures.is_intact(g, risks.feature)


def _is_decided(risks: Exposure) -> bool:
    return risks.actor_died and (risks.target_died or risks.target == NO_PIECE)


def _take_step(g: state.Game, frame: state.Frame, risks: Exposure) -> bool:
    """Any other step is passed over: an offer of more is declined, and blips stay hidden."""
    if frame.step == Step.CASUALTIES:
        _remove_casualties(g, risks)
    elif frame.step in (Step.SCORCH, Step.WRECKAGE, Step.CHUTE, Step.MELT, Step.ENGAGE, Step.BURST):
        steps.STEPS[frame.step].run(g, frame)
    elif frame.step in (Step.DODGE, Step.TUMBLE):
        room = falls.first_room(g, g.pieces[frame.piece], frame.square)
        falls.answer_aside(g, frame, actions.aimed(room))
    elif frame.step == Step.SPRING:
        _take_as_real(g, g.pieces[frame.piece])
    elif frame.step == Step.EXTEND_JET:
        bursts.end_chain(g)
    elif frame.step == Step.BURN:
        return hazards.count_burns(g, risks)
    elif frame.step == Step.BLAST:
        return hazards.count_blasts(g, risks)
    elif frame.step == Step.INFERNO and _is_any_hardy_in(g, frame.square):
        return False
    elif frame.step in (Step.SPLASH, Step.SHOUT):
        return not hazards.do_bystanders_matter(g, risks)
    elif frame.step == Step.SWEEP:
        matters = frame.remaining >= sweeps.WORN or hazards.do_bystanders_matter(g, risks)
        return not (matters and sweeps.advance(g, frame))
    elif frame.step == Step.HOLD_FIRE:
        _spare_friend(g, frame)
    elif frame.step in (Step.AFTERMATH, Step.FRIENDLY_FIRE, Step.SNAP_FIRE):
        return hazards.draw_fire(g, frame, risks)
    elif g.mission.has_cards:
        _take_psychic_step(g, frame, risks)
    return frame.step not in (
        Step.JOLT,
        Step.MALFUNCTION,
        Step.TEMPLATE,
        Step.ROLL_FIGHT,
        Step.PARRY,
        Step.REROLL,
        Step.END_FIGHT,
        Step.STUMBLE,
        Step.FALL,
        Step.LAND,
        Step.LOB,
        Step.RIPOSTE,
        Step.BATTER,
        Step.ARC_STRIKE,
        Step.MIND_BLAST,
        Step.SAVE,
        Step.RIFT,
        Step.POTSHOT,
    )


def _is_any_hardy_in(g: state.Game, square: Square) -> bool:
    for piece in roster.by_age(g):
        if wounds.is_hardy(g, piece) and targeting.is_in_section(g, piece, square):
            return True
    return False


def _take_psychic_step(g: state.Game, frame: state.Frame, risks: Exposure) -> None:
    """Nobody plays another card."""
    if frame.step == Step.UPHOLD:
        force_battles.collapse(g, frame.square, Power(frame.remaining))
    elif frame.step == Step.INFERNO:
        for piece in roster.by_age(g):
            if targeting.is_in_section(g, piece, frame.square):
                forecast.add_burn(risks.dangers[piece.slot], hellfire.needed(g, frame, piece))
    elif frame.step == Step.AIM and not casting.is_at_a_blip(g, frame):
        casting.run_aim(g, frame)
    elif frame.step in (Step.TAKE_EFFECT, Step.HURTLE):
        risks.is_blind |= frame.step == Step.TAKE_EFFECT and frame.remaining == Power.SWITCH
        steps.STEPS[frame.step].run(g, frame)
        _note_wreckage(g, risks)


def _take_as_real(g: state.Game, counter: state.Piece) -> None:
    """An ambush counter that shows itself draws the fire that its model would."""
    if ambushes.is_exposed(g, counter):
        agenda.revise_aftermath(g, NO_PIECE, counter)


def _remove_casualties(g: state.Game, risks: Exposure) -> None:
    actor_lived = g.pieces[risks.actor].serial != 0
    for piece in roster.by_age(g):
        risks.is_blind |= piece.doom != Cause.NONE and roster.is_blip(g, piece)
    casualties.remove_doomed(g, False)
    risks.actor_died |= actor_lived and g.pieces[risks.actor].serial == 0
    risks.target_died |= risks.target != NO_PIECE and g.pieces[risks.target].serial == 0


def _spare_friend(g: state.Game, frame: state.Frame) -> None:
    """Those who have yet to be asked fire at an enemy, and not at a friend."""
    for watcher in roster.of_side(g, frame.side):
        if (
            roster.kit(g, watcher).undecided
            and squares.occupant(g, frame.square).side == frame.side
        ):
            watcher.overwatch = False


@native.exported
def strike_mark(g: state.Game, risks: Exposure, waives: bool) -> bool:
    """Go on from the volley in hand as if it had hit. If it is waived, its hits are not counted."""
    mark = g.pieces[risks.mark]
    for watcher in roster.of_side(g, g.doing.side):
        danger = risks.dangers[watcher.slot]
        is_in_range = danger.volleys <= forecast.MOST_WAIVED
        if waives and is_in_range and snap_fire.is_watching(g, watcher, mark):
            danger.waived |= 1 << danger.volleys - 1
    casualties.strike(g, mark, Cause.SHOT)
    return go_on(g, risks)
