"""Find the mission, or read the record, that a command line names."""

import os
from pathlib import Path
from typing import Any

import hulkcore
from hulkcore.content import files, values
from hulkcore.errors import unknown

RECORD_BYTES = 50_000_000


def mission_source(argument: str) -> str | Path:
    """A file if there is one of that name, and else a built-in mission."""
    if os.path.isfile(argument):  # noqa: PTH113 - Path.is_file raises on an overlong name
        return Path(argument)
    if name := values.match(argument, hulkcore.mission_names()):
        return name
    if any(mark in argument for mark in "./\\"):
        return Path(argument)
    raise hulkcore.InvalidArgument(unknown("mission or file", argument, hulkcore.mission_names()))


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
