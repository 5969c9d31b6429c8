"""Actions and events, with a schema for each type that the engine lists."""

from hulkcore.content.drawing import FACINGS
from hulkcore.game import narration, notation

from .shapes import BOOLEAN, INTEGER, STRING, Schema, array, nullable, record, ref, tagged_union

DICE = array({**INTEGER, "minimum": 1})

_ACTION_KEYS = {
    **dict.fromkeys(("piece", "entry", "object"), STRING),
    **dict.fromkeys(notation.SQUARE_KEYS, ref("Square")),
    "facing": ref("Facing"),
}
_COMMANDED = {**BOOLEAN, "description": "Pay with command points, if the action costs points."}

_EVENT_KEYS = {
    **dict.fromkeys(("unit", "side", "reason", "phase", "object", "wall"), STRING),
    **dict.fromkeys(("cause", "outcome", "handling"), STRING),
    **dict.fromkeys(("piece", "target", "winner", "entry"), nullable(STRING)),
    **dict.fromkeys(("from", "to", "at"), nullable(ref("Square"))),
    **dict.fromkeys(("overwatch", "lurking", "voluntary", "hit"), BOOLEAN),
    **dict.fromkeys(("turn", "points", "ammo", "spent", "needed"), INTEGER),
    **dict.fromkeys(("score", "defence_score"), INTEGER),
    **dict.fromkeys(("drawn", "count"), nullable(INTEGER) | {"description": "Null if secret."}),
    **dict.fromkeys(("dice", "defence_dice"), DICE),
    "squares": array(ref("Square")),
    "facing": nullable(ref("Facing")),
    "action": ref("Action"),
}


def components() -> dict[str, Schema]:
    return {
        "Square": array(INTEGER) | {"minItems": 2, "description": "[x, y], from the top left."},
        "Facing": STRING | {"enum": list(FACINGS), "description": "North is towards y - 1."},
        "ActionText": STRING | {"description": "An action's short form: `m1 move 3,4`."},
        "RecordedAction": {"oneOf": [ref("Action"), _unlisted_action()]},
        **tagged_union("Action", {kind: _action(keys) for kind, keys in notation.KEYS.items()}),
        **tagged_union("Event", {kind: _event(keys) for kind, keys in _event_keys().items()}),
    }


def _action(keys: tuple[str, ...]) -> Schema:
    properties = {key: _ACTION_KEYS[key] for key in keys}
    return record(properties | {"cp": _COMMANDED}, keys) | {"additionalProperties": False}


def _unlisted_action() -> Schema:
    kinds = STRING | {"enum": ["undo", "resign", "timeout"]}
    return record({"type": kinds, "seat": STRING}, ["type"])


def _event_keys() -> dict[str, list[str]]:
    told = {
        telling.type or happening.word: telling.keys.split()
        for happening, telling in narration.TELLINGS.items()
    }
    return told | {"undone": ["side", "action"]}


def _event(keys: list[str]) -> Schema:
    """A key that is new to the engine may be anything, until it is given a shape above."""
    properties = {"seq": INTEGER, "text": STRING} | {key: _EVENT_KEYS.get(key, {}) for key in keys}
    return record(properties, properties)
