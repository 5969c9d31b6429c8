"""Find a mission by name, path or mapping, and check it together with its rule set and options."""

import functools
import os
from collections.abc import Mapping
from dataclasses import dataclass
from importlib import resources
from pathlib import Path

from hulkcore.content import fields, files, limits, values
from hulkcore.epic.content import cards, forms, reading, soundness
from hulkcore.epic.content.reading import Data
from hulkcore.epic.measures import fixed_point
from hulkcore.errors import Fault, InvalidArgument, InvalidMission, quoted, unknown
from hulkcore.kernels.plain import copied

Source = str | os.PathLike[str] | Mapping[str, object]


@dataclass(frozen=True)
class Scenario:
    """What never changes in a game."""

    mission: Data
    cards: cards.Cards
    options: dict[str, int | bool]
    width: int
    height: int


@functools.cache
def _built_in_files() -> dict[str, Path]:
    folder = Path(str(resources.files("hulkcore.epic") / "data" / "missions"))
    return {file.stem.partition("-")[2]: file for file in sorted(folder.glob("*.toml"))}


def names() -> tuple[str, ...]:
    """The built-in scenarios, in the book's order."""
    return tuple(_built_in_files())


def load(source: Source, ruleset: Source | None = None) -> Data:
    """The mission's normal form. A string is only ever a built-in name, never a path."""
    return copied(_read(source, ruleset))


def text_of(name: str) -> str:
    """The file of one of `names`."""
    return _built_in_files()[name].read_text(encoding="utf-8")


def scenario(source: Source, ruleset: Source | None, options: object) -> Scenario:
    mission = _read(source, ruleset)
    deck = cards.load(mission.get("house_rules", {}))
    return Scenario(mission, deck, _options(mission, options), *fixed_point(mission["table"]))


def without_secrets(mission: Data) -> Data:
    """What any seat may see. It is playable: its hidden detachments are then dealt at random."""
    if "start" not in mission:
        return mission
    start = copied(mission["start"])
    start.pop("support", None)
    secrets = {"pieces": ("order", "support"), "counters": ("detachment",), "markers": ("load",)}
    for part, keys in secrets.items():
        for thing in start.get(part, ()):
            for key in keys:
                thing.pop(key, None)
    return mission | {"start": start}


def _read(source: Source, ruleset: Source | None) -> Data:
    if isinstance(source, str):
        name = values.match(source, names())
        if name is None:
            raise InvalidMission([Fault("mission", unknown("mission", source, names()))])
        return _built_in(name) if ruleset is None else _checked(_built_in(name), ruleset)
    return _checked(
        files.read(Path(source)) if isinstance(source, os.PathLike) else source, ruleset
    )


@functools.cache
def _built_in(name: str) -> Data:
    return _checked(files.read(_built_in_files()[name]), None)


def _checked(given: object, ruleset: Source | None) -> Data:
    faults: list[Fault] = []
    mission: Data = {
        "format": 1,
        "name": "Untitled",
        "ruleset": cards.NAME,
        "briefing": "",
        "table": [120, 80],
        "buildings": [],
        "victory": {"kind": "last_standing"},
    }
    try:
        top = reading.Table(_with_ruleset(given, ruleset), "", faults, forms.MISSION)
        mission |= reading.read(top, forms.MISSION)
        house_rules = mission.get("house_rules", {})
        house_rules.pop("extends", None)
        if not faults:
            cards.check(top, "house_rules", house_rules)
        if not faults:
            soundness.check(top, mission, cards.load(house_rules))
    except fields.TooManyFaults:
        faults.append(Fault("mission", f"reading stopped after {limits.FAULTS} faults"))
    if faults:
        raise InvalidMission(faults)
    return mission


def _with_ruleset(given: object, ruleset: Source | None) -> object:
    if not isinstance(given, Mapping):
        return given
    document = {key: value for key, value in given.items() if key != "$schema"}
    for chosen in (document.get("ruleset"), ruleset):
        if isinstance(chosen, os.PathLike) and chosen is ruleset:
            chosen = files.read(Path(chosen), "rule set")
        if isinstance(chosen, Mapping):
            document |= {"ruleset": cards.NAME, "house_rules": chosen}
        elif chosen is not None:
            document["ruleset"] = chosen
    return document


def _options(mission: Data, given: object) -> dict[str, int | bool]:
    known = cards.built_in()["options"]
    if not isinstance(given, Mapping | None):
        raise InvalidArgument(f"options are a table of names and values, not {quoted(given)}")
    fixed = mission.get("rules", {})
    options: dict[str, int | bool] = {name: each["default"] for name, each in known.items()} | fixed
    for name, value in (given or {}).items():
        if name not in known:
            raise InvalidArgument(unknown("option", name, known))
        low, high = known[name].get("minimum"), known[name].get("maximum")
        if high is None and not isinstance(value, bool):
            raise InvalidArgument(f"the option {name} is true or false, not {quoted(value)}")
        if high is not None and not (type(value) is int and low <= value <= high):
            raise InvalidArgument(f"the option {name} is {low} to {high}, not {quoted(value)}")
        if fixed.get(name, value) != value:
            raise InvalidArgument(f"this mission fixes the option {name}")
        options[name] = value
    armies = mission.get("sides", {}).values()
    if options["buy_forces"] and not (armies and all("points" in army for army in armies)):
        raise InvalidArgument("this mission gives no points to buy forces with")
    return options
