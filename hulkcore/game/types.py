"""The shapes of the plain data that a game takes and gives. Later versions may add keys."""

from typing import Any, NotRequired, Required, TypedDict

from hulkcore.content.document import Mission as Mission
from hulkcore.content.document import Point as Point


class Action(TypedDict, total=False):
    type: Required[str]
    piece: str
    to: Point
    at: Point
    facing: str
    entry: str
    object: str
    squad: str
    corner: str
    weapon: str
    card: str
    option: str
    missiles: int
    points: int
    die: int
    cp: bool
    seat: str
    """Only in a record, for `resign` and `forfeit`."""


Event = dict[str, Any]
"""`seq`, `type` and `text`, and the keys of its type."""


class Seat(TypedDict):
    name: str
    side: str


class Result(TypedDict):
    winner: str | None
    reason: str


class Payment(TypedDict):
    command_points: int
    """How much of the `cost` is paid in command points."""
    ap_lost: int
    """The action points that the active piece loses, because another takes its place."""


class Preview(Payment):
    label: str
    cost: int
    kill: float
    killed: float


class Sight(TypedDict):
    visible: list[Point]
    in_arc: list[Point]


class Route(Payment):
    to: Point
    facing: str | None
    cost: int
    killed: float
    actions: list[Action]


class CommandPoints(TypedDict):
    drawn: int | None
    spent: int
    granted: NotRequired[int]
    seat: NotRequired[str]


class SustainedFire(TypedDict):
    target: str | None
    """None for a door."""
    at: Point | None
    shots: int


class PieceView(TypedDict):
    id: str
    side: str
    unit: str
    at: Point | None
    ap: int
    facing: NotRequired[str | None]
    weapons: NotRequired[list[str]]
    overwatch: NotRequired[bool]
    jammed: NotRequired[bool]
    ammo: NotRequired[int]
    sustained: NotRequired[SustainedFire]
    count: NotRequired[int | None]
    acted: bool
    turned_free: NotRequired[bool]
    entry: NotRequired[str | None]
    lurking: NotRequired[bool]
    seat: NotRequired[str]
    squad: NotRequired[str]
    hides: NotRequired[str | None]
    on_guard: NotRequired[bool]
    psi: NotRequired[int]
    reloads: NotRequired[int]
    jams: NotRequired[int]
    commands: NotRequired[bool]
    just_moved: NotRequired[bool]
    turn_paid: NotRequired[bool]
    has_deployed: NotRequired[bool]
    has_spawned: NotRequired[bool]
    must_convert: NotRequired[bool]
    committed: NotRequired[Action]
    fired: NotRequired[int]
    grenades: NotRequired[int]
    recharging: NotRequired[int]
    assaulted: NotRequired[list[str]]
    prone: NotRequired[bool]
    hauled: NotRequired[int]
    mastery: NotRequired[int]
    foresight: NotRequired[int]
    drained: NotRequired[bool]
    doomed: NotRequired[str]
    wounds: NotRequired[int]
    aim: NotRequired[int]
    idle_ap: NotRequired[int]
    steps: NotRequired[int]
    laboured: NotRequired[int]
    surcharge: NotRequired[int]
    screams: NotRequired[int]
    bonus_ap: NotRequired[int]
    loaded: NotRequired[str]
    haste: NotRequired[str]
    orders: NotRequired[dict[str, int]]
    kneeling: NotRequired[bool]
    drowsy: NotRequired[bool]
    dozing: NotRequired[bool]
    used: NotRequired[bool]
    has_fired: NotRequired[bool]
    has_assaulted: NotRequired[bool]
    soloist: NotRequired[bool]
    rested: NotRequired[bool]
    dancing: NotRequired[bool]
    may_follow: NotRequired[bool]
    stance: NotRequired[bool]
    stuck: NotRequired[bool]
    storming: NotRequired[bool]
    locked: NotRequired[bool]
    fated: NotRequired[bool]
    guided: NotRequired[bool]
    marked: NotRequired[bool]
    frozen: NotRequired[bool]
    stalking: NotRequired[bool]
    half_point: NotRequired[bool]


