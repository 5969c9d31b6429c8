"""Schemas read off the TypedDicts that the replies are made of."""

import functools
import types
import typing
from typing import Any

import hulkcore
from hulkcore.bots.standing import ALL_AUTOMATIC_DECISIONS
from hulkcore.content import document
from hulkcore.content.victory import TESTS
from hulkcore.game.types import Action
from hulkcore.game.vocabulary import OBJECT_STATES, TERRAIN_KINDS, TERRAIN_STATES

from ..matches.orders import REACTIONS
from . import events, notes
from .shapes import (
    BOOLEAN,
    INTEGER,
    NUMBER,
    STRING,
    Schema,
    array,
    by_name,
    nullable,
    record,
    ref,
    words,
)

_PLAIN: dict[object, Schema] = {
    str: STRING,
    int: INTEGER,
    bool: BOOLEAN,
    float: NUMBER,
    types.NoneType: {"type": "null"},
    Any: {},
    list[int]: ref("Square"),
    Action: ref("Action"),
}

_CONDITION = {
    "type": STRING | {"examples": [test.word for test in TESTS]},
    **dict.fromkeys(("area", "side", "unit", "object", "wall"), STRING),
    **dict.fromkeys(("at_least", "fewer_than"), INTEGER),
}
_MOMENT = STRING | {"format": "date-time"}
_PROGRESS = {"progress": INTEGER, "goal": INTEGER, "met": BOOLEAN}

_REFINED = {
    "View.phase": ref("Phase"),
    **dict.fromkeys(("View.turn_of", "Seat.side", "PieceView.side", "Timer.side"), ref("Side")),
    **dict.fromkeys(("Result.winner", "Objective.winner"), nullable(ref("Side"))),
    **dict.fromkeys(("BalanceShare.winner", "BalanceEnding.winner"), nullable(ref("Side"))),
    "DoorView.state": words(("open", "closed", "destroyed")),
    "TerrainView.kind": words(TERRAIN_KINDS),
    "TerrainView.state": words(TERRAIN_STATES),
    "ObjectView.state": words(OBJECT_STATES),
    **dict.fromkeys(("DoorView.bulkhead", "Door.bulkhead"), ref("Bulkhead")),
    **dict.fromkeys(("PsychicView.trump", "CardView.suit"), ref("Suit")),
    **dict.fromkeys(("CardView.power", "MarkerView.power"), ref("Power")),
    "CardView.force": nullable(ref("Suit")),
    **dict.fromkeys(("FarseerView.discards", "FarseerView.shown"), array(ref("FarseerCard"))),
    "FarseerView.cards": nullable(array(ref("FarseerCard"))),
    "PieceView.doomed": ref("Cause"),
    "PieceView.facing": nullable(ref("Facing")),
    "Route.facing": nullable(ref("Facing")),
    "Objective.when": array(record(_CONDITION | _PROGRESS, ["type", *_PROGRESS])),
    "Ending.when": array(record(_CONDITION, ["type"])),
    "Orders.react": words(REACTIONS),
    "Orders.automatic": array(words(ALL_AUTOMATIC_DECISIONS)),
    **dict.fromkeys(("GameSummary.created_at", "GameSummary.updated_at"), _MOMENT),
    "OrdersOutcome.events": array(ref("Event")),
    "Moments.events": array(ref("Event")),
    "Ruleset.units": by_name(ref("RulesetUnit")),
    "Ruleset.weapons": by_name(ref("RulesetWeapon")),
    "Ruleset.counters": by_name(ref("RulesetCounter")),
    "Ruleset.objects": by_name(ref("RulesetObject")),
    "Ruleset.side_rules": by_name(ref("RulesetSide")),
    "RulesetDeck.cards": by_name(ref("RulesetCard")),
    "RulesetDeck.powers": by_name(ref("RulesetPower")),
    "Ruleset.rules": ref("RulesetSwitches"),
    "Mission.house_rules": ref("HouseRules"),
    "Record.dice": events.DICE,
    "Record.actions": array(ref("RecordedAction")),
    **dict.fromkeys(("Record.events", "Outcome.events", "Events.events"), array(ref("Event"))),
}
"""Where the annotation says less than is known."""


def components(*roots: type) -> dict[str, Schema]:
    """A schema for each class, and for every class that it refers to."""
    found: dict[str, Schema] = {}
    for root in roots:
        _schema(root, found)
    return found


def _schema(hint: Any, found: dict[str, Schema]) -> Schema:
    if hint in _PLAIN:
        return _PLAIN[hint]
    if typing.is_typeddict(hint):
        return _named(hint, found)
    origin = typing.get_origin(hint)
    if origin is typing.Literal:
        return words(typing.get_args(hint))
    parts = [_schema(part, found) for part in typing.get_args(hint)]
    if origin is list:
        return array(parts[0])
    if origin is dict:
        return by_name(parts[1])
    if origin in (types.UnionType, typing.Union):
        return {"anyOf": parts}
    raise TypeError(f"there is no JSON Schema for {hint}")


def _named(shape: Any, found: dict[str, Schema]) -> Schema:
    name = shape.__name__
    if name not in found:
        hints = typing.get_type_hints(shape)
        properties = {key: _property(shape, key, hint, found) for key, hint in hints.items()}
        optional = shape.__optional_keys__
        found[name] = record(properties, [key for key in hints if key not in optional])
    return ref(name)


def _property(shape: type, key: str, hint: object, found: dict[str, Schema]) -> Schema:
    owner = shape.__name__
    schema = _REFINED.get(f"{owner}.{key}") or _schema(hint, found)
    note = notes.FIELDS.get(owner, {}).get(key)
    if note is None and shape.__module__ == document.__name__:
        note = _mission_tables()[owner]["properties"][key]["description"]
    return schema | {"description": note} if note else schema


@functools.cache
def _mission_tables() -> dict[str, Schema]:
    """Only their descriptions serve: a reply has the normal form, and may gain keys."""
    schema = hulkcore.mission_schema()
    return {"Mission": schema, **schema["$defs"]}
