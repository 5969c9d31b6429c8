"""The rule sets that come with the package."""

import functools
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from importlib import resources
from typing import Any

from hulkcore import errors
from hulkcore.content import document

DEFAULT = "1e"

Options = dict[str, int | bool]


@dataclass(frozen=True)
class Weapon:
    kind: str
    """`gun` or `melee`. A piece has at most one of each."""
    dice: int = 0
    needed: int = 0
    sustained_floor: int = 0
    range: int | None = None
    overwatch_range: int = 0
    fires_on_the_move: bool = False
    jams: bool = False
    ammo: int | None = None
    costs: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Unit:
    side: str
    prefix: str
    """What the ids of its pieces begin with."""
    ap: int
    costs: dict[str, int]
    weapons: list[str] = field(default_factory=list)
    assault_bonus: int = 0
    leads: bool = False
    becomes: str | None = None
    """For a blip, the unit that it converts into."""


@dataclass(frozen=True)
class SideRules:
    command_points: int = 0
    may_watch: bool = False
    timed: bool = False


@dataclass(frozen=True)
class Option:
    text: str
    default: int | bool
    minimum: int | None = None
    maximum: int | None = None


@dataclass(frozen=True, eq=False)
class Ruleset:
    name: str
    title: str
    rules: dict[str, int | bool]
    sides: dict[str, SideRules]
    blip_unit: str
    bag: dict[str, int]
    options: dict[str, Option]
    units: dict[str, Unit]
    weapons: dict[str, Weapon]

    def rules_for(self, mission: document.Mission) -> dict[str, int | bool]:
        """With the mission's own changes."""
        return self.rules | mission["rules"]

    def weapon_of(self, kind: str, carried: list[str]) -> Weapon | None:
        return next(
            (self.weapons[name] for name in carried if self.weapons[name].kind == kind), None
        )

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


@functools.cache
def names() -> tuple[str, ...]:
    folder = resources.files("hulkcore.content") / "data" / "rulesets"
    return tuple(sorted(file.name.removesuffix(".toml") for file in folder.iterdir()))


@functools.cache
def load(name: str) -> Ruleset:
    if name not in names():
        raise errors.InvalidArgument(errors.unknown("rule set", name, names()))
    file = resources.files("hulkcore.content") / "data" / "rulesets" / f"{name}.toml"
    data = tomllib.loads(file.read_text(encoding="utf-8"))
    return Ruleset(
        name=name,
        title=data["title"],
        rules=data["rules"],
        sides={side: SideRules(**values) for side, values in data["sides"].items()},
        blip_unit=data["blips"]["unit"],
        bag=data["blips"]["bag"],
        options={option: Option(**values) for option, values in data["options"].items()},
        units={unit: Unit(**_inherited(data["units"], unit)) for unit in data["units"]},
        weapons={weapon: Weapon(**values) for weapon, values in data["weapons"].items()},
    )


def _inherited(units: dict[str, dict[str, Any]], name: str) -> dict[str, Any]:
    own = dict(units[name])
    return {**_inherited(units, own.pop("like")), **own} if "like" in own else own


def _check_option(name: str, option: Option, value: object) -> None:
    if option.minimum is None or option.maximum is None:
        valid, wanted = isinstance(value, bool), "true or false"
    else:
        valid = type(value) is int and option.minimum <= value <= option.maximum
        wanted = f"a whole number from {option.minimum} to {option.maximum}"
    if not valid:
        raise errors.InvalidArgument(f"the option {name} is {wanted}, not {errors.quoted(value)}")
