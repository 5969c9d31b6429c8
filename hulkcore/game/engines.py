"""Find the engine of a game that is not Space Hulk.

A package with rules of its own keeps `data/rulesets/NAME.toml`, whose `engine` names a module, and
its missions in `data/missions/`. The module is imported when it is first needed. It gives `Game`,
`replay` and `resume`, and registers its own forms of the functions that dispatch on a type.
"""

import contextlib
import functools
import importlib
import os
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from hulkcore import content
from hulkcore.content import files, limits, values
from hulkcore.errors import InvalidArgument, InvalidMission, quoted

_CONTENT = Path(content.__file__).parent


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


def of_game(mission: object, ruleset: object = None) -> Any:
    """None for Space Hulk, and for whatever cannot be read: its reader will say why."""
    if isinstance(mission, str):
        name = values.match(mission, missions())
        return of_ruleset(missions()[name] if name else ruleset)
    return of_record(_document(mission)) or of_ruleset(ruleset)


def of_record(saved: object) -> Any:
    """For anything with a `ruleset`: a record, a header, a view or a mission."""
    named = saved.get("ruleset") if isinstance(saved, Mapping) else None
    return of_ruleset(named) if isinstance(named, str | Mapping) else None


def of_ruleset(ruleset: object) -> Any:
    given = _document(ruleset)
    named = given.get("extends") if isinstance(given, Mapping) else given
    name = values.match(named, rulesets()) if isinstance(named, str) else None
    return importlib.import_module(rulesets()[name]) if name else None


def require_space_hulk(saved: Mapping[str, object]) -> None:
    """For whatever needs a board of squares. It takes a mission, a header or a record."""
    if of_record(saved):
        name = quoted(saved["ruleset"])
        raise InvalidArgument(
            f"this plays Space Hulk only: play the rule set {name} through hulkcore.Game in Python"
        )


def _document(source: object) -> object:
    """A file is parsed only if it mentions such a rule set."""
    if isinstance(source, os.PathLike) and os.path.isfile(source):  # noqa: PTH113 - it never raises
        with contextlib.suppress(InvalidMission):
            text = files.read_text(Path(source), limits.FILE_BYTES, "mission")
            if any(name in text.lower() for name in rulesets()):
                return files.parse(text)
    return source
