"""A schema for each type of event that Epic tells."""

from hulkcore.epic.content import terms

from ..events import COMMON_KEYS, DICE
from ..shapes import (
    BOOLEAN,
    INTEGER,
    STRING,
    Schema,
    array,
    by_name,
    complete,
    described,
    nullable,
    ref,
    tagged_union,
    words,
)
from .terms import EDGE, FACING, LENGTH, NAMES, ORDER, PHASE, POINT, SIDE, secret

_KEYS = {
    **dict.fromkeys(("side", "winner", "first_player"), SIDE),
    **dict.fromkeys(("to", "at", "aim", "burst"), POINT),
    **dict.fromkeys(("path", "circles"), array(POINT)),
    **dict.fromkeys(("pieces", "secondaries"), NAMES),
    **dict.fromkeys(("points", "needed", "turn", "score", "hits", "count"), INTEGER),
    **dict.fromkeys(("damage", "shields"), INTEGER),
    **dict.fromkeys(("lost", "routed", "hit", "snap", "saved", "available", "kept"), BOOLEAN),
    **dict.fromkeys(("crippled", "success", "arrived"), BOOLEAN),
    "dice": DICE,
    "scores": array(INTEGER),
    "facing": FACING,
    "edge": EDGE,
    "phase": PHASE,
    "order": ORDER,
    "orders": described(by_name(ORDER), "By detachment."),
    "distance": LENGTH,
    "feat": words(terms.FEATS),
    "kind": words(terms.MARKERS),
    "load": words(terms.LOADS),
    "action": ref("EpicAction"),
}
"""Any other key is a string."""

_EVENTS = {
    "rolled_off": "for dice winner",
    "building_placed": "building side to",
    "edge_chosen": "side edge",
    "nominated": "side to",
    "deployed": "piece to facing",
    "left_out": "piece",
    "reinforcements_rolled": "side dice arrived",
    "bought": "side detachment points",
    "support_bought": "side support*",
    "over_the_top": "side points* dice needed* lost",
    "dismissed": "detachment",
    "turn_began": "turn first_player",
    "phase_began": "phase",
    "order_given": "side detachment order*",
    "orders_revealed": "orders",
    "timed_out": "side",
    "undone": "side action*",
    "game_over": "winner? reason",
    "morale_tested": "detachment dice score outcome",
    "rout_tested": "piece dice routed",
    "heroic_action": "piece feat dice outcome",
    "regrouped": "piece discarded to",
    "moved": "piece path facing distance",
    "held": "piece",
    "exited": "piece edge",
    "embarked": "piece target",
    "disembarked": "piece target to",
    "entered": "piece building to",
    "lay_low": "piece",
    "rammed": "piece target dice scores",
    "overran": "piece target dice scores",
    "stomped": "piece target dice needed hit",
    "shot": "piece weapon mode? target burst? needed dice hits snap",
    "damage_rolled": "piece dice outcome",
    "saving_throw": "piece dice needed saved",
    "destroyed": "piece cause",
    "bailed_out": "piece",
    "paired": "piece target",
    "close_assault": "pieces secondaries dice scores",
    "building_damaged": "building damage",
    "collapse_rolled": "building dice score",
    "collapsed": "building",
    "counters_taken": "side dice count",
    "counter_placed": "counter side to detachment*",
    "counter_flipped": "counter side detachment?",
    "support_called": "piece side support* dice available",
    "support_lost": "piece side support* kept*",
    "support_fired": "piece support dice aim at",
    "barrage": "dice circles",
    "barrage_rolled": "target needed dice hit",
    "marker_placed": "marker kind at side load*",
    "marker_rolled": "marker dice outcome",
    "marker_removed": "marker",
    "mine_flipped": "marker piece load",
    "shield_lost": "piece shields",
    "shields_repaired": "piece dice shields",
    "titan_damaged": "piece damage crippled",
    "titan_assaulted": "piece target dice success",
}
"""A key with `?` may be null. One with `*` may be its side's secret."""

_SECRET = described(NAMES, "The keys that are null to all but its `side`.")


def components() -> dict[str, Schema]:
    return tagged_union("EpicEvent", {kind: _event(keys) for kind, keys in _EVENTS.items()})


def _event(keys: str) -> Schema:
    properties = dict(COMMON_KEYS)
    for marked in keys.split():
        key = marked.rstrip("?*")
        properties[key] = _KEYS.get(key, STRING)
        if marked.endswith("?"):
            properties[key] = nullable(properties[key])
        elif marked.endswith("*"):
            properties[key] = secret(properties[key])
    return complete(properties, {"secret": _SECRET} if "*" in keys else {})
