"""The invariants of the steps that are still to be done, and of the decision in hand."""

from hulkcore.game import decisions
from hulkcore.game.invariants import of_armies, of_cards
from hulkcore.game.invariants.checks import Checks, frames_of, is_live, is_on_board
from hulkcore.kernels.layout import NOWHERE, Facing
from hulkcore.rules import (
    actions,
    agenda,
    ambushes,
    assault,
    entries,
    gunnery,
    roster,
    squares,
    state,
    sweeps,
)
from hulkcore.rules.armies import breeding
from hulkcore.rules.conversion import hatching
from hulkcore.rules.terms import NO_ENTRY, NO_PIECE, EntryId, ObjectState, Phase, Side, Step

_SETUP_STEPS = {Step.START_TURN, Step.VICTORY, Step.CHOOSE_CARRIER, Step.DEPLOY, Step.REINFORCE}
_FOUNDATIONS = {
    Phase.SETUP: {Step.START_TURN},
    Phase.REINFORCEMENT: {Step.START_ACTION_PHASE},
    Phase.ACTION: {Step.ACT, Step.CLOSE_ACTION_PHASE, Step.START_SIDE_TURN, Step.START_END_PHASE},
    Phase.COMMAND: {Step.START_SIDE_TURN, Step.START_ACTION_PHASE},
    Phase.END: {Step.CLEAN_UP, Step.FINISH_TURN, Step.START_SIDE_TURN, Step.START_END_PHASE},
}
"""The step at the bottom of the agenda in each phase. It stands there once, and nowhere else."""
_PASSING_STEPS = {
    Step.BURN,
    Step.CASUALTIES,
    Step.JOLT,
    Step.BLAST,
    Step.WRECKAGE,
    Step.MALFUNCTION,
    Step.SPLASH,
    *(Step.SPRING, Step.STUMBLE, Step.FALL, Step.CHUTE, Step.MELT, Step.LOB, Step.RIPOSTE),
    *of_armies.PASSING_STEPS,
}
"""Done at once, so never waiting at a decision."""
_ASKING_AT_ONCE = {
    Step.TURN_TO_FACE,
    Step.TURN_TURRET,
    Step.PLACE,
    Step.WANDER,
    Step.LAST_STAND,
    *(Step.AMBUSH, Step.DODGE, Step.TUMBLE, Step.RISE, Step.RETREAT, Step.CHANNEL_AT_DOOR),
}
"""These are the step in hand at a decision, or nowhere."""
_FOR_A_SIDE = {
    Step.DEPLOY,
    Step.REINFORCE,
    Step.START_SIDE_TURN,
    Step.START_ACTION_PHASE,
    Step.ACT,
    Step.AFTERMATH,
    Step.REACT,
    Step.FREE_SHOT,
    Step.FACE_NEW_MODEL,
    Step.WANDER,
    *(Step.INSPIRE, Step.DEAL_POINTS, Step.BUY_TIME, Step.SCATTER, Step.COMMITMENTS),
    *(Step.HOLD_FIRE, Step.SNAP_FIRE, Step.FIRE_AT_OPENER, Step.OVERKILL),
    *(Step.AMBUSH, Step.LAY_AMBUSH),
}
_ABOUT_A_PIECE = {
    Step.DEPLOY,
    Step.REINFORCE,
    Step.FREE_SHOT,
    Step.TURN_TO_FACE,
    Step.TURN_TURRET,
    Step.FACE_NEW_MODEL,
    *(Step.ARRIVE, Step.FACE_SPOTTED_MODEL, Step.INSPIRE, Step.BUY_TIME, Step.HOLD_FIRE),
    *(Step.OVERKILL, Step.TEMPLATE, Step.EXTEND_FLAME, Step.CHANNEL, Step.PARRY, Step.REROLL),
    *(Step.LAST_STAND, Step.DODGE, Step.TUMBLE, Step.FACE_ANEW, Step.RISE, Step.RETREAT),
    *(Step.EXTEND_JET, Step.CHANNEL_AT_DOOR, Step.LEAP, Step.FREE_ACTION),
}
_AFTER_A_PIECE = {
    Step.AFTERMATH,
    Step.SCORCH,
    Step.SNAP_FIRE,
    Step.FRIENDLY_FIRE,
    Step.SWEEP,
    Step.LAND,
    Step.BATTER,
}
_NEVER_WITHOUT_A_PIECE = {
    *(_AFTER_A_PIECE - {Step.AFTERMATH}),
    *(Step.TURN_TO_FACE, Step.TEMPLATE, Step.EXTEND_FLAME, Step.EXTEND_JET, Step.CHANNEL_AT_DOOR),
    *(Step.DODGE, Step.TUMBLE, Step.FACE_ANEW, Step.RISE, Step.RETREAT, Step.RIPOSTE, Step.JOLT),
    *(Step.SPRING, Step.STUMBLE, Step.FALL, Step.MELT, Step.LOB, Step.MALFUNCTION, Step.SPLASH),
    *of_armies.PASSING_STEPS,
}
"""Even while they wait. The others that are about a piece find him when they run."""
_NEVER_WITHOUT_A_SQUARE = {
    *(Step.FIRE_AT_OPENER, Step.TEMPLATE, Step.EXTEND_FLAME, Step.EXTEND_JET),
    *(Step.SPLASH, Step.MELT, Step.LOB),
}
_LAST_COMPACT_STEP = Step.VICTORY
"""Those declared after it need `Extras`."""
_IN_A_FIGHT = {Step.LAST_STAND, Step.CHANNEL, Step.ROLL_FIGHT, Step.PARRY, Step.REROLL}
_AT_A_SQUARE = {
    Step.OVERKILL,
    Step.TEMPLATE,
    Step.EXTEND_FLAME,
    Step.HOLD_FIRE,
    *(Step.EXTEND_JET, Step.CHANNEL_AT_DOOR, Step.DODGE, Step.RETREAT),
}


