"""The rule set: units, weapons, detachments, support and sizes, with any house rules laid over."""

import functools
import json
import re
from collections.abc import Sequence
from typing import NamedTuple

from hulkcore.content import formats, packaged, rulesets, values
from hulkcore.content.fields import Fields
from hulkcore.epic.content import reading, terms
from hulkcore.epic.content.reading import Data, choice, flag, length, many, nested, row, whole
from hulkcore.epic.measures import fixed
from hulkcore.errors import quoted, unknown

NAME = "epic"
COMMANDER_POINTS = 20
MOST_WEAPONS = 12

_CODE = re.compile(r"([\w-]+)(?: (Tt|Sw[LRFB]|Fx[FB])([1-9]?))?")
_ARCS = {"Tt": 360, "Sw": 180, "Fx": 90}
_BEARINGS = {"": 0, "F": 0, "R": 90, "B": 180, "L": 270}
_NEVER = 7


class Mode(NamedTuple):
    """A line of a weapons table."""

    name: str = ""
    bands: tuple[tuple[int, int], ...] = ()
    """Each range, with its roll to hit."""
    critical: int = _NEVER
    deflected: int = 1
    save: int = 0
    burst: bool = False
    following: bool = False
    first_fire: bool = False


class Weapon(NamedTuple):
    name: str
    weight: str
    overheats: bool
    vehicle: tuple[Mode, ...]
    infantry: tuple[Mode, ...]
    reach: int


class Mount(NamedTuple):
    id: str
    code: str
    weapon: Weapon
    bearing: int
    arc: int
    barrels: int


class Unit(NamedTuple):
    name: str
    title: str
    kind: str
    advance: int
    charge: int
    radius: int
    height: int
    knee: int
    mounts: tuple[Mount, ...]
    save: int
    points: int
    armour: int = 0
    overrun: int = 0
    caf: int = 0
    carries: int = 0
    jumps: bool = False
    shields: int = 0
    structure: int = 1
    lightweight: bool = False


class Standard(NamedTuple):
    units: tuple[str, ...]
    commanders: int
    option: str


class Support(NamedTuple):
    points: int
    effect: str
    infantry: int = 0
    vehicle: int = 0
    save: int = 0
    critical: int = _NEVER
    load: str = ""
    live: int = 0
    option: str = ""


class Cards(NamedTuple):
    units: dict[str, Unit]
    weapons: dict[str, Weapon]
    detachments: dict[str, Standard]
    support: dict[str, Support]
    sizes: dict[str, int]
    data: Data


def code(table: Fields, key: str, given: object) -> str | None:
    if isinstance(given, str) and _CODE.fullmatch(given):
        return given
    table.fault(
        key, f"expected a weapon and its mount, like 'las-cannon SwL2', not {quoted(given)}"
    )
    return None


def own_name(table: Fields, key: str, given: object) -> str | None:
    if other := values.match(given, rulesets.names()):
        table.fault(key, f"{other} is a rule set of Space Hulk, and this needs {NAME}")
        return None
    if rulesets.is_file_name(given):
        advice = "give cards as a table, or as a pathlib.Path in the `ruleset` of a Game"
        table.fault(key, f"{quoted(given)} is the name of a file; {advice}")
        return None
    return table.as_choice(key, given, (NAME,), "rule set")


_MODES = many(
    nested(
        {
            "mode": reading.name,
            "bands": many(row(length(1), whole(2, 9)), 2, 1),
            "critical": whole(2, 6),
            "deflected": whole(1, 5),
            "save": whole(-5, 5),
            **dict.fromkeys(("burst", "following", "first_fire"), flag),
        },
        "bands",
    ),
    4,
)
_WEAPON = {
    "weight": choice(("basic", "light", "heavy"), "weight"),
    "overheats": flag,
    "vehicle": _MODES,
    "infantry": _MODES,
}
_UNIT = {
    "title": reading.line,
    "kind": choice(terms.KINDS, "kind"),
    "speed": row(length(0, 100), length(0, 100)),
    "weapons": many(code, MOST_WEAPONS),
    "save": whole(1, 7),
    "points": whole(1, 10_000),
    "radius": length(0.25, 10),
    "height": length(0.1, 50),
    "knee": length(0, 50),
    **dict.fromkeys(("armour", "overrun", "caf"), whole(-10, 20)),
    **dict.fromkeys(("carries", "shields"), whole(0, 12)),
    "structure": whole(1, 12),
    **dict.fromkeys(("jumps", "lightweight"), flag),
}
_UNIT_NEEDS = ("kind", "speed", "weapons", "save", "points", "radius", "height")
_SIZES = ("burst", "deviation", "blind", "stasis", "vortex", "counter", "cell", "low", "tall")
HOUSE_RULES: reading.Form = {
    "format": lambda table, *_: formats.check(table),
    "title": reading.line,
    "extends": own_name,
    "units": reading.named(nested(_UNIT)),
    "weapons": reading.named(nested(_WEAPON)),
    "sizes": nested(dict.fromkeys((*_SIZES, "rubble"), length(0.1, 20))),
}


