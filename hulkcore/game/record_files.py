"""Read a record's file as people really save it."""

import contextlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from hulkcore.content import files
from hulkcore.errors import InvalidMission, InvalidRecord

FILE_BYTES = 50_000_000


def read(path: Path) -> dict[str, Any]:
    with _as_a_record():
        return parse(files.read_text(path, FILE_BYTES, "record"))


def parse(text: str) -> dict[str, Any]:
    """Its parts are checked when it is loaded."""
    if text.strip() and not files.is_json(text):
        raise InvalidRecord("it is not a game record, which is a JSON object")
    with _as_a_record():
        record: Any = files.parse(text)
    if not record.keys().isdisjoint(("board", "sides", "start")):
        raise InvalidRecord("it is a mission, not a game record")
    return dict(record)


@contextlib.contextmanager
def _as_a_record() -> Iterator[None]:
    try:
        yield
    except InvalidMission as error:
        where, message = error.faults[0]
        raise InvalidRecord(
            f"{where}: {message}" if where.startswith("line ") else message
        ) from None
