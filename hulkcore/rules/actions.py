"""An action as one int of 31 bits. This file alone knows where each part lies."""

from typing import Final, NamedTuple

from hulkcore.kernels.layout import FACINGS, Facing, Square
from hulkcore.rules import native, state
from hulkcore.rules.terms import Action, CardUse, EntryId, Kind, ObjectId, Option, Slot

_KIND_MASK: Final = 63
_COMMAND: Final = 1 << 6
_PIECE_SHIFT: Final = 7
_PIECE_MASK: Final = 255
_PLACE_SHIFT: Final = 15  # a square, an entry area, a squad, a card or an option
_PLACE_MASK: Final = 2047
_DETAIL_SHIFT: Final = 26  # a facing, an object, a weapon, a number, a card or its use
_DETAIL_MASK: Final = 31
_LAST_CARD_USE: Final = 7
"""A detail above it, beside the bits of `Kind.CARD`, stands for one of the later kinds."""
_LARGEST: Final = (1 << 31) - 1

NOTHING: Final = Action(0)
LARGEST_NUMBER: Final = _DETAIL_MASK


class Shape(NamedTuple):
    """The parts that a kind of action has. Only a deed may be paid in command points."""

    piece: bool = False
    square: bool = False
    entry: bool = False
    squad: bool = False
    facing: bool = False
    item: bool = False
    number: bool = False
    weapon: bool = False
    option: bool = False
    deed: bool = False