def steps_to_do(g: state.Game) -> Checks:
    if g.over:
        yield g.to_act == Side.NONE and g.agenda_depth == 0, "a finished game has steps to do"
        return
    frames = frames_of(g)
    steps = [frame.step for frame in frames]
    foundations = set().union(*_FOUNDATIONS.values())
    yield g.to_act != Side.NONE and g.doing.step in decisions.NAMES, "nobody is being asked"
    yield steps[0] in _FOUNDATIONS[g.phase], "the agenda does not fit the phase"
    yield not foundations.intersection(steps[1:]), "the agenda holds two phases"
    yield from _even_mid_deed(g, frames, steps)
    if of_cards.is_mid_deed(g):
        frames = [each for each in frames if each.step not in (*_PASSING_STEPS, *_ASKING_AT_ONCE)]
        steps = [frame.step for frame in frames]
    yield not _PASSING_STEPS.intersection(steps), "the agenda holds a step that cannot wait"
    yield g.phase != Phase.SETUP or set(steps) <= _SETUP_STEPS, "the set-up holds a step of play"
    yield not _ASKING_AT_ONCE.intersection(steps[:-1]), "the agenda holds a question for later"
    yield max(map(steps.count, (Step.LAND, Step.BATTER))) <= 1, "the agenda holds a step twice"
    placing = {Step.DEPLOY, Step.CHOOSE_CARRIER}.intersection(steps)
    yield g.phase == Phase.SETUP or not placing, "the agenda holds a step of the set-up"
    is_turn_of_a_side = steps[0] in (Step.START_ACTION_PHASE, Step.ACT)
    yield not is_turn_of_a_side or frames[0].side == g.turn_of, "the wrong side is acting"
    named = g.doing.step in _ABOUT_A_PIECE
    yield not named or is_live(g, g.doing.piece), "the decision is about a piece that is gone"
    yield (
        (g.conversion.blip.serial > 0)
        == (g.doing.step in (Step.PLACE, Step.SUBSTITUTE, Step.BREED)),
        "a conversion is astray",
    )
    for frame in frames:
        yield _is_sound(g, frame), f"the step {frame.step.word} is about the wrong things"


