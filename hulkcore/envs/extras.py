"""Import the modules that need optional packages, and say how to get those."""

import contextlib
import importlib
from collections.abc import Iterator
from types import ModuleType

_OWN_EXTRAS = {"pettingzoo", "gymnasium", "openspiel"}
_OPTIONAL = {"numpy", "gymnasium", "pettingzoo", "pyspiel"}


def load(module: str) -> ModuleType:
    with needed_by(module):
        return importlib.import_module(f"hulkcore.envs.{module}")


@contextlib.contextmanager
def needed_by(module: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        package = (error.name or "").partition(".")[0]
        if package not in _OPTIONAL:
            raise
        remedy = f"pip install 'hulkcore[{module if module in _OWN_EXTRAS else 'numpy'}]'"
        raise ModuleNotFoundError(f"this needs {package}: {remedy}", name=package) from error
