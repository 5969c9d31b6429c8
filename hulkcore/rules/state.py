"""Everything that changes during a game, in one block that is sized for its mission."""

from hulkcore.kernels.flat import Array
from hulkcore.kernels.layout import Board, Dice, Facing, Floor, Square, SquareSet
from hulkcore.kernels.records import Byte, Derived, Long, Record, Shared, Short
from hulkcore.rules import events, tables
from hulkcore.rules.terms import (
    Cause,
    DoorState,
    EntryId,
    ObjectId,
    ObjectState,
    Phase,
    ProfileId,
    ReasonId,
    Side,
    Slot,
    Step,
)


class Piece(Record):
    serial: int  # counts up through the game; 0 marks a free slot
    bagful: Short  # which filling of the bag a blip came from; 0 if from none
    at: Square  # NOWHERE in an entry area, or while it waits to be placed
    run_door: Square  # what its run of sustained fire is aimed at: this door,
    run_piece: Slot  # or this piece
    run_shots: Byte
    slot: Derived[Slot]
    profile: ProfileId
    side: Derived[Side]
    entry: EntryId
    facing: Facing
    ap: Byte
    ammo: Byte
    count: Byte  # a blip's secret
    doom: Cause  # struck down, and not yet removed
    overwatch: bool
    jammed: bool
    lurking: bool
    acted: bool
    turned_free: bool
    witness: bool
    caught: bool  # by fire, and has yet to roll


class Force(Record):
    piece_count: Derived[Short]
    model_count: Derived[Short]
    losses: int
    escaped: int
    leaders: Short
    drawn: Byte  # command points: a secret until `shown`
    spent: Byte
    shown: bool


class EntryArea(Record):
    blips: Byte
    models: Byte


class Item(Record):
    """An object that marines can carry. A carried one is wherever its carrier is."""

    at: Square
    carrier: Slot
    state: ObjectState
    damaged: bool


class Conversion(Record):
    """The blip that is turning into models."""

    blip: events.Mention
    origin: Square
    entry: EntryId
    side: Side
    remaining: Byte
    ap: Byte
    voluntary: bool
    lurking: bool


class Frame(Record):
    """A step that is still to be done, and what it is about."""

    step: Step
    side: Side
    piece: Slot
    facing: Facing
    square: Square
    item: ObjectId
    remaining: Byte


class Game(Record):
    mission: Shared[tables.Mission]
    board: Shared[Board]
    log: Shared[events.Log | None]
    dice: Derived[Dice]
    burned_areas: Long
    flamed_from_areas: Long
    breached_walls: Long
    turn: int
    last_serial: int
    conversion: Conversion
    bagful: Short
    doing: Frame  # the step in hand: while a side is asked, the question
    agenda_depth: Derived[Byte]
    to_act: Side
    turn_of: Side
    phase: Phase
    active: Slot
    free_shot: Slot  # who has just moved, and may fire for nothing
    fire_burns: Derived[bool]
    out_of_time: bool
    turn_over: bool
    over: bool
    winner: Side
    reason: ReasonId
    floor: Derived[Floor]
    blip_squares: Derived[SquareSet]
    agenda: Derived[Array[Frame]]
    forces: Array[Force]
    pieces: Derived[Array[Piece]]
    roster: Derived[Array[Slot]]  # each side's slots in use, oldest piece first
    occupants: Derived[Array[Slot]]  # by square
    entries: Derived[Array[EntryArea]]
    doors: Array[DoorState]
    items: Array[Item]
    bag: Array[Short]  # by a blip's count
    discards: Array[Short]