def _even_mid_deed(g: state.Game, frames: list[state.Frame], steps: list[Step]) -> Checks:
    is_known = roster.has_extras(g) or max(steps) <= _LAST_COMPACT_STEP
    is_known &= g.mission.has_armies or of_armies.STEPS.isdisjoint(steps)
    yield is_known, "the agenda holds a step of other rules"
    unnamed = {frame.step for frame in frames if frame.piece == NO_PIECE}
    yield unnamed.isdisjoint(_NEVER_WITHOUT_A_PIECE), "a step has lost its piece"
    unplaced = {frame.step for frame in frames if frame.square == NOWHERE}
    yield unplaced.isdisjoint(_NEVER_WITHOUT_A_SQUARE), "a step has lost its square"
    yield {Step.PLACE, Step.SUBSTITUTE}.isdisjoint(steps[:-1]), "a conversion is kept waiting"


def _is_sound(g: state.Game, frame: state.Frame) -> bool:
    if frame.step in of_cards.STEPS:
        return of_cards.is_sound(g, frame)
    if frame.step in of_armies.STEPS:
        return of_armies.is_sound(g, frame)
    if frame.step in _FOR_A_SIDE and frame.side == Side.NONE:
        return False
    if frame.piece != NO_PIECE and frame.step not in (*_ABOUT_A_PIECE, *_AFTER_A_PIECE):
        return False
    match frame.step:
        case Step.REINFORCE | Step.ARRIVE | Step.FACE_SPOTTED_MODEL:
            return frame.side == Side.STEALERS
        case Step.TURN_TURRET:
            is_manned = frame.square != NOWHERE and is_live(g, g.occupants[frame.square])
            return is_manned and frame.side == Side.MARINES and frame.facing != Facing.NONE
        case Step.AMBUSH | Step.LAY_AMBUSH:
            return frame.side == Side.STEALERS and g.mission.rules.ambushes
        case Step.LAND | Step.TUMBLE:
            if not is_on_board(g, frame.piece) or frame.square == NOWHERE:
                return False
            is_cleared = g.doing.step == Step.DODGE and g.doing.square == frame.square
            if g.doing.step == Step.AURA:
                return frame.step == Step.LAND
            is_under = g.board.below[g.pieces[frame.piece].at] == frame.square
            return is_under and (frame.step == Step.TUMBLE or is_cleared)
        case Step.DODGE | Step.RETREAT:
            return frame.square != NOWHERE and g.occupants[frame.square] == frame.piece
        case Step.BATTER:
            asked = g.doing.step, g.doing.piece, g.doing.square
            return asked == (Step.CHANNEL_AT_DOOR, frame.piece, frame.square)
        case Step.CHANNEL_AT_DOOR if g.agenda_depth > 0 and agenda.top(g).step == Step.MIND_BLAST:
            return (frame.piece, frame.square) == (agenda.top(g).piece, agenda.top(g).square)
        case Step.CHANNEL_AT_DOOR:
            is_due = g.agenda_depth > 0 and agenda.top(g).step == Step.BATTER
            return is_due and is_on_board(g, frame.piece) and _may_batter(g, frame)
        case Step.EXTEND_JET:
            is_lit = frame.square != NOWHERE and squares.has_markers(g, frame.square)
            return is_lit and 0 <= ~g.flames[frame.square].fuel < len(g.mission.ordnance)
        case Step.REACT:
            due = ((each.step, each.side) for each in frames_of(g))
            is_heard = not g.mission.rules.joint_reactions or (Step.COMMITMENTS, frame.side) in due
            return frame.square != NOWHERE and is_heard
        case Step.AFTERMATH:
            return not is_live(g, frame.piece) or is_on_board(g, frame.piece)
        case Step.SWEEP:
            has_weapon = frame.remaining >= 0 and frame.remaining % sweeps.WORN < len(
                g.mission.ordnance
            )
            return has_weapon and frame.square != NOWHERE
        case Step.START_WANDERING:
            return frame.item >= 0
        case Step.WANDER:
            return 0 <= frame.item < len(g.items) and g.items[frame.item].at != NOWHERE
    return True


