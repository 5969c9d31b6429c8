"""The schema of a whole mission."""

from hulkcore.content import document, fields, formats, limits, missions, rulesets, switches
from hulkcore.content.forces import most_command_points
from hulkcore.content.schema import forces, house_rules, terrain, victory
from hulkcore.content.schema.blocks import (
    Schema,
    about,
    by_name,
    choice,
    either,
    having,
    listed,
    number,
    ref,
    table,
    text,
)

_SQUADS_OR_START = {
    "if": {"required": ["start"]},
    "then": {"properties": {"squads": {"maxItems": 0}}},
    "else": {"properties": {"squads": {"minItems": 1}}, "required": ["squads"]},
}


def build() -> Schema:
    keys = (missions.SCHEMA_KEY, *document.Mission.__annotations__)
    name = {
        "type": "string",
        "pattern": f"^{fields.NAME.pattern}$",
        "maxLength": limits.NAME_LENGTH,
    }
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A hulkcore mission",
        "description": "A Space Hulk mission. It has `squads` to deploy, or a ready `start`.",
        **table(keys, _properties(), ["board"]),
        "allOf": [_SQUADS_OR_START, *map(_under, map(rulesets.load, rulesets.names()))],
        "$defs": {
            "Name": about("Letters, digits, - and _, beginning with a letter or a digit.", name),
            **terrain.definitions(),
            **forces.definitions(),
            "Rules": about("The switches that a mission may set.", _rules()),
            **victory.definitions(),
            **house_rules.definitions(),
        },
    }


def _properties() -> dict[str, Schema]:
    ruleset = either(choice(rulesets.names()), ref("HouseRules") | {"required": ["extends"]})
    board = (
        "A line for each row. A letter is a floor square, and `#`, `.` or a space is none. "
        "Squares of one letter that join are one section."
    )
    endings = "The endings. Without any, the game is a fight to the last piece."
    return {
        "format": about("The version of this format.", {"const": formats.CURRENT}),
        "name": about("The title, on one line.", text()),
        "ruleset": about("A built-in rule set, or house rules.", ruleset, default=rulesets.DEFAULT),
        "house_rules": about("Changes to that rule set.", ref("HouseRules")),
        "briefing": about("Text for the players.", text(limits.BRIEFING_LENGTH)),
        "board": about(board, terrain.BOARD),
        **terrain.features(),
        "doors": about("The doors and bulkheads.", listed(ref("Door"), limits.SQUARES)),
        "entries": about("Where the Stealers come in.", listed(ref("Entry"), limits.ENTRIES)),
        "exits": about("Where marines may leave.", listed(ref("Exit"), limits.SQUARES)),
        "areas": about(
            "Named sets of squares, for deployment and for conditions.",
            by_name(ref("Area"), limits.AREAS),
        ),
        "walls": about("The walls that can be broken.", listed(ref("Wall"), limits.WALLS)),
        "rules": about("Switches that hold under any rule set.", ref("Rules")),
        "squads": about("The squads to deploy, in order.", listed(ref("Squad"), limits.SQUADS)),
        "start": about("A ready position, in place of `squads`.", ref("Start")),
        "blips": about("The Stealers' reinforcements.", ref("Blips")),
        "objects": about("Things to carry.", listed(ref("Object"), limits.OBJECTS)),
        "victory": about(endings, listed(ref("Ending"), limits.ENDINGS)),
        missions.SCHEMA_KEY: about("Where a text editor finds this schema.", {"type": "string"}),
    }


def _rules() -> Schema:
    declared = {name: switches.KEYS[name] for name in switches.IN_MISSIONS}
    properties = {name: about(key.text, house_rules.value(key)) for name, key in declared.items()}
    return table(switches.IN_MISSIONS, properties)


def _under(ruleset: rulesets.Ruleset) -> Schema:
    """With no house rules, a mission has only the names and ranges of its built-in rule set."""
    is_named = having("ruleset", ruleset.name)
    if ruleset.name == rulesets.DEFAULT:
        del is_named["required"]
    unit = choice(ruleset.units)
    count = number(ruleset.rules["smallest_blip"], ruleset.rules["largest_blip"])
    piece = _with(unit=unit, hides=unit, count=count, weapons={"items": choice(ruleset.weapons)})
    recruit = {"if": {"type": "string"}, "then": unit, "else": piece}
    condition = _with(unit=unit)
    unplayed = () if ruleset.rules["terrain"] else terrain.features()
    narrowed = _with(
        **{key: {"maxItems": 0} for key in unplayed},
        squads={"items": _with(pieces={"items": recruit})},
        start=_with(
            pieces={"items": piece}, command_points=number(0, most_command_points(ruleset))
        ),
        blips=_with(bag={"propertyNames": choice(ruleset.bag_names)}),
        objects={"items": _with(kind=choice(ruleset.supplies) if ruleset.supplies else False)},
        victory={"items": _with(when=condition | {"items": condition})},
    )
    return {"if": is_named | {"not": {"required": ["house_rules"]}}, "then": narrowed}


def _with(**properties: Schema | bool) -> Schema:
    return {"properties": properties}
