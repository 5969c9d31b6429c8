"""Find the engine of a game that is not Space Hulk, as `content.others` names it.

The module is imported when it is first needed. It gives `Game`, `replay`, `resume`, `mission_files`
and `pictures`, and registers its own forms of the functions that dispatch on a type.
"""

import contextlib
import importlib
import os
import unicodedata
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from hulkcore.content import files, limits, others
from hulkcore.errors import InvalidArgument, InvalidMission

rulesets = others.rulesets
missions = others.missions


def of_game(mission: object, ruleset: object = None) -> Any:
    """None for Space Hulk, and for whatever cannot be read: its reader will say why."""
    return _engine(others.of_mission(_document(mission))) or of_ruleset(ruleset)


def of_text(text: str, ruleset: object = None) -> Any:
    """As `of_game`, for what a mission file holds."""
    return of_record(_parsed(text)) or of_ruleset(ruleset)


def of_record(saved: object) -> Any:
    """For anything with a `ruleset`: a record, a header, a view or a mission."""
    return _engine(others.of_mission(saved)) if isinstance(saved, Mapping) else None


def of_ruleset(ruleset: object) -> Any:
    return _engine(others.of_ruleset(_document(ruleset)))


def require_space_hulk(saved: Mapping[str, object]) -> None:
    """For whatever needs a board of squares. It takes a mission, a header or a record."""
    if name := others.of_mission(saved):
        raise InvalidArgument(others.refusal(name))


def _engine(name: str | None) -> Any:
    return importlib.import_module(rulesets()[name]) if name else None


def _document(source: object) -> object:
    if isinstance(source, os.PathLike) and os.path.isfile(source):  # noqa: PTH113 - it never raises
        with contextlib.suppress(InvalidMission):
            return _parsed(files.read_text(Path(source), limits.FILE_BYTES, "mission"))
    return source


def _parsed(text: str) -> object:
    """Only if it mentions such a rule set."""
    folded = unicodedata.normalize("NFKC", text).lower()
    if any(name in folded for name in rulesets()):
        with contextlib.suppress(InvalidMission):
            return files.parse(text)
    return None
