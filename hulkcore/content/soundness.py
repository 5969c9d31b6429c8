"""Refuse house rules whose keys, each sound by itself, add up to what the rules cannot play."""

from collections.abc import Iterator, Mapping

from hulkcore.content import armoury, army_keys, keys, rulebook, values
from hulkcore.content.armoury import Unit, Weapon
from hulkcore.content.changes import BLIPS, SECTIONS
from hulkcore.content.fields import Fields
from hulkcore.content.keys import Key
from hulkcore.content.rulebook import Data, Ruleset
from hulkcore.rules.actions import LARGEST_NUMBER
from hulkcore.rules.terms import Effect

_MARINES, _STEALERS = armoury.SIDES
_BLIP_KEYS = (
    "side",
    "prefix",
    "ap",
    "costs",
    "becomes",
    "storm_prone",
    "fire_proof",
    "command_bonus",
    "target_class",
    "sure_footed",
)
_BLIP_COSTS = ("forward", "open_door", "close_door", "convert", "climb", "scale", "jump", "crawl")
_ONLY_FROM_THE_START = ("leads", "commands", "psi", "machine")
_UNIT_NEEDS = {
    "backward": ("costs.forward",),
    "sideways": ("costs.forward",),
    "half_turn": ("costs.turn",),
    "second_turn": ("costs.turn",),
    "convert": ("becomes",),
    "spawn": ("spawns", "brood"),
    "deploy_turret": ("spawns",),
    "scale": ("costs.climb",),
    "jump": ("costs.forward",),
    "crawl": ("costs.forward",),
    "kneel": ("costs.stand",),
    "shoot_and_move": ("costs.forward",),
    "dance": ("costs.assault",),
    "psi_order": ("rolls_psi",),
}
_WEAPON_NEEDS = {
    "shoot": ("dice", "needed"),
    "salvo": ("costs.shoot",),
    "overwatch": ("overwatch_range",),
    "flame": ("ammo",),
    "self_destruct": ("ammo",),
    "reload": ("ammo",),
    "melt": ("melts",),
    "overwatch_with": ("costs.overwatch", "single_watch"),
    "shout": ("needed",),
}

_Faults = Iterator[tuple[str, str]]


def check_tables(top: Fields, data: Data) -> None:
    """All that `rulebook.build` takes for granted."""
    tables = {section: rulebook.present(data.get(section, {})) for section in SECTIONS}
    faults = list(_lost_names("blips", data["blips"], BLIPS, tables))
    for section, entries in tables.items():
        for name, entry in entries.items():
            faults += _lost_names(f"{section}.{name}", entry, SECTIONS[section].keys, tables)
    for section, entries in tables.items():
        faults += _circles(section, entries)
    if not faults:
        faults = [fault for each in tables.items() for fault in _missing_keys(*each)]
    for where, message in faults:
        top.fault(where, message)


def _lost_names(where: str, entry: Data, declared: Mapping[str, Key], tables: Data) -> _Faults:
    for name, given in rulebook.present(entry).items():
        if name in declared and (section := declared[name].names):
            for each in given if isinstance(given, list) else [given]:
                if each not in tables[section]:
                    yield f"{where}.{name}", f"it names {each}, which has been taken away"


def _circles(section: str, entries: Data) -> _Faults:
    for name in entries:
        chain = [name]
        while (like := entries[chain[-1]].get("like")) in entries and like not in chain:
            chain.append(like)
        if like == name:
            yield f"{section}.{name}.like", f"it goes in a circle: {', '.join([*chain, name])}"


def _missing_keys(section: str, entries: Data) -> _Faults:
    what, declared = SECTIONS[section].what, SECTIONS[section].keys
    for name in entries:
        given = rulebook.settled(entries, name)
        missing = [f"`{key}`" for key in declared if declared[key].is_required and key not in given]
        if missing and not entries[name].get("like"):
            message = f"a new {what} needs {' and '.join(missing)}"
            message += ", or `like`" if "like" in declared else ""
            if meant := values.nearest(name, [other for other in entries if other != name]):
                message += f"; did you mean {meant!r}?"
            yield f"{section}.{name}", message


