"""What never changes during a game: a rule set and a mission, flattened. Clones share it."""

from hulkcore.kernels.flat import Array
from hulkcore.kernels.layout import Facing, Square, SquareLists
from hulkcore.kernels.records import Byte, Long, Record, Shared, Short
from hulkcore.rules.terms import (
    AreaId,
    DoorId,
    Kind,
    ObjectId,
    ProfileId,
    ReasonId,
    Side,
    Slot,
    Test,
    WallId,
)


class Rules(Record):
    reactions: bool
    may_lurk: bool
    model_limit: Short
    entry_blips: Byte
    entry_models: Byte
    door_score: Byte
    fire_score: Byte
    turn_seconds: Short
    leader_seconds: Short
    timed_leaders: Byte


class SideRules(Record):
    command_points: Byte  # the highest counter, or 0 for a side without any
    may_watch: bool
    timed: bool
    starting_blips: Short
    reinforcements: Short
    first_slot: Short
    slot_count: Short


class Gun(Record):
    dice: Byte
    needed: Byte
    sustained_floor: Byte  # the lowest score that sustained fire brings `needed` down to
    range: Short
    overwatch_range: Short
    fires_on_the_move: bool
    jams: bool


class Profile(Record):
    """A unit with its weapons."""

    unit: Byte
    ap: Byte
    is_blip: bool
    becomes: ProfileId
    leads: bool
    forward_cost: Byte
    sideways_cost: Byte
    backward_cost: Byte
    half_turn_cost: Byte
    second_turn_cost: Byte  # of a quarter turn straight after a free one
    assault_dice: Byte
    assault_bonus: Byte
    gun: Gun
    first_deed: Short  # where its run of `Mission.repertoires` starts
    deed_count: Byte


class Entry(Record):
    onto: Square
    heading: Facing


class Recruit(Record):
    """How a piece is deployed."""

    placed_by: Side
    area: AreaId
    alone_in_section: bool


class Portable(Record):
    """The slots of the pieces among which an object's first carrier is chosen."""

    first_carrier: Slot
    carrier_count: Short


class Condition(Record):
    test: Test
    side: Side
    unit: Byte
    area: AreaId
    item: ObjectId
    wall: WallId
    number: int
    goal: int


class Ending(Record):
    """A result, and the run of `Mission.conditions` that must all hold for it."""

    winner: Side
    reason: ReasonId
    first_condition: Short
    condition_count: Short


class Candidates(Record):
    """Row number `row` is `deeds[starts[row]:starts[row + 1]]`."""

    starts: Array[int]
    deeds: Array[int]  # actions without their piece


class Mission(Record):
    candidates: Shared[Candidates]  # by profile * spot_count + spot
    doors_near: Shared[SquareLists]  # by square
    areas: Shared[SquareLists]  # by area
    rules: Rules
    blip_profile: ProfileId
    spot_count: int
    sides: Array[SideRules]
    profiles: Array[Profile]
    costs: Array[Byte]  # by profile * len(Kind) + kind
    repertoires: Array[Kind]
    candidate_counts: Array[int]  # by profile * spot_count + spot
    door_squares: Array[Square]
    door_at: Array[DoorId]  # by square
    exit_at: Array[bool]  # by square
    areas_at: Array[Long]  # by square, a bit for each area
    wall_at: Array[WallId]  # by square * FACINGS + facing
    wall_attackers: Array[Side]
    entries: Array[Entry]
    near_entry: Array[bool]  # by entry * squares + square
    recruits: Array[Recruit]  # by slot
    portables: Array[Portable]
    bag_mix: Array[Short]  # by a blip's count
    endings: Array[Ending]  # the first that holds decides
    conditions: Array[Condition]
