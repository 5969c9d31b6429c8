"""Events as numbers. The rules append them to a log if one is attached; search attaches none."""

from enum import auto

from hulkcore.kernels.flat import Array
from hulkcore.kernels.layout import Facing, Square
from hulkcore.kernels.records import Byte, Record, Shared, Short, Term, UnsignedByte
from hulkcore.rules.terms import Cause, EntryId, ObjectId, Outcome, ProfileId, Side
from hulkcore.rules.trail import Trail


class Happening(Term):
    TURN_STARTED = auto()
    PHASE_STARTED = auto()
    TURN_ENDED = auto()
    PASSED = auto()
    TIMED_OUT = auto()
    GAME_OVER = auto()
    COMMAND_POINTS_DRAWN = auto()
    COMMAND_POINTS_SPENT = auto()
    COMMAND_POINTS_SHOWN = auto()
    DEPLOYED = auto()
    BAG_REFILLED = auto()
    BLIP_DRAWN = auto()
    REINFORCED = auto()
    STRAGGLER_REMOVED = auto()
    MOVED = auto()
    TURNED = auto()
    FACED = auto()
    EXITED = auto()
    DOOR_OPENED = auto()
    DOOR_CLOSED = auto()
    DOOR_DESTROYED = auto()
    SHOT = auto()
    OVERWATCH_SHOT = auto()
    OVERWATCH_SET = auto()
    OVERWATCH_ENDED = auto()
    JAMMED = auto()
    JAM_CLEARED = auto()
    FLAMED = auto()
    SELF_DESTRUCTED = auto()
    FIRE_SPREAD = auto()
    FIRE_ROLLED = auto()
    FIRE_ENDED = auto()
    ASSAULT = auto()
    BATTERED = auto()
    WALL_BREACHED = auto()
    KILLED = auto()
    CONVERTED = auto()
    PLACED = auto()
    MODELS_LOST = auto()
    OBJECT_HANDLED = auto()
    OBJECT_JOLTED = auto()
    OBJECT_CARRIED = auto()
    OBJECT_DROPPED = auto()
    OBJECT_DAMAGED = auto()
    OBJECT_DESTROYED = auto()
    OBJECT_WANDERS = auto()
    OBJECT_MOVED = auto()
    OBJECT_ESCAPED = auto()
    COMMAND_POINTS_ROLLED = auto()
    COMMAND_POINT_GRANTED = auto()
    HANDED_OVER = auto()
    SEAT_FINISHED = auto()
    REACTION_COMMITTED = auto()
    REACTION_WASTED = auto()
    JAM_ROLLED = auto()
    BARREL_JAMMED = auto()
    OVERKILLED = auto()
    GUN_EXPLODED = auto()
    RELOADED = auto()
    FIRE_STACKED = auto()
    FIRE_FADED = auto()
    OVERPOWERED = auto()
    GUARD_SET = auto()
    GUARD_ENDED = auto()
    FIGHT_ROLLED = auto()
    PARRIED = auto()
    REROLLED = auto()
    PSI_SPENT = auto()
    INSPIRED = auto()
    TIME_BOUGHT = auto()
    BARRIER_RAISED = auto()
    BARRIERS_FELL = auto()
    STORM = auto()
    CHALLENGED = auto()
    TURRET_DEPLOYED = auto()
    DOOR_SCRAMBLED = auto()
    DOOR_UNSCRAMBLED = auto()
    ENTRY_SEALED = auto()
    COUNTER_RETURNED = auto()
    UNIT_DRAWN = auto()
    SUBSTITUTED = auto()
    SPAWN_ROLLED = auto()
    DETONATED = auto()
    BLAST_ROLLED = auto()
    PROTECTED = auto()
    DISARRAY = auto()
    OBJECT_ATTACKED = auto()
    DOOR_BLASTED = auto()
    FIRED = auto()
    SMOKE_LAID = auto()
    SMOKE_CLEARED = auto()
    AMBUSH_TAKEN = auto()
    AMBUSH_ROLLED = auto()
    AMBUSH_LOST = auto()
    CLIMBED = auto()
    JUMPED = auto()
    LEAPT = auto()
    FOOTING_ROLLED = auto()
    FELL = auto()
    COLLISION_ROLLED = auto()
    LANDING_ROLLED = auto()
    KNOCKED_DOWN = auto()
    STOOD = auto()
    DEFLECTION_ROLLED = auto()
    TERRAIN_ROLLED = auto()
    TERRAIN_DESTROYED = auto()
    MELTED = auto()
    COOLED = auto()
    GRENADE_ROLLED = auto()
    LIFT_CLOSED = auto()
    OBJECT_ARMED = auto()
    OBJECT_SUNK = auto()
    RIPOSTED = auto()
    TRUMP_SET = auto()
    CARD_DRAWN = auto()
    CARD_DISCARDED = auto()
    DECK_SHUFFLED = auto()
    CAST = auto()
    CARD_PLAYED = auto()
    NULLIFIED = auto()
    SHIELDED = auto()
    CARDS_SHOWN = auto()
    MARKER_PLACED = auto()
    MARKER_REMOVED = auto()
    DECAY_ROLLED = auto()
    DRIFT_ROLLED = auto()
    PSYCHIC_ROLLED = auto()
    MIND_BLASTED = auto()
    TELEPORTED = auto()
    HURLED = auto()
    FEATURE_HURLED = auto()
    POINTS_CHANGED = auto()
    FORESIGHT_GAINED = auto()
    CONTROLLED = auto()
    KNELT = auto()
    AIMED = auto()
    PUNISHED = auto()
    RALLIED = auto()
    DOZED = auto()
    BACKUP_CALLED = auto()
    WITHDRAWN = auto()
    WOUNDED = auto()
    SAVE_ROLLED = auto()
    DAMAGE_ROLLED = auto()
    REGENERATED = auto()
    BRED = auto()
    VAULTED = auto()
    DANCE_BEGUN = auto()
    DANCE_ENDED = auto()
    STANCE_TAKEN = auto()
    SOLO_BEGUN = auto()
    WEAPON_ROLLED = auto()
    WEAPON_FREED = auto()
    STORM_BEGUN = auto()
    PITFALL_ROLLED = auto()
    SHOUTED = auto()
    SCREAMED = auto()
    PSI_ROLLED = auto()
    ORDERED = auto()
    FARSEER_ROLLED = auto()
    FARSEER_DREW = auto()
    FARSEER_DISCARDED = auto()
    FARSEER_SHUFFLED = auto()
    INVOKED = auto()
    FORETOLD = auto()
    HASTENED = auto()
    BONUS_ROLLED = auto()
    BONUS_SPENT = auto()
    SHOT_REROLLED = auto()
    LOADED = auto()


