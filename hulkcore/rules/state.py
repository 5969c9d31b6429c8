"""Everything that changes during a game, in one block that is sized for its mission."""

from hulkcore.kernels.flat import Array
from hulkcore.kernels.layout import Board, Dice, Facing, Floor, Square, SquareSet
from hulkcore.kernels.records import Byte, Derived, Long, Rare, Record, Shared, Short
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
    Suit,
)


class Piece(Record):
    serial: int  # counts up through the game; 0 marks a free slot
    bagful: Short  # which filling of the bag a blip came from; 0 if from none
    at: Square  # NOWHERE in an entry area, or while it waits to be placed
    run_door: Square  # what its run of sustained fire is aimed at: a door or reload here,
    run_piece: Slot  # or this piece
    run_shots: Byte
    slot: Derived[Slot]
    profile: ProfileId
    side: Derived[Side]
    entry: EntryId
    facing: Facing
    ap: Byte
    ammo: Byte
    count: Byte  # a blip's secret: its counter, whose number is its count if it is a plain one
    doom: Cause  # struck down, and not yet removed
    overwatch: bool
    jammed: bool
    lurking: bool
    acted: bool
    turned_free: bool
    witness: bool
    caught: bool  # by fire, and has yet to roll


class Kit(Record):
    """The rest of a piece. A compact rule set has none, and so a small state."""

    assaulted: Long  # the enemies that it has attacked in this phase, as `foes` packs them
    committed: int  # the reaction that it has paid for, or 0
    squad: Byte
    psi: Byte
    reloads: Byte
    grenades: Byte
    fired: Byte  # rounds from a gun that wears out, counted until it has
    recharging: Byte  # how many of its turns must begin before its gun can fire
    jams: Byte  # of its barrels, until all are and it is `jammed`
    blasts: Byte  # that have reached it, and that it has yet to roll for
    commands: bool
    hauled: Byte  # squares with a canister, since its turn began
    prone: bool  # then it has no facing
    on_guard: bool
    just_moved: bool
    turn_paid: bool  # it has paid for a half turn, and made a quarter
    has_deployed: bool
    has_spawned: bool  # this phase
    must_convert: bool
    undecided: bool  # it has yet to be asked the question in hand
    foresight: Byte  # the ends of turns that his Prescience lasts for
    drained: bool  # by a Nemesis blast, until his side's next turn


class Pool(Record):
    """A squad's command points."""

    drawn: Byte
    spent: Byte
    bonus: Byte
    granted: Byte  # by the Commander, for all to see; `spent` does not count these,
    grants_spent: Byte  # but this does
    rolled: bool
    run_dry: bool  # as all can tell, since the squad has turned to the side's
    leader_escaped: bool  # he still gives orders: only his death ends them
    commander_escaped: bool


class Force(Record):
    piece_count: Derived[Short]
    model_count: Derived[Short]
    losses: int
    escaped: int
    leaders: Short
    drawn: Byte  # command points: a secret until `shown`
    spent: Byte
    shown: bool
    has_no_points: bool  # and everyone knows it
    machines: Derived[Byte]
    in_disarray: bool


class EntryArea(Record):
    blips: Byte
    models: Byte
    sealed: bool


class Item(Record):
    """An object that marines can carry. A carried one is wherever its carrier is."""

    at: Square
    carrier: Slot
    state: ObjectState
    damaged: bool
    armed: bool
    caught: bool  # by fire, and has yet to roll
    blasts: Byte
    doomed: bool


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


class Flames(Record):
    """The markers on one square. They lie there before a chain ends, and under a closed door."""

    stack: Short  # tells one template from another that overlaps it
    depth: Byte
    late: Byte  # how many were laid in the Stealers' turn, where that says when they go
    fuel: Byte  # the profile whose gun's chart the fire kills by, or 0; or ~ the ordnance


class Fight(Record):
    """A close assault that waits for a choice. `hands` says how the dice are held."""

    attack: int
    defence: int
    attacker: Slot
    defender: Slot
    attack_psi: Byte
    defence_psi: Byte


