"""A schema for each type of action that Epic takes, and for what is told about one."""

from hulkcore.epic import notation

from ..actions import UNLISTED
from ..shapes import (
    BOOLEAN,
    INTEGER,
    NUMBER,
    STRING,
    Schema,
    array,
    complete,
    described,
    discriminated,
    member_name,
    nullable,
    record,
    ref,
    tagged_union,
    words,
)
from .terms import FACING, LENGTH, NAMES, POINT

_KEYS = {
    **dict.fromkeys(notation.FLAGS, BOOLEAN),
    **dict.fromkeys(notation.POINTS, POINT),
    **dict.fromkeys(notation.LISTS, NAMES),
    **{key: words(choices) for key, choices in notation.WORDS.items()},
    "path": array(POINT) | {"maxItems": notation.MOST_POINTS},
    "facing": FACING,
    "commanders": INTEGER | {"minimum": 0, "maximum": notation.WHOLE_NUMBERS["commanders"]},
    "after": described(NUMBER, "How far along the enemy's path, in centimetres."),
}
"""Any other key is a name."""

_GRAMMAR = "`[piece] type values... [key=value] [flag]`"
_TEXT = STRING | {"minLength": 1, "maxLength": 1000, "examples": ["i1 move 10,40 facing=90"]}
_ODDS = {
    "cost": described(NUMBER, "In centimetres, or in points for what is bought."),
    "kill": described(NUMBER, "The chance that it destroys its target."),
    "killed": described(NUMBER, "The chance that the piece dies of it, snap fire and mines apart."),
}
_PREVIEW = {"action": ref("EpicAction"), "label": STRING, **_ODDS}
_OF_A_SHOT = {
    "needed": described(INTEGER, "For a shot: the roll to hit."),
    "range": described(NUMBER, "For a shot, in centimetres."),
    "cover": described(INTEGER, "For a shot: how much the target's cover takes off the roll."),
}
_BANDS = described(
    nullable(array(nullable(NUMBER))),
    "Short and long. Null if it cannot harm them, and the short is null if it has one band.",
)
_WEAPON = {
    "id": STRING,
    "from": described(POINT, "Where its sight starts."),
    "apex": described(POINT, "Where its arc starts."),
    "facing": FACING,
    "arc": described(INTEGER, "The whole width, in degrees."),
    "ranges": complete({"vehicle": _BANDS, "infantry": _BANDS}),
    "burst": described(nullable(LENGTH), "Its radius, in centimetres."),
    "targets": NAMES,
}


def components() -> dict[str, Schema]:
    listed = {
        kind: record({key: _KEYS.get(key, STRING) for key in (*needs, *takes)}, needs)
        | {"additionalProperties": False}
        for kind, (needs, takes) in notation.SHAPES.items()
    }
    recorded = {kind: member_name(kind, "EpicAction") for kind in listed}
    recorded |= {kind: member_name(kind, "Action") for kind in UNLISTED}
    route = {"action": ref("EpicAction"), "to": POINT, "facing": FACING, **_ODDS}
    sight = {"visible": NAMES, "in_arc": NAMES, "weapons": array(ref("EpicFieldOfFire"))}
    return {
        **tagged_union("EpicAction", listed),
        "EpicActionText": described(_TEXT, _GRAMMAR),
        "EpicRecordedAction": discriminated("type", recorded),
        "EpicChoice": complete(_PREVIEW, _OF_A_SHOT),
        "EpicHint": complete({"version": INTEGER, "level": STRING, **_PREVIEW}, _OF_A_SHOT),
        "EpicRoute": described(complete(route), "One of a sample: any legal path may be sent."),
        "EpicSight": described(complete(sight), "Enemy pieces and counters, by their ids."),
        "EpicFieldOfFire": complete(_WEAPON),
    }