def check(top: Fields, ruleset: Ruleset) -> None:
    faults = [*_sides(ruleset), *_options(ruleset), *_blips(ruleset), *_supplies(ruleset)]
    faults += _modes(ruleset)
    for name, unit in ruleset.units.items():
        found = (
            _blip(unit)
            if name in (ruleset.blip_unit, ruleset.ambush_unit)
            else _model(ruleset, unit)
        )
        faults += [(f"units.{name}.{key}", message) for key, message in found]
    for name, weapon in ruleset.weapons.items():
        faults += [(f"weapons.{name}.{key}", message) for key, message in _weapon(weapon)]
    for where, message in faults:
        top.fault(where, message)


def _sides(ruleset: Ruleset) -> _Faults:
    if ruleset.rules["squad_command_points"] and ruleset.sides[_STEALERS].command_points:
        message = (
            f"with `squad_command_points` they come from squads, and the {_STEALERS} have none"
        )
        yield f"sides.{_STEALERS}.command_points", message


def _options(ruleset: Ruleset) -> _Faults:
    for name, option in ruleset.options.items():
        low, high, where = option.minimum, option.maximum, f"options.{name}"
        if low is not None and high is not None and not low <= option.default <= high:
            yield where, f"its default, {option.default}, is not from {low} to {high}"
        if ruleset.rules.get(name, option.default) != option.default:
            yield f"{where}.default", f"it differs from `rules.{name}`; give only one of them"


def _blips(ruleset: Ruleset) -> _Faults:
    hidden = {
        f"units.{ruleset.blip_unit}.becomes": ruleset.units[ruleset.blip_unit].becomes,
        "blips.substitute": ruleset.substitute,
        **{f"counters.{name}.unit": counter.unit for name, counter in ruleset.counters.items()},
    }
    if ambush := ruleset.ambush_unit:
        hidden[f"units.{ambush}.becomes"] = ruleset.units[ambush].becomes
        if ambush == ruleset.blip_unit:
            yield "blips.ambush", "an ambush counter needs a unit of its own"
        elif "convert" in ruleset.units[ambush].costs:
            yield f"units.{ambush}.costs.convert", "an ambush counter never converts by choice"
    elif ruleset.rules["ambushes"] or "ambushes" in ruleset.options:
        yield "blips.ambush", "it is missing, and `ambushes` need it"
    for where, unit in hidden.items():
        if unit is not None:
            yield from ((where, message) for message in newcomer(ruleset, unit, _STEALERS))
    smallest, largest = ruleset.rules["smallest_blip"], ruleset.rules["largest_blip"]
    for name, counter in ruleset.counters.items():
        if counter.count > largest:
            yield f"counters.{name}.count", f"it is above `largest_blip`, which is {largest}"
        elif counter.count > 1 and ruleset.is_never_a_blip(counter.unit):
            yield f"counters.{name}.count", f"a {counter.unit} is never a blip, so comes alone"
    if strays := [name for name, n in ruleset.bag.items() if n and name not in ruleset.bag_names]:
        allowed = f"plain blips are from {smallest} to {largest}, and others are in `counters`"
        yield "blips.bag", f"it holds {', '.join(strays)}, but {allowed}"
    elif not ruleset.holds_a_blip(ruleset.bag):
        yield "blips.bag", "it holds no counter that is ever a blip"


def newcomer(ruleset: Ruleset, name: str, side: str, is_turret: bool = False) -> Iterator[str]:
    """A model that comes into play after the start."""
    unit = ruleset.units[name]
    if name in (ruleset.blip_unit, ruleset.ambush_unit):
        yield f"a {name} is not a model"
    elif unit.side != side:
        yield f"a {name} belongs to the {unit.side}, not the {side}"
    elif is_turret and not unit.machine:
        yield f"a turret is a `machine`, and a {name} is not"
    for trait in _ONLY_FROM_THE_START:
        if getattr(unit, trait) and not (is_turret and trait == "machine"):
            yield f"a {name} has `{trait}`, so it must be in play from the start"


