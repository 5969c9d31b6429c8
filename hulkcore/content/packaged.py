"""The TOML files that come with a package, in its `data/`. They are trusted."""

import tomllib
from importlib import resources
from pathlib import Path
from typing import Any

_CONTENT = "hulkcore.content"


def files(folder: str, package: str = _CONTENT) -> list[Path]:
    return sorted(_path(folder, package).glob("*.toml"))


def numbered(folder: str, package: str = _CONTENT) -> dict[str, Path]:
    """Files like `01-name.toml`, by name and in the order of their numbers."""
    return {file.stem.partition("-")[2]: file for file in files(folder, package)}


def read(folder: str, name: str, package: str = _CONTENT) -> dict[str, Any]:
    return tomllib.loads((_path(folder, package) / f"{name}.toml").read_text(encoding="utf-8"))


def _path(folder: str, package: str) -> Path:
    return Path(str(resources.files(package) / "data" / folder))
