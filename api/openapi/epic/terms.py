"""The words and the small values that Epic's actions, events and views share."""

from hulkcore.epic.content import terms

from ..shapes import NUMBER, STRING, Schema, array, described, nullable, ref, words

POINT, SIDE, ORDER, FACING = map(ref, ("EpicPoint", "EpicSide", "EpicOrder", "EpicFacing"))
EDGE, PHASE = ref("EpicEdge"), ref("EpicPhase")
NAMES = array(STRING)
LENGTH = described(NUMBER, "In centimetres.")

CODES = (
    *("off_table", "unknown_target", "unknown_weapon", "unknown_detachment"),
    *("wrong_decision", "not_now", "wrong_orders", "engaged", "frozen", "not_allowed", "no_timer"),
    *("too_far", "too_many_turns", "blocked", "occupied", "formation", "not_beside", "no_room"),
    *("outside_zone", "out_of_range", "out_of_arc", "no_sight", "no_effect", "not_closest"),
    *("forced_target", "already_fired", "too_dear"),
)
"""Those of its refusals that are not the API's own too."""


def secret(schema: Schema) -> Schema:
    return described(nullable(schema), "Null to whoever may not know it.")


def components() -> dict[str, Schema]:
    point = array(NUMBER) | {"minItems": 2, "maxItems": 2}
    facing = {"type": "integer", "minimum": 0, "maximum": 359}
    return {
        "EpicPoint": described(point, "[x, y] in centimetres, to the east and to the south."),
        "EpicFacing": described(facing, "Degrees clockwise from north."),
        "EpicSide": words(terms.SIDES),
        "EpicEdge": words(terms.EDGES),
        "EpicOrder": words(terms.ORDERS),
        "EpicPhase": words(("setup", "orders", "movement", "combat", "end")),
    }