@functools.cache
def built_in() -> Data:
    data = _file("rulesets", NAME)
    return merged(data, _file("cards", data["cards"]))


def merged(base: Data, changes: Data) -> Data:
    return base | {
        key: merged(base.get(key, {}), value) if isinstance(value, dict) else value
        for key, value in changes.items()
    }


def _file(folder: str, name: str) -> Data:
    return packaged.read(folder, name, "hulkcore.epic")


def check(top: Fields, prefix: str, house_rules: Data) -> None:
    """How the values fit together, once each has been read. A faulty one is not also missed."""
    is_whole = not any(fault.where.startswith(prefix) for fault in top.faults)
    _respell(house_rules, "units", "kind")
    _respell(house_rules, "weapons", "weight")
    data = merged(built_in(), house_rules)
    for name, unit in data["units"].items():
        where = f"{prefix}units.{name}"
        for missing in (need for need in _UNIT_NEEDS if is_whole and need not in unit):
            top.fault(f"{where}.{missing}", "it is missing")
        check_weapons(top, f"{where}.weapons", unit.get("weapons", ()), data)
        if unit.get("kind") == "infantry" and 2 * unit.get("radius", 0) > data["sizes"]["cell"]:
            top.fault(f"{where}.radius", "a stand must fit in a building's cell")
    for name, weapon in data["weapons"].items():
        if is_whole and "weight" not in weapon:
            top.fault(f"{prefix}weapons.{name}.weight", "it is missing")


def _respell(house_rules: Data, part: str, need: str) -> None:
    """`Land_Raider` changes `land-raider`, unless it has what only a new card needs."""
    entries = house_rules.get(part, {})
    for name in [name for name, entry in entries.items() if need not in entry]:
        known = values.match(name, built_in()[part])
        if known and known not in entries:
            entries[known] = entries.pop(name)


def check_weapons(top: Fields, key: str, codes: Sequence[str], data: Data) -> None:
    for name in (each.partition(" ")[0] for each in codes if each):
        if name not in data["weapons"]:
            top.fault(key, unknown("weapon", name, data["weapons"]))


def load(house_rules: Data) -> Cards:
    return _load(json.dumps(house_rules))


@functools.lru_cache(32)
def _load(house_rules: str) -> Cards:
    data = merged(built_in(), json.loads(house_rules))
    weapons = {name: _weapon(name, entry) for name, entry in data["weapons"].items()}
    return Cards(
        {name: _unit(name, entry, weapons) for name, entry in data["units"].items()},
        weapons,
        {name: _standard(entry) for name, entry in data["detachments"].items()},
        {name: Support(**entry) for name, entry in data["support"].items()},
        {name: fixed(size) for name, size in data["sizes"].items()},
        data,
    )


def _standard(entry: Data) -> Standard:
    units = tuple(name for name, count in entry["units"].items() for _ in range(count))
    return Standard(units, entry.get("commanders", 0), entry.get("option", ""))


def _weapon(name: str, entry: Data) -> Weapon:
    vehicle, infantry = (tuple(map(_mode, entry.get(key, ()))) for key in ("vehicle", "infantry"))
    reach = max((mode.bands[-1][0] for mode in vehicle + infantry), default=0)
    return Weapon(name, entry["weight"], entry.get("overheats", False), vehicle, infantry, reach)


def _mode(entry: Data) -> Mode:
    bands = tuple(sorted((fixed(far), roll) for far, roll in entry["bands"]))
    rest = {key: value for key, value in entry.items() if key not in ("mode", "bands")}
    return Mode(entry.get("mode", ""), bands, **rest)


def _unit(name: str, entry: Data, weapons: dict[str, Weapon]) -> Unit:
    lengths = (*entry["speed"], entry["radius"], entry["height"], entry.get("knee", 0))
    advance, charge, radius, height, knee = map(fixed, lengths)
    rest = {key: entry[key] for key in ("save", "points", *Unit._field_defaults) if key in entry}
    fitted = mounts(entry["weapons"], weapons)
    title = entry.get("title", name)
    return Unit(name, title, entry["kind"], advance, charge, radius, height, knee, fitted, **rest)


def mounts(codes: Sequence[str], weapons: dict[str, Weapon]) -> tuple[Mount, ...]:
    """A weapon with no location code fires all round."""
    names = [each.partition(" ")[0] for each in codes]
    fitted = []
    for index, (name, text) in enumerate(zip(names, codes, strict=True)):
        place = text.partition(" ")[2] or "Tt"
        barrels = int(place[-1]) if place[-1].isdigit() else 1
        bearing = _BEARINGS[place.rstrip("123456789")[2:]]
        label = f"{name}-{names[:index].count(name) + 1}" if names.count(name) > 1 else name
        fitted.append(Mount(label, text, weapons[name], bearing, _ARCS[place[:2]], barrels))
    return tuple(fitted)