def _may_batter(g: state.Game, frame: state.Frame) -> bool:
    attacker = g.pieces[frame.piece]
    if frame.square == NOWHERE or gunnery.victim_at(g, attacker, frame.square) != NO_PIECE:
        return False
    return assault.judge(g, attacker, actions.aimed(frame.square)) >= 0


def decision(g: state.Game) -> Checks:
    frame, conversion = g.doing, g.conversion
    asked = frame.side
    match frame.step:
        case Step.DEPLOY | Step.REINFORCE | Step.ARRIVE | Step.MUSTER:
            is_blip = frame.step == Step.REINFORCE
            yield (
                frame.piece == roster.next_waiting(g, frame.side, is_blip),
                "the wrong piece is next",
            )
            asked = g.to_act if frame.step == Step.DEPLOY else frame.side
        case Step.CHOOSE_CARRIER:
            waiting = 0 <= frame.item < len(g.items) and g.items[frame.item].state
            yield waiting is ObjectState.WAITING, "no such object needs a carrier"
            asked = Side.MARINES
        case Step.AMBUSH:
            is_due = g.phase == Phase.REINFORCEMENT and ambushes.may_take(g, frame.side)
            yield is_due, "no ambush may be taken"
        case Step.FREE_SHOT:
            yield frame.piece == g.free_shot, "the wrong piece has the free shot"
        case Step.TURN_TO_FACE:
            defender = g.pieces[frame.piece]
            may_turn = defender.facing != Facing.NONE and defender.at != NOWHERE
            yield may_turn and frame.facing not in (Facing.NONE, defender.facing), "nobody may turn"
            asked = defender.side
        case Step.FACE_NEW_MODEL | Step.FACE_SPOTTED_MODEL:
            if frame.step == Step.FACE_SPOTTED_MODEL:
                asked = roster.enemy_of(frame.side)
            model = g.pieces[frame.piece]
            is_new = model.facing == Facing.NONE and not roster.is_blip(g, model)
            again = g.agenda_depth > 0 and agenda.top(g).step == frame.step
            yield is_new and again, "no new model needs a facing"
        case Step.PLACE:
            yield from _conversion(g)
            most = breeding.MOST_MODELS if len(g.mission.broods) else len(g.bag) - 1
            yield 0 < conversion.remaining <= most, "the blip has no model left to place"
            yield conversion.origin != NOWHERE, "the blip was not on the board"
            asked = Side.STEALERS if conversion.voluntary else Side.MARINES
        case Step.SUBSTITUTE | Step.BREED:
            yield from _conversion(g)
            asked = conversion.side
        case Step.TUMBLE:
            asked = roster.enemy_of(g.pieces[frame.piece].side)
        case Step.FACE_ANEW | Step.RISE:
            model = g.pieces[frame.piece]
            is_able = model.at != NOWHERE and not roster.is_blip(g, model)
            yield (
                is_able and roster.is_prone(g, model) == (frame.step == Step.RISE),
                "nobody may turn",
            )
            asked = model.side
        case (
            Step.TEMPLATE
            | Step.EXTEND_FLAME
            | Step.CHANNEL
            | Step.PARRY
            | Step.REROLL
            | Step.LAST_STAND
            | Step.EXTEND_JET
            | Step.CHANNEL_AT_DOOR
            | Step.DODGE
            | Step.RETREAT
            | Step.RICOCHET
        ):
            asked = g.pieces[frame.piece].side
    yield g.to_act == asked, "the wrong side is being asked"
    yield 0 <= g.seat < g.mission.sides[g.to_act].seat_count, "no such seat is being asked"


