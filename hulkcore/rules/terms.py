"""The game's vocabulary. Saved positions hold these members by name, so their order is free."""

from enum import auto
from typing import Final, NewType

from hulkcore.kernels.records import Byte, Long, Short, Term, UnsignedByte

Slot = NewType("Slot", UnsignedByte)
"""A piece's place in the state. It keeps it for life, and a later piece may then take it."""
ProfileId = NewType("ProfileId", UnsignedByte)
DoorId = NewType("DoorId", Short)
EntryId = NewType("EntryId", Byte)
ObjectId = NewType("ObjectId", Byte)
AreaId = NewType("AreaId", Byte)
WallId = NewType("WallId", Byte)
ReasonId = NewType("ReasonId", UnsignedByte)
Action = NewType("Action", Long)

NO_PIECE: Final = Slot(255)
NO_DOOR: Final = DoorId(-1)
NO_ENTRY: Final = EntryId(-1)
NO_OBJECT: Final = ObjectId(-1)
NO_WALL: Final = WallId(-1)
NO_FEATURE: Final = -1
NEVER: Final = -1
"""The cost of what a piece cannot do."""

SIDES: Final = 2
DIE_FACES: Final = 6
MOST_PSI: Final = 99
MOST_MASTERY: Final = 4
WHOLE_PRICE: Final = 6
"""What each model of a plain blip is worth, when it is traded for a brood."""
SUITS: Final = 4
UNKNOWN_COUNTER: Final = -1
"""That of a ready position's blip, until one is dealt to it."""

# Where an enemy stands in a close assault, as bits, clockwise.
FRONT: Final = 1
ALL_ROUND: Final = 15


class Side(Term):
    MARINES = auto()
    STEALERS = auto()
    NONE = -1


class Phase(Term):
    SETUP = auto()
    REINFORCEMENT = auto()
    ACTION = auto()
    END = auto()
    COMMAND = auto()  # only if there are psi points or cards to decide about


class DoorState(Term):
    CLOSED = auto()
    OPEN = auto()
    DESTROYED = auto()
    SCRAMBLED = auto()  # closed, and nobody can open it


class Bulkhead(Term):
    """A door that no attack harms, and how it is worked."""

    PLAIN = auto()
    SEALING = auto()
    ENGINEERED = auto()
    ONE_WAY = auto()
    TERMINAL = auto()
    WELDED = auto()
    CRUSHING = auto()
    NONE = -1


class Target(Term):
    """The classes that a gun's chart tells apart."""

    STEALER = auto()
    HYBRID = auto()
    POWER_ARMOUR = auto()
    TERMINATOR = auto()
    DOOR = auto()
    BULKHEAD = auto()
    ASPECT = auto()
    HEAVY_ASPECT = auto()
    LIGHT_ASPECT = auto()


class Terrain(Term):
    LADDER = auto()
    PITFALL = auto()
    CRATE = auto()
    RUBBLE = auto()
    TANK = auto()
    SHAFT = auto()
    CHUTE = auto()
    LIFT = auto()


class Effect(Term):
    """What a shot of ordnance strikes."""

    TARGET = auto()
    SECTION = auto()
    ARC = auto()
    JET = auto()  # a few squares in a chain, which then burn


class Spread(Term):
    """What one shot of a flamer sets alight."""

    SECTION = auto()
    CHAIN = auto()
    SQUARE = auto()
    TEMPLATE = auto()


class Crossing(Term):
    """When a piece may step into fire."""

    WITHIN_SECTION = auto()
    IF_TRAPPED = auto()
    BARRED = auto()


class ObjectState(Term):
    WAITING = auto()
    IN_PLAY = auto()
    ESCAPED = auto()
    DESTROYED = auto()
    USED = auto()


class Cause(Term):
    SHOT = auto()
    ASSAULT = auto()
    FIRE = auto()
    EXPLOSION = auto()
    PSI = auto()
    CRUSHED = auto()
    SACRIFICE = auto()
    FALL = auto()
    NONE = -1


class Suit(Term):
    """In the order in which they are trumps."""

    PSIONIC = auto()
    POWER = auto()
    KINESIS = auto()
    TEMPORAL = auto()
    NONE = -1


class Power(Term):
    """What a psychic card casts. The first six leave a marker, and `warp` needs them first."""

    MIASMA = auto()
    VORTEX = auto()
    HELLFIRE = auto()
    JINX = auto()
    STASIS = auto()
    WARP_TIME = auto()
    CONTROL = auto()
    SCAN = auto()
    SMITE = auto()
    LIGHTNING_ARC = auto()
    ASSAIL = auto()
    BLAST = auto()
    SWITCH = auto()
    TELEPORT = auto()
    SPEED = auto()
    PRESCIENCE = auto()
    AURA = auto()
    NEMESIS_BLAST = auto()  # no card has it
    NONE = -1


