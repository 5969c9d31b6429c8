"""The state of a mission before its first die is rolled."""

import itertools

from hulkcore.content import document, profiles
from hulkcore.content.names import Names
from hulkcore.kernels import records
from hulkcore.kernels.layout import NOWHERE, Board, Facing
from hulkcore.rules import agenda, doors, objects, roster, state, tables
from hulkcore.rules.terms import (
    NO_PIECE,
    DoorId,
    DoorState,
    EntryId,
    ObjectId,
    ObjectState,
    ProfileId,
    Side,
)


def empty(mission: tables.Mission, board: Board) -> state.Game:
    """A block of the right size for the mission, with nothing on the board."""
    slots = sum(side.slot_count for side in mission.sides)
    square_count = len(board.tiles)
    g = records.allocate(
        state.Game,
        cells=square_count,
        words=board.set_words,
        agenda=agenda.DEPTH,
        forces=len(mission.sides),
        pieces=slots,
        roster=slots,
        occupants=square_count,
        entries=len(mission.entries),
        doors=len(mission.door_squares),
        items=len(mission.portables),
        bag=len(mission.bag_mix),
        discards=len(mission.bag_mix),
    )
    g.mission, g.board = mission, board
    g.occupants.fill(itertools.repeat(NO_PIECE, square_count))
    g.active = g.free_shot = NO_PIECE
    g.winner = Side.NONE
    return g


def furnish(g: state.Game, mission: document.Mission, names: Names) -> None:
    g.bag.fill(g.mission.bag_mix)
    g.bagful = 1
    for number, door in enumerate(mission["doors"]):
        doors.set_state(g, DoorId(number), DoorState.OPEN if door["open"] else DoorState.CLOSED)
    pieces = {each["id"]: _add_piece(g, each, names) for each in document.starting_pieces(mission)}
    for number, given in enumerate(mission["objects"]):
        item = g.items[number]
        item.at, item.carrier = NOWHERE, NO_PIECE
        if "at" in given:
            item.at, item.state = names.square(given["at"]), ObjectState.IN_PLAY
        elif "carrier" in given:
            objects.hand_to(g, ObjectId(number), pieces[given["carrier"]])


def _add_piece(g: state.Game, given: document.Piece, names: Names) -> state.Piece:
    side = Side[given["side"].upper()]
    piece = roster.create(g, side, ProfileId(names.outfits.index(profiles.Outfit.of(given))))
    piece.ammo = given.get("ammo", 0)
    piece.count = given.get("count", 0)
    piece.overwatch = given.get("overwatch", False)
    piece.jammed = given.get("jammed", False)
    piece.facing = Facing[given.get("facing", "none").upper()]
    g.forces[side].leaders += roster.profile(g, piece).leads
    if "at" in given:
        roster.put(g, piece, names.square(given["at"]))
    elif "entry" in given:
        roster.put_in_entry(g, piece, EntryId(names.entries.index(given["entry"])))
    return piece
