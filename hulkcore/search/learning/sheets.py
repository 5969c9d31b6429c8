"""The parts of an observation, and how a byte is put in each.

`envs.VERSION` promises the order of these enums.
"""

from enum import auto
from typing import Final

from hulkcore.kernels.flat import Array
from hulkcore.kernels.layout import NOWHERE, Square
from hulkcore.kernels.records import Byte, Record, Shared, Term, UnsignedByte
from hulkcore.rules import state
from hulkcore.rules.terms import NO_PIECE
from hulkcore.search.learning import indices

HIGHEST: Final = 255
"""A larger number is shown as this."""
ABSENT: Final = -1


class Plane(Term):
    """After those that a rule set has comes one for each outfit."""

    MARINES = auto()
    STEALERS = auto()
    NORTH = auto()
    EAST = auto()
    SOUTH = auto()
    WEST = auto()
    AP = auto()
    OVERWATCH = auto()
    JAMMED = auto()
    COUNT = auto()
    OUTSIDE = auto()
    CLOSED_DOOR = auto()
    OPEN_DOOR = auto()
    FIRE = auto()
    OBJECTS = auto()
    IN_HAND = auto()
    SUBJECT = auto()
    CHOSEN = auto()
    ON_GUARD = auto()  # a compact rule set has none from here on
    SCRAMBLED = auto()
    FLAME_MARKERS = auto()
    BARRIER = auto()
    SMOKE = auto()  # a mission has each of the rest only if it has a use for it
    PRONE = auto()
    UNDER_HOLE = auto()
    LADDER = auto()  # from here on, one for each bit of `rules.ground`, in its order
    PITFALL = auto()
    CRATE = auto()
    RUBBLE = auto()
    TANK = auto()
    SHAFT = auto()
    OUTER_DOOR = auto()
    LIFT = auto()
    CHUTE = auto()
    CAR = auto()
    MOLTEN = auto()
    MIASMA = auto()  # from here on the card game's, and first its markers, in the order of `Power`
    VORTEX = auto()
    HELLFIRE = auto()
    JINX = auto()
    STASIS = auto()
    WARP_TIME = auto()
    FRESH = auto()
    STRUCK = auto()


class Column(Term):
    SIDE = auto()
    OUTFIT = auto()
    ON_BOARD = auto()
    X = auto()
    Y = auto()
    ENTRY = auto()
    LURKING = auto()
    FACING = auto()
    AP = auto()
    ACTED = auto()
    OVERWATCH = auto()
    JAMMED = auto()
    AMMO = auto()
    COUNT = auto()
    TURNED_FREE = auto()
    SUSTAINED = auto()
    SUSTAINED_X = auto()
    SUSTAINED_Y = auto()
    CARRIES = auto()
    ACTIVE = auto()
    FREE_SHOT = auto()
    WITNESS = auto()
    IN_HAND = auto()
    SEAT = auto()  # a compact rule set has none from here on
    SQUAD = auto()
    HIDES = auto()
    ON_GUARD = auto()
    PSI = auto()
    RELOADS = auto()
    JAMS = auto()
    COMMANDS = auto()
    JUST_MOVED = auto()
    TURN_PAID = auto()
    HAS_DEPLOYED = auto()
    HAS_SPAWNED = auto()
    MUST_CONVERT = auto()
    COMMITTED = auto()
    FIGHTS = auto()
    GRENADES = auto()  # a mission has each of the rest only if it has a use for it
    FIRED = auto()
    RECHARGING = auto()
    ASSAILANTS = auto()
    LEVEL = auto()
    PRONE = auto()
    HAULED = auto()
    MASTERY = auto()
    FORESIGHT = auto()
    DRAINED = auto()
    DOOMED = auto()
    TROOP = auto()  # from here on the later armies'
    WOUNDS = auto()
    SURCHARGE = auto()
    LOADED = auto()
    HASTE = auto()
    SHOOT_ORDERS = auto()  # these four are in the order of `Option`
    ASSAULT_ORDERS = auto()
    OVERWATCH_ORDERS = auto()
    DOOR_ORDERS = auto()
    AIM = auto()
    IDLE_AP = auto()
    STEPS = auto()
    LABOURED = auto()
    SCREAMS = auto()
    BONUS_AP = auto()
    KNEELING = auto()
    DROWSY = auto()
    DOZING = auto()
    USED = auto()
    HAS_FIRED = auto()
    HAS_ASSAULTED = auto()
    SOLOIST = auto()
    RESTED = auto()
    DANCING = auto()
    MAY_FOLLOW = auto()
    STANCE = auto()
    STUCK = auto()
    STORMING = auto()
    LOCKED = auto()
    FATED = auto()
    GUIDED = auto()
    MARKED = auto()
    FROZEN = auto()
    STALKING = auto()
    HALF_POINT = auto()