def _supplies(ruleset: Ruleset) -> _Faults:
    fitted: dict[str, str] = {}
    for name, supply in ruleset.supplies.items():
        if supply.canister and (supply.reloads or supply.flames or supply.explodes):
            yield f"objects.{name}.canister", "a canister is no reload, and cannot be destroyed"
        for gun in supply.reloads:
            if ruleset.weapons[gun].ammo is None:
                yield f"objects.{name}.reloads", f"a {gun} has no `ammo`"
            elif fitted.setdefault(gun, name) != name:
                yield f"objects.{name}.reloads", f"a {gun} takes one kind, and has {fitted[gun]}"


def _off_default(given: Unit | Weapon) -> list[str]:
    declaring: type = type(given)
    return [name for name, key in keys.of(declaring).items() if getattr(given, name) != key.default]


def _unmet(given: Unit | Weapon, needs: dict[str, tuple[str, ...]]) -> _Faults:
    has = {*_off_default(given), *(f"costs.{deed}" for deed in given.costs)}
    for deed in given.costs:
        if missing := [f"`{key}`" for key in needs.get(deed, ()) if key not in has]:
            yield f"costs.{deed}", f"it needs {' and '.join(missing)} too"


def _blip(unit: Unit) -> _Faults:
    if unit.side != _STEALERS:
        yield "side", f"blips belong to the {_STEALERS}"
    if unit.becomes is None:
        yield "becomes", "it is the unit that blips are, so it must become something"
    for name in _off_default(unit):
        if name not in _BLIP_KEYS:
            yield name, "a blip cannot have this; give it to what the blip becomes"
    for deed in unit.costs:
        if deed not in _BLIP_COSTS:
            yield f"costs.{deed}", f"a blip has only {', '.join(_BLIP_COSTS)}"


def _model(ruleset: Ruleset, unit: Unit) -> _Faults:
    yield from _unmet(unit, _UNIT_NEEDS)
    if unit.becomes is not None:
        yield "becomes", f"only the unit that blips are, {ruleset.blip_unit}, becomes anything"
    if unit.fresh_ap is not None and unit.fresh_ap > unit.ap:
        yield "fresh_ap", f"it is above `ap`, which is {unit.ap}"
    if unit.costs.get("turn") == 0 and "second_turn" not in unit.costs:
        yield "costs.turn", "a free turn needs `costs.second_turn`, or it could turn for ever"
    if unit.wraithbone and "stand" not in unit.costs:
        yield "wraithbone", "it may be knocked down, so it needs `costs.stand` too"
    if unit.move_only_ap > unit.ap:
        yield "move_only_ap", f"it is above `ap`, which is {unit.ap}"
    kinds = [ruleset.weapons[name].kind for name in unit.weapons]
    for kind in sorted({kind for kind in kinds if kinds.count(kind) > 1} - {armoury.ORDNANCE}):
        yield "weapons", f"a piece has one {kind} weapon"
    yield from (("weapons", message) for message in ruleset.ordnance_faults(unit.weapons))
    for name in unit.weapons:
        if ruleset.weapons[name].both_hands and len(unit.weapons) > 1:
            yield "weapons", f"a piece with {name} has no hand for another weapon"
        elif ruleset.weapons[name].pair and "shield" in kinds:
            yield "weapons", f"{name} fills both hands, so it goes with no off-hand weapon"
    if unit.machine and unit.side != _MARINES:
        yield "machine", f"only the {_MARINES} have machines"
    if unit.machine and (unit.ap or unit.costs):
        yield "machine", "a machine does nothing by itself, so it has 0 `ap` and no `costs`"
    if unit.spawns is not None:
        is_turret = "deploy_turret" in unit.costs
        for message in newcomer(ruleset, unit.spawns, unit.side, is_turret):
            yield "spawns", message
        if ruleset.units[unit.spawns].spawns is not None:
            yield "spawns", f"what is spawned cannot spawn in its turn, and a {unit.spawns} does"
        if is_turret and "spawn" in unit.costs:
            yield "costs.spawn", "it has a turret or young, not both"


