"""Why an action is refused. Each member's name is its public code, so it stays as it is."""

from enum import auto
from typing import Final, TypeAlias

from hulkcore.kernels.records import Long, Term

Verdict: TypeAlias = Long
"""The cost of a legal action, or below zero a refusal with the numbers that explain it."""

FREE: Final = 0

_CODE_BITS: Final = 8
_NUMBER_BITS: Final = 16


class Refusal(Term):
    # About payment: another way of paying may still be legal. `is_about_payment` needs them first.
    NOT_ENOUGH_POINTS = auto()
    ACTION_POINTS_FIRST = auto()
    COMMAND_POINTS_ONLY = auto()
    NO_COMMAND_POINTS = auto()
    COSTS_NOTHING = auto()
    ACTIVATION_OVER = auto()

    MALFORMED_ACTION = auto()
    GAME_OVER = auto()
    WRONG_DECISION = auto()
    WRONG_PIECE = auto()
    WRONG_OBJECT = auto()
    ENEMY_PIECE = auto()
    UNIT_CANNOT = auto()
    NOT_A_WITNESS = auto()
    NO_TIMER = auto()
    NOT_ADJACENT = auto()
    NOT_IN_FRONT = auto()
    NO_SIDESTEP = auto()
    OCCUPIED = auto()
    DOOR_IN_THE_WAY = auto()
    DIAGONAL_BLOCKED = auto()
    ON_FIRE = auto()
    NEXT_TO_ENEMY = auto()
    IN_SIGHT = auto()
    ALREADY_FACING = auto()
    WRONG_FACING = auto()
    NO_CLOSED_DOOR = auto()
    NO_OPEN_DOOR = auto()
    NO_TARGET = auto()
    OUT_OF_ARC = auto()
    OUT_OF_SIGHT = auto()
    OUT_OF_RANGE = auto()
    JAMMED = auto()
    NOT_JAMMED = auto()
    ALREADY_ON_OVERWATCH = auto()
    NOT_ON_OVERWATCH = auto()
    NO_AMMO = auto()
    OWN_SECTION = auto()
    ALREADY_ACTED = auto()
    IN_ENTRY_AREA = auto()
    LURKING = auto()
    ENTRY_FULL = auto()
    ENTRY_BARRED = auto()
    OUTSIDE_ZONE = auto()
    SECTION_TAKEN = auto()
    NOT_AN_EXIT = auto()
    OBJECT_OUT_OF_REACH = auto()
    ALREADY_CARRYING = auto()
    NOT_CARRYING = auto()
    CANNOT_CARRY = auto()
    TEAMMATES_PIECE = auto()
    NO_TEAMMATE = auto()
    NOT_IN_COMMAND = auto()
    WRONG_SQUAD = auto()
    NOTHING_TO_GRANT = auto()
    BARRIER_IN_THE_WAY = auto()
    CUTS_CORNER = auto()
    ENGAGED = auto()
    DUMB = auto()
    ALREADY_ON_GUARD = auto()
    HANDS_FULL = auto()
    NO_RELOAD = auto()
    ALREADY_LOADED = auto()
    STACK_FULL = auto()
    WRONG_SQUARE = auto()
    NO_SUCH_DIE = auto()
    WRONG_NUMBER = auto()
    NOT_ENOUGH_PSI = auto()
    IMMUNE = auto()
    ALREADY_USED = auto()
    TOO_MANY = auto()
    NO_TURRET = auto()
    BULKHEAD = auto()
    SCRAMBLED = auto()
    NOT_SCRAMBLED = auto()
    OBJECT_IN_THE_WAY = auto()
    ENTRY_SEALED = auto()
    LOCKED_DOWN = auto()
    MUST_CONVERT = auto()
    BYSTANDER = auto()
    NOT_AT_ENTRY = auto()
    TOO_CLOSE = auto()
    NO_ENEMY = auto()
    NOT_A_RELOAD = auto()
    NOT_UNDERFOOT = auto()
    CARRIED = auto()
    ONE_OBJECT_ONLY = auto()
    TURRET_JAMMED = auto()
    NOT_SECURABLE = auto()
    RECHARGING = auto()
    FRIEND_IN_THE_WAY = auto()
    NOT_THE_NEAREST = auto()
    TERRAIN_IN_THE_WAY = auto()
    SHAFT = auto()
    TRAPPED = auto()
    NO_WAY_THROUGH = auto()
    NO_HOLE = auto()
    PRONE = auto()
    NOT_PRONE = auto()
    TOO_HEAVY = auto()
    NOT_A_CANISTER = auto()
    NO_SHAFT = auto()
    NOT_ARMED = auto()
    ALREADY_ARMED = auto()
    WRONG_LEVEL = auto()
    LIFT_DESTROYED = auto()
    CARD_NOT_HELD = auto()
    WRONG_CARD = auto()
    MIASMA = auto()
    VORTEX = auto()
    STASIS = auto()
    JINXED = auto()
    WARP_TIME = auto()
    SECTION_MARKED = auto()
    PSYCHIC_EFFECT = auto()
    NO_ROUTE = auto()
    NOT_OWN_TURN = auto()
    DRAINED = auto()
    NOT_IN_LINE = auto()
    UNSTOPPABLE = auto()
    TOO_COSTLY = auto()
    KNEELING = auto()
    DOZING = auto()
    FROZEN = auto()
    NO_ORDER = auto()
    STUCK = auto()
    NOT_STUCK = auto()
    SOLO = auto()
    MUST_GO_ON = auto()
    NO_OBSTACLE = auto()
    WRONG_OPTION = auto()
    TOO_DEAR = auto()
    GUIDED = auto()
    ONLY_MOVEMENT = auto()
    OUT_OF_TIME = auto()


def refuse(code: Refusal, need: int = 0, have: int = 0) -> Verdict:
    return ~(code | (need | have << _NUMBER_BITS) << _CODE_BITS)


def code_of(verdict: Verdict) -> Refusal:
    return Refusal(~verdict & ((1 << _CODE_BITS) - 1))


def need_of(verdict: Verdict) -> int:
    return ~verdict >> _CODE_BITS & ((1 << _NUMBER_BITS) - 1)


def have_of(verdict: Verdict) -> int:
    return ~verdict >> (_CODE_BITS + _NUMBER_BITS)


def is_about_payment(verdict: Verdict) -> bool:
    return verdict < 0 and code_of(verdict) <= Refusal.ACTIVATION_OVER
