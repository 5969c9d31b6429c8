"""The state of a mission before its first die is rolled."""

import itertools
from collections import Counter
from typing import Any

from hulkcore.content import armies, document, grounds, profiles, psychic
from hulkcore.content.names import Names
from hulkcore.content.rulesets import Ruleset
from hulkcore.kernels import records
from hulkcore.kernels.layout import NOWHERE, Board, Facing
from hulkcore.rules import agenda, doors, fights, objects, roster, state, tables, teams
from hulkcore.rules.terms import (
    NEVER,
    NO_PIECE,
    UNKNOWN_COUNTER,
    DoorId,
    DoorState,
    EntryId,
    Kind,
    ObjectId,
    ObjectState,
    ProfileId,
    Side,
)


def empty(
    mission: tables.Mission, board: Board, is_compact: bool, rules: dict[str, Any]
) -> state.Game:
    """A block of the right size for the mission, with nothing on the board."""
    slots = sum(side.slot_count for side in mission.sides)
    square_count = len(board.tiles)
    extras = int(not is_compact)
    depth = agenda.DEPTH if is_compact else agenda.DEPTH_WITH_EXTRAS
    depth += agenda.MORE_WITH_ARMIES * mission.has_armies
    g = records.allocate(
        state.Game,
        cells=square_count,
        words=board.set_words,
        agenda=depth + agenda.MORE_WITH_CARDS * mission.has_cards + len(mission.portables),
        forces=len(mission.sides),
        pieces=slots,
        roster=slots,
        occupants=square_count,
        entries=len(mission.entries),
        doors=len(mission.door_squares),
        items=len(mission.portables),
        bag=len(mission.bag_mix),
        discards=len(mission.bag_mix),
        returns=sum(mission.bag_mix) * rules["blips_return_to_bag"],
        pools=len(mission.squads) * rules["squad_command_points"],
        psychic=int(mission.has_cards),
        extras=extras,
        kits=extras * slots,
        hosts=int(mission.has_armies),
        armies=len(mission.sides),
        troopers=slots,
        ground=len(mission.feature_at),
        **dict.fromkeys(("flames", "barriers", "earlier_floor"), extras * square_count),
    )
    g.mission, g.board = mission, board
    mission.is_lean = not any(map(records.has_anything_rare, (g, mission, mission.rules)))
    grounds.lay(g)
    g.occupants.fill(itertools.repeat(NO_PIECE, square_count))
    g.active = g.free_shot = NO_PIECE
    g.winner = Side.NONE
    for each in g.extras:
        fights.forget(each.fight)
        each.mover, each.mover_was_at, each.changed_door = NO_PIECE, NOWHERE, NOWHERE
        each.provoker_at = each.born_at = NOWHERE
    return g


def furnish(
    g: state.Game, mission: document.Mission, names: Names, ruleset: Ruleset, rules: dict[str, Any]
) -> None:
    g.bag.fill(g.mission.bag_mix)
    g.bagful = 1
    for number, door in enumerate(mission["doors"]):
        doors.set_state(g, DoorId(number), DoorState.OPEN if door["open"] else DoorState.CLOSED)
    starting = document.starting_pieces(mission)
    pieces = {each["id"]: _add_piece(g, each, names, ruleset) for each in starting}
    _discard_those_in_play(g, starting, names, ruleset)
    if roster.has_extras(g):
        _hand_out_kits(g, starting, ruleset, rules)
    if g.mission.has_armies:
        armies.furnish(g, mission, names)
    if g.mission.has_cards:
        psychic.furnish(g, mission, names.cards, names.squares)
    for number, given in enumerate(mission["objects"]):
        item = g.items[number]
        item.at, item.carrier = NOWHERE, NO_PIECE
        if "at" in given:
            item.at, item.state = names.square(given["at"]), ObjectState.IN_PLAY
        elif "carrier" in given:
            objects.hand_to(g, ObjectId(number), pieces[given["carrier"]])


def _discard_those_in_play(
    g: state.Game, starting: list[document.Piece], names: Names, ruleset: Ruleset
) -> None:
    """A counter that is used once has been, if its models are there. What blips hide is secret."""
    models = Counter(piece["unit"] for piece in starting)
    for name, counter in ruleset.counters.items():
        number = names.counters.index(name)
        while counter.once and g.bag[number] and models[counter.unit] > 0:
            g.bag[number] -= 1
            g.discards[number] += 1
            models[counter.unit] -= counter.count


def _hand_out_kits(
    g: state.Game, starting: list[document.Piece], ruleset: Ruleset, rules: dict[str, Any]
) -> None:
    needs_commander = rules["commander"] and not any(
        ruleset.units[each["unit"]].commands for each in starting
    )
    for piece, given in zip(roster.by_age(g), starting, strict=True):
        kit, unit = roster.kit(g, piece), ruleset.units[given["unit"]]
        kit.psi = 0 if g.mission.has_cards else given.get("psi", unit.psi)
        kit.on_guard = given.get("on_guard", False)
        kit.commands = unit.commands or (needs_commander and unit.leads)
        needs_commander &= not kit.commands
        if roster.listed_cost(g, piece, Kind.RELOAD) != NEVER:
            gun = ruleset.weapon_of("gun", given["weapons"])
            usual = rules["spare_loads"] if gun is None or gun.reloads is None else gun.reloads
            kit.reloads = given.get("reloads", usual)


def _add_piece(g: state.Game, given: document.Piece, names: Names, ruleset: Ruleset) -> state.Piece:
    side = Side[given["side"].upper()]
    squad = names.seating.squad_of(given)
    profile = ProfileId(names.outfits.index(profiles.Outfit.of(given)))
    piece = roster.create(g, side, profile, teams.next_squad(g, side) if squad is None else squad)
    piece.ammo = given.get("ammo", 0)
    if roster.is_blip(g, piece) and not roster.profile(g, piece).is_ambush:
        counter = ruleset.counter_of(given.get("hides"), given.get("count", UNKNOWN_COUNTER))
        piece.count = UNKNOWN_COUNTER if counter is None else counter
    piece.jammed = given.get("jammed", False)
    traits = roster.profile(g, piece)
    is_sentry = traits.machine and traits.gun.overwatch_range > 0 and not piece.jammed
    piece.overwatch = given.get("overwatch", is_sentry)
    piece.facing = Facing[given.get("facing", "none").upper()]
    g.forces[side].leaders += roster.profile(g, piece).leads
    if "at" in given:
        roster.put(g, piece, names.square(given["at"]))
    elif "entry" in given:
        roster.put_in_entry(g, piece, EntryId(names.entries.index(given["entry"])))
    return piece
