"""Find the mission and options, or read the record, that a command line names."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import hulkcore
from hulkcore.content import files, values
from hulkcore.errors import quoted, unknown

RECORD_BYTES = 50_000_000


def mission_source(argument: str) -> str | Path:
    """A file if there is one of that name, and else a built-in mission."""
    return _source(argument, "mission", hulkcore.mission_names())


def ruleset_source(argument: str | None) -> str | Path | None:
    """Likewise a file of house rules, or a built-in rule set."""
    return None if argument is None else _source(argument, "rule set", hulkcore.ruleset_names())


def _source(argument: str, what: str, built_in: Sequence[str]) -> str | Path:
    if os.path.isfile(argument):  # noqa: PTH113 - Path.is_file raises on an overlong name
        return Path(argument)
    if name := values.match(argument, built_in):
        return name
    if any(mark in argument for mark in "./\\"):
        return Path(argument)
    raise hulkcore.InvalidArgument(unknown(f"{what} or file", argument, built_in))


def option(setting: str) -> tuple[str, int | bool]:
    name, equals, text = setting.partition("=")
    value = values.whole_number(text) if equals else True
    if value is None:
        value = values.truth(text)
    if value is None:
        wanted = "NAME=NUMBER, NAME=true or NAME=false"
        raise hulkcore.InvalidArgument(f"an option is {wanted}, not {quoted(setting)}")
    return name.strip().replace("-", "_"), value


def read_record(path: Path) -> tuple[dict[str, Any], hulkcore.Game]:
    """The record, and its game at the last position."""
    try:
        text = files.read_text(path, RECORD_BYTES, "record")
        if text.strip() and not files.is_json(text):
            raise hulkcore.InvalidRecord("it is not a game record, which is a JSON object")
        record: Any = files.parse(text)
        if "board" in record:
            raise hulkcore.InvalidRecord("it is a mission, not a game record")
        return record, hulkcore.replay(record)
    except hulkcore.InvalidMission as error:
        where, message = error.faults[0]
        problem = f"{where}: {message}" if where.startswith("line ") else message
    except hulkcore.InvalidRecord as error:
        problem = str(error)
    raise hulkcore.InvalidRecord(f"{path}: {problem}")