def _conversion(g: state.Game) -> Checks:
    conversion = g.conversion
    blip = g.mission.profiles[conversion.blip.profile]
    yield blip.is_blip and conversion.side == Side.STEALERS, "what converts is no blip"
    yield 0 <= conversion.ap <= g.mission.profiles[hatching(g)].fresh_ap, "impossible points"
    yield conversion.origin != NOWHERE or conversion.entry != NO_ENTRY, "the blip was nowhere"
    is_shut_in = conversion.origin != NOWHERE and squares.has_closed_door(g, conversion.origin)
    yield not is_shut_in, "the blip was in a closed door"


def still_waiting(g: state.Game, pieces: list[state.Piece]) -> Checks:
    """Whatever has yet to be placed has a step on the agenda that will do it, and room."""
    waiting = [piece for piece in pieces if roster.is_waiting(piece)]
    blips = sum(roster.is_blip(g, piece) for piece in waiting)
    steps = {frame.step for frame in frames_of(g)}
    deploying = {frame.side for frame in frames_of(g) if frame.step == Step.DEPLOY}
    recruits = sum(piece.side in deploying and not roster.is_blip(g, piece) for piece in waiting)
    if g.doing.step in (Step.ARRIVE, Step.MUSTER):
        recruits = len(waiting) - blips
    yield len(waiting) == recruits + blips, "a model was never placed"
    is_whole = sum(force.model_count for force in g.forces) == g.mission.recruit_count
    yield g.phase != Phase.SETUP or is_whole, "a squad is not whole at the set-up"
    if blips:
        areas = map(EntryId, range(len(g.entries)))
        room = sum(entries.room_for_blips(g, Side.STEALERS, area) for area in areas)
        yield Step.REINFORCE in steps and blips <= room, "a blip was never placed"


def fight_in_hand(g: state.Game) -> Checks:
    fight, frames = roster.extras(g).fight, frames_of(g)
    slots = fight.attacker, fight.defender
    stages = [frame for frame in frames if frame.step in _IN_A_FIGHT]
    ends = sum(frame.step == Step.END_FIGHT for frame in frames)
    if not ends and not stages:
        yield slots == (NO_PIECE, NO_PIECE), "a fight will never end"
        return
    is_whole = ends == 1 and frames[-1 - len(stages)].step == Step.END_FIGHT
    yield is_whole and g.doing.step in _IN_A_FIGHT and _have_met(g, fight), "a fight is astray"
    yield sum(frame.step == Step.ROLL_FIGHT for frame in stages) <= 1, "a fight is rolled twice"
    are_theirs = all(frame.piece in slots for frame in stages if frame.step != Step.ROLL_FIGHT)
    yield are_theirs, "a choice in a fight is not a fighter's"
    yield min(fight.attack, fight.defence, fight.attack_psi, fight.defence_psi) >= 0, "no such dice"


def _have_met(g: state.Game, fight: state.Fight) -> bool:
    if not is_live(g, fight.attacker) or not is_on_board(g, fight.defender):
        return False
    attacker, defender = g.pieces[fight.attacker], g.pieces[fight.defender]
    is_a_model = defender.facing != Facing.NONE or roster.is_prone(g, defender)
    if attacker.facing == Facing.NONE or not is_a_model or roster.is_waiting(attacker):
        return False
    return assault.reaches(g, attacker, defender.at)


def question(g: state.Game) -> Checks:
    frame = g.doing
    if frame.step in _AT_A_SQUARE:
        is_able = is_on_board(g, frame.piece)
        yield frame.square != NOWHERE, "the question has no square"
    elif frame.step in (Step.INSPIRE, Step.BUY_TIME):
        is_able = g.kits[frame.piece].psi > 0
    else:
        return
    yield is_able and g.pieces[frame.piece].side == g.to_act, "the wrong piece is being asked"
