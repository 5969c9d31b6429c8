"""Read house rules key by key, into their normal form: the changes to a built-in rule set.

New names are sorted, because their order numbers things in saved games, and JSON may not keep it.
"""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from hulkcore.content import armoury, decks, keys, limits, rulebook, switches, values
from hulkcore.content.fields import Fields
from hulkcore.content.keys import Key
from hulkcore.content.rulebook import Data
from hulkcore.errors import Fault, quoted, unknown
from hulkcore.rules.terms import Bulkhead


class Section(NamedTuple):
    """A table of named things."""

    what: str
    keys: Mapping[str, Key]
    most: int
    costs: Mapping[str, Key] = {}


def _with_like(declaring: type, section: str) -> dict[str, Key]:
    like = Key("Another, whose keys it has unless it gives its own.", names=section, type="word")
    return {"like": like, **keys.of(declaring)}


SECTIONS = {
    "counters": Section("counter", keys.of(armoury.Counter), limits.COUNTERS),
    "objects": Section("kind of object", keys.of(armoury.Supply), limits.SUPPLIES),
    "units": Section("unit", _with_like(armoury.Unit, "units"), limits.UNITS, armoury.UNIT_COSTS),
    "weapons": Section(
        "weapon", _with_like(armoury.Weapon, "weapons"), limits.WEAPONS, armoury.WEAPON_COSTS
    ),
}
BLIPS = {
    "unit": Key("The unit that blips are.", names="units", type="word", is_required=True),
    "substitute": Key("What a large blip may be shown as.", names="units", type="word"),
    "ambush": Key("The unit that ambush counters are.", names="units", type="word"),
}
_BULKHEADS = [kind.word for kind in Bulkhead if kind != Bulkhead.NONE]
TOP_KEYS = (
    *("format", "title", "extends", "compact", "bulkhead", "rules", "sides", "blips", "options"),
    *SECTIONS,
    "deck",
)
_ONLY_IN_A_MISSION = ("board", "table", "briefing")
_NOT_IN_A_MISSION = ("extends", "sides", "options", "counters", "units", "weapons", "deck")
LARGEST_BLIP = switches.KEYS["largest_blip"].high

_Names = dict[str, list[str]]


class _Fields(Fields):
    DOCUMENT = "rule set"
    TOP_KEYS = ("format", "title", "extends", "bulkhead")


def top(given: object, where: str, faults: list[Fault]) -> Fields:
    return _Fields(given, where, faults, TOP_KEYS)


def is_ruleset(given: object) -> bool:
    """Whether a document, sound or not, is meant as a rule set and not as a mission."""
    if not isinstance(given, Mapping) or len(given) > limits.KEYS_IN_TABLE:
        return False
    keys = (*_ONLY_IN_A_MISSION, *_NOT_IN_A_MISSION)
    found = {values.match(key, keys) for key in given} - {None}
    return bool(found) and found.isdisjoint(_ONLY_IN_A_MISSION)


def read(table: Fields, base: Data) -> Data:
    if table.flag("compact"):
        table.fault("compact", "only a built-in rule set can be compact; leave this key out")
    listed = {key: _entries(table, key, rulebook.present(base.get(key, {}))) for key in SECTIONS}
    names = {key: list(rulebook.present(base.get(key, {}) | listed[key])) for key in SECTIONS}
    sides = table.table("sides", armoury.SIDES)
    side_keys = keys.of(armoury.SideRules)
    changed = {
        "title": table.line("title") or None,
        "bulkhead": table.choice("bulkhead", _BULKHEADS),
        "rules": _values(table.table("rules", switches.KEYS), switches.KEYS, names),
        "sides": _given(
            {
                side: _values(sides.table(side, side_keys), side_keys, names)
                for side in armoury.SIDES
            }
        ),
        "blips": _read_blips(table.table("blips", (*BLIPS, "bag")), names),
        "options": _read_options(table.table("options", {**switches.OPTIONS, **switches.KEYS})),
        **{key: _read_section(table, key, listed[key], names) for key in SECTIONS},
        "deck": _read_deck(table.table("deck", ("powers", "cards"))),
    }
    return _given(changed)


def applied(base: Data, changed: Data) -> Data:
    """An option that is named after a switch has that switch's value as its default."""
    title = f"{base['title']}, with house rules"
    data = rulebook.merged(base | {"compact": False, "title": title}, changed)
    data["rules"], data["options"] = dict(data.get("rules", {})), rulebook.present(data["options"])
    for name, option in data["options"].items():
        key = switches.OPTIONS[name]
        widest = {"minimum": key.low, "maximum": key.high} if key.type == "number" else {}
        data["options"][name] = {"text": key.text, "default": key.default} | widest | option
        if "default" in changed.get("options", {}).get(name, {}):
            if name in switches.KEYS and name not in changed.get("rules", {}):
                data["rules"][name] = option["default"]
        elif name in data["rules"]:
            data["options"][name]["default"] = data["rules"][name]
    return data


def _given(table: Data) -> Data:
    return {key: value for key, value in table.items() if value is not None and value != {}}


def _is_false(given: object) -> bool:
    return values.truth(given) is False


