"""The code that plays: a user's, to be carried to another machine, and our own, to be compared."""

import functools
import hashlib
import site
import sys
import sysconfig
from collections.abc import Iterable
from pathlib import Path
from typing import TypedDict

from hulkcore import fingerprint
from hulkcore.arena import limits
from hulkcore.bots import naming
from hulkcore.errors import InvalidArgument

_PACKAGE = Path(__file__).resolve().parents[1]
_BYTES_AS_TEXT = "latin-1"
_DECIDE_A_GAME = (
    "arena/player.py",
    "arena/referee.py",
    "bots/**/*.py",
    "bots/**/*.toml",
    "game/**/*.py",
    "content/*.py",
    "content/data/rulesets/*.toml",
)


class File(TypedDict):
    root: str
    """The folder that it was imported from."""
    path: str
    text: str


@functools.cache
def of_engine() -> str:
    """A hash of the rules, the content and the built-in bots."""
    digest = hashlib.blake2b(fingerprint.of_sources(_PACKAGE).encode(), digest_size=16)
    for pattern in _DECIDE_A_GAME:
        for path in sorted(_PACKAGE.glob(pattern)):
            digest.update(path.read_bytes())
    return digest.hexdigest()


def of_modules(names: Iterable[str]) -> list[File]:
    """Those of these imported modules that are Python files, and not installed."""
    libraries = [sysconfig.get_path("stdlib"), *site.getsitepackages(), site.getusersitepackages()]
    installed = [_PACKAGE, *(Path(folder).resolve() for folder in libraries)]
    files: dict[str, File] = {}
    for name in names:
        spec = getattr(sys.modules[name], "__spec__", None)
        path = Path(getattr(spec, "origin", None) or "").absolute()
        is_python = naming.is_python_file(path.name)
        if spec and is_python and not any(map(path.resolve().is_relative_to, installed)):
            root = path.parents[spec.name.count(".") + (spec.parent == spec.name)]
            relative, text = str(path.relative_to(root)), path.read_bytes().decode(_BYTES_AS_TEXT)
            files[relative] = File(root=str(root), path=relative, text=text)
    if sum(len(file["text"]) for file in files.values()) > limits.SOURCE_BYTES:
        raise InvalidArgument(f"its files have over {limits.SOURCE_BYTES:,} bytes: install them")
    return [files[path] for path in sorted(files)]


def hashes(files: list[File]) -> dict[str, str]:
    return {file["path"]: hashlib.sha256(_bytes(file)).hexdigest() for file in files}


def are_in_place(files: list[File]) -> bool:
    try:
        return all(Path(file["root"], file["path"]).read_bytes() == _bytes(file) for file in files)
    except OSError:
        return False


def unpack(files: list[File], folder: Path) -> None:
    for file in files:
        path = folder / file["path"]
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(_bytes(file))


def _bytes(file: File) -> bytes:
    return file["text"].encode(_BYTES_AS_TEXT)
