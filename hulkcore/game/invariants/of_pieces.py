"""The invariants of the pieces, their kits, the objects that they carry, and the terrain."""

from hulkcore.content import grounds, limits
from hulkcore.content.scenario import Scenario
from hulkcore.game import codec, terrain_views
from hulkcore.game.invariants import of_cards
from hulkcore.game.invariants.checks import Checks, frames_of, is_live, is_on_board
from hulkcore.kernels.layout import NOWHERE, Facing
from hulkcore.rules import actions, canisters, ground, gunnery, roster, squares, state
from hulkcore.rules.armies import troopers
from hulkcore.rules.terms import (
    MOST_PSI,
    NO_ENTRY,
    NO_PIECE,
    Action,
    Cause,
    ObjectState,
    Phase,
    Side,
    Slot,
    Step,
)

_ASKING_PSYKERS = {Step.INSPIRE, Step.BUY_TIME}
_ASKING_SHOOTERS = {Step.HOLD_FIRE, Step.OVERKILL}


def all_pieces(scenario: Scenario, g: state.Game, pieces: list[state.Piece]) -> Checks:
    serials = [piece.serial for piece in pieces]
    yield len(set(serials)) == len(serials), "two pieces share a serial"
    yield max(serials, default=0) <= g.last_serial, "a piece is younger than the youngest"
    yield g.active == NO_PIECE or is_live(g, g.active), "a piece that is gone is still acting"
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
    return is_on_board(g, slot) and (gun.fires_on_the_move or gun.fires_on_the_turn)


def _piece(g: state.Game, piece: state.Piece, smallest_blip: int) -> Checks:
    profile = roster.profile(g, piece)
    on_board = piece.at != NOWHERE
    yield not on_board or g.occupants[piece.at] == piece.slot, "shares its square"
    is_in_a_door = on_board and squares.has_closed_door(g, piece.at)
    yield not is_in_a_door or piece.doom == Cause.CRUSHED, "stands in a closed door"
    yield piece.entry == NO_ENTRY or piece.side == Side.STEALERS, "cannot use an entry area"
    most_ap = troopers.MOST_AP if g.mission.has_armies else profile.ap
    yield 0 <= piece.ap <= most_ap, "has impossible action points"
    yield 0 <= piece.ammo <= limits.AMMO, "has impossible ammunition"
    yield 0 <= piece.run_shots <= limits.AMMO, "has an impossible run of fire"
    yield (
        piece.run_piece == NO_PIECE or is_live(g, piece.run_piece),
        "aims at a piece that is gone",
    )
    is_settled = piece.doom == Cause.NONE and not piece.caught
    yield is_settled or of_cards.is_mid_deed(g), "has not met its fate"
    can_watch = on_board and profile.gun.overwatch_range > 0 and not piece.jammed
    yield can_watch or not piece.overwatch, "cannot be on overwatch"
    yield not ground.has(g, piece.at, ground.SOLID), "stands in solid terrain"
    if profile.is_ambush:
        is_bare = piece.count == piece.bagful == 0 and piece.facing == Facing.NONE
        is_laid = on_board and piece.side == Side.STEALERS and g.mission.has_ambushes
        yield is_bare and is_laid, "is no proper ambush counter"
    elif profile.is_blip:
        yield smallest_blip <= piece.count < len(g.bag), "has an impossible count"
        yield piece.bagful >= 0, "comes from no filling of the bag"
        yield piece.facing == Facing.NONE and piece.side == Side.STEALERS, "is no proper blip"
    else:
        is_bare = piece.bagful == 0 and (piece.count == 0 or _is_arriving(g, piece))
        yield is_bare, "is a model with a blip's count"
        is_standing = not roster.is_waiting(piece) and not roster.is_prone(g, piece)
        if piece.facing == Facing.NONE and not g.over and is_standing:
            is_converting = g.doing.step in (Step.PLACE, Step.BREED)
            is_new = is_converting or g.doing.step in (Step.FACE_NEW_MODEL, Step.FACE_SPOTTED_MODEL)
            side = g.conversion.side if is_converting else g.doing.side
            yield is_new and on_board and piece.side == side, "has no facing"


def _is_arriving(g: state.Game, model: state.Piece) -> bool:
    """One that was drawn from the bag keeps its counter until it is placed."""
    is_due = g.over or any(frame.step == Step.ARRIVE for frame in frames_of(g))
    return is_due and roster.is_waiting(model)


