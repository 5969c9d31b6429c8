"""A schema for each type of event that the engine tells."""

from hulkcore.game import narration

from .shapes import (
    BOOLEAN,
    INTEGER,
    STRING,
    Schema,
    array,
    described,
    nullable,
    record,
    ref,
    tagged_union,
    words,
)

DICE = array(INTEGER | {"minimum": 1})

_KEYS = {
    "seq": described(INTEGER | {"minimum": 1}, "It counts up from 1, the same for every seat."),
    "text": described(STRING, "A sentence to show, as plain text."),
    **dict.fromkeys(("piece", "target", "unit", "entry", "object", "wall", "reason"), STRING),
    **dict.fromkeys(("side", "winner"), ref("Side")),
    **dict.fromkeys(("from", "to", "at"), ref("Square")),
    **dict.fromkeys(("overwatch", "lurking", "voluntary", "hit"), BOOLEAN),
    **dict.fromkeys(("turn", "points", "ammo", "drawn", "spent", "count"), INTEGER),
    **dict.fromkeys(("needed", "score", "defence_score"), INTEGER),
    **dict.fromkeys(("dice", "defence_dice"), DICE),
    "squares": array(ref("Square")),
    "facing": ref("Facing"),
    "phase": ref("Phase"),
    "cause": words(("shot", "assault", "fire", "explosion")),
    "outcome": described(words(("won", "held", "lost")), "The attacker's. `held` kills nobody."),
    "handling": words(("safe", "fumbled", "damaged")),
    "action": ref("Action"),
}

_SECRET = "Null to all but this side."
_OFF_THE_BOARD = "Null in an entry area."
_ON_THE_BOARD = "Null on the board."

_NULLABLE = {
    "game_over": {"winner": "Null for a draw."},
    "command_points_drawn": {"drawn": _SECRET},
    "blip_drawn": {"count": _SECRET},
    "moved": {"from": _OFF_THE_BOARD, "entry": "Null unless it came from an entry area."},
    "shot": {"target": "Null for a door."},
    "assault": {"from": _OFF_THE_BOARD},
    "battered": {"from": _OFF_THE_BOARD},
    "killed": {"at": _OFF_THE_BOARD},
    "converted": {"at": _OFF_THE_BOARD, "entry": _ON_THE_BOARD},
    "placed": {"at": _OFF_THE_BOARD, "entry": _ON_THE_BOARD, "facing": "Null until it is chosen."},
}
"""The only keys that may be null, and when."""


def components() -> dict[str, Schema]:
    told = {
        telling.type or happening.word: telling.keys.split()
        for happening, telling in narration.TELLINGS.items()
    }
    told["undone"] = ["side", "action"]
    return tagged_union("Event", {kind: _event(kind, keys) for kind, keys in told.items()})


def _event(kind: str, keys: list[str]) -> Schema:
    properties = {key: _KEYS[key] for key in ("seq", "text", *keys)}
    for key, when in _NULLABLE.get(kind, {}).items():
        properties[key] = described(nullable(properties[key]), when)
    return record(properties, properties)