class Area(Term):
    """What a power is aimed at."""

    SELF = auto()
    MODEL = auto()
    DOOR = auto()
    FEATURE = auto()
    SECTION = auto()
    SQUARE = auto()


class Targeting(Term):
    SIGHT = auto()
    BLIND = auto()
    FREE = auto()


class CardUse(Term):
    """The answers that share `Kind.CARD`. To a player each is a type of action."""

    PLAY = auto()
    DISCARD = auto()
    DECAY = auto()
    TARGET = auto()


class Option(Term):
    """What an action's `option` names. A mission's ordnance follows these, and then its broods."""

    # The Farseer's cards.
    BATTLE_FATE = auto()
    GUIDE = auto()
    DOOM = auto()
    TEMPORAL_FREEZE = auto()
    STORM_OF_SILENCE = auto()
    SHADOW_STALKER = auto()
    TEMPORAL_HASTE = auto()
    CRYSTAL_SEER = auto()
    MIND_WAR = auto()
    FORCE_OF_ASURYAN = auto()
    # The first three of these may be hastened, and the last four ordered.
    MOVE = auto()
    SHOOT = auto()
    ASSAULT = auto()
    OVERWATCH = auto()
    DOOR = auto()


class Damage(Term):
    """What a hit does to a body of wraithbone."""

    UNHARMED = auto()
    KNOCKED_DOWN = auto()
    DESTROYED = auto()
    WARP_RIFT = auto()


class Outcome(Term):
    """How a piece's action turns out. One without dice always succeeds."""

    SUCCESS = auto()
    FAILURE = auto()
    BACKFIRE = auto()
    REPULSED = auto()  # an assault is lost to a defender who cannot strike back
    OVERKILL = auto()  # a hit, and one to spare
    PYRRHIC = auto()  # a hit, and the gun blows up
    PENDING = auto()  # a player has a choice to make first


class Kind(Term):
    """The kinds of action. Those that a piece spends its points on are its deeds.

    The ints of actions hang on their order. Those after CARD share its bits, and have no detail.
    """

    END_TURN = auto()
    PASS = auto()
    DEPLOY = auto()
    REINFORCE = auto()
    PLACE = auto()
    FACE = auto()
    CARRY = auto()
    MOVE_OBJECT = auto()
    MOVE = auto()
    TURN = auto()
    OPEN_DOOR = auto()
    CLOSE_DOOR = auto()
    SHOOT = auto()
    FLAME = auto()
    ASSAULT = auto()
    BREACH = auto()
    OVERWATCH = auto()
    CANCEL_OVERWATCH = auto()
    CLEAR_JAM = auto()
    SELF_DESTRUCT = auto()
    CONVERT = auto()
    EXIT = auto()
    TAKE = auto()
    GIVE = auto()
    GUARD = auto()
    RELOAD = auto()
    RELOAD_OTHER = auto()
    SALVO = auto()
    DETONATE = auto()
    BARRIER = auto()
    STORM = auto()
    CHALLENGE = auto()
    SPAWN = auto()
    DEPLOY_TURRET = auto()
    TURN_TURRET = auto()
    FIRE_TURRET = auto()
    SCRAMBLE = auto()
    UNSCRAMBLE = auto()
    DISABLE_DOOR = auto()
    SEAL = auto()
    DROP = auto()
    DESTROY_OBJECT = auto()
    SHOOT_OBJECT = auto()
    ASSAULT_OBJECT = auto()
    OVERKILL = auto()
    EXTEND_FLAME = auto()
    TEMPLATE = auto()
    CHANNEL = auto()
    PARRY = auto()
    REROLL = auto()
    INSPIRE = auto()
    BUY_TIME = auto()
    SUBSTITUTE = auto()
    HAND_OVER = auto()
    GRANT_CP = auto()
    SECURE = auto()
    FIRE = auto()
    CLIMB = auto()
    JUMP = auto()
    STAND = auto()
    ARM = auto()
    AMBUSH = auto()
    CAST = auto()
    CARD = auto()
    KNEEL = auto()
    AIM = auto()
    SHOOT_AND_MOVE = auto()
    EXECUTE = auto()
    CALL_BACKUP = auto()
    LEAP = auto()
    DANCE = auto()
    STANCE = auto()
    FREE_WEAPON = auto()
    SOLO = auto()
    MERGE = auto()
    CHOOSE = auto()
    INVOKE = auto()
    SHURIKEN_STORM = auto()
    MELT = auto()
    OVERWATCH_WITH = auto()
    SHOUT = auto()
    ORDER = auto()
    PSI_ORDER = auto()