def _entries(table: Fields, section: str, known: Collection[str]) -> Data:
    """By name, as the built-in rule set spells it. False takes one away."""
    given, what = table.raw(section), SECTIONS[section].what
    if given is None:
        return {}
    if not isinstance(given, Mapping) or len(given) > limits.KEYS_IN_TABLE:
        table.fault(section, f"expected a table of at most {limits.KEYS_IN_TABLE} named tables")
        return {}
    entries: Data = {}
    for key, entry in given.items():
        name = values.match(key, [*known, *entries]) or table.as_name(section, key)
        if name is None or entry is None:
            continue
        if name in entries:
            table.fault(f"{section}.{name}", "it is given twice")
        elif not name[0].isalpha() or values.truth(name) is not None:
            table.fault(section, f"{quoted(name)} reads as a number or a truth, so is no name")
        elif _is_false(entry) and name not in known:
            table.fault(section, unknown(what, name, known))
        else:
            entries[name] = False if _is_false(entry) else entry
    return dict(sorted(entries.items()))


def _read_section(table: Fields, name: str, entries: Data, names: _Names) -> Data:
    section = SECTIONS[name]
    if len(names[name]) > section.most:
        table.fault(name, f"there are {len(names[name])} in all, and the limit is {section.most}")
        return {}
    found: Data = {}
    for key, given in entries.items():
        if given is False:
            found[key] = False
            continue
        entry = table.child(f"{name}.{key}", given, section.keys)
        found[key] = _values(entry, section.keys, names, may_unset=bool(section.costs))
        if entry.has("costs") and "costs" not in found[key]:
            costs = entry.table("costs", section.costs)
            found[key]["costs"] = _values(costs, section.costs, names, may_unset=True)
    return found


def _values(
    table: Fields, declared: Mapping[str, Key], names: _Names, may_unset: bool = False
) -> Data:
    found: Data = {}
    for name in filter(table.has, declared):
        if may_unset and not declared[name].is_required and _is_false(table.raw(name)):
            found[name] = False
        elif (value := _value(table, name, declared[name], names)) is not None:
            found[name] = value
    return found


def _value(table: Fields, name: str, key: Key, names: _Names) -> Any:
    choices = names[key.names] if key.names else key.words
    what = SECTIONS[key.names].what if key.names else "value"
    match key.type:
        case "flag":
            return table.flag(name)
        case "number":
            return table.number(name, key.low, key.high)
        case "word" if name == "prefix" and not values.match(table.raw(name), choices):
            table.fault(name, f"expected one letter from a to z, not {quoted(table.raw(name))}")
        case "word":
            return table.choice(name, choices, what)
        case "list":
            is_single = isinstance(table.raw(name), str)
            items = [(name, table.raw(name))] if is_single else table.items(name, key.high)
            chosen = (table.as_choice(place, item, choices, what) for place, item in items)
            return list(dict.fromkeys(filter(None, chosen)))
    return None


def _read_blips(table: Fields, names: _Names) -> Data:
    found = _values(table, BLIPS, names, may_unset=True)
    if table.has("bag"):
        counters = [*map(str, range(LARGEST_BLIP + 1)), *names["counters"]]
        bag = table.table("bag", counters)
        found["bag"] = {key: n for key in counters if (n := bag.number(key, 0, limits.PIECES))}
    return found


def _read_deck(table: Fields) -> Data:
    powers, spell_keys = table.table("powers", decks.CAST_POWERS), keys.of(decks.Spell)
    changed = {
        word: _values(powers.table(word, spell_keys), spell_keys, {}) for word in decks.CAST_POWERS
    }
    return _given({"powers": _given(changed), "cards": _read_cards(table)})


def _read_cards(table: Fields) -> Data:
    given, card_keys, before = table.raw("cards"), keys.of(decks.Card), len(table.faults)
    if given is None:
        return {}
    if not isinstance(given, Mapping) or not 0 < len(given) <= decks.MOST_CARDS:
        table.fault("cards", f"expected a table of 1 to {decks.MOST_CARDS} named cards")
        return {}
    found: Data = {}
    for key, entry in given.items():
        if (name := table.as_name("cards", key)) and values.match(name, found):
            table.fault(f"cards.{name}", "it is given twice")
        elif name:
            found[name] = _values(table.child(f"cards.{name}", entry, card_keys), card_keys, {})
    if len(table.faults) == before:
        for where, message in decks.faults(found):
            table.fault(f"cards.{where}".rstrip("."), message)
    return dict(sorted(found.items()))


def _read_options(table: Fields) -> Data:
    found: Data = {}
    for name in filter(table.has, switches.KEYS):
        if name not in switches.OPTIONS:
            table.fault(name, "this switch cannot be an option; set it in `rules`")
    for name in filter(table.has, switches.OPTIONS):
        key = switches.OPTIONS[name]
        if _is_false(table.raw(name)):
            found[name] = False
            if name == "max_turns":
                table.fault(name, "every game needs a limit, so it cannot be taken away")
            continue
        bounds = ("minimum", "maximum") if key.type == "number" else ()
        option = table.table(name, ("text", "default", *bounds))
        found[name] = _given({"text": option.line("text") or None})
        found[name] |= _values(option, dict.fromkeys(("default", *bounds), key), {})
    return found