class Fact(Term):
    """Each is a run of bytes, which is empty if the mission has no use for it."""

    SEAT = auto()
    TO_ACT = auto()
    TURN_OF = auto()
    TURN = auto()
    TURNS_LEFT = auto()
    PHASE = auto()
    DECISION = auto()
    CHOSEN = auto()
    VERB = auto()
    POINTS_KNOWN = auto()
    POINTS_DRAWN = auto()
    POINTS_SPENT = auto()
    SQUAD_DRAWN = auto()
    SQUAD_SPENT = auto()
    SQUAD_GRANTED = auto()
    LOSSES = auto()
    ESCAPED = auto()
    PROGRESS = auto()
    BAG_SIZE = auto()
    DISCARDS = auto()
    SEALED = auto()
    OBJECT_STATE = auto()
    OBJECT_DAMAGED = auto()
    OBJECT_IN_QUESTION = auto()
    REMAINING = auto()
    VOLUNTARY = auto()
    HATCHING = auto()
    TOWARDS = auto()
    DICE = auto()
    SCORES = auto()
    IN_DISARRAY = auto()
    COMMANDER = auto()
    FINISHED = auto()
    SUBSTITUTED = auto()
    OBJECT_ARMED = auto()
    PURPOSE = auto()
    AMBUSH_DUE = auto()
    TRUMP = auto()
    DECK_SIZE = auto()
    HAND_SIZE = auto()
    HAND_LIMIT = auto()
    HAND = auto()
    SHOWN = auto()
    DISCARD_PILE = auto()
    POWER = auto()
    UPHOLDING = auto()
    BONUSES = auto()
    CARD = auto()
    SHAKEN = auto()
    HURRIED = auto()
    FARSEER_HAND = auto()
    FARSEER_SIZE = auto()
    FARSEER_SHOWN = auto()
    FARSEER_DISCARDS = auto()
    CRYSTAL_SEER = auto()
    INVOKED = auto()
    BUDGET = auto()
    BROODS = auto()


class Format(Record):
    """Where everything lies in one mission's observations."""

    indexing: Shared[indices.Indexing]
    has_optional_parts: bool
    first_outfit: int  # a plane
    first_row: int
    row_length: int
    size: int
    max_turns: int
    planes: Array[Byte]  # by `Plane`: which it is, or ABSENT
    columns: Array[Byte]  # likewise
    fact_starts: Array[int]  # by fact, and one more
    decisions: Array[Byte]  # by step


class Sheet(Record):
    """Observations or masks, one after another. Each is zeroed as it is written, in the cache."""

    cursor: int
    cells: Array[UnsignedByte]


def draw(g: state.Game, out: Sheet, plane: int, square: Square, value: int) -> None:
    if value != 0 and square != NOWHERE:
        out.cells[out.cursor + plane * len(g.occupants) + square] = min(value, HIGHEST)


def draw_optional(
    g: state.Game, form: Format, out: Sheet, plane: Plane, square: Square, value: int
) -> None:
    if form.planes[plane] != ABSENT:
        draw(g, out, form.planes[plane], square, value)


def add_optional(form: Format, out: Sheet, slot: int, column: Column, value: int) -> None:
    if form.columns[column] != ABSENT:
        out.cells[row_of(form, out, slot) + form.columns[column]] += value


def draw_one_more(g: state.Game, out: Sheet, plane: int, square: Square) -> None:
    if square != NOWHERE:
        out.cells[out.cursor + plane * len(g.occupants) + square] += 1


def row_of(form: Format, out: Sheet, slot: int) -> int:
    return out.cursor + form.first_row + slot * form.row_length


def mark_piece(
    g: state.Game, form: Format, out: Sheet, slot: int, column: Column, value: int
) -> None:
    if slot != NO_PIECE and g.pieces[slot].serial != 0:
        out.cells[row_of(form, out, slot) + column] = value


def tell(form: Format, out: Sheet, fact: Fact, number: int, value: int) -> None:
    if value > 0:
        place = form.fact_starts[fact] + number
        assert form.fact_starts[fact] <= place < form.fact_starts[fact + 1]
        out.cells[out.cursor + place] = min(value, HIGHEST)


def put_point(g: state.Game, out: Sheet, place: int, square: Square) -> None:
    if square != NOWHERE:
        out.cells[place] = g.board.tiles[square].x
        out.cells[place + 1] = g.board.tiles[square].y
