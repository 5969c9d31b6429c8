"""The schemas of house rules, from the keys that the engine declares."""

from collections.abc import Mapping

from hulkcore.content import (
    armoury,
    changes,
    decks,
    formats,
    keys,
    limits,
    rulesets,
    switches,
    terrain,
)
from hulkcore.content.keys import Key
from hulkcore.content.schema.blocks import (
    FLAG,
    Schema,
    about,
    by_name,
    choice,
    either,
    listed,
    number,
    ref,
    table,
    text,
)

_TAKEN_AWAY = {"const": False}
_SECTIONS = {
    "counters": "Blip counters that name their unit.",
    "objects": "Kinds of object: reloads for a gun, and canisters.",
    "units": "New units, and changes to the rule set's.",
    "weapons": "New weapons, and changes to the rule set's.",
}


def definitions() -> dict[str, Schema]:
    sides = {side: about(f"The rules of the {side}.", ref("SideRules")) for side in armoury.SIDES}
    blips = _properties(changes.BLIPS, may_unset=True)
    blips["bag"] = about("How many there are of each counter.", ref("Bag"))
    options = {
        name: about(key.text, ref("FlagOption") if key.type == "flag" else _option(value(key)))
        for name, key in switches.OPTIONS.items()
    }
    properties = {
        "format": about("The version of this format.", {"const": formats.CURRENT}),
        "title": about("The name of these rules.", text()),
        "extends": about("The built-in rule set that they change.", choice(rulesets.names())),
        "compact": about("Only a built-in rule set can be compact.", _TAKEN_AWAY),
        "bulkhead": about("The kind that `bulkhead = true` means.", choice(terrain.BULKHEADS)),
        "rules": about("The switches.", _declared(switches.KEYS)),
        "sides": about("What each side may do.", table(armoury.SIDES, sides)),
        "blips": about("What blips are, and their mix.", table((*changes.BLIPS, "bag"), blips)),
        "options": about("What players may choose for a game.", table(options, options)),
        **{name: about(_SECTIONS[name], _section(each)) for name, each in changes.SECTIONS.items()},
        "deck": about("The psychic cards.", _deck()),
    }
    return {
        "HouseRules": about("Changes to a built-in rule set.", table(changes.TOP_KEYS, properties)),
        "FlagOption": about("An option that is true or false.", _option(FLAG)),
        "Spell": about("What the cards of one power share.", _declared(keys.of(decks.Spell))),
        "SideRules": about("The rules of one side.", _declared(keys.of(armoury.SideRules))),
    }


def value(key: Key) -> Schema:
    word = choice(key.words) if key.words else ref("Name")
    forms = {"flag": FLAG, "number": number(key.low, key.high), "word": word}
    return forms.get(key.type) or either(listed(word, key.high), word)


def _properties(declared: Mapping[str, Key], may_unset: bool) -> dict[str, Schema]:
    found = {}
    for name, key in declared.items():
        is_removable = may_unset and not key.is_required and key.type != "flag"
        found[name] = about(
            key.text, either(value(key), _TAKEN_AWAY) if is_removable else value(key)
        )
    return found


def _declared(declared: Mapping[str, Key], may_unset: bool = False) -> Schema:
    return table(declared, _properties(declared, may_unset))


def _section(section: changes.Section) -> Schema:
    entry = _declared(section.keys, may_unset=bool(section.costs))
    if section.costs:
        costs = either(_declared(section.costs, may_unset=True), _TAKEN_AWAY)
        entry["properties"]["costs"] = about(section.keys["costs"].text, costs)
    return by_name(either(entry, _TAKEN_AWAY), limits.KEYS_IN_TABLE)


def _deck() -> Schema:
    powers = {word: about(f"Changes to {word}.", ref("Spell")) for word in decks.CAST_POWERS}
    card = _declared(keys.of(decks.Card)) | {"required": ["power"]}
    cards = by_name(card, decks.MOST_CARDS) | {"minProperties": 1}
    parts = {
        "powers": about("Changes to what the cards of each power share.", table(powers, powers)),
        "cards": about("All the cards, in place of the house deck's.", cards),
    }
    return table(parts, parts)


def _option(values: Schema) -> Schema:
    parts = {
        "text": about("A sentence for the players.", text()),
        "default": about("Its value unless another is chosen.", values),
    }
    if values != FLAG:
        parts["minimum"] = about("The least that may be chosen.", values)
        parts["maximum"] = about("The most that may be chosen.", values)
    return either(table(parts, parts), _TAKEN_AWAY)
