"""A schema for each type of action that the engine lists."""

import hulkcore
from hulkcore.game import notation
from hulkcore.game.vocabulary import LARGEST_NUMBER

from .shapes import (
    BOOLEAN,
    INTEGER,
    STRING,
    Schema,
    described,
    discriminated,
    member_name,
    record,
    ref,
    tagged_union,
    words,
)

_NUMBER = INTEGER | {"minimum": 0, "maximum": LARGEST_NUMBER}
_KEYS = {
    **dict.fromkeys(("piece", "entry", "object", "squad"), STRING),
    **dict.fromkeys(notation.SQUARE_KEYS, ref("Square")),
    "facing": ref("Facing"),
    "corner": described(words(notation.CORNERS), "Which way the template lies from its target."),
    "weapon": described(STRING, "Ordnance that the piece carries, or a mode of its gun."),
    "card": described(STRING, "A key of the view's `psychic.cards`, or `nemesis-blast` to cast."),
    "option": described(STRING, "A brood, a Farseer's card, a missile, an order or a haste."),
    "missiles": described(_NUMBER, "How many are fired."),
    "points": described(_NUMBER, "The psi points to spend."),
    "die": described(_NUMBER, "The face of the die that is to be rolled again."),
}
_COMMANDED = described(BOOLEAN, "Pay with command points.")
_COSTLESS = described(BOOLEAN | {"const": False}, "This action costs no points.")
_GRAMMAR = "`[piece] type [object] [x,y[,level]] [word | number] [cp]`"
_TEXT = STRING | {"minLength": 1, "maxLength": 200, "examples": ["m1 move 3,4", "end_turn"]}

UNLISTED = {"undo": [], "timeout": [], "resign": ["seat"], "forfeit": ["seat"]}
"""What a record holds besides the actions that a seat can send, with the keys of each."""


def components() -> dict[str, Schema]:
    listed = {kind: _action(kind, keys) for kind, keys in notation.KEYS.items()}
    unlisted = {kind: record(dict.fromkeys(keys, STRING), keys) for kind, keys in UNLISTED.items()}
    recorded = {kind: member_name(kind, "Action") for kind in listed | unlisted}
    return {
        **tagged_union("Action", unlisted),
        **tagged_union("Action", listed),  # the name is left with this union
        "ActionText": described(_TEXT, _GRAMMAR),
        "RecordedAction": discriminated("type", recorded),
    }


def _action(kind: str, keys: tuple[str, ...]) -> Schema:
    properties = {key: _KEYS[key] for key in keys}
    properties["cp"] = _COMMANDED if _takes_command_points(kind) else _COSTLESS
    return record(properties, keys) | {"additionalProperties": False}


def _takes_command_points(kind: str) -> bool:
    samples = {
        **dict.fromkeys(notation.SQUARE_KEYS, (0, 0)),
        **dict.fromkeys(notation.NUMBER_KEYS, 1),
        **{key: choices[0] for key, choices in notation.WORDS.items()},
    }
    values = {key: samples.get(key, "name") for key in notation.KEYS[kind]}
    try:
        notation.checked({"type": kind, **values, "cp": True})
    except hulkcore.MalformedAction:
        return False
    return True
