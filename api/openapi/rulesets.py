"""Schemas for the parts of a rule set, from the keys that the engine declares."""

from collections.abc import Iterable

from hulkcore.content import rulesets
from hulkcore.content.keys import Key

from ..catalogue import KEYS, OF_EVERY_WEAPON
from .shapes import BOOLEAN, INTEGER, STRING, Schema, array, described, nullable, record, words

_HOUSE_RULES = (
    "What a file of house rules holds: the changes to the built-in rule set that it `extends`. "
    "`/v1/rulesets` shows the keys of each table."
)


def components() -> dict[str, Schema]:
    example = {"extends": rulesets.DEFAULT, "units": {"terminator": {"ap": 5}}}
    house_rules = {"type": "object", "additionalProperties": True, "examples": [example]}
    return {
        "RulesetUnit": _table("units", costs="unit_costs"),
        "RulesetWeapon": _table("weapons", OF_EVERY_WEAPON, costs="weapon_costs"),
        "RulesetCounter": _table("counters"),
        "RulesetObject": _table("objects"),
        "RulesetSide": _table("side_rules"),
        "RulesetCard": _table("cards"),
        "RulesetPower": _table("powers"),
        "RulesetSwitches": _table("rules"),
        "HouseRules": described(house_rules, _HOUSE_RULES),
    }


def _table(part: str, required: Iterable[str] | None = None, costs: str = "") -> Schema:
    properties = {name: described(_value(key, costs), key.text) for name, key in KEYS[part].items()}
    return record(properties, properties if required is None else required)


def _value(key: Key, costs: str) -> Schema:
    if key.type == "costs":
        return record(
            {name: described(INTEGER, cost.text) for name, cost in KEYS[costs].items()}, []
        )
    word = words(key.words) if key.words else STRING
    schema = {"flag": BOOLEAN, "number": INTEGER, "word": word, "list": array(word)}[key.type]
    return nullable(schema) if key.default is None and not key.is_required else schema
