"""What never changes during a game: a rule set and a mission, flattened. Clones share it."""

from hulkcore.kernels.flat import Array
from hulkcore.kernels.layout import Facing, Square, SquareLists
from hulkcore.kernels.records import Byte, Long, Rare, Record, Shared, Short
from hulkcore.rules.terms import (
    AreaId,
    Bulkhead,
    Crossing,
    DoorId,
    Effect,
    Kind,
    ObjectId,
    Power,
    ProfileId,
    ReasonId,
    Side,
    Slot,
    Spread,
    Suit,
    Target,
    Targeting,
    Terrain,
    Test,
    WallId,
)


class Rules(Record):
    """`content/switches.py` says what each one means."""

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
    blast_score: Byte
    flames_in_a_stack: Byte
    substitute_from: Byte
    fire_crossing: Crossing
    stealers_first: Rare[bool]
    open_command_points: Rare[bool]
    command_points_lapse: Rare[bool]
    joint_reactions: Rare[bool]
    doors_provoke: Rare[bool]
    departures_provoke: Rare[bool]
    reactions_spare_bystanders: Rare[bool]
    escaped_leaders_add_time: bool
    free_shot_outlasts_timer: bool
    door_work_draws_fire: bool
    stealers_seal_bulkheads: bool
    free_turns_provoke: bool
    free_turn_needs_move: Rare[bool]
    fire_blocks_diagonals: Rare[bool]
    strict_corners: Rare[bool]
    turn_on_tie: bool
    runs_outlast_activations: Rare[bool]
    overwatch_hits_friends: Rare[bool]
    hold_fire: Rare[bool]
    blips_keep_distance: bool
    blips_return_to_bag: bool
    converting_activates: bool
    spotter_faces_models: bool
    earlier_sight_bars_placing: Rare[bool]
    converted_must_enter: Rare[bool]
    lurkers_may_convert: bool
    lockdown: Rare[bool]
    victims_roll_for_fire: bool
    fire_crosses_doors: bool
    fire_holds_doors: bool
    fire_shields: Rare[bool]
    fire_fades_each_phase: bool
    fire_burns_lingerers: bool
    fire_burns_actors: Rare[bool]
    bulky_objects: bool
    own_command_phases: Rare[bool]
    closing_doors_provoke: Rare[bool]
    shots_precede_answers: Rare[bool]
    half_turns_earn_shots: bool
    bulkheads_break: bool
    free_turns_may_be_paid: Rare[bool]
    strict_backward_corners: bool
    ganging_up: bool
    fire_outlasts_phase: bool
    fire_kills_by_chart: bool
    secure_entries: bool
    terrain: bool
    ambushes: bool
    ambush_score: Byte
    carriers_fight_unarmed: bool
    psi_only_fights: bool
    psi_breaks_doors: bool
    psychic_cards: bool
    backup: bool
    regeneration: bool
    hurried_deeds: Short


class SideRules(Record):
    command_points: Byte  # the highest counter, or 0 for a side without any
    may_watch: bool
    has_guns: bool
    timed: bool
    has_hand: bool
    has_farseer: bool
    starting_blips: Short
    reinforcements: Short
    first_slot: Short
    slot_count: Short
    first_seat: Byte
    seat_count: Byte
    first_squad: Byte


class Gun(Record):
    chart: int  # the score for each class of target, as `charts` packs them
    dice: Byte
    needed: Byte
    sustained_floor: Byte  # the lowest score that sustained fire brings `needed` down to
    range: Short
    overwatch_range: Short
    close_range: Short
    harder_beyond: Short  # the classes that need one more beyond that, as bits,
    much_harder_beyond: Short  # and those of them that need two
    wears_out_after: Byte  # so many rounds, or 0 if it never does
    ammo: Byte  # of a full load, or 0 if it never runs out
    supply: Byte  # the kind of object that reloads it, or 0
    spread: Spread
    fires_on_the_move: bool
    fires_on_the_turn: bool
    jams: bool
    jam_die: bool
    overkills: bool
    explodes: bool
    fires_bullets: bool
    recharges: bool
    deflects: bool
    vaporises: bool
    moving_cost: Byte
    ricochets: Byte
    single_watch: bool
    # The rest are for ordnance.
    effect: Effect
    cost: Byte
    min_range: Short
    rounds: Byte  # that it takes from its bearer's gun, if it is one of that gun's modes
    thrown: bool
    smoke: bool
    grenade: bool
    melts: bool
    markers: Byte


