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

_KEYS_OF_BULKHEADS = {"one_way": "worked_from", "terminal": "terminal"}


def definitions() -> dict[str, Schema]:
    square = listed(number(0, limits.BOARD_SIDE - 1), 2, least=2)
    return {
        "Square": about("[x, y], with x to the right and y down from [0, 0].", square),
        "Facing": about("North is up the page.", choice(drawing.FACINGS)),
        "Side": about("One of the two sides.", choice(armoury.SIDES)),
        "Door": about("A door, which fills a floor square.", _door()),
        "Entry": about("An entry area for the Stealers, off the board.", _entry()),
        "Exit": about("A square from which a marine may leave the board.", _exit()),
        "Area": about("The union of whichever of these it gives.", _area()),
        "Wall": about("A wall that can be broken as a door can.", _wall()),
    }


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
    corner = listed(number(-limits.GOAL, limits.GOAL), 2, least=2)
    blocks = listed(listed(corner, 2, least=2), limits.BLOCKS_IN_AREA)
    properties = {
        "letters": about("Every square that is drawn with one of these letters.", text()),
        "squares": about("These squares.", listed(SQUARE, limits.SQUARES)),
        "blocks": about("The floor in each rectangle, given by two opposite corners.", blocks),
    }
    return table(terrain.AREA_KEYS, properties) | {"minProperties": 1}


def _wall() -> Schema:
    squares = listed(SQUARE, limits.SQUARES, least=1)
    properties = {
        "name": about("What a `breached` condition calls it.", NAME),
        "squares": about("The squares from which it is attacked.", squares),
        "facing": about("The way that the attacker faces. No floor may lie beyond.", FACING),
        "attacker": about("The side that may break it.", SIDE, default=armoury.SIDES[-1]),
    }
    return table(document.Wall.__annotations__, properties, ["name", "squares", "facing"])
