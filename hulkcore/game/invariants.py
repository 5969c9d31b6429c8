"""What holds in every position at a decision. Loading checks it, and so does random testing."""

from collections.abc import Iterator

from hulkcore.content import document, limits
from hulkcore.content.scenario import Scenario
from hulkcore.game import codec, decisions
from hulkcore.kernels import flat
from hulkcore.kernels.layout import NOWHERE, Facing
from hulkcore.rules import agenda, entries, playout, roster, squares, state
from hulkcore.rules.conversion import hatching
from hulkcore.rules.terms import (
    NO_ENTRY,
    NO_PIECE,
    Cause,
    EntryId,
    ObjectState,
    Phase,
    Side,
    Slot,
    Step,
)

_TRIAL_PLAYOUTS = 4
_TRIAL_STEPS = 100
_LARGEST_TALLY = 1 << 30

_SETUP_STEPS = {Step.START_TURN, Step.VICTORY, Step.CHOOSE_CARRIER, Step.DEPLOY, Step.REINFORCE}
_FOUNDATIONS = {
    Phase.SETUP: {Step.START_TURN},
    Phase.REINFORCEMENT: {Step.START_ACTION_PHASE},
    Phase.ACTION: {Step.ACT, Step.CLOSE_ACTION_PHASE, Step.START_SIDE_TURN, Step.START_END_PHASE},
    Phase.COMMAND: {Step.START_SIDE_TURN, Step.START_ACTION_PHASE},
    Phase.END: {Step.CLEAN_UP, Step.FINISH_TURN},
}
"""The step at the bottom of the agenda in each phase. It stands there once, and nowhere else."""
_PASSING_STEPS = {Step.BURN, Step.CASUALTIES, Step.JOLT, Step.BLAST, Step.WRECKAGE}
"""Done at once, so never waiting at a decision."""
_ASKING_AT_ONCE = {Step.TURN_TO_FACE, Step.PLACE, Step.WANDER}
"""These are the step in hand at a decision, or nowhere."""
_FOR_A_SIDE = {
    Step.DEPLOY,
    Step.REINFORCE,
    Step.START_ACTION_PHASE,
    Step.ACT,
    Step.AFTERMATH,
    Step.REACT,
    Step.FREE_SHOT,
    Step.FACE_NEW_MODEL,
    Step.WANDER,
}
_ABOUT_A_PIECE = {
    Step.DEPLOY,
    Step.REINFORCE,
    Step.FREE_SHOT,
    Step.TURN_TO_FACE,
    Step.FACE_NEW_MODEL,
    *(Step.ARRIVE, Step.FACE_SPOTTED_MODEL, Step.INSPIRE, Step.BUY_TIME, Step.HOLD_FIRE),
    *(Step.OVERKILL, Step.TEMPLATE, Step.EXTEND_FLAME, Step.CHANNEL, Step.PARRY, Step.REROLL),
}
_AFTER_A_PIECE = {Step.AFTERMATH, Step.SCORCH, Step.SNAP_FIRE, Step.FRIENDLY_FIRE}


def broken(scenario: Scenario, g: state.Game) -> list[str]:
    pieces = codec.pieces_in_play(g)
    checks = [*_counters(scenario, g, pieces), *_pieces(scenario, g, pieces), *_objects(g)]
    complaints = [complaint for holds, complaint in [*checks, *_agenda(g)] if not holds]
    if complaints or g.over:
        return complaints
    checks = [*_decision(g), *_waiting(g, pieces)]
    return [complaint for holds, complaint in checks if not holds]


def failing_playouts(scenario: Scenario, g: state.Game) -> list[str]:
    """The agenda can be wrong in more ways than can be listed. Playing on shows them."""
    menu = scenario.spare_menus.pop() if scenario.spare_menus else scenario.new_menu()
    try:
        for seed in range(_TRIAL_PLAYOUTS):
            playout.play(flat.clone(g), menu, seed, _TRIAL_STEPS)
    except (AssertionError, IndexError, KeyError, ValueError, OverflowError):
        return ["play cannot go on from it"]
    finally:
        scenario.spare_menus.append(menu)
    return []


_Checks = Iterator[tuple[bool, str]]


def _is_live(g: state.Game, slot: Slot) -> bool:
    return slot != NO_PIECE and g.pieces[slot].serial != 0


def _is_on_board(g: state.Game, slot: Slot) -> bool:
    return _is_live(g, slot) and g.pieces[slot].at != NOWHERE


