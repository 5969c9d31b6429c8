"""Find a rule set: one that comes with the package, or house rules that extend one."""

import functools
import json
import os
from collections.abc import Mapping
from pathlib import Path

from hulkcore import errors
from hulkcore.content import (
    changes,
    document,
    fields,
    files,
    formats,
    others,
    packaged,
    rulebook,
    soundness,
    values,
)
from hulkcore.content.rulebook import Data, Option, Options, Ruleset
from hulkcore.errors import Fault, InvalidMission

__all__ = ["Option", "Options", "Ruleset", "Source"]

DEFAULT = "1e"

Source = str | os.PathLike[str] | Mapping[str, object]

_CACHED_HOUSE_RULES = 32


class InvalidRuleset(InvalidMission):
    def __str__(self) -> str:
        text = super().__str__()
        return text if len(self.faults) == 1 else text.replace("mission", "rule set", 1)


@functools.cache
def names() -> tuple[str, ...]:
    return tuple(sorted(file.stem for file in packaged.files("rulesets")))


@functools.cache
def load(name: str) -> Ruleset:
    return rulebook.build(name, _data_of(name), {})


def of_mission(mission: document.Mission) -> Ruleset:
    if "house_rules" not in mission:
        return load(mission["ruleset"])
    return _with_house_rules(mission["ruleset"], json.dumps(mission["house_rules"]))


def check(source: Source) -> Ruleset:
    """A string is only ever a built-in name. Raises InvalidMission, which names the faults."""
    if isinstance(source, os.PathLike):
        return _read(_parsed(Path(source)), "ruleset")
    if isinstance(source, Mapping):
        return _read(source, "ruleset")
    if name := values.match(source, names()):
        return load(name)
    raise InvalidRuleset([_unknown(source, is_an_argument=True)])


def choose(own: object, house_rules: object, given: Source | None) -> tuple[Ruleset, list[Fault]]:
    """From a mission's two keys and the caller's choice.

    An unknown name is a fault among the mission's others. Faulty house rules are raised at once,
    since the mission would be blamed for using them.
    """
    if isinstance(given, os.PathLike | Mapping):
        return check(given), []
    base = DEFAULT if own is None else own
    if isinstance(own, Mapping):
        base = changes.top(own, "ruleset", []).raw("extends")
    wanted = base if given is None else given
    name = values.match(wanted, names())
    is_kept = given is None or (name is not None and name == values.match(base, names()))
    if is_kept and isinstance(own, Mapping):
        if house_rules is not None:
            raise InvalidMission([Fault("house_rules", "`ruleset` is a table; give only one")])
        return check(own), []
    if name is None and is_kept and house_rules is not None:
        raise InvalidMission([_unknown(wanted)])
    if name is None:
        return load(DEFAULT), [_unknown(wanted, is_an_argument=given is not None)]
    if is_kept and house_rules is not None:
        return _read(house_rules, "house_rules", name), []
    return load(name), []


def is_file_name(name: object) -> bool:
    return isinstance(name, str) and name.lower().endswith((".toml", ".json"))


def _unknown(name: object, is_an_argument: bool = False) -> Fault:
    """Only a caller can give a path: a mission cannot."""
    forms = "a table, or as a pathlib.Path" if is_an_argument else "a table"
    advice = f" (give house rules as {forms})" if is_file_name(name) else ""
    if other := others.of_ruleset(name):
        return Fault("ruleset", others.refusal(other))
    known = (*names(), *others.rulesets())
    return Fault("ruleset", errors.unknown("rule set", name, known) + advice)


def _parsed(path: Path) -> object:
    try:
        return files.read(path, "rule set")
    except InvalidMission as error:
        faults = [
            Fault(where if where == str(path) else f"ruleset {where}", message)
            for where, message in error.faults
        ]
        raise InvalidRuleset(faults) from None


def _read(given: object, where: str, base: str | None = None) -> Ruleset:
    """How the keys fit together is checked only once each of them can be read."""
    faults: list[Fault] = []
    if isinstance(given, Mapping) and "board" in given:
        raise InvalidRuleset([Fault(where, "this is a mission, not a rule set")])
    if isinstance(given, Mapping) and (other := others.of_ruleset(given)):
        raise InvalidRuleset([Fault(where, others.refusal(other))])
    try:
        top = changes.top(given, where, faults)
        formats.check(top, InvalidRuleset)
        name = top.choice("extends", names(), "rule set") or base
        if base is not None and name != base:
            top.fault("extends", f"the mission's `ruleset` is {base}")
        elif name is None and not top.has("extends"):
            known = ", ".join((*names(), *others.rulesets()))
            top.fault("extends", f"it is missing; choose from {known}")
        if name is not None:
            changed = changes.read(top, _data_of(name))
            if not faults:
                soundness.check_tables(top, changes.applied(_data_of(name), changed))
            if not faults:
                ruleset = _with_house_rules(name, json.dumps(changed)) if changed else load(name)
                soundness.check(top, ruleset)
    except fields.TooManyFaults:
        faults.append(fields.stopped(where))
    if faults:
        raise InvalidRuleset(faults)
    return ruleset


@functools.lru_cache(_CACHED_HOUSE_RULES)
def _with_house_rules(name: str, text: str) -> Ruleset:
    changed = json.loads(text)
    return rulebook.build(name, changes.applied(_data_of(name), changed), changed)


@functools.cache
def _data_of(name: str) -> Data:
    """A built-in rule set's file, laid over that of the one which it extends."""
    if name not in names():
        raise errors.InvalidArgument(errors.unknown("rule set", name, names()))
    data = packaged.read("rulesets", name)
    for army in data.pop("armies", ()):
        data = rulebook.merged(data, _army(army))
    if "extends" not in data:
        return data
    return rulebook.merged(_data_of(data["extends"]) | {"compact": False}, data)


def _army(name: str) -> Data:
    """Each of its units and weapons is marked as its own."""
    sections = packaged.read("armies", name)
    return {
        section: {key: entry | {"army": name} for key, entry in entries.items()}
        for section, entries in sections.items()
    }
