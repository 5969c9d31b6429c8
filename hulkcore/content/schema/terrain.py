"""The schemas of a mission's board, and of what is built on it."""

from hulkcore.content import armoury, document, drawing, limits, terrain
from hulkcore.content.schema.blocks import (
    FLAG,
    Schema,
    about,
    choice,
    either,
    having,
    listed,
    number,
    ref,
    table,
    text,
)

SQUARE, FACING, SIDE, NAME = map(ref, ("Square", "Facing", "Side", "Name"))

_ROW = {"type": "string", "pattern": r"^[^!\x22$-\x2d/-@\x5b-`\x7b-~]*$"}
"""No ASCII mark but a letter, `#`, `.` or a space. Dialects disagree on the other letters."""
BOARD = either(_ROW, listed(_ROW, limits.BOARD_SIDE, least=1))

_LEVEL = number(0, limits.LEVELS)
_KEYS_OF_BULKHEADS = {"one_way": "worked_from", "terminal": "terminal"}


def definitions() -> dict[str, Schema]:
    square = "[x, y], with x to the right and y down from [0, 0]. Above level 0, [x, y, level]."
    return {
        "Square": about(square, _point(number(0, limits.BOARD_SIDE - 1))),
        "Facing": about("North is up the page.", choice(drawing.FACINGS)),
        "Side": about("One of the two sides.", choice(armoury.SIDES)),
        "Door": about("A door, which fills a floor square.", _door()),
        "Entry": about("An entry area for the Stealers, off the board.", _entry()),
        "Exit": about("A square from which a marine may leave the board.", _exit()),
        "Area": about("The union of whichever of these it gives.", _area()),
        "Wall": about("A wall that can be broken as a door can.", _wall()),
        "Tank": about("A cryogenic tank.", _group(document.Tank, "The squares that it fills.")),
        "Shaft": about("An air shaft.", _group(document.Shaft, "The floor squares that it is.")),
        "Chute": about("A disposal chute.", _chute()),
        "Lift": about("A lift.", _lift()),
    }


def features() -> dict[str, Schema]:
    """The keys of a mission that need a rule set with `terrain`."""
    levels = "The drawings of levels 1 and up, each above the last, in the same x and y."
    items = {
        "ladders": ("The upper end of each ladder.", SQUARE),
        "pitfalls": ("The holes in the floor of an upper level.", SQUARE),
        "crates": ("The square of each crate.", SQUARE),
        "rubble": ("The squares with rubble.", SQUARE),
        "tanks": ("The cryogenic tanks.", ref("Tank")),
        "shafts": ("The air shafts.", ref("Shaft")),
        "chutes": ("The disposal chutes.", ref("Chute")),
        "lifts": ("The lifts.", ref("Lift")),
    }
    return {"levels": about(levels, listed(BOARD, limits.LEVELS))} | {
        key: about(description, listed(item, limits.FEATURES_OF_A_KIND))
        for key, (description, item) in items.items()
    }


def _point(coordinate: Schema) -> Schema:
    return listed(coordinate, 3, least=2) | {"prefixItems": [coordinate, coordinate, _LEVEL]}


def _squares(description: str) -> Schema:
    return about(description, listed(SQUARE, limits.SQUARES, least=1))


def _group(shape: type, description: str) -> Schema:
    return table(shape.__annotations__, {"squares": _squares(description)}, ["squares"])


def _chute() -> Schema:
    properties = {
        "at": about("The floor square that it is.", SQUARE),
        "heading": about("The wall that has its outer door. No floor may lie beyond.", FACING),
    }
    return table(document.Chute.__annotations__, properties, properties)


def _lift() -> Schema:
    properties = {
        "squares": _squares("The squares of its car."),
        "door": about("The square of one of `doors`, edge to edge with the car.", SQUARE),
    }
    return table(document.Lift.__annotations__, properties, properties)


def _door() -> Schema:
    bulkhead = "Its kind, if no attack harms it. `true` is the rule set's usual kind."
    properties = {
        "at": about("Its square.", SQUARE),
        "open": about("Whether it starts open. By default only a `sealing` bulkhead does.", FLAG),
        "bulkhead": about(bulkhead, either(choice(terrain.BULKHEADS), FLAG)),
        "worked_from": about("The side from which a `one_way` bulkhead is worked.", FACING),
        "terminal": about("The square from which a `terminal` bulkhead is worked.", SQUARE),
    }
    needs = [
        {"if": having("bulkhead", kind), "then": {"required": [key]}}
        for kind, key in _KEYS_OF_BULKHEADS.items()
    ]
    only_with = {  # house rules may make any kind the usual one
        key: {"properties": {"bulkhead": {"enum": [kind, True]}}, "required": ["bulkhead"]}
        for kind, key in _KEYS_OF_BULKHEADS.items()
    }
    door = table(document.Door.__annotations__, properties, ["at"])
    return door | {"allOf": needs, "dependentSchemas": only_with}


def _entry() -> Schema:
    properties = {
        "name": about("What actions and pieces call it.", NAME),
        "onto": about("The square that pieces step onto from it.", SQUARE),
        "heading": about("The way that they then face.", FACING),
    }
    return table(document.Entry.__annotations__, properties, properties)


def _exit() -> Schema:
    properties = {
        "at": about("Its square.", SQUARE),
        "heading": about("The way out, which is only for drawing.", FACING),
    }
    return table(document.Exit.__annotations__, properties, ["at"])


def _area() -> Schema:
    corner = _point(number(-limits.GOAL, limits.GOAL))
    blocks = listed(listed(corner, 2, least=2), limits.BLOCKS_IN_AREA)
    properties = {
        "letters": about("Every square that is drawn with one of these letters.", text()),
        "level": about("The one level on which `letters` count.", _LEVEL),
        "squares": about("These squares.", listed(SQUARE, limits.SQUARES)),
        "blocks": about("The floor in each rectangle, given by two opposite corners.", blocks),
    }
    return table(terrain.AREA_KEYS, properties) | {
        "minProperties": 1,
        "dependentRequired": {"level": ["letters"]},
    }


def _wall() -> Schema:
    properties = {
        "name": about("What a `breached` condition calls it.", NAME),
        "squares": _squares("The squares from which it is attacked."),
        "facing": about("The way that the attacker faces. No floor may lie beyond.", FACING),
        "attacker": about("The side that may break it.", SIDE, default=armoury.SIDES[-1]),
    }
    return table(document.Wall.__annotations__, properties, ["name", "squares", "facing"])