def _counters(scenario: Scenario, g: state.Game, pieces: list[state.Piece]) -> _Checks:
    starting = document.starting_pieces(scenario.mission)
    yield 0 <= g.turn <= scenario.options["max_turns"], "the turn is out of range"
    yield (g.turn == 0) == (g.phase == Phase.SETUP), "the turn does not fit the phase"
    yield g.turn_of != Side.NONE, "it is nobody's turn"
    yield len(starting) <= g.last_serial < _LARGEST_TALLY, "the last serial is out of range"
    yield g.bagful > 0, "the bag's filling has no number"
    yield g.over or not g.turn_over, "the turn is over but the game is not"
    yield g.over or g.winner == Side.NONE, "a live game has a winner"
    for force, side in zip(g.forces, g.mission.sides, strict=True):
        yield 0 <= force.spent <= force.drawn <= side.command_points, "command points are wrong"
        tallies = force.losses, force.escaped, force.leaders
        yield all(0 <= tally < _LARGEST_TALLY for tally in tallies), "a tally is out of range"
    blips = sum(force.piece_count - force.model_count for force in g.forces)
    counters = sum(g.mission.bag_mix) + sum(
        scenario.ruleset.units[piece["unit"]].becomes is not None for piece in starting
    )
    stocks = [*g.bag, *g.discards]
    smallest = scenario.rules["smallest_blip"]
    yield (
        min(stocks) >= 0 and (not smallest or g.bag[0] == g.discards[0] == 0),
        "the bag holds impossible counters",
    )
    yield sum(stocks) + blips == counters, "blip counters have been lost or gained"
    limits_of_side, models = g.mission.sides[Side.STEALERS], g.forces[Side.STEALERS].model_count
    most_blips = counters if limits_of_side.reinforcements else blips
    largest = max(counter.count for counter in g.mission.counters)
    to_come = g.conversion.remaining + most_blips * largest
    most_models = max(models, min(models + to_come, g.mission.rules.model_limit))
    yield most_blips + most_models <= limits_of_side.slot_count, "there are too many pieces"
    leaders = [piece.side for piece in pieces if roster.profile(g, piece).leads]
    for number, force in enumerate(g.forces):
        yield force.leaders >= leaders.count(Side(number)), "a leader is not counted"


def _pieces(scenario: Scenario, g: state.Game, pieces: list[state.Piece]) -> _Checks:
    serials = [piece.serial for piece in pieces]
    yield len(set(serials)) == len(serials), "two pieces share a serial"
    yield max(serials, default=0) <= g.last_serial, "a piece is younger than the youngest"
    yield g.active == NO_PIECE or _is_live(g, g.active), "a piece that is gone is still acting"
    yield g.free_shot == NO_PIECE or _may_fire_freely(g, g.free_shot), "a free shot has no shooter"
    for number in range(len(g.forces)):
        ages = [piece.serial for piece in roster.of_side(g, Side(number))]
        yield ages == sorted(ages), "the pieces are out of order"
    for piece in pieces:
        for holds, complaint in _piece(g, piece, scenario.rules["smallest_blip"]):
            if not holds:
                yield False, f"{codec.piece_id(scenario, piece)} {complaint}"
    rules = g.mission.rules
    for area in g.entries:
        roomy = area.blips <= rules.entry_blips and area.models <= rules.entry_models
        yield roomy, "an entry area is too full"


def _may_fire_freely(g: state.Game, slot: Slot) -> bool:
    gun = roster.profile(g, g.pieces[slot]).gun
    return _is_on_board(g, slot) and (gun.fires_on_the_move or gun.fires_on_the_turn)


def _piece(g: state.Game, piece: state.Piece, smallest_blip: int) -> _Checks:
    profile = roster.profile(g, piece)
    on_board = piece.at != NOWHERE
    yield not on_board or g.occupants[piece.at] == piece.slot, "shares its square"
    yield not on_board or not squares.has_closed_door(g, piece.at), "stands in a closed door"
    yield piece.entry == NO_ENTRY or piece.side == Side.STEALERS, "cannot use an entry area"
    yield 0 <= piece.ap <= profile.ap, "has impossible action points"
    yield 0 <= piece.ammo <= limits.AMMO, "has impossible ammunition"
    yield 0 <= piece.run_shots <= limits.AMMO, "has an impossible run of fire"
    yield (
        piece.run_piece == NO_PIECE or _is_live(g, piece.run_piece),
        "aims at a piece that is gone",
    )
    yield piece.doom == Cause.NONE and not piece.caught, "has not met its fate"
    can_watch = on_board and profile.gun.overwatch_range > 0 and not piece.jammed
    yield can_watch or not piece.overwatch, "cannot be on overwatch"
    if profile.is_blip:
        yield smallest_blip <= piece.count < len(g.bag), "has an impossible count"
        yield piece.bagful >= 0, "comes from no filling of the bag"
        yield piece.facing == Facing.NONE and piece.side == Side.STEALERS, "is no proper blip"
    else:
        yield (
            (piece.count == 0 or roster.is_waiting(piece)) and piece.bagful == 0,
            "is a model with a blip's count",
        )
        if piece.facing == Facing.NONE and not g.over and not roster.is_waiting(piece):
            is_new = g.doing.step in (Step.PLACE, Step.FACE_NEW_MODEL, Step.FACE_SPOTTED_MODEL)
            yield is_new and on_board, "has no facing"


def _objects(g: state.Game) -> _Checks:
    for item in g.items:
        places = int(item.at != NOWHERE) + int(item.carrier != NO_PIECE)
        yield places == int(item.state == ObjectState.IN_PLAY), "an object is in no one place"
        yield item.carrier == NO_PIECE or _is_on_board(g, item.carrier), "a carrier is gone"
        yield item.state != ObjectState.WAITING or g.phase == Phase.SETUP, "an object was left out"


