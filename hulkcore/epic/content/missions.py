"""Find a mission by name, path or mapping, and check it together with its rule set and options."""

import contextlib
import functools
import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from hulkcore.content import fields, files, limits, outline, packaged, rulesets, values
from hulkcore.content import missions as space_hulk
from hulkcore.epic.content import cards, forms, reading, soundness
from hulkcore.epic.content.reading import Data
from hulkcore.epic.measures import fixed_point
from hulkcore.errors import Fault, InvalidArgument, InvalidMission, quoted, unknown
from hulkcore.kernels.plain import copied

Source = str | os.PathLike[str] | Mapping[str, object]

_OTHER_GAME = f"this is a mission of Space Hulk, which the rule set {cards.NAME} cannot play"


class _HouseRules(fields.Fields):
    DOCUMENT = "rule set"
    TOP_KEYS = ("format", "title", "extends")


class _Mission(fields.Fields):
    TOP_KEYS = forms.MISSION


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
    return packaged.numbered("missions", "hulkcore.epic")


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
            is_other = values.match(source, space_hulk.names())
            problem = _OTHER_GAME if is_other else unknown("mission", source, names())
            raise InvalidMission([Fault("mission", problem)])
        return _built_in(name) if ruleset is None else _checked(_built_in(name), ruleset)
    if not isinstance(source, os.PathLike):
        return _checked(source, ruleset)
    text = files.read_text(Path(source), limits.FILE_BYTES, "mission")
    with outline.placing_faults(text, given_apart(ruleset)):
        return _checked(files.parse(text), ruleset)


def given_apart(ruleset: Source | None) -> tuple[str, ...]:
    """The keys whose faults are then not in the mission's own text."""
    if ruleset is None:
        return ()
    return ("ruleset",) if isinstance(ruleset, str) else ("ruleset", "house_rules")


def read_house_rules(text: str, prefix: str = "") -> Data:
    """Of a file of their own. The prefix tells its faults from those of a mission."""
    try:
        with outline.placing_faults(text):
            return _checked_house_rules(files.parse(text))
    except InvalidMission as error:
        places = ["file" if where == "mission" else where for where, _ in error.faults]
        marked = rulesets.InvalidRuleset(
            [
                Fault(prefix + at, each.message)
                for at, each in zip(places, error.faults, strict=True)
            ]
        )
        lines = zip(places, error.lines, strict=True)
        marked.lines = [None if place.startswith("line ") else line for place, line in lines]
        raise marked from None


def _checked_house_rules(given: object) -> Data:
    if isinstance(given, Mapping) and "ruleset" in given:
        raise InvalidMission([Fault("file", "this is a mission, not a rule set")])
    faults: list[Fault] = []
    with contextlib.suppress(fields.TooManyFaults):
        top = _HouseRules(_without_schema(given), "", faults, cards.HOUSE_RULES)
        house_rules = reading.read(top, cards.HOUSE_RULES)
        cards.check(top, "", house_rules)
        if not faults:
            return house_rules
    raise InvalidMission(faults)


@functools.cache
def _built_in(name: str) -> Data:
    return _checked(files.read(_built_in_files()[name]), None)


def _checked(given: object, ruleset: Source | None) -> Data:
    space_hulk.refuse_a_record(given)
    if isinstance(given, Mapping) and "board" in given:
        raise InvalidMission([Fault("board", _OTHER_GAME)])
    if isinstance(given, Mapping) and "extends" in given:
        raise InvalidMission([Fault("mission", "this is a rule set, not a mission")])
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
        top = _Mission(_with_ruleset(given, ruleset), "", faults, forms.MISSION)
        mission |= reading.read(top, forms.MISSION)
        house_rules = mission.get("house_rules", {})
        house_rules.pop("extends", None)
        cards.check(top, "house_rules.", house_rules)
        if _is_sound(faults, "house_rules") and top.is_readable:
            soundness.check(top, mission, cards.load(house_rules))
    except fields.TooManyFaults:
        faults.append(fields.stopped("mission"))
    if faults:
        raise InvalidMission(faults)
    return mission


def _is_sound(faults: list[Fault], key: str) -> bool:
    return not any(fault.where.startswith(key) for fault in faults)


def _without_schema(given: object) -> object:
    if not isinstance(given, Mapping):
        return given
    return {key: value for key, value in given.items() if key != space_hulk.SCHEMA_KEY}


def _with_ruleset(given: object, ruleset: Source | None) -> object:
    if not isinstance(given, Mapping) or len(given) > limits.KEYS_IN_TABLE:
        return given
    keys = ("ruleset", "house_rules")
    document = {values.match(key, keys) or key: value for key, value in given.items()}
    document.pop(space_hulk.SCHEMA_KEY, None)
    for chosen in (document.get("ruleset"), ruleset):
        if isinstance(chosen, os.PathLike) and chosen is ruleset:
            text = files.read_text(Path(chosen), limits.FILE_BYTES, "rule set")
            chosen = read_house_rules(text, prefix="ruleset ")
        if isinstance(chosen, Mapping):
            document |= {"ruleset": cards.NAME, "house_rules": _without_schema(chosen)}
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
