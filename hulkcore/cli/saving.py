"""Write a game's record or any other text, never leaving half a file or replacing one unasked."""

import itertools
import json
import os
import re
import shutil
import tempfile
from collections.abc import Iterable
from pathlib import Path

import hulkcore
from hulkcore.content.document import Mission


class Saver:
    def __init__(self, game: hulkcore.Game, path: Path | None, is_saved: bool = False) -> None:
        self._game = game
        self.path = path
        self._saved_version = game.version if is_saved else None

    def keep_up(self) -> None:
        """Bring the file up to date, if one has been chosen."""
        if self.path is not None and self._saved_version != self._game.version:
            self._write(self.path)

    def save(self, path: Path | None = None) -> Path:
        """From now on to this path. With none chosen yet, to a new file in the current folder."""
        path = path or self.path or self._unused_path(Path())
        if path != self.path:
            require_unused(path, "choose another name")
        self._write(path)
        return path

    def rescue(self) -> Path:
        """Save, in the temporary folder if the usual place cannot be written."""
        if self.path is not None and self._saved_version == self._game.version:
            return self.path
        try:
            return self.save()
        except hulkcore.InvalidArgument:
            return self.save(self._unused_path(Path(tempfile.gettempdir())))

    def _unused_path(self, folder: Path) -> Path:
        stem = "-".join(re.findall(r"[a-z0-9]+", self._game.mission["name"].lower()))[:40]
        paths = (folder / f"{stem or 'game'}-{number}.json" for number in itertools.count(1))
        return next(path for path in paths if not os.path.lexists(path))

    def _write(self, path: Path) -> None:
        write(path, json.dumps(self._game.record()) + "\n")
        self.path, self._saved_version = path, self._game.version


def require_unused(path: Path, advice: str) -> None:
    if os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises on an overlong name
        raise hulkcore.InvalidArgument(f"{path} already exists; {advice}")


def require_free(target: Path, overwrite: bool, inputs: Iterable[str | Path | None]) -> None:
    """For a command's output, which never takes the place of a file that it reads."""
    for each in inputs:
        both_exist = isinstance(each, Path) and all(map(os.path.exists, (each, target)))
        if both_exist and target.samefile(str(each)):
            raise hulkcore.InvalidArgument(f"{target} is being read; choose another name")
    if not overwrite:
        require_unused(target, "add --overwrite to replace it")


def write_mission(path: Path, mission: Mission, toml: str) -> None:
    """As that TOML, unless the file's name ends in .json."""
    is_json = path.suffix.lower() == ".json"
    write(path, json.dumps(mission, indent=2) + "\n" if is_json else toml)


def write(path: Path, text: str) -> None:
    try:
        _replace(path, text)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise hulkcore.InvalidArgument(f"cannot save to {path}: {reason}") from None


def _replace(path: Path, text: str) -> None:
    if path.exists() and not path.is_file():
        raise ValueError("it is not a regular file")
    target = path.resolve()
    with tempfile.TemporaryDirectory(prefix=".hulkcore-", dir=target.parent) as folder:
        draft = Path(folder, "record")
        draft.write_text(text, encoding="utf-8")
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