class Trooper(Record):
    """What the later armies add to a piece. None of it is secret."""

    orders: int  # as `warlocks` packs them
    squad: Byte  # counted from 1, on both sides; 0 if it is in none
    wounds_lost: Byte
    hits: Byte  # that have struck it down, and that it may yet survive
    aim: Byte
    idle_ap: Byte  # that a Commissar will punish it for
    last_deed: Byte  # as `commissars` notes it, with
    last_cost: Byte
    steps: Byte  # in this phase
    laboured: Byte  # its own points that have not gone on movement
    surcharge: Byte  # for the shot that its step or turn has earned
    screams: Byte  # that have each taken one of its dice
    bonus_ap: Byte  # its squad's: every member has the same number
    loaded: Byte  # the ordnance that it keeps overwatch with, counted from 1
    haste: Byte  # the `Option` that it pays half for, or 0
    kneeling: bool
    drowsy: bool  # it may yet doze through this turn
    dozing: bool
    used: bool  # its deed that is allowed once in a turn
    has_fired: bool
    has_assaulted: bool
    has_escapees: bool  # from its squad, which is therefore not wiped out
    earns_no_shot: bool  # by the step in hand
    soloist: bool
    rested: bool  # it was the soloist of the turn before
    dancing: bool
    may_follow: bool  # onto the square ahead, for nothing
    stance: bool
    stuck: bool
    storming: bool
    launched: bool  # a missile on overwatch, which has yet to burst
    locked: bool  # in an assault that it must go on with
    fated: bool
    guided: bool
    marked: bool  # by Doom
    frozen: bool
    stalking: bool
    half_point: bool  # left over from a hastened deed


class Army(Record):
    """What the later armies add to a side. `farseer` says how a number holds cards."""

    hand: int
    known: int  # the part of the hand that everyone knows
    discards: int
    deeds_left: Short  # while it is hurried
    is_hurried: bool
    has_seer: bool  # the card that is kept from turn to turn
    is_given: bool  # its first hand, by a ready position
    shaken: bool  # by its Commissar's death


class Host(Record):
    """All the state of the later armies."""

    first_bred: int  # the serial of the first model that the converting blip has bought, or 0
    bought: int  # a bit for each brood
    budget: Short  # what is left of that blip's worth
    mustered: Short  # how far through `Mission.enlisted` a back-up squad has got
    is_bound: bool  # the active piece must go on
    armies: Array[Army]  # by side
    troopers: Derived[Array[Trooper]]  # by slot


class Extras(Record):
    """What only some rules need. A compact rule set has none."""

    fight: Fight
    seconds_bought: Short
    barrier_count: Derived[Short]
    changed_door: Square  # in the deed in hand
    born_at: Square  # likewise, where it has put a spawner's young
    mover: Slot  # the piece that is doing it, and how it stood before
    mover_was_at: Square
    mover_faced: Facing
    provoker_at: Square  # where the enemy stands whose deed may be reacted to
    hatching: ProfileId  # what the converting blip hides,
    brood: Byte  # its squad,
    spotter: Byte  # and the seat that has seen it
    seat_in_hand: Byte  # whose move it is, in the action phase
    commanding_seat: Byte  # it has this turn's points from the Commander
    hand_overs: Byte  # since a piece last acted
    finished_seats: Short  # a bit for each
    substituted_seats: Short
    blips_dealt: Byte  # they go to a side's seats in turn
    marine_bonus: Byte  # what each side added to its last roll for command points
    stealer_bonus: Byte
    ambush_in_hand: bool  # to be laid as this phase ends
    hosts: Derived[Array[Host]]  # one if the mission `has_armies`, or none


class Psychic(Record):
    """The card game. `psychic/piles.py` says how a number holds cards."""

    marine_hand: Long
    stealer_hand: Long
    marine_shown: Long  # the part of the hand that everyone knows
    stealer_shown: Long
    discards: Long
    stacked: Long  # the top of the deck, if a ready position gives it
    last_before_blip: int  # the serial, while a cast converts a blip
    trump: Suit
    dazed: Slot  # assailed by the deed in hand, and so no witness to it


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
    seat: Byte  # which of its seats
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
    bag: Array[Short]  # by counter
    discards: Array[Short]
    returns: Array[int]  # a mark for each single counter, if those that are shown go straight back
    pools: Rare[Array[Pool]]  # by squad, if squads have their own
    psychic: Rare[Array[Psychic]]  # one if the mission `has_cards`, or none
    extras: Rare[Array[Extras]]  # one, or none; and with none, all that follow are empty too
    kits: Rare[Derived[Array[Kit]]]  # by slot
    flames: Derived[Array[Flames]]  # by square
    barriers: Derived[Floor]  # and the markers of `psychic/warp.py`
    earlier_floor: Derived[Floor]  # before the deed in hand
    ground: Rare[Derived[Array[Short]]]  # by square, if the mission `has_terrain`: see `ground`
