"""A schema for each type of event that the engine tells."""

from hulkcore.game import narration, vocabulary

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

COMMON_KEYS = {
    "seq": described(INTEGER | {"minimum": 1}, "It counts up from 1, the same for every seat."),
    "text": described(STRING, "A sentence to show, as plain text."),
}
_KEYS = {
    **COMMON_KEYS,
    **dict.fromkeys(("piece", "target", "unit", "entry", "object", "wall", "reason"), STRING),
    **dict.fromkeys(("side", "winner"), ref("Side")),
    **dict.fromkeys(("from", "to", "at"), ref("Square")),
    **dict.fromkeys(("overwatch", "lurking", "voluntary", "hit", "jam"), BOOLEAN),
    **dict.fromkeys(("real", "upright", "deflected", "survives", "falls"), BOOLEAN),
    "kind": words(vocabulary.TERRAIN_KINDS),
    "leaves": words(("rubble", "pitfall")),
    **dict.fromkeys(("turn", "points", "ammo", "drawn", "spent", "count"), INTEGER),
    **dict.fromkeys(("needed", "score", "defence_score", "seconds"), INTEGER),
    **dict.fromkeys(("seat", "next_seat"), STRING),
    "weapon": described(STRING, "A weapon of the kind `ordnance`."),
    "hides": described(STRING, "The unit that the blip stands for."),
    "pool": described(STRING, "A key of the view's `command_points`."),
    "reload": described(STRING, "The object that is used up."),
    "die": described(INTEGER, "The face that is given up. `dice` has the new one."),
    "markers": described(INTEGER, "How many are now on the square."),
    "psi": described(INTEGER, "The points that are left."),
    "jams": described(INTEGER, "How many barrels are now jammed."),
    **dict.fromkeys(("dice", "defence_dice"), DICE),
    "squares": array(ref("Square")),
    "facing": ref("Facing"),
    "phase": ref("Phase"),
    "cause": ref("Cause"),
    "outcome": described(words(("won", "held", "lost")), "The attacker's. `held` kills nobody."),
    "handling": words(("safe", "fumbled", "damaged")),
    "action": ref("Action"),
    "card": described(STRING, "A key of the view's `psychic.cards`, or `nemesis-blast` in a cast."),
    "cards": array(STRING),
    "suit": ref("Suit"),
    "power": ref("Power"),
    "use": words(vocabulary.CARD_ROLES),
    "why": words(vocabulary.FADINGS),
    "decays": BOOLEAN,
    "heading": ref("Facing"),
    "ap": described(INTEGER, "The action points that it now has."),
    "turns": described(INTEGER, "How long the foresight lasts."),
    **dict.fromkeys(("dozes", "stuck"), BOOLEAN),
    "option": described(STRING, "A brood, a Farseer's card, an order or a haste."),
    "wounds": described(INTEGER, "How many it has left."),
    "budget": described(INTEGER, "What the blip has left, in sixths of a Genestealer."),
    "damage": words(vocabulary.DAMAGES),
    "new_die": described(INTEGER, "The face that replaces `die`."),
}

_SECRET = "Null to all but this side."
_OFF_THE_BOARD = "Null in an entry area."
_ON_THE_BOARD = "Null on the board."
_NO_BLIP = "Null for a model."
_UNSEEN = "Null for a blip that goes back into the bag unseen."

_NULLABLE = {
    "game_over": {"winner": "Null for a draw."},
    "command_points_drawn": {"drawn": _SECRET},
    "blip_drawn": {"count": _SECRET, "hides": _SECRET},
    "moved": {"from": _OFF_THE_BOARD, "entry": "Null unless it came from an entry area."},
    "shot": {"target": "Null for a door."},
    "assault": {"from": _OFF_THE_BOARD},
    "battered": {"from": _OFF_THE_BOARD},
    "fight_rolled": {"from": _OFF_THE_BOARD},
    "killed": {"at": _OFF_THE_BOARD, "hides": _NO_BLIP},
    "straggler_removed": {"count": _UNSEEN, "hides": f"{_UNSEEN} Null for a model too."},
    "overkilled": {"target": "Null for a door."},
    "reloaded": {"reload": "Null for a load that the model had with it."},
    "blast_rolled": {"piece": "Null for a door."},
    "terrain_destroyed": {
        "piece": "Null for fire or a Vortex.",
        "leaves": "Null if it leaves nothing.",
    },
    "object_attacked": {"piece": "Null for fire or a blast."},
    "door_destroyed": {"piece": "Null for a Vortex that has drifted."},
    "card_drawn": {"card": _SECRET},
    "farseer_drew": {"option": _SECRET},
    "drift_rolled": {"heading": "Null if it does not drift."},
    "psychic_rolled": {"piece": "Null after the turn of the cast.", "target": "Null for a door."},
    "converted": {"at": _OFF_THE_BOARD, "entry": _ON_THE_BOARD},
    "placed": {"at": _OFF_THE_BOARD, "entry": _ON_THE_BOARD, "facing": "Null until it is chosen."},
}
"""The only keys that may be null, and when."""


def components() -> dict[str, Schema]:
    tellings = {each.type or happening.word: each for happening, each in narration.TELLINGS.items()}
    events = {
        kind: _event(kind, telling.keys.split(), telling.optional.split())
        for kind, telling in tellings.items()
    }
    return tagged_union("Event", events | {"undone": _event("undone", ["side", "action"], [])})


def _event(kind: str, always: list[str], under_some_rules: list[str]) -> Schema:
    required = ("seq", "text", *always)
    properties = {key: _KEYS[key] for key in (*required, *under_some_rules)}
    for key, when in _NULLABLE.get(kind, {}).items():
        properties[key] = described(nullable(properties[key]), when)
    return record(properties, required)
