"""A bot as a command line names it: `mcts:seconds=0.5`, `mine.py:MyBot` or `my.module:MyBot`.

This runs the code that it is pointed at, so a server must never give it a caller's words.
"""

import hashlib
import importlib
import importlib.machinery
import importlib.util
import inspect
import json
import math
import re
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from hulkcore import bots
from hulkcore.content import values
from hulkcore.errors import HulkcoreError, InvalidArgument, quoted, unknown
from hulkcore.game import seeds

_NAME = re.compile(
    r"""(?: (?P<file>[^:]+\.(?i:py)) (?::(?P<file_class>[\w.]+))?
          | (?P<module>[\w.]+) : (?P<module_class>[\w.]+)
          | (?P<built_in>[^:]+) )
        (?::(?P<settings>.*))?""",
    re.VERBOSE | re.DOTALL,
)
# Groups are atomic and not possessive, which Python 3.11.2 gets wrong.
_VALUE = r"""(?:"(?>(?:[^"\\]|\\.)*)"|\[[^\]]*+\]|[^,]*+)"""
_SETTING = re.compile(rf"\s*([\w-]+)\s*=\s*({_VALUE})\s*(?:,|\Z)")
_PLAYER = re.compile(rf"(?:^|,)([^,=]*+(?:={_VALUE}(?>(?:,\s*[\w-]+\s*={_VALUE})*))?[^,]*+)")
_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?", re.ASCII | re.IGNORECASE)
_CONSTANTS = {"true": True, "false": False, "none": None, "null": None}
_FORMS = "NAME, FILE.py:CLASS or MODULE:CLASS, and then any settings, as in :depth=2,width=5"
_LONGEST = 4096


def is_python_file(name: str) -> bool:
    return name.lower().endswith(".py")


class Named(NamedTuple):
    source: str
    """A built-in bot's name, a module's, or the path of a .py file."""
    class_name: str | None
    """None for a built-in bot, or for the only bot in a file."""
    settings: dict[str, Any]

    @property
    def is_file(self) -> bool:
        return is_python_file(self.source)

    @property
    def is_built_in(self) -> bool:
        return self.class_name is None and not self.is_file

    def create(self, seed: int) -> bots.Bot:
        """The seed goes to a bot that takes one, unless its settings hold their own."""
        if self.is_built_in:
            return bots.create(self.source, **({"seed": seed} | self.settings))
        maker = self.load()
        try:
            bot = maker(**_arguments(maker, self.settings, seed % seeds.PORTABLE))
        except HulkcoreError:
            raise
        except Exception as error:
            raise InvalidArgument(f"{_title(maker)} cannot be made: {described(error)}") from error
        if not callable(getattr(bot, "choose", None)):
            raise InvalidArgument(f"{_title(maker)} is not a bot: it has no method choose(game)")
        return bot

    def load(self) -> Callable[..., bots.Bot]:
        """The user's class."""
        try:
            module = _run(Path(self.source)) if self.is_file else _imported(self.source)
        except (Exception, SystemExit) as error:
            raise InvalidArgument(f"{self.source} cannot be loaded: {described(error)}") from error
        found: Any = module
        for part in (self.class_name or _only_bot(self.source, module)).split("."):
            if not hasattr(found, part):
                raise InvalidArgument(f"{self.source}: {unknown('class', part, _bots_in(module))}")
            found = getattr(found, part)
        if not callable(found):
            raise InvalidArgument(f"{self.source}: {self.class_name} is not a class")
        maker: Callable[..., bots.Bot] = found
        return maker


def parse(text: str, also: tuple[str, ...] = ()) -> Named:
    """Runs no code. `also` are further names that count as built in, such as `human`."""
    parts = _NAME.fullmatch(text.strip()) if len(text) <= _LONGEST else None
    if parts is None:
        raise InvalidArgument(f"a bot is {_FORMS}; not {quoted(text)}")
    settings = _settings(parts["settings"] or "")
    if parts["file"]:
        return Named(parts["file"], parts["file_class"], settings)
    known = (*also, *bots.names())
    name = values.match(parts["built_in"] or parts["module"], known)
    if name is None and parts["module"]:
        return Named(parts["module"], parts["module_class"], settings)
    if name is None:
        problem = unknown("bot", parts["built_in"], known)
        raise InvalidArgument(f"{problem} (your own is FILE.py:CLASS or MODULE:CLASS)")
    if parts["module"]:
        raise InvalidArgument(f"a bot's setting is NAME=VALUE, not {quoted(parts['module_class'])}")
    return Named(name, None, settings)