SHAPES: Final = {
    Kind.END_TURN: Shape(),
    Kind.PASS: Shape(),
    Kind.DEPLOY: Shape(piece=True, square=True, facing=True),
    Kind.REINFORCE: Shape(piece=True, entry=True),
    Kind.PLACE: Shape(square=True),
    Kind.FACE: Shape(piece=True, facing=True),
    Kind.CARRY: Shape(piece=True, item=True),
    Kind.MOVE_OBJECT: Shape(square=True, item=True),
    Kind.MOVE: Shape(piece=True, square=True, deed=True),
    Kind.TURN: Shape(piece=True, facing=True, deed=True),
    Kind.OPEN_DOOR: Shape(piece=True, square=True, deed=True),
    Kind.CLOSE_DOOR: Shape(piece=True, square=True, deed=True),
    Kind.SHOOT: Shape(piece=True, square=True, deed=True),
    Kind.FLAME: Shape(piece=True, square=True, deed=True),
    Kind.ASSAULT: Shape(piece=True, square=True, deed=True),
    Kind.BREACH: Shape(piece=True, deed=True),
    Kind.OVERWATCH: Shape(piece=True, deed=True),
    Kind.CANCEL_OVERWATCH: Shape(piece=True, deed=True),
    Kind.CLEAR_JAM: Shape(piece=True, deed=True),
    Kind.SELF_DESTRUCT: Shape(piece=True, deed=True),
    Kind.CONVERT: Shape(piece=True, deed=True),
    Kind.EXIT: Shape(piece=True, deed=True),
    Kind.TAKE: Shape(piece=True, item=True, deed=True),
    Kind.GIVE: Shape(piece=True, square=True, item=True, deed=True),
    Kind.GUARD: Shape(piece=True, deed=True),
    Kind.RELOAD: Shape(piece=True, deed=True),
    Kind.RELOAD_OTHER: Shape(piece=True, square=True, deed=True),
    Kind.SALVO: Shape(piece=True, square=True, number=True, deed=True),
    Kind.DETONATE: Shape(piece=True, deed=True),
    Kind.BARRIER: Shape(piece=True, square=True, deed=True),
    Kind.STORM: Shape(piece=True, square=True, deed=True),
    Kind.CHALLENGE: Shape(piece=True, square=True, deed=True),
    Kind.SPAWN: Shape(piece=True, square=True, deed=True),
    Kind.DEPLOY_TURRET: Shape(piece=True, square=True, deed=True),
    Kind.TURN_TURRET: Shape(piece=True, facing=True, deed=True),
    Kind.FIRE_TURRET: Shape(piece=True, square=True, deed=True),
    Kind.SCRAMBLE: Shape(piece=True, square=True, deed=True),
    Kind.UNSCRAMBLE: Shape(piece=True, square=True, deed=True),
    Kind.DISABLE_DOOR: Shape(piece=True, square=True, deed=True),
    Kind.SEAL: Shape(piece=True, entry=True, deed=True),
    Kind.DROP: Shape(piece=True, square=True, item=True, deed=True),
    Kind.DESTROY_OBJECT: Shape(piece=True, item=True, deed=True),
    Kind.SHOOT_OBJECT: Shape(piece=True, item=True, deed=True),
    Kind.ASSAULT_OBJECT: Shape(piece=True, item=True, deed=True),
    Kind.OVERKILL: Shape(piece=True, square=True),
    Kind.EXTEND_FLAME: Shape(piece=True, square=True),
    Kind.TEMPLATE: Shape(piece=True, facing=True),
    Kind.CHANNEL: Shape(piece=True, number=True),
    Kind.PARRY: Shape(piece=True, number=True),
    Kind.REROLL: Shape(piece=True, number=True),
    Kind.INSPIRE: Shape(piece=True, number=True),
    Kind.BUY_TIME: Shape(piece=True),
    Kind.SUBSTITUTE: Shape(),
    Kind.HAND_OVER: Shape(),
    Kind.GRANT_CP: Shape(squad=True),
    Kind.SECURE: Shape(piece=True, entry=True, deed=True),
    Kind.FIRE: Shape(piece=True, square=True, weapon=True, deed=True),
    Kind.CLIMB: Shape(piece=True, square=True, deed=True),
    Kind.JUMP: Shape(piece=True, square=True, deed=True),
    Kind.STAND: Shape(piece=True, facing=True, deed=True),
    Kind.ARM: Shape(piece=True, item=True, deed=True),
    Kind.AMBUSH: Shape(),
    Kind.CAST: Shape(piece=True, square=True, deed=True),
    Kind.CARD: Shape(),
    Kind.KNEEL: Shape(piece=True, deed=True),
    Kind.AIM: Shape(piece=True, deed=True),
    Kind.SHOOT_AND_MOVE: Shape(piece=True, square=True, deed=True),
    Kind.EXECUTE: Shape(piece=True, square=True, deed=True),
    Kind.CALL_BACKUP: Shape(piece=True),
    Kind.LEAP: Shape(piece=True, square=True, deed=True),
    Kind.DANCE: Shape(piece=True, deed=True),
    Kind.STANCE: Shape(piece=True, deed=True),
    Kind.FREE_WEAPON: Shape(piece=True, deed=True),
    Kind.SOLO: Shape(piece=True),
    Kind.MERGE: Shape(piece=True),
    Kind.CHOOSE: Shape(option=True),
    Kind.INVOKE: Shape(option=True),
    Kind.SHURIKEN_STORM: Shape(piece=True, deed=True),
    Kind.MELT: Shape(piece=True, square=True, deed=True),
    Kind.OVERWATCH_WITH: Shape(piece=True, option=True, deed=True),
    Kind.SHOUT: Shape(piece=True, deed=True),
    Kind.ORDER: Shape(piece=True, option=True, deed=True),
    Kind.PSI_ORDER: Shape(piece=True, option=True, deed=True),
}


def _bits(kind: Kind) -> int:
    if kind <= Kind.CARD:
        return kind
    return Kind.CARD | kind - Kind.CARD + _LAST_CARD_USE << _DETAIL_SHIFT


@native.exported
def make(kind: Kind, piece: int, place: int, detail: int) -> Action:
    """A part that the kind does not have is 0."""
    return Action(_bits(kind) | piece << _PIECE_SHIFT | aimed(place, detail))


def aimed(place: int = 0, detail: int = 0) -> Action:
    """The target of a deed alone, to be completed by `by`."""
    return Action(place << _PLACE_SHIFT | detail << _DETAIL_SHIFT)


def by(slot: Slot, kind: Kind, target: Action = NOTHING) -> Action:
    return Action(target | _bits(kind) | slot << _PIECE_SHIFT)


def assigned(deed: Action, slot: Slot) -> Action:
    """A deed that was made without a piece, for this one."""
    return Action(deed | slot << _PIECE_SHIFT)


def plain(kind: Kind, target: Action = NOTHING) -> Action:
    return Action(target | _bits(kind))


def with_card(use: CardUse, place: int) -> Action:
    """The place is a card, or for a target a square."""
    return plain(Kind.CARD, aimed(place, use))


@native.exported
def commanded(action: Action) -> Action:
    """The same deed, paid in command points alone."""
    return Action(action | _COMMAND)