def kits(scenario: Scenario, g: state.Game, pieces: list[state.Piece]) -> Checks:
    frames = frames_of(g)
    steps = {side: {frame.step for frame in frames if frame.side == side} for side in Side}
    for piece in pieces:
        for holds, complaint in _kit(g, piece, steps[piece.side]):
            if not holds:
                yield False, f"{codec.piece_id(scenario, piece)} {complaint}"


def _kit(g: state.Game, piece: state.Piece, steps: set[Step]) -> Checks:
    """The steps are those on the agenda for its side."""
    kit, squads = roster.kit(g, piece), g.mission.squads
    yield 0 <= kit.squad < len(squads) and squads[kit.squad].side == piece.side, "is in no squad"
    yield 0 <= kit.psi <= MOST_PSI, "has impossible psi points"
    yield 0 <= kit.hauled <= canisters.MOST_SQUARES, "has carried a canister too far"
    is_down = piece.at != NOWHERE and piece.facing == Facing.NONE and not piece.overwatch
    has_cause = g.mission.has_terrain or g.mission.has_cards or g.mission.has_armies
    can_fall = has_cause and not roster.is_blip(g, piece)
    yield not kit.prone or (is_down and can_fall), "cannot be prone"
    yield kit.reloads >= 0, "has impossible reloads"
    yield 0 <= kit.grenades <= roster.profile(g, piece).grenades, "has impossible grenades"
    yield 0 <= kit.fired <= roster.profile(g, piece).gun.wears_out_after, "has impossible wear"
    yield 0 <= kit.recharging <= gunnery.TURNS_TO_RECHARGE, "has an impossible charge"
    assaulted = codec.assaulted_by(kit)
    yield g.mission.rules.ganging_up or not assaulted, "has assaults that nobody counts"
    are_enemies = all(is_live(g, slot) and g.pieces[slot].side != piece.side for slot in assaulted)
    yield are_enemies and codec.as_foes(assaulted) == kit.assaulted, "has assaulted no such enemy"
    yield 0 <= kit.jams < max(roster.profile(g, piece).barrels, 1), "has impossible jams"
    yield piece.at != NOWHERE or not kit.on_guard, "cannot be on guard"
    yield from of_cards.kit(g, piece)
    if g.over:
        return
    yield kit.blasts == 0 or of_cards.is_mid_deed(g), "has not met its fate"
    if kit.undecided:
        may_shoot = piece.at != NOWHERE and bool(steps & _ASKING_SHOOTERS)
        yield may_shoot or (kit.psi > 0 and bool(steps & _ASKING_PSYKERS)), "will never be asked"
    if action := Action(kit.committed):
        is_deed = actions.is_well_formed(g, action) and actions.SHAPES[actions.kind(action)].deed
        is_due = Step.COMMITMENTS in steps and piece.at != NOWHERE
        yield is_deed and is_due and actions.slot(action) == piece.slot, "has no such reaction"


def objects(g: state.Game) -> Checks:
    for item, kind in zip(g.items, g.mission.portables, strict=True):
        yield kind.canister or not item.armed, "an object that is no canister is armed"
        places = int(item.at != NOWHERE) + int(item.carrier != NO_PIECE)
        yield places == int(item.state == ObjectState.IN_PLAY), "an object is in no one place"
        yield item.carrier == NO_PIECE or is_on_board(g, item.carrier), "a carrier is gone"
        is_on_a_blip = is_live(g, item.carrier) and roster.is_blip(g, g.pieces[item.carrier])
        yield not is_on_a_blip, "a blip carries an object"
        yield item.state != ObjectState.WAITING or g.phase == Phase.SETUP, "an object was left out"


def terrain(scenario: Scenario, g: state.Game) -> Checks:
    """What is made in play comes of what has been destroyed, or of a weapon that melts floors."""
    if terrain_views.is_untouched(scenario, g):
        return
    melts = grounds.may_melt(g.mission)
    for now, before in zip(g.ground, scenario.empty.ground, strict=True):
        if made := now & ~before:
            lost = before & ~now
            possible = ground.RUBBLE * bool(lost & (ground.CRATE | ground.TANK))
            possible |= ground.PITFALL * bool(melts or lost & ground.LADDER) | ground.MOLTEN * melts
            yield not made & ~possible, "there is terrain that nothing could have made"
