"""Read and write a mission of any rule set, by the engine that plays it."""

import os
from pathlib import Path
from typing import cast

from hulkcore.content import files, limits, missions, rulesets, values, writing
from hulkcore.content.document import Mission
from hulkcore.game import engines


def names() -> tuple[str, ...]:
    """The built-in missions of every game."""
    return (*missions.names(), *engines.missions())


def load(source: missions.Source, ruleset: rulesets.Source | None = None) -> Mission:
    """A string is only ever a built-in name, never a path.

    `ruleset` replaces the mission's own, but the name of the one that its house rules extend
    keeps them.
    """
    if isinstance(source, os.PathLike):
        return from_text(files.read_text(Path(source), limits.FILE_BYTES, "mission"), ruleset)
    if other := engines.of_game(source, ruleset):
        return cast(Mission, other.mission_files.load(source, ruleset))
    return missions.load(source, ruleset)


def parse(text: str | bytes, ruleset: rulesets.Source | None = None) -> Mission:
    """As `load_mission`, for what a mission file holds: TOML or JSON, as text or as bytes."""
    return from_text(files.as_text(text), ruleset)


def text_of(source: str | os.PathLike[str]) -> str:
    """Of a built-in mission, or of a file."""
    if name := values.match(source, engines.missions()):
        return cast(str, engines.of_game(name).missions.text_of(name))
    return missions.text_of(source)


def from_text(text: str, ruleset: rulesets.Source | None) -> Mission:
    if other := engines.of_text(text, ruleset):
        return cast(Mission, other.mission_files.from_text(text, ruleset))
    return missions.copied(missions.from_text(text, ruleset))


def format_mission(source: missions.Source) -> str:
    """The text of a mission file that reads back as the same mission, secrets included."""
    mission = load(source)
    if other := engines.of_record(mission):
        return cast(str, other.mission_files.as_toml(mission))
    return writing.as_toml(mission)