def _agenda(g: state.Game) -> _Checks:
    if g.over:
        yield g.to_act == Side.NONE and g.agenda_depth == 0, "a finished game has steps to do"
        return
    frames = [*g.agenda.part(0, g.agenda_depth), g.doing]
    steps = [frame.step for frame in frames]
    foundations = set().union(*_FOUNDATIONS.values())
    yield g.to_act != Side.NONE and g.doing.step in decisions.NAMES, "nobody is being asked"
    yield steps[0] in _FOUNDATIONS[g.phase], "the agenda does not fit the phase"
    yield not foundations.intersection(steps[1:]), "the agenda holds two phases"
    yield not _PASSING_STEPS.intersection(steps), "the agenda holds a step that cannot wait"
    yield g.phase != Phase.SETUP or set(steps) <= _SETUP_STEPS, "the set-up holds a step of play"
    yield not _ASKING_AT_ONCE.intersection(steps[:-1]), "the agenda holds a question for later"
    placing = {Step.DEPLOY, Step.CHOOSE_CARRIER}.intersection(steps)
    yield g.phase == Phase.SETUP or not placing, "the agenda holds a step of the set-up"
    is_turn_of_a_side = steps[0] in (Step.START_ACTION_PHASE, Step.ACT)
    yield not is_turn_of_a_side or frames[0].side == g.turn_of, "the wrong side is acting"
    named = g.doing.step in _ABOUT_A_PIECE
    yield not named or _is_live(g, g.doing.piece), "the decision is about a piece that is gone"
    yield (
        (g.conversion.blip.serial > 0) == (g.doing.step in (Step.PLACE, Step.SUBSTITUTE)),
        "a conversion is astray",
    )
    for frame in frames:
        yield _is_sound(g, frame), f"the step {frame.step.word} is about the wrong things"


def _is_sound(g: state.Game, frame: state.Frame) -> bool:
    if frame.step in _FOR_A_SIDE and frame.side == Side.NONE:
        return False
    if frame.piece != NO_PIECE and frame.step not in (*_ABOUT_A_PIECE, *_AFTER_A_PIECE):
        return False
    match frame.step:
        case Step.DEPLOY:
            return frame.side == Side.MARINES
        case Step.REINFORCE | Step.ARRIVE | Step.FACE_SPOTTED_MODEL:
            return frame.side == Side.STEALERS
        case Step.REACT:
            return frame.square != NOWHERE
        case Step.AFTERMATH:
            return not _is_live(g, frame.piece) or _is_on_board(g, frame.piece)
        case Step.START_WANDERING:
            return frame.item >= 0
        case Step.WANDER:
            return 0 <= frame.item < len(g.items) and g.items[frame.item].at != NOWHERE
    return True


def _decision(g: state.Game) -> _Checks:
    frame, conversion = g.doing, g.conversion
    asked = frame.side
    match frame.step:
        case Step.DEPLOY | Step.REINFORCE | Step.ARRIVE:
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
            blip = g.mission.profiles[conversion.blip.profile]
            yield blip.is_blip and conversion.side == Side.STEALERS, "what converts is no blip"
            yield 0 < conversion.remaining < len(g.bag), "the blip has no model left to place"
            yield (
                0 <= conversion.ap <= g.mission.profiles[hatching(g)].fresh_ap,
                "impossible points",
            )
            yield conversion.origin != NOWHERE, "the blip was not on the board"
            asked = Side.STEALERS if conversion.voluntary else Side.MARINES
        case Step.SUBSTITUTE:
            asked = conversion.side
        case Step.TEMPLATE | Step.EXTEND_FLAME | Step.CHANNEL | Step.PARRY | Step.REROLL:
            asked = g.pieces[frame.piece].side
    yield g.to_act == asked, "the wrong side is being asked"
    yield 0 <= g.seat < g.mission.sides[g.to_act].seat_count, "no such seat is being asked"


def _waiting(g: state.Game, pieces: list[state.Piece]) -> _Checks:
    """Whatever has yet to be placed has a step on the agenda that will do it, and room."""
    waiting = [piece for piece in pieces if roster.is_waiting(piece)]
    blips = sum(roster.is_blip(g, piece) for piece in waiting)
    steps = {frame.step for frame in [*g.agenda.part(0, g.agenda_depth), g.doing]}
    recruits = sum(piece.side == Side.MARINES for piece in waiting) if Step.DEPLOY in steps else 0
    if g.doing.step == Step.ARRIVE:
        recruits = len(waiting) - blips
    yield len(waiting) == recruits + blips, "a model was never placed"
    is_whole = g.forces[Side.MARINES].piece_count == len(g.mission.recruits)
    yield g.phase != Phase.SETUP or is_whole, "a squad is not whole at the set-up"
    if blips:
        areas = map(EntryId, range(len(g.entries)))
        room = sum(entries.room_for_blips(g, Side.STEALERS, area) for area in areas)
        yield Step.REINFORCE in steps and blips <= room, "a blip was never placed"