def commanded_if(action: Action, is_wanted: bool) -> Action:
    return Action(action | _COMMAND * int(is_wanted))


def kind(action: Action) -> Kind:
    if action & _KIND_MASK != Kind.CARD:
        return Kind(action & _KIND_MASK)
    return Kind(_shared_kind(action))


def _shared_kind(action: Action) -> int:
    return Kind.CARD + max(number(action) - _LAST_CARD_USE, 0)


def is_commanded(action: Action) -> bool:
    return action & _COMMAND != 0


def slot(action: Action) -> Slot:
    return Slot(action >> _PIECE_SHIFT & _PIECE_MASK)


def square(action: Action) -> Square:
    return Square(action >> _PLACE_SHIFT & _PLACE_MASK)


def entry(action: Action) -> EntryId:
    return EntryId(action >> _PLACE_SHIFT & _PLACE_MASK)


def squad(action: Action) -> int:
    return action >> _PLACE_SHIFT & _PLACE_MASK


def facing(action: Action) -> Facing:
    return Facing(action >> _DETAIL_SHIFT & _DETAIL_MASK)


def item(action: Action) -> ObjectId:
    return ObjectId(action >> _DETAIL_SHIFT & _DETAIL_MASK)


def number(action: Action) -> int:
    return action >> _DETAIL_SHIFT & _DETAIL_MASK


def card(action: Action) -> int:
    """One that is played or discarded. A cast has its card as its `number`."""
    return action >> _PLACE_SHIFT & _PLACE_MASK


def option(action: Action) -> int:
    return action >> _PLACE_SHIFT & _PLACE_MASK


def is_use(action: Action, use: CardUse) -> bool:
    return kind(action) == Kind.CARD and number(action) == use


@native.exported
def is_well_formed(g: state.Game, action: Action) -> bool:
    """Whether each part names something that exists, and every unused bit is 0."""
    if not 0 <= action <= _LARGEST:
        return False
    if action & _KIND_MASK >= Kind.CAST:
        return _is_well_formed_late(g, action)
    which = kind(action)
    places = 1
    if SHAPES[which].square:
        places = len(g.board.tiles)
    elif SHAPES[which].entry:
        places = len(g.entries)
    elif SHAPES[which].squad:
        places = len(g.mission.squads)
    details = 1
    if SHAPES[which].facing:
        details = FACINGS
    elif SHAPES[which].item:
        details = len(g.items)
    elif SHAPES[which].number:
        details = LARGEST_NUMBER + 1
    elif SHAPES[which].weapon:
        details = len(g.mission.ordnance)
    if SHAPES[which].piece:
        named = slot(action) < len(g.pieces) and g.pieces[slot(action)].serial != 0
    else:
        named = slot(action) == 0
    payable = SHAPES[which].deed or not is_commanded(action)
    return named and payable and square(action) < places and item(action) < details


def _is_well_formed_late(g: state.Game, action: Action) -> bool:
    if action & _KIND_MASK == Kind.CAST:
        return _is_well_formed_cast(g, action)
    if _shared_kind(action) >= len(Kind):
        return False
    which = kind(action)
    if which == Kind.CARD:
        return _is_a_card_use(g, action)
    places = len(g.board.tiles) if SHAPES[which].square else 1
    if SHAPES[which].option:
        places = len(Option) + len(g.mission.ordnance) + len(g.mission.broods)
    named = slot(action) == 0
    if SHAPES[which].piece:
        named = slot(action) < len(g.pieces) and g.pieces[slot(action)].serial != 0
    return named and (SHAPES[which].deed or not is_commanded(action)) and square(action) < places


def _is_well_formed_cast(g: state.Game, action: Action) -> bool:
    """The largest number stands for a Nemesis blast."""
    is_a_card = number(action) < len(g.mission.cards) or number(action) == LARGEST_NUMBER
    named = slot(action) < len(g.pieces) and g.pieces[slot(action)].serial != 0
    return g.mission.has_cards and is_a_card and named and square(action) < len(g.board.tiles)


def _is_a_card_use(g: state.Game, action: Action) -> bool:
    places = len(g.mission.cards)
    if number(action) == CardUse.DECAY:
        places = 1
    elif number(action) == CardUse.TARGET:
        places = len(g.board.tiles)
    is_plain = slot(action) == 0 and not is_commanded(action)
    return is_plain and number(action) < len(CardUse) and card(action) < places
