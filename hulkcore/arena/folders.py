"""A match on disk. A game counts once its line is in the journal, so a kill loses no other."""

import contextlib
import fcntl
import json
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from hulkcore.arena.results import FORMAT, SIDES, THOUGHT, Pairing, Result, pairing_of
from hulkcore.errors import InvalidArgument, needs_newer, quoted

SETUP = "setup.json"
JOURNAL = "results.jsonl"

_DRAFT = ".draft"
_LINE_END = re.compile(r"\r\n?|\n")
_SETUP = {"bots": dict, "missions": dict, "seed": str, "max_actions": int}
_RESULT = dict.fromkeys(("mission", "reason"), str) | {"record": str | None}
_COUNTS = dict.fromkeys(("pair", "turns", "actions"), int)
_THOUGHT = dict.fromkeys(THOUGHT, int | float)
_FORFEIT = {"side": str, "kind": str, "why": str}


class Folder:
    def __init__(self, path: Path, setup: dict[str, Any]) -> None:
        self.path, self.setup = path, setup
        self.sides: list[str] = setup.get("sides", list(SIDES))
        self.results: dict[Pairing, Result] = {}

    def load(self) -> str:
        """Returns the journal, without a last line that was cut short."""
        journal = self.path / JOURNAL
        saved = journal.read_bytes() if journal.exists() else b""
        lines = _LINE_END.split(saved.decode(json.detect_encoding(saved), "replace"))
        for number, line in enumerate(lines, start=1):
            if result := self._result_in(line):
                self.results.setdefault(pairing_of(result, self.sides), result)
            elif number == len(lines) and _is_cut_short(line):
                lines[-1] = ""
            elif line.strip():
                advice = "delete the line, and that game is played again"
                raise InvalidArgument(f"{journal}, line {number}, is damaged: {advice}")
        return "\n".join(lines)

    def add(self, result: Result, record: str | None) -> None:
        pairing = pairing_of(result, self.sides)
        result["record"] = None if record is None else self._record_name(pairing)
        if record is not None:
            (self.path / "records").mkdir(exist_ok=True)
            self.write(result["record"], record.encode() + b"\n")
        with (self.path / JOURNAL).open("ab") as journal:
            journal.write(json.dumps(result).encode() + b"\n")
        self.results[pairing] = result

    def write(self, name: str, content: bytes) -> None:
        """Whole, or not at all."""
        with (self.path / _DRAFT).open("wb") as draft:
            draft.write(content)
            draft.flush()
            os.fsync(draft.fileno())
        (self.path / _DRAFT).replace(self.path / name)

    def _record_name(self, pairing: Pairing) -> str:
        """The numbers keep names apart, and the words are for people."""
        missions, bots = list(self.setup["missions"]), list(self.setup["bots"])
        first, second = (f"{bots.index(bot) + 1}-{_slug(bot)}" for bot in pairing[2:])
        mission = f"{missions.index(pairing.mission) + 1}-{_slug(pairing.mission)}"
        return f"records/{mission}_{pairing.pair:04}_{first}_{second}.json"

    def _result_in(self, line: str) -> Result | None:
        try:
            result: Result = json.loads(line)
            bots = {result[side] for side in self.sides}
            forfeit = result["forfeit"]
            is_sound = (
                _has(result, _RESULT | _COUNTS)
                and result["mission"] in self.setup["missions"]
                and len(bots & self.setup["bots"].keys()) == len(self.sides)
                and result["winner"] in (*self.sides, None)
                and all(_has(result["thought"][side], _THOUGHT) for side in self.sides)
                and (forfeit is None or (_has(forfeit, _FORFEIT) and forfeit["side"] in self.sides))
            )
        except (ValueError, LookupError, TypeError, RecursionError):
            return None
        return result if is_sound else None


def read(path: Path) -> Folder:
    """Changes nothing, so a match may be in play."""
    folder = Folder(path, _read_setup(path))
    folder.load()
    return folder


@contextlib.contextmanager
def opened(path: Path, setup: dict[str, Any]) -> Iterator[Folder]:
    """For this set-up alone, and for one process at a time."""
    try:
        path.mkdir(parents=True, exist_ok=True)
        handle = os.open(path, os.O_RDONLY)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise InvalidArgument(f"{path} cannot be the match's folder: {reason}") from None
    try:
        _lock(path, handle)
        yield _prepared(Folder(path, setup))
    finally:
        os.close(handle)


def _lock(path: Path, handle: int) -> None:
    try:
        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        raise InvalidArgument(f"another match is being played in {path}") from None
    except OSError:
        pass  # some network file systems have no locks


def _prepared(folder: Folder) -> Folder:
    path = folder.path
    if (path / SETUP).exists():
        if difference := _difference(_read_setup(path), folder.setup):
            raise InvalidArgument(f"{path} holds another match ({difference}): use a new folder")
    elif any(not each.name.startswith(".") for each in path.iterdir()):
        raise InvalidArgument(f"{path} holds files, and no match: use a new folder")
    else:
        folder.write(SETUP, json.dumps(folder.setup, indent=1).encode() + b"\n")
    if (path / JOURNAL).exists():
        sound = folder.load().encode()
        folder.write(JOURNAL, sound + b"\n" if sound and not sound.endswith(b"\n") else sound)
    return folder


def _read_setup(path: Path) -> dict[str, Any]:
    try:
        setup: dict[str, Any] = json.loads((path / SETUP).read_bytes())
        if setup["format"] > FORMAT:
            reason = needs_newer("format", setup["format"], FORMAT)
            raise InvalidArgument(f"{path / SETUP}: {reason}")
        first, second = setup.get("sides", SIDES)
        has_sides = first != second and all(map(str.isidentifier, (first, second)))
        if _has(setup, _SETUP) and has_sides and len(setup["bots"]) > 1 and setup["missions"]:
            return setup
    except OSError as error:
        raise InvalidArgument(f"{path} holds no match: {SETUP}: {error.strerror}") from None
    except InvalidArgument:
        raise
    except (ValueError, LookupError, TypeError, RecursionError):
        pass
    raise InvalidArgument(f"{path / SETUP} is damaged, or is not a match's")


def _difference(old: dict[str, Any], new: dict[str, Any]) -> str | None:
    for part in ("bots", "missions"):
        if list(old[part]) != list(new[part]):
            return f"its {part} are {', '.join(old[part])}"
        for label, now in new[part].items():
            was = old[part][label] if isinstance(old[part][label], dict) else {}
            if changed := [key for key in now if was.get(key) != now[key]]:
                what = "rules or text" if changed[0] == "mission" else changed[0]
                return f"{label} differs in its {what}"
    for key in ("seed", "timeout", "max_actions"):
        if old.get(key) != new[key]:
            return f"its {key} is {quoted(old.get(key))}"
    return None if old.get("engine") == new["engine"] else "hulkcore has changed since"


def _is_cut_short(line: str) -> bool:
    """A crash leaves the start of one game's line, or zeros. Anything more may be a user's work."""
    return line.startswith(("{", "\0")) and line.count('"thought"') <= 1


def _has(table: dict[str, Any], kinds: dict[str, Any]) -> bool:
    return all(isinstance(table[key], kind) for key, kind in kinds.items())


def _slug(text: str) -> str:
    return "-".join(re.findall("[a-z0-9]+", text.lower()))[-40:]
