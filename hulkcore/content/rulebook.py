"""A rule set as the engine uses it, and how it is built from the tables of its file."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from hulkcore import errors
from hulkcore.content import decks, document
from hulkcore.content.armoury import ORDNANCE, Counter, SideRules, Supply, Unit, Weapon
from hulkcore.content.switches import SWITCHES

Options = dict[str, int | bool]
Data = dict[str, Any]


@dataclass(frozen=True)
class Option:
    """One that is named after a switch sets it."""

    text: str
    default: int | bool
    minimum: int | None = None
    maximum: int | None = None


@dataclass(frozen=True, eq=False)
class Ruleset:
    name: str
    """With house rules, that of the built-in one which they extend."""
    house_rules: Data
    """The checked changes, which must not be changed. Empty for a built-in one."""
    title: str
    is_compact: bool
    """It needs none of the state that only some rules use."""
    rules: dict[str, Any]
    sides: dict[str, SideRules]
    blip_unit: str
    bag: dict[str, int]
    substitute: str | None
    ambush_unit: str | None
    bulkhead: str
    """The kind that a mission means by `bulkhead = true`."""
    options: dict[str, Option]
    units: dict[str, Unit]
    weapons: dict[str, Weapon]
    counters: dict[str, Counter]
    supplies: dict[str, Supply]
    deck: decks.Deck

    @property
    def counter_names(self) -> list[str]:
        """In the order of their numbers. A plain counter is named by its count."""
        return [*map(str, range(self.rules["largest_blip"] + 1)), *self.counters]

    @property
    def bag_names(self) -> list[str]:
        """The counters that a bag may hold."""
        return self.counter_names[self.rules["smallest_blip"] :]

    @property
    def hidden_units(self) -> list[str]:
        """All that can come out of the bag."""
        plain = self.units[self.blip_unit].becomes
        units = [plain, self.substitute, *(counter.unit for counter in self.counters.values())]
        return [unit for unit in units if unit is not None]

    @property
    def ambush_units(self) -> list[str]:
        """The counter and what it may hide, if the rule set has them."""
        hidden = self.units[self.ambush_unit].becomes if self.ambush_unit else None
        return [unit for unit in (hidden, self.ambush_unit) if unit]

    def filled_bag(self, bag: Mapping[str, int]) -> dict[str, int]:
        return {name: bag.get(name, 0) for name in self.bag_names}

    def holds_a_blip(self, bag: Mapping[str, int]) -> bool:
        never = {name for name, each in self.counters.items() if self.is_never_a_blip(each.unit)}
        return any(number for name, number in bag.items() if name not in never)

    def is_never_a_blip(self, unit: str) -> bool:
        return self.units[unit].stalks > 0 or self.units[unit].protects

    def counter_of(self, unit: str | None, count: int) -> int | None:
        """The number of the counter that hides so many of a unit. None means the plain one."""
        if unit in (None, self.units[self.blip_unit].becomes):
            return (
                count
                if self.rules["smallest_blip"] <= count <= self.rules["largest_blip"]
                else None
            )
        named = [
            key for key, each in self.counters.items() if (each.unit, each.count) == (unit, count)
        ]
        return self.counter_names.index(named[0]) if named else None

    def rules_for(
        self, mission: document.Mission, options: Options | None = None
    ) -> dict[str, Any]:
        """With the mission's own changes, and those of options that are off their default."""
        chosen = {
            name: value
            for name, value in (options or {}).items()
            if name in self.rules and value != self.options[name].default
        }
        return self.rules | mission["rules"] | chosen

    def in_order(self, carried: Iterable[str]) -> list[str]:
        return sorted(carried, key=lambda name: (self.weapons[name].kind, name))

    def ordnance_of(self, carried: Collection[str]) -> list[str]:
        """With the modes of the gun."""
        own = [name for name in carried if self.weapons[name].kind == ORDNANCE]
        return [*own, *(mode for name in carried for mode in self.weapons[name].modes)]

    def ordnance_faults(self, carried: Collection[str]) -> Iterator[str]:
        own = [name for name in carried if self.weapons[name].kind == ORDNANCE]
        for name in own:
            if self.weapons[name].rounds:
                yield f"{name} is a mode of a gun, and comes with that gun"
        if len(limited := [name for name in own if self.weapons[name].ammo]) > 1:
            yield f"only one piece of ordnance may have `ammo`, not {' and '.join(limited)}"

    def weapon_of(self, kind: str, carried: list[str]) -> Weapon | None:
        return next(
            (self.weapons[name] for name in carried if self.weapons[name].kind == kind), None
        )

    def has_a_blade(self, carried: list[str]) -> bool:
        """In either hand."""
        return any(self.weapons[name].kind in ("melee", "shield") for name in carried)

    def settle_options(self, given: object) -> Options:
        """Every option's value, with defaults for those not given."""
        if given is None:
            given = {}
        if not isinstance(given, Mapping):
            raise errors.InvalidArgument(f"options are a mapping, not {errors.quoted(given)}")
        for name, value in given.items():
            if name not in self.options:
                raise errors.InvalidArgument(errors.unknown("option", name, self.options))
            _check_option(name, self.options[name], value)
        return {name: given.get(name, option.default) for name, option in self.options.items()}


def merged(base: Data, changes: Data) -> Data:
    """Tables are merged key by key. `false` in place of a table or a number takes it away."""
    result = dict(base)
    for key, value in changes.items():
        if isinstance(value, dict) and key != "bag":
            result[key] = merged(base.get(key) or {}, value)
        else:
            result[key] = value
    return result


def build(name: str, data: Data, house_rules: Data) -> Ruleset:
    units = present(data["units"])
    weapons = present(data["weapons"])
    return Ruleset(
        name=name,
        house_rules=house_rules,
        title=data["title"],
        is_compact=data.get("compact", False),
        rules={key: switch.default for key, switch in SWITCHES.items()} | data.get("rules", {}),
        sides={side: SideRules(**values) for side, values in data["sides"].items()},
        blip_unit=data["blips"]["unit"],
        bag=data["blips"]["bag"],
        substitute=data["blips"].get("substitute") or None,
        ambush_unit=data["blips"].get("ambush") or None,
        bulkhead=data.get("bulkhead", "plain"),
        options={key: Option(**values) for key, values in present(data["options"]).items()},
        units={unit: Unit(**settled(units, unit)) for unit in units},
        weapons={weapon: Weapon(**settled(weapons, weapon)) for weapon in weapons},
        counters={key: Counter(**each) for key, each in present(data.get("counters", {})).items()},
        supplies={key: Supply(**each) for key, each in present(data.get("objects", {})).items()},
        deck=decks.build(data.get("deck", {})),
    )


def present(table: Data) -> Data:
    return {key: value for key, value in table.items() if value is not False}


def settled(siblings: Data, name: str) -> Data:
    """A unit's or a weapon's keys, with those of the one that it is `like`."""
    values = present(_inherited(siblings, name))
    return values | {"costs": present(values.get("costs", {}))}


def _inherited(siblings: Data, name: str) -> Data:
    own = dict(siblings[name])
    like = own.pop("like", False)
    return merged(_inherited(siblings, like), own) if like else own


def _check_option(name: str, option: Option, value: object) -> None:
    if option.minimum is None or option.maximum is None:
        valid, wanted = isinstance(value, bool), "true or false"
    else:
        valid = type(value) is int and option.minimum <= value <= option.maximum
        wanted = f"a whole number from {option.minimum} to {option.maximum}"
    if not valid:
        raise errors.InvalidArgument(f"the option {name} is {wanted}, not {errors.quoted(value)}")
