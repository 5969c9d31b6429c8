"""The keys of a mission, and what each may hold."""

from hulkcore.content import formats, limits, values
from hulkcore.content.fields import Fields
from hulkcore.epic.content import cards, reading, terms
from hulkcore.epic.content.reading import (
    Form,
    choice,
    flag,
    length,
    many,
    name,
    nested,
    point,
    row,
    whole,
    word,
)

MOST_PIECES = 2000
MOST_IN_A_DETACHMENT = 20
MOST_BUILDINGS = 200
MOST_MARKERS = 100
PHASES = ("orders", "movement", "combat", "close_combat", "end")

_SIDE = choice(terms.SIDES, "side")
_POINTS = whole(0, 100_000)
_OPTION = choice(
    [key for key, option in cards.built_in()["options"].items() if option["default"] is False],
    "option",
)
_SUPPORT = choice(cards.built_in()["support"], "support counter")


def _by_side(reader: reading.Reader) -> reading.Reader:
    return nested(dict.fromkeys(terms.SIDES, reader))


def _height(table: Fields, key: str, given: object) -> object:
    reader = choice(("low", "tall"), "height") if isinstance(given, str) else length(0.1, 50)
    return reader(table, key, given)


def _facing(table: Fields, key: str, given: object) -> int | None:
    edge = values.match(given, terms.EDGES)
    return 90 * terms.EDGES.index(edge) if edge else whole(0, 359)(table, key, given)


def _square_facing(table: Fields, key: str, given: object) -> int | None:
    facing = _facing(table, key, given)
    if facing and facing % 90:
        table.fault(key, f"a building faces 0, 90, 180 or 270, not {facing}")
    return facing


_BUILDING: Form = {
    "id": name,
    "shape": choice(terms.SHAPES, "shape"),
    "at": point,
    "facing": _square_facing,
    "height": _height,
    "damage": whole(0, 100),
    "rubble": flag,
    "indestructible": flag,
}
_ZONE = nested(
    {
        "edge": length(1),
        "point": length(1),
        "half": flag,
        "away": length(),
        "from": choice(("vehicles", "buildings"), "thing to keep away from"),
        "buildings": flag,
    }
)
_FORCE: Form = {
    "kind": choice(cards.built_in()["detachments"], "detachment"),
    "units": many(word, MOST_IN_A_DETACHMENT, 1),
    "commanders": whole(0, MOST_IN_A_DETACHMENT // 2),
    "count": whole(1, 100),
    "option": _OPTION,
    "aboard": name,
    "zone": _ZONE,
    **dict.fromkeys(("elite", "reserve", "required"), flag),
}
_ARMY: Form = {
    **dict.fromkeys(("points", "reserve_points", "support"), _POINTS),
    "zone": _ZONE,
    "entry": _ZONE,
    "hidden": flag,
    "reinforcements": choice(("rolled", "one_a_turn"), "kind of reinforcement"),
    "first_orders": choice(("advance", "charge", "none"), "order"),
    "forces": many(nested(_FORCE), 100, 1),
}
_PIECE: Form = {
    "id": name,
    "unit": word,
    **dict.fromkeys(("detachment", "aboard"), name),
    "side": _SIDE,
    "at": point,
    "facing": _facing,
    "order": choice(terms.ORDERS, "order"),
    "status": choice(("hidden", "destroyed"), "status"),
    "weapons": many(cards.code, cards.MOST_WEAPONS),
    "support": _SUPPORT,
    **dict.fromkeys(("shields", "damage"), whole(0, 12)),
    **dict.fromkeys(("elite", "fell_back", "commander", "crippled"), flag),
}
_COUNTER: Form = {"id": name, "side": _SIDE, "at": point, "detachment": name}
_MARKER: Form = {
    "id": name,
    "kind": choice(terms.MARKERS, "marker"),
    "at": point,
    "side": _SIDE,
    "load": choice(terms.LOADS, "load"),
    "armed": flag,
}
_START: Form = {
    "phase": choice(PHASES, "phase"),
    "turn": whole(1, 1000),
    "first_player": _SIDE,
    "edges": _by_side(choice(terms.EDGES, "edge")),
    "pieces": many(nested(_PIECE, "id", "side", "unit"), MOST_PIECES),
    "counters": many(nested(_COUNTER, "id", "side", "at"), MOST_MARKERS),
    "markers": many(nested(_MARKER, "id", "kind", "at"), MOST_MARKERS),
    "support": _by_side(many(_SUPPORT, MOST_MARKERS)),
}
VICTORY_NEEDS = {
    "last_standing": (),
    "points": (),
    "convoy": ("side", "detachment", "goal"),
    "hold": ("building",),
    "destroy": ("side", "detachment"),
}
_VICTORY: Form = {
    "kind": choice(VICTORY_NEEDS, "kind of victory"),
    "count": choice(("all", "vehicles"), "count"),
    "margins": _by_side(whole(1, 100_000)),
    "side": _SIDE,
    "detachment": name,
    "goal": whole(1, MOST_IN_A_DETACHMENT),
    "building": name,
}
_SHIELDED: Form = {"unit": word, "by": word, "from": word, "side": _SIDE}

MISSION: Form = {
    "format": lambda table, *_: formats.check(table),
    "name": reading.line,
    "ruleset": cards.own_name,
    "house_rules": nested(cards.HOUSE_RULES),
    "briefing": lambda table, key, _: table.text(key, limits.BRIEFING_LENGTH),
    "table": row(length(30), length(30)),
    "buildings": many(nested(_BUILDING, "id", "shape", "at"), MOST_BUILDINGS),
    "scenery": nested({"by": _SIDE, "within": length(1), "box": row(*[length()] * 4)}),
    "first_player": _SIDE,
    "sets_up_first": _SIDE,
    "rules": nested(dict.fromkeys(("heroic_actions", "regrouping", "staged_reveal"), flag)),
    "victory": nested(_VICTORY, "kind"),
    "shielded": nested(_SHIELDED, "unit", "by", "from"),
    "sides": nested(dict.fromkeys(terms.SIDES, nested(_ARMY, "forces")), *terms.SIDES),
    "start": nested(_START),
}
