"""Schemas for an Epic mission's normal form, and for its rule set."""

from hulkcore.epic.content import forms, terms

from ..shapes import (
    ANY_OBJECT,
    BOOLEAN,
    INTEGER,
    NULL,
    NUMBER,
    STRING,
    Schema,
    array,
    by_name,
    complete,
    described,
    ref,
    words,
)
from .terms import FACING, LENGTH, NAMES, POINT, SIDE

_BUILDING = complete(
    {"id": STRING, "shape": words(terms.SHAPES), "at": POINT},
    {
        "facing": FACING,
        "height": {"anyOf": [words(("low", "tall")), LENGTH]},
        "damage": INTEGER,
        **dict.fromkeys(("rubble", "indestructible"), BOOLEAN),
    },
)
_MISSION = {
    "format": INTEGER,
    **dict.fromkeys(("name", "ruleset", "briefing"), STRING),
    "table": described(POINT, "Its width and its height."),
    "buildings": described(array(_BUILDING), "Those that no player places."),
    "victory": described(ANY_OBJECT, f"Its `kind` is one of {', '.join(forms.VICTORY_NEEDS)}."),
}
_OF_SOME_MISSIONS = {
    **dict.fromkeys(("first_player", "sets_up_first"), SIDE),
    "house_rules": described(ANY_OBJECT, "Changes to `units`, `weapons` and `sizes`."),
    "rules": described(by_name(BOOLEAN), "The options that it fixes."),
    "scenery": described(ANY_OBJECT, "Who places the buildings, and where."),
    "shielded": described(ANY_OBJECT, "A unit that is no target while its escort is one."),
    "sides": described(by_name(ANY_OBJECT), "Each side's forces, points and zones."),
    "start": described(ANY_OBJECT, "A ready position, in place of `sides`."),
}

_UNIT = complete(
    {
        "kind": words(terms.KINDS),
        "speed": described(array(NUMBER), "Advancing and charging, in centimetres."),
        "weapons": described(NAMES, "Each with its mount, as in `las-cannon SwL2`."),
        **dict.fromkeys(("save", "points"), INTEGER),
        **dict.fromkeys(("radius", "height"), LENGTH),
    },
    {
        "title": STRING,
        "knee": LENGTH,
        "caf": described(INTEGER, "The close assault factor."),
        **dict.fromkeys(("armour", "overrun", "carries", "shields", "structure"), INTEGER),
        **dict.fromkeys(("jumps", "lightweight"), BOOLEAN),
    },
)
_MODE = complete(
    {"bands": described(array(array(NUMBER)), "Each range in centimetres, with its roll to hit.")},
    {
        "mode": STRING,
        **dict.fromkeys(("critical", "deflected", "save"), INTEGER),
        **dict.fromkeys(("burst", "following", "first_fire"), BOOLEAN),
    },
)
_WEAPON = complete(
    {"weight": words(("basic", "light", "heavy"))},
    {"overheats": BOOLEAN, **dict.fromkeys(("vehicle", "infantry"), array(_MODE))},
)
_OPTION = {"option": described(STRING, "It is for sale only with this option.")}
_DETACHMENT = complete({"units": by_name(INTEGER)}, {"commanders": INTEGER} | _OPTION)
_SUPPORT = complete(
    {"points": INTEGER, "effect": STRING},
    {
        **dict.fromkeys(("infantry", "vehicle", "save", "critical", "live"), INTEGER),
        "load": words(terms.LOADS),
        **_OPTION,
    },
)
_RULESET = {
    "units": by_name(ref("EpicRulesetUnit")),
    "weapons": by_name(ref("EpicRulesetWeapon")),
    "detachments": described(by_name(_DETACHMENT), "The kinds that may be bought."),
    "support": by_name(_SUPPORT),
    "sizes": by_name(LENGTH),
    **dict.fromkeys(("counters", "objects", "rules", "bag"), described(complete({}), "Empty.")),
    **dict.fromkeys(("substitute", "ambush", "deck"), NULL),
}


def components(space_hulk_ruleset: Schema) -> dict[str, Schema]:
    return {
        "EpicMission": complete(_MISSION, _OF_SOME_MISSIONS),
        "EpicRuleset": complete(space_hulk_ruleset["properties"] | _RULESET),
        "EpicRulesetUnit": _UNIT,
        "EpicRulesetWeapon": _WEAPON,
    }
