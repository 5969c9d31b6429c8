"""The rule sets that are not Space Hulk's, which this package's readers know only by name.

A package with rules of its own keeps `data/rulesets/NAME.toml`, whose `engine` names a module, and
its missions in `data/missions/`.
"""

import functools
import itertools
import tomllib
from collections.abc import Mapping
from pathlib import Path

from hulkcore.content import limits, values
from hulkcore.errors import quoted

_CONTENT = Path(__file__).parent
_KEYS_OF_A_TABLE = ("table", "buildings", "scenery", "first_player")


@functools.cache
def rulesets() -> dict[str, str]:
    """Each such rule set, with the name of its engine."""
    return {
        file.stem: tomllib.loads(file.read_text(encoding="utf-8"))["engine"]
        for file in _files("rulesets")
    }


@functools.cache
def missions() -> dict[str, str]:
    """Their built-in missions, each with the name of its rule set."""
    owners = {file.parents[1]: file.stem for file in _files("rulesets")}
    return {file.stem.partition("-")[2]: owners[file.parents[1]] for file in _files("missions")}


def _files(folder: str) -> list[Path]:
    found = sorted(_CONTENT.parent.glob(f"*/data/{folder}/*.toml"))
    return [file for file in found if file.parents[2] != _CONTENT]


def of_mission(given: object) -> str | None:
    """Which of them a built-in name, or a document with a `ruleset`, is for."""
    if isinstance(given, str):
        name = values.match(given, missions())
        return name and missions()[name]
    return of_ruleset(_value(given, "ruleset") or _value(given, "house_rules"))


def of_ruleset(given: object) -> str | None:
    """Which of them a name is, or house rules extend."""
    named = _value(given, "extends") if isinstance(given, Mapping) else given
    return values.match(named, rulesets()) if isinstance(named, str) else None


def is_unmarked(given: object) -> bool:
    """Whether a mission that names none of them is set on a table, and not on a board."""
    has_board = _value(given, "board") is not None
    return not has_board and any(_value(given, key) is not None for key in _KEYS_OF_A_TABLE)


def refusal(name: str) -> str:
    return f"this needs Space Hulk's board of squares, and the rule set {quoted(name)} has none"


def _value(table: object, key: str) -> object:
    """By any spelling of the key that a reader takes."""
    if not isinstance(table, Mapping):
        return None
    if key in table:
        return table[key]
    keys = itertools.islice(table, limits.KEYS_IN_TABLE)
    return next((table[each] for each in keys if values.match(each, (key,))), None)
