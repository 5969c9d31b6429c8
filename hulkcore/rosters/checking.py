"""Price and check a roster that comes as a mapping, a file or a file's text."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from hulkcore.content import files, limits, outline
from hulkcore.errors import Fault, InvalidMission
from hulkcore.rosters import catalogue, reading, types
from hulkcore.rosters.armies import Army
from hulkcore.rosters.errors import InvalidRoster

Source = str | bytes | os.PathLike[str] | Mapping[str, object]


class Checked(NamedTuple):
    force: reading.Force
    lines: list[int | None]

    def legal_army(self) -> Army:
        """Raises InvalidRoster if there is any fault."""
        if self.force.faults or self.force.army is None:
            error = InvalidRoster(self.force.faults)
            error.lines = self.lines
            raise error
        return self.force.army

    def report(self) -> types.RosterCheck:
        force = self.force
        return {
            "roster": force.roster,
            "points": catalogue.number(force.points),
            "squads": [
                {
                    "name": squad.name,
                    "points": catalogue.number(squad.points),
                    "models": catalogue.described(squad.models, force.army),
                }
                for squad in force.squads
                if force.army
            ],
            "faults": [
                {"where": fault.where, "message": fault.message, "line": line}
                for fault, line in zip(force.faults, self.lines, strict=True)
            ],
        }


def check_roster(roster: Source, *, limit: float | None = None) -> types.RosterCheck:
    """Its price, its models and every fault. A faulty roster raises nothing.

    A `str` or `bytes` is what a roster file holds. `limit` replaces the roster's own.
    """
    return check(roster, limit).report()


def check(source: Source, limit: object = None, with_cards: bool = False) -> Checked:
    if not isinstance(source, str | bytes | os.PathLike):
        force = reading.read(source, limit, with_cards)
        return Checked(force, [None] * len(force.faults))
    text = ""
    try:
        text = _text_of(source)
        force = reading.read(files.parse(text), limit, with_cards)
    except InvalidMission as error:
        force = reading.Force(faults=error.faults)
    keys = outline.Outline(text)
    overridden = "" if limit is None else "limit"
    return Checked(
        force, [None if each.where == overridden else _line(keys, each) for each in force.faults]
    )


def _line(keys: outline.Outline, fault: Fault) -> int | None:
    return keys.line(fault._replace(where="mission") if fault.where == "roster" else fault)


def _text_of(source: str | bytes | os.PathLike[str]) -> str:
    if isinstance(source, os.PathLike):
        return files.read_text(Path(source), limits.FILE_BYTES, "roster")
    if len(source) > limits.FILE_BYTES:
        raise InvalidRoster([Fault("file", f"a roster has at most {limits.FILE_BYTES:,} bytes")])
    if isinstance(source, str) and source.endswith((".toml", ".json")) and "\n" not in source:
        raise InvalidRoster([Fault("file", "give a file as a pathlib.Path")])
    return files.as_text(source)
