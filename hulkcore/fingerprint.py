"""A hash of the sources of the compiled modules. The build runs this file too."""

import hashlib
from pathlib import Path

_SOURCES = (
    "kernels/[!_]*.py",
    "rules/**/[!_]*.py",
    "search/**/[!_]*.py",
    "*/[!_]*.pxd",
    "*/[!_]*.pyx",
    "kernels/*.h",
)


def of_sources(package: Path) -> str:
    digest = hashlib.blake2b(digest_size=16)
    for pattern in _SOURCES:
        for path in sorted(package.glob(pattern)):
            digest.update(path.read_bytes())
    return digest.hexdigest()