class Melee(Record):
    """The last five are the sides from which an enemy is met so: bits, from FRONT clockwise."""

    chart: int  # of the shot that follows a tie, or 0 if none does
    dice: Byte
    bonus: Byte
    cuts_doors: bool
    breaks_doors: bool
    guts_section: bool
    sticks: bool
    flank_dice: Byte
    parry_count: Byte
    gun_bonus: Byte
    front_bonus: Byte  # of the ordnance that he carries
    force_bonus: Byte  # the part of his bonus that a Miasma takes
    blast_range: Byte
    gun_bonus_to: Byte
    bonus_to: Byte
    parries: Byte
    channels: Byte
    blocks: Byte


class Profile(Record):
    """A unit with its weapons."""

    ordnance: int  # a bit for each of `Mission.ordnance` that it has
    unit: Byte
    ap: Byte
    is_blip: bool
    becomes: ProfileId
    leads: bool
    forward_cost: Byte
    sideways_cost: Byte
    backward_cost: Byte
    scale_cost: Byte  # up through a pitfall
    crawl_cost: Byte  # into an air shaft
    half_turn_cost: Byte
    second_turn_cost: Byte  # of a quarter turn straight after a free one
    assault_bonus: Byte
    command_bonus: Byte
    inspires: Byte  # how far its example reaches, or 0
    target_class: Target
    grenades: Byte  # the rounds of its one piece of ordnance that can run out
    fixed_score: Byte  # in close assault, in place of dice; or NEVER
    fresh_ap: Byte  # in the phase in which it is converted
    hits_to_kill: Byte
    barrels: Byte  # guns that fire together, and jam apart
    stalks: Byte  # how near to an enemy it may be placed, straight from the bag; or 0
    dread: Short  # seconds off the enemy's timer
    brood: Byte  # how many of its spawn may be in play
    spawns: ProfileId  # its young, or its turret
    mastery: Byte  # above 0 for one who plays psychic cards
    machine: bool
    mighty_blow: bool
    dumb: bool
    fire_proof: bool
    bullet_proof: bool
    storm_prone: bool
    synapse: bool
    protects: bool
    explodes: bool
    servo_arms: bool
    spares_friends: bool
    sure_footed: bool
    flies: bool
    is_ambush: bool
    gun: Gun
    melee: Melee
    first_deed: Short  # where its run of `Mission.repertoires` starts
    deed_count: Byte
    laden_melee: Melee  # what is left to one who carries an object


class Drill(Record):
    """What the later armies add to a profile. `content/army_keys.py` says what each means."""

    mask_chart: int
    seconds: Short
    spare_wounds: Byte
    save: Byte
    move_only_ap: Byte
    unseen_beyond: Byte
    stealth: Byte
    prone_penalty: Byte
    wraithbone: bool
    regenerates: bool
    unique: bool
    conscript: bool
    officer: bool
    punishes: bool
    calls_backup: bool
    dim: bool
    minds: bool
    pays_double: bool
    uncommanded: bool
    farseer: bool
    agile: bool
    solos: bool
    leaps_once: bool
    crack_shot: bool
    rolls_psi: bool
    needs_orders: bool
    stores_psi: bool
    stings: bool
    screams: bool


class Brood(Record):
    """What a blip may be traded for."""

    profile: ProfileId
    price: Short


class Enlisted(Record):
    """A piece as the game began, for a back-up squad to copy."""

    at: Square
    profile: ProfileId
    area: AreaId  # or below zero in a ready position
    squad: Byte  # that of its `Trooper`,
    pool: Byte  # and that of its `Kit`
    ammo: Byte
    reloads: Byte
    psi: Byte


class Counter(Record):
    """A kind of blip counter. A plain one hides what its blip `becomes`."""

    count: Byte
    unit: ProfileId
    is_plain: bool
    once: bool  # it leaves the game when it is shown


class Card(Record):
    """A psychic card, with all its copies."""

    power: Power
    suit: Suit
    force: Suit
    bonus: Byte
    count: Byte
    first_bit: Byte  # in a pile


class Spell(Record):
    """What the cards of one power share."""

    suit: Suit
    targeting: Targeting
    range: Byte  # or 0 if it has no limit
    unstoppable: bool