class Step(Term):
    """What can wait on the agenda."""

    DEPLOY = auto()
    CHOOSE_CARRIER = auto()
    START_TURN = auto()
    START_SIDE_TURN = auto()
    REINFORCE = auto()
    START_ACTION_PHASE = auto()
    ACT = auto()
    AFTERMATH = auto()
    REACT = auto()
    FREE_SHOT = auto()
    BURN = auto()
    CASUALTIES = auto()
    JOLT = auto()
    TURN_TO_FACE = auto()
    REVEAL = auto()
    PLACE = auto()
    FACE_NEW_MODEL = auto()
    START_END_PHASE = auto()
    START_WANDERING = auto()
    WANDER = auto()
    CLEAN_UP = auto()
    FINISH_TURN = auto()
    VICTORY = auto()
    INSPIRE = auto()
    DEAL_POINTS = auto()
    BUY_TIME = auto()
    ARRIVE = auto()
    SCATTER = auto()
    CLOSE_ACTION_PHASE = auto()
    FIRE_AT_OPENER = auto()
    END_SIDE_TURN = auto()
    COMMITMENTS = auto()
    HOLD_FIRE = auto()
    SNAP_FIRE = auto()
    FRIENDLY_FIRE = auto()
    OVERKILL = auto()
    TEMPLATE = auto()
    EXTEND_FLAME = auto()
    SCORCH = auto()
    BLAST = auto()
    WRECKAGE = auto()
    CHANNEL = auto()
    ROLL_FIGHT = auto()
    PARRY = auto()
    REROLL = auto()
    END_FIGHT = auto()
    SUBSTITUTE = auto()
    FACE_SPOTTED_MODEL = auto()
    TURN_TURRET = auto()
    LAST_STAND = auto()
    MALFUNCTION = auto()
    SPLASH = auto()
    SWEEP = auto()
    AMBUSH = auto()
    LAY_AMBUSH = auto()
    SPRING = auto()
    STUMBLE = auto()
    FALL = auto()
    DODGE = auto()
    TUMBLE = auto()
    LAND = auto()
    FACE_ANEW = auto()
    RISE = auto()
    RETREAT = auto()
    CHUTE = auto()
    MELT = auto()
    LOB = auto()
    EXTEND_JET = auto()
    RIPOSTE = auto()
    CHANNEL_AT_DOOR = auto()
    BATTER = auto()
    DRAW_CARDS = auto()
    DISCARD = auto()
    AIM = auto()
    PICK_MODEL = auto()
    DISPEL = auto()
    UPHOLD = auto()
    TAKE_EFFECT = auto()
    END_CAST = auto()
    AURA = auto()
    CONTROL = auto()
    SCAN = auto()
    ARC_STRIKE = auto()
    LEAP = auto()
    INFERNO = auto()
    ASSAIL = auto()
    SPRAWL = auto()
    HURTLE = auto()
    MIND_BLAST = auto()
    FREE_ACTION = auto()
    UPKEEP = auto()
    DRIFT = auto()
    LINGER = auto()
    DISPERSE = auto()
    END_UPKEEP = auto()
    SAVE = auto()
    RIFT = auto()
    WITHDRAW = auto()
    RALLY = auto()
    PUNISH = auto()
    STAND_TO = auto()
    BACKUP = auto()
    MUSTER = auto()
    BREED = auto()
    SOLO = auto()
    SPOILS = auto()
    ENGAGE = auto()
    POTSHOT = auto()
    RICOCHET = auto()
    PIT = auto()
    BURST = auto()
    SHOUT = auto()
    CONSULT = auto()
    KEEP = auto()
    FORESEE = auto()
    FORETELL = auto()
    HASTEN = auto()


class Test(Term):
    """What a mission's victory conditions can ask."""

    BURNED = auto()
    FLAMED_FROM = auto()
    UNIT_LOST = auto()
    OUT_OF_FUEL = auto()
    KILLS = auto()
    ESCAPED = auto()
    TOO_FEW = auto()
    WIPED_OUT = auto()
    BLOCKADE = auto()
    OBJECT_ESCAPED = auto()
    OBJECT_DAMAGED = auto()
    OBJECT_INTACT = auto()
    OBJECT_DESTROYED = auto()
    BREACHED = auto()
    TURN_ENDED = auto()
    SEALED = auto()
    TANKS_DESTROYED = auto()
    LIFTS_DESTROYED = auto()
    CANISTERS_DROPPED = auto()
