"""A schema for the view at each decision that the engine names, and for a finished game."""

from hulkcore.game import decisions

from .shapes import (
    BOOLEAN,
    INTEGER,
    NULL,
    STRING,
    Schema,
    array,
    described,
    nullable,
    record,
    ref,
    tagged_union,
)

_PIECE = {"piece": STRING}
_OBJECT = {"object": STRING}


def _pending(always: dict[str, Schema], sometimes: dict[str, Schema] | None = None) -> Schema:
    return record(always | (sometimes or {}), always)


_DECISIONS = {
    "deploy": ("Put the next model on the board.", _pending(_PIECE)),
    "carry": ("Choose who carries an object.", _pending(_OBJECT)),
    "reinforce": ("Put the next blip in an entry area.", _pending(_PIECE)),
    "act": ("Spend points, or end the turn.", NULL),
    "react": (
        "Answer an enemy's action with command points, or pass.",
        _pending(
            {"witnesses": described(array(STRING), "The models that may react.")},
            {
                "targets": described(array(STRING), "Enemies that a witness could attack now."),
                "at": described(ref("Square"), "Where the enemy acted. Not with `free_shot`."),
                "free_shot": described(STRING, "It has moved in reaction, and may now shoot."),
            },
        ),
    ),
    "place": (
        "Put down the next model of a blip that is converting.",
        _pending(
            {
                "blip": STRING,
                "at": ref("Square"),
                "remaining": described(INTEGER, "The models still to be placed."),
                "voluntary": BOOLEAN,
            }
        ),
    ),
    "face": (
        "Face a model that is new, or that has survived an assault from its side or rear.",
        _pending(
            _PIECE,
            {
                "attacker": described(nullable(STRING), "After an assault only."),
                "towards": described(ref("Facing"), "The way to the attacker."),
            },
        ),
    ),
    "move_object": (
        "Move a wandering object one square, or pass.",
        _pending(_OBJECT | {"remaining": described(INTEGER, "The squares that it may still go.")}),
    ),
}
"""What each decision asks, and its `pending`."""


def components(view: Schema) -> dict[str, Schema]:
    """Split the engine's one shape of view. A discriminator cannot be null, hence two levels."""
    live = {name: _live(view, *_DECISIONS[name]) for name in decisions.NAMES.values()}
    members = tagged_union("View", live, key="decision")
    over = dict.fromkeys(("to_act", "decision", "pending"), NULL) | {"result": ref("Result")}
    either = {"oneOf": [ref("LiveView"), ref("FinishedView")]}
    return members | {
        "View": described(
            either, "`decision` says which it is, and is null once the game is over."
        ),
        "LiveView": members["View"],
        "FinishedView": _with(view, over),
    }


def _live(view: Schema, question: str, pending: Schema) -> Schema:
    to_act = described(STRING, "The one seat that must choose now.")
    return described(_with(view, {"to_act": to_act, "pending": pending, "result": NULL}), question)


def _with(view: Schema, properties: dict[str, Schema]) -> Schema:
    return view | {"properties": view["properties"] | properties}