def split(text: str) -> list[str]:
    """The players of a list with commas between, which their settings also have."""
    return _PLAYER.findall(text)


def described(error: BaseException) -> str:
    """In one line, with the last place outside this package and the import system."""
    words = f"{type(error).__name__}: {error}".removesuffix(": ")
    ours = (str(Path(__file__).parents[1]), "hulkcore/", "<", str(Path(importlib.__file__).parent))
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if not frame.filename.startswith(ours)]
    if not theirs:
        return words
    return f"{words} ({Path(theirs[-1].filename).name}, line {theirs[-1].lineno})"


def _settings(text: str) -> dict[str, Any]:
    settings: dict[str, Any] = {}
    while text:
        if (found := _SETTING.match(text)) is None:
            raise InvalidArgument(f"a bot's setting is NAME=VALUE, not {quoted(text)}")
        name = found[1].replace("-", "_")
        if name in settings:
            raise InvalidArgument(f"the setting {quoted(name)} is given twice")
        settings[name], text = _value(found[2].strip()), text[found.end() :]
    return settings


def _value(text: str) -> Any:
    if text.startswith(('"', "[")):
        try:
            return json.loads(text)
        except (ValueError, RecursionError):
            raise InvalidArgument(f"the value {quoted(text)} is not valid JSON") from None
    if not _NUMBER.fullmatch(text):
        return _CONSTANTS.get(text.lower(), text)
    if text.lstrip("+-").isdigit():
        return int(text)
    if math.isinf(number := float(text)):
        raise InvalidArgument(f"the number {quoted(text)} is too large")
    return number


def _arguments(maker: Callable[..., object], settings: dict[str, Any], seed: int) -> dict[str, Any]:
    try:
        known = inspect.signature(maker).parameters
    except ValueError:  # a native class need not say what it takes
        return settings
    if any(each.kind is each.VAR_KEYWORD for each in known.values()):
        return {"seed": seed} | settings
    for name in settings:
        if name not in known:
            raise InvalidArgument(unknown(f"{_title(maker)} setting", name, known))
    return ({"seed": seed} if "seed" in known else {}) | settings


def _imported(name: str) -> ModuleType:
    _make_importable(Path.cwd())
    return importlib.import_module(name)


def _run(path: Path) -> ModuleType:
    """Once, under a name of its own: two files may both be called bot.py."""
    path = path.expanduser().resolve()
    name = f"hulkcore_bot_{hashlib.sha256(bytes(path)).hexdigest()[:12]}"
    if name not in sys.modules:
        loader = importlib.machinery.SourceFileLoader(name, str(path))  # whatever its extension
        spec = importlib.util.spec_from_file_location(name, path, loader=loader)
        assert spec is not None
        code = compile(path.read_bytes(), path, "exec", dont_inherit=True)
        _make_importable(path.parent)
        module = sys.modules[name] = importlib.util.module_from_spec(spec)
        try:
            exec(code, vars(module))
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]


def _make_importable(folder: Path) -> None:
    if str(folder) not in sys.path:
        sys.path.append(str(folder))


def _bots_in(module: ModuleType) -> list[str]:
    return [
        name
        for name, each in vars(module).items()
        if inspect.isclass(each) and each.__module__ == module.__name__ and hasattr(each, "choose")
    ]


def _only_bot(source: str, module: ModuleType) -> str:
    found = _bots_in(module)
    if not found:
        raise InvalidArgument(f"{source} has no class with a method choose(game)")
    if len(found) > 1:
        raise InvalidArgument(f"{source} has {', '.join(found)}: name one, as {source}:{found[0]}")
    return found[0]


def _title(maker: object) -> str:
    return str(getattr(maker, "__name__", maker))