class DoorView(TypedDict):
    at: Point
    state: str
    bulkhead: NotRequired[str]
    scrambled: NotRequired[bool]


class FlameStack(TypedDict):
    at: Point
    markers: int


class ObjectView(TypedDict):
    id: str
    label: str
    state: str
    at: Point | None
    carrier: str | None
    damaged: bool
    kind: NotRequired[str]
    armed: NotRequired[bool]


class TerrainView(TypedDict):
    kind: str
    squares: list[Point]
    state: str


class CardView(TypedDict):
    power: str
    suit: str
    force: str | None
    bonus: int
    count: int
    area: str
    targeting: str | None
    range: int | None
    unstoppable: bool


class HandView(TypedDict):
    size: int
    limit: int
    cards: list[str] | None
    shown: list[str]


class MarkerView(TypedDict):
    power: str
    squares: list[Point]
    fresh: bool


class PsychicView(TypedDict):
    trump: str
    deck: int
    discards: list[str]
    hands: dict[str, HandView]
    markers: list[MarkerView]
    cards: dict[str, CardView]


class FarseerView(TypedDict):
    deck: int
    discards: list[str]
    size: int
    cards: list[str] | None
    shown: list[str]
    crystal_seer: bool


class ArmyView(TypedDict):
    shaken: bool
    hurried: int | None
    farseer: NotRequired[FarseerView]


class BroodView(TypedDict):
    name: str
    unit: str
    weapons: list[str]
    price: int
    available: bool


class Objective(TypedDict):
    winner: str | None
    reason: str
    text: str
    when: list[dict[str, Any]]
    """The mission's conditions, each with its `progress`, its `goal` and whether it is `met`."""


class Tally(TypedDict):
    losses: int
    escaped: int
    in_disarray: NotRequired[bool]


class Timer(TypedDict):
    side: str
    seconds: int
    running: bool


class View(TypedDict):
    seat: str | None
    version: int
    seq: int
    mission: str
    ruleset: str
    options: dict[str, int | bool]
    seats: list[Seat]
    seed_chosen: bool
    turn: int
    turn_of: str
    phase: str
    to_act: str | None
    decision: str | None
    pending: dict[str, Any] | None
    active: str | None
    free_shot: str | None
    may_undo: str | None
    result: Result | None
    command_points: dict[str, CommandPoints]
    timer: Timer | None
    pieces: list[PieceView]
    doors: list[DoorView]
    flames: list[Point]
    objects: list[ObjectView]
    discards: dict[str, int]
    bag_size: int
    tallies: dict[str, Tally]
    objectives: list[Objective]
    bookkeeping: dict[str, Any]
    flame_stacks: NotRequired[list[FlameStack]]
    barriers: NotRequired[list[Point]]
    smoke: NotRequired[list[Point]]
    terrain: NotRequired[list[TerrainView]]
    psychic: NotRequired[PsychicView]
    armies: NotRequired[dict[str, ArmyView]]
    broods: NotRequired[list[BroodView]]
    sealed_entries: NotRequired[list[str]]
    breached_walls: NotRequired[list[str]]
    locked_entries: NotRequired[list[str]]
    finished_seats: NotRequired[list[str]]
    substituted_seats: NotRequired[list[str]]


class Header(TypedDict):
    """What a game was created from."""

    format: int
    mission: Mission
    ruleset: str
    options: dict[str, int | bool]
    seed: str
    seed_chosen: bool
    dice: list[int]


class Checkpoint(TypedDict):
    """Where a game stands: with its header, enough to play on."""

    version: int
    seq: int
    dice_used: int
    result: Result | None
    position: dict[str, Any]
    undo: dict[str, Any] | None


class Record(Header, Checkpoint):
    actions: list[Action]
    events: list[Event]


class Parting(TypedDict):
    """Where today's rules no longer give what a record holds."""

    version: int
    reason: str