def _weapon(weapon: Weapon) -> _Faults:
    declared = {name: keys.of(Weapon)[name] for name in _off_default(weapon)}
    declared |= {f"costs.{deed}": armoury.WEAPON_COSTS[deed] for deed in weapon.costs}
    for name, key in declared.items():
        if key.kinds and weapon.kind not in key.kinds:
            yield name, f"only a {' or '.join(key.kinds)} weapon has this"
    if weapon.kind == "melee" and not weapon.dice:
        yield "dice", "a melee weapon needs at least 1"
    if weapon.guts_section and "detonate" not in weapon.costs:
        yield "guts_section", "it needs `costs.detonate` too"
    if weapon.kind == armoury.ORDNANCE:
        yield from _ordnance(weapon)
    for name in declared:
        if name.startswith("vs_") and not weapon.needed and weapon.kind != armoury.ORDNANCE:
            yield name, "it needs `needed` too"
    if weapon.sticks and "free_weapon" not in weapon.costs:
        yield "sticks", "it needs `costs.free_weapon` too"
    if weapon.stings and not weapon.needed:
        yield "stings", "it needs `needed` too"
    if weapon.kind in ("gun", army_keys.MASK):
        yield from _unmet(weapon, _WEAPON_NEEDS)
    if weapon.kind != "gun":
        return
    if weapon.overwatch_range and not (weapon.dice and weapon.needed):
        yield "overwatch_range", "it needs `dice` and `needed` too"
    if weapon.recharges and weapon.overwatch_range:
        yield "recharges", "such a gun cannot keep overwatch, so it has no `overwatch_range`"
    if (weapon.sustained_floor or 0) > weapon.needed:
        yield "sustained_floor", f"it is above `needed`, which is {weapon.needed}"
    for name in ("fires_on_the_move", "fires_on_the_turn"):
        if name in declared and "shoot" not in weapon.costs:
            yield name, "it needs `costs.shoot` too"


def _ordnance(weapon: Weapon) -> _Faults:
    is_for_sections = weapon.effect == Effect.SECTION.word
    if "fire" not in weapon.costs:
        yield "costs", "ordnance needs `costs.fire`"
    if not (weapon.dice and weapon.needed) and (weapon.dice or not weapon.smoke):
        yield "dice", "ordnance needs `dice` and `needed`, unless it only lays `smoke`"
    if is_for_sections and weapon.dice > 1:
        yield "dice", "a section is struck with one die for each target"
    for name in ("thrown", "smoke"):
        if getattr(weapon, name) and not is_for_sections:
            yield name, 'it needs `effect = "section"` too'
    if weapon.effect == Effect.JET.word and (weapon.dice > 1 or not weapon.rounds):
        yield "effect", "a jet is a gun's mode, with `rounds`, and its fire rolls one die"
    if weapon.melts and weapon.effect != Effect.TARGET.word:
        yield "melts", 'it needs `effect = "target"`'
    if weapon.grenade and (weapon.rounds or weapon.effect == Effect.ARC.word):
        yield "grenade", "a grenade is no gun's mode, and strikes a target or a section"
    if weapon.rounds and weapon.ammo:
        yield "ammo", "a mode takes its `rounds` from its gun"
    if weapon.recharges and not weapon.rounds:
        yield "recharges", "only a gun, or a mode with `rounds`, recharges"


def _modes(ruleset: Ruleset) -> _Faults:
    count = sum(weapon.kind == armoury.ORDNANCE for weapon in ruleset.weapons.values())
    if count > LARGEST_NUMBER:
        yield "weapons", f"{count} of them are ordnance, and the limit is {LARGEST_NUMBER}"
    for name, gun in ruleset.weapons.items():
        for mode in gun.modes:
            if not ruleset.weapons[mode].rounds:
                yield (
                    f"weapons.{name}.modes",
                    f"a mode is ordnance with `rounds`, and {mode} is not",
                )
            elif ruleset.weapons[mode].recharges and gun.overwatch_range:
                yield f"weapons.{name}.modes", f"{mode} recharges, so its gun cannot keep overwatch"
