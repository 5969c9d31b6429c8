"""A bot as the referee sees it: a process of its own, which may fail in any way."""

import contextlib
import tempfile
from pathlib import Path
from typing import Any, TypedDict

from hulkcore.arena import limits, sources
from hulkcore.arena.children import Child, Ended, Message
from hulkcore.bots import naming
from hulkcore.errors import InvalidArgument

_SECONDS_TO_LEAVE = 1


class Entry(TypedDict):
    """All that another machine needs to run the bot."""

    label: str
    named: list[Any]
    """The parts of a `naming.Named`, with a file's whole path."""
    twin: int
    """How many earlier entries are the same bot. Twins get different seeds."""
    folder: str
    files: list[sources.File]


class Forfeit(Exception):
    def __init__(self, kind: str, why: str) -> None:
        self.kind, self.why = kind, why[: limits.FAULT_LENGTH]


class Entrant:
    def __init__(self, entry: Entry) -> None:
        self._entry = entry
        self._child: Child | None = None
        self._copies = contextlib.ExitStack()

    def start(self) -> list[sources.File]:
        """Returns the user's files that it imported. Raises InvalidArgument if it cannot start."""
        self.close()
        self._child = Child("hulkcore.arena.player")
        try:
            answer = self.ask({"load": self._whereabouts()}, limits.SECONDS_TO_START)
        except Forfeit as failure:
            problem = f"the bot {self._entry['label']} cannot start: {failure.why}"
            raise InvalidArgument(problem) from None
        files: list[sources.File] = answer["files"]
        return files

    @property
    def is_running(self) -> bool:
        return self._child is not None

    def ask(self, message: Message, seconds: float) -> Message:
        """Raises Forfeit."""
        assert self._child is not None
        try:
            answer = self._child.ask(message, seconds)
        except TimeoutError:
            self._child = None
            raise Forfeit("timeout", f"it gave no answer in {seconds:g} s") from None
        except Ended as how:
            self._child = None
            raise Forfeit("exit", f"its process {how}") from None
        if "fault" in answer:
            raise Forfeit(answer["fault"], answer["why"])
        return answer

    def close(self) -> None:
        if self._child is not None:
            self._child.interrupt()
            self._child.stop(_SECONDS_TO_LEAVE)
            self._child = None
        self._copies.close()

    def _whereabouts(self) -> Message:
        """Its own files if they are here and unchanged, with any data beside them; else copies."""
        named, files = naming.Named(*self._entry["named"]), self._entry["files"]
        first, last = [], sorted({file["root"] for file in files})
        if not sources.are_in_place(files):
            folder = self._copies.enter_context(tempfile.TemporaryDirectory(prefix="hulkcore-"))
            sources.unpack(files, Path(folder))
            first, last = [folder], []
            if named.is_file and (copy := Path(folder, Path(named.source).name)).exists():
                named = named._replace(source=str(copy))
        return {"named": named, "folder": self._entry["folder"], "first": first, "last": last}