class CardRole(Term):
    """What a card is played as, if it is not cast."""

    FORCE = auto()
    AURA = auto()
    BONUS = auto()


class Fading(Term):
    """Why a psychic marker has left its section."""

    DISPERSED = auto()
    DECAYED = auto()
    DRIFTED = auto()
    VANISHED = auto()


class Mention(Record):
    """Enough to name a piece after it has gone. Serials start at 1, so zeros mean nobody."""

    serial: int
    profile: ProfileId


class Event(Record):
    """Its dice and its squares are those that the log gained since the event before it."""

    piece: Mention
    target: Mention
    amount: int
    against: int
    dice_stop: int
    squares_stop: int
    origin: Square
    at: Square
    own_dice: Short  # in a contest, how many of the dice are `piece`'s; else -1
    counter: Byte  # a blip's, or -1
    group: Byte  # a seat, a pool of command points or a psychic power, or -1
    happening: UnsignedByte  # a `Happening`, of which there are more than an enum field holds
    side: Side
    facing: Facing
    entry: EntryId
    item: ObjectId
    cause: Cause
    outcome: Outcome
    flag: bool


class Log(Record):
    trail: Shared[Trail | None]  # it decides every draw, in place of the script
    event_count: int
    dice_count: int
    square_count: int
    script_length: int
    script_used: int
    irreversible: bool  # dice were rolled, or a secret was drawn or shown
    events: Array[Event]
    dice: Array[Byte]
    squares: Array[Square]
    script: Array[Byte]  # results to use before any random roll
