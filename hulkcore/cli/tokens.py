"""A file that holds a seat's token. The server shows a token once, so it must not be lost."""

import contextlib
import os
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

import hulkcore
from hulkcore.content import files

_STANDARD_INPUT = Path("-")
_LONGEST_FILE = 4096
_OWNER_ONLY = 0o600


def read(path: Path) -> str:
    if path == _STANDARD_INPUT:
        text = sys.stdin.readline(_LONGEST_FILE) if sys.stdin else ""
    else:
        try:
            text = files.read_text(path, _LONGEST_FILE, "token file")
        except hulkcore.InvalidMission as error:
            raise hulkcore.InvalidArgument(f"{path}: {error.faults[0].message}") from None
    if not text.strip():
        place = "standard input" if path == _STANDARD_INPUT else path
        raise hulkcore.InvalidArgument(f"{place} holds no token")
    return text.strip()


def is_free(path: Path) -> bool:
    """An empty file is what a killed claim, or `mktemp`, leaves."""
    if path == _STANDARD_INPUT:
        return False
    return not os.path.lexists(path) or (path.is_file() and path.stat().st_size == 0)


@contextlib.contextmanager
def kept_in(path: Path) -> Iterator[Callable[[str], None]]:
    """The file is made first, so that no seat is claimed whose token has nowhere to go."""
    is_new = not os.path.lexists(path)
    flags = os.O_WRONLY | os.O_APPEND | (os.O_CREAT | os.O_EXCL if is_new else 0)
    try:
        descriptor = os.open(path, flags, _OWNER_ONLY)
        os.fchmod(descriptor, _OWNER_ONLY)
    except OSError as error:
        raise hulkcore.InvalidArgument(f"cannot keep a token in {path}: {error.strerror}") from None

    def keep(token: str) -> None:
        try:
            os.write(descriptor, f"{token}\n".encode())
            os.fsync(descriptor)
        except OSError as error:
            problem = f"cannot write to {path}: {error.strerror}"
            raise hulkcore.InvalidArgument(f"{problem}; the seat's token is {token}") from None

    try:
        yield keep
    finally:
        if is_new and os.fstat(descriptor).st_size == 0:
            path.unlink(missing_ok=True)
        os.close(descriptor)
