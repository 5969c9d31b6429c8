"""What holds in every position at a decision. Loading checks it, and so does random testing."""

from collections.abc import Iterator

from hulkcore.content import document, limits
from hulkcore.content.scenario import Scenario
from hulkcore.game import codec, decisions
from hulkcore.kernels import flat
from hulkcore.kernels.layout import NOWHERE, Facing
from hulkcore.rules import playout, roster, squares, state
from hulkcore.rules.terms import NO_PIECE, Cause, ObjectState, Phase, Side, Slot, Step

_TRIAL_PLAYOUTS = 4
_TRIAL_STEPS = 100
_LARGEST_TALLY = 1 << 30

_SETUP_STEPS = {Step.START_TURN, Step.VICTORY, Step.CHOOSE_CARRIER, Step.DEPLOY, Step.REINFORCE}
_FOUNDATIONS = {
    Phase.SETUP: {Step.START_TURN},
    Phase.REINFORCEMENT: {Step.START_ACTION_PHASE},
    Phase.ACTION: {Step.ACT},
    Phase.END: {Step.CLEAN_UP, Step.FINISH_TURN},
}
"""The step at the bottom of the agenda in each phase. It stands there once, and nowhere else."""
_PASSING_STEPS = {Step.START_SIDE_TURN, Step.START_END_PHASE, Step.BURN, Step.CASUALTIES, Step.JOLT}
"""Done at once, so never waiting at a decision."""
_ABOUT_A_PIECE = {
    Step.DEPLOY,
    Step.REINFORCE,
    Step.FREE_SHOT,
    Step.TURN_TO_FACE,
    Step.FACE_NEW_MODEL,
}


def broken(scenario: Scenario, g: state.Game) -> list[str]:
    checks = [*_counters(scenario, g), *_pieces(scenario, g), *_objects(g), *_agenda(g)]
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


def _counters(scenario: Scenario, g: state.Game) -> _Checks:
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
    blips = sum(roster.is_blip(g, piece) for piece in codec.pieces_in_play(g))
    counters = sum(g.mission.bag_mix) + sum(
        scenario.ruleset.units[piece["unit"]].becomes is not None for piece in starting
    )
    stocks = [*g.bag, *g.discards]
    yield min(stocks) >= 0 and g.bag[0] == g.discards[0] == 0, "the bag holds impossible counters"
    yield sum(stocks) + blips == counters, "blip counters have been lost or gained"


def _pieces(scenario: Scenario, g: state.Game) -> _Checks:
    serials = [piece.serial for piece in codec.pieces_in_play(g)]
    yield len(set(serials)) == len(serials), "two pieces share a serial"
    yield max(serials, default=0) <= g.last_serial, "a piece is younger than the youngest"
    for slot in (g.active, g.free_shot):
        yield slot == NO_PIECE or _is_live(g, slot), "a piece that is gone is still acting"
    for number in range(len(g.forces)):
        ages = [piece.serial for piece in roster.of_side(g, Side(number))]
        yield ages == sorted(ages), "the pieces are out of order"
    for piece in codec.pieces_in_play(g):
        name = codec.piece_id(scenario, piece)
        yield from ((holds, f"{name} {complaint}") for holds, complaint in _piece(g, piece))
    rules = g.mission.rules
    for area in g.entries:
        roomy = area.blips <= rules.entry_blips and area.models <= rules.entry_models
        yield roomy, "an entry area is too full"


def _piece(g: state.Game, piece: state.Piece) -> _Checks:
    profile = roster.profile(g, piece)
    on_board = piece.at != NOWHERE
    yield not on_board or g.occupants[piece.at] == piece.slot, "shares its square"
    yield not on_board or not squares.has_closed_door(g, piece.at), "stands in a closed door"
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
        yield 0 < piece.count < len(g.bag), "has an impossible count"
        yield piece.facing == Facing.NONE and piece.side == Side.STEALERS, "is no proper blip"
    else:
        yield piece.count == 0 and piece.bagful == 0, "is a model with a blip's count"
    if g.over:
        return
    may_wait = g.phase in (Phase.SETUP, Phase.REINFORCEMENT)
    yield may_wait or not roster.is_waiting(piece), "was never placed"
    is_new = g.doing.step in (Step.PLACE, Step.FACE_NEW_MODEL)
    yield profile.is_blip or is_new or not on_board or piece.facing != Facing.NONE, "has no facing"


def _objects(g: state.Game) -> _Checks:
    for item in g.items:
        places = int(item.at != NOWHERE) + int(item.carrier != NO_PIECE)
        yield places == int(item.state == ObjectState.IN_PLAY), "an object is in no one place"
        yield item.carrier == NO_PIECE or _is_live(g, item.carrier), "an object's carrier is gone"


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
    yield g.phase != Phase.ACTION or frames[0].side == g.turn_of, "the wrong side is acting"
    if g.doing.step in (Step.ACT, Step.REACT, Step.FREE_SHOT, Step.REINFORCE, Step.WANDER):
        yield g.to_act == g.doing.side, "the wrong side is being asked"
    named = g.doing.piece != NO_PIECE or g.doing.step in _ABOUT_A_PIECE
    yield not named or _is_live(g, g.doing.piece), "the decision is about a piece that is gone"
    yield (g.conversion.blip.serial > 0) == (g.doing.step == Step.PLACE), "a conversion is astray"
    yield g.doing.step != Step.REACT or g.doing.square != NOWHERE, "a reaction is about nothing"