class Squad(Record):
    """The pieces that share a seat, and perhaps a pool of command points."""

    side: Side
    seat: Byte  # among its side's


class Door(Record):
    bulkhead: Bulkhead
    worked_from: Facing  # the side of a one-way bulkhead
    terminal: Square


class Entry(Record):
    onto: Square
    heading: Facing


class Recruit(Record):
    """How a piece is deployed."""

    placed_by: Side
    area: AreaId
    alone_in_section: bool


class Portable(Record):
    """The slots of the pieces among which an object's first carrier is chosen, and its kind."""

    first_carrier: Slot
    carrier_count: Short
    supply: Byte  # which guns it reloads, or 0
    flames: Byte  # that it leaves when it is destroyed
    explodes: bool
    canister: bool


class Feature(Record):
    """A piece of the mission's terrain. `Mission.feature_squares` says where it is."""

    kind: Terrain
    heading: Facing  # of a chute's outer door
    door: DoorId  # a lift's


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


class Candidate(Record):
    deed: int  # an action without its piece


class Candidates(Record):
    deeds: Array[Candidate]


class Row(Record):
    """The deeds worth trying for one profile on one spot. The first of them are in `Candidates`."""

    first: int
    count: int
    tabulated: int


class Mission(Record):
    candidates: Shared[Candidates]
    doors_near: Shared[SquareLists]  # by square
    areas: Shared[SquareLists]  # by area
    feature_squares: Shared[SquareLists]  # by feature
    # The next three allow for every hole that there may ever be.
    across: Shared[SquareLists]  # by spot: what may be shot at, besides the board's own arcs
    links: Shared[SquareLists]  # by square: what may be reached, besides its neighbours
    landings: Shared[SquareLists]  # by square: where a jump from it may end
    rules: Rules
    blip_profile: ProfileId
    substitute: ProfileId  # what a large blip may be shown as
    is_lean: bool  # nothing `Rare` is in play, so the rules' lean twins may run
    has_teams: Rare[bool]
    has_psykers: Rare[bool]
    has_cards: Rare[bool]  # psychic ones, in place of psi points
    has_command_bonuses: Rare[bool]
    has_inspirers: Rare[bool]
    has_smoke: Rare[bool]
    has_terrain: Rare[bool]  # or a weapon that makes some
    has_levels: Rare[bool]
    has_armies: Rare[bool]  # any of what `armies/` has the rules of
    has_commissars: Rare[bool]
    has_invisibles: Rare[bool]
    has_veils: Rare[bool]  # something may hide a square that is in sight
    has_other_sight: Rare[bool]  # through holes, or over those who kneel
    has_ambushes: Rare[bool]
    has_burdens: Rare[bool]  # objects that take both hands
    ambush_profile: ProfileId
    signs: Short  # those that every deed shows
    has_blockade: bool  # the one victory condition that hangs on where pieces stand
    all_cards: Long  # as a pile
    spot_count: int
    recruit_count: int
    sides: Array[SideRules]
    profiles: Array[Profile]
    ordnance: Array[Gun]
    costs: Array[Byte]  # by profile * len(Kind) + kind
    repertoires: Array[Kind]
    rows: Array[Row]  # by profile * spot_count + spot
    squads: Array[Squad]
    door_squares: Array[Square]
    door_kinds: Array[Door]
    door_at: Array[DoorId]  # by square
    features: Array[Feature]
    feature_at: Array[Short]  # by square, if it `has_terrain`
    exit_at: Array[bool]  # by square
    areas_at: Array[Long]  # by square, a bit for each area
    wall_at: Array[WallId]  # by square * FACINGS + facing
    wall_attackers: Array[Side]
    entries: Array[Entry]
    near_entry: Array[bool]  # by entry * squares + square
    recruits: Array[Recruit]  # by slot
    portables: Array[Portable]
    counters: Array[Counter]  # the plain ones first, each at its count
    bag_mix: Array[Short]  # by counter
    endings: Array[Ending]  # the first that holds decides
    conditions: Array[Condition]
    cards: Array[Card]
    spells: Array[Spell]  # by power
    drills: Array[Drill]  # by profile, if it `has_armies`
    broods: Rare[Array[Brood]]
    enlisted: Array[Enlisted]
