"""Swap the functions that Python calls for their compiled twins.

With HULKCORE_INTERPRET=1 nothing is swapped, so that a debugger or coverage can follow the rules.
"""

import importlib
import os
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar

from hulkcore import fingerprint

_F = TypeVar("_F", bound=Callable[..., Any])

_REMEDY = "Run `make build`, or set HULKCORE_INTERPRET=1 to run them uncompiled and far slower."


def _load() -> ModuleType:
    try:
        compiled = importlib.import_module("hulkcore.rules._compiled")
    except ImportError as error:
        raise ImportError(f"hulkcore's rules are not compiled. {_REMEDY}") from error
    if fingerprint.of_sources(Path(__file__).parents[1]) != compiled.FINGERPRINT:
        raise ImportError(f"hulkcore's rules have changed since they were compiled. {_REMEDY}")
    return compiled


_COMPILED = None if os.environ.get("HULKCORE_INTERPRET") == "1" else _load()


def exported(function: _F) -> _F:
    if _COMPILED is None:
        return function
    module = function.__module__.rpartition(".")[2]
    twin: _F = getattr(_COMPILED, f"exported__{module}__{function.__name__}")
    return twin


exported_without_gil = exported
"""The same, for long calls: the build makes the twin release the GIL."""


def also_lean(function: _F) -> _F:
    """The build compiles it again without what is `Rare`, for a game `g` that `is_lean`."""
    return function
