"""The kinds of value that a setting can have."""

import re
from typing import Any

from hulkcore.errors import quoted

_SHORTEST_KEY = 16
_LONGEST_KEY = 512
_ORIGIN = re.compile(r"([a-z][a-z0-9+.-]*)://([a-z0-9_.-]+|\[[0-9a-f:]+\])(?::([0-9]{1,5}))?/?")
_USUAL_PORTS = {"http": "80", "https": "443"}


class Kind:
    metavar: str
    parse: type = str
    """What the text of a flag is read as."""
    secret = False
    repeatable = False

    def checked(self, value: Any) -> object:
        """The value in its usual form, or a ValueError that shows no secret."""
        raise NotImplementedError


class Number(Kind):
    def __init__(self, parse: type, least: float, most: float, *, above: bool = False) -> None:
        self.parse, self._least, self._most, self._above = parse, least, most, above
        self.metavar = "N" if parse is int else "NUMBER"

    def checked(self, value: Any) -> object:
        is_number = isinstance(value, (int, self.parse)) and not isinstance(value, bool)
        is_excluded = self._above and value == self._least
        if is_number and self._least <= value <= self._most and not is_excluded:
            return value
        what = "a whole number" if self.parse is int else "a number"
        start = f"above {self._least}, up" if self._above else f"from {self._least}"
        raise ValueError(f"expected {what} {start} to {self._most:,}, not {quoted(value)}")


class Choice(Kind):
    def __init__(self, *words: str) -> None:
        self._words = words
        self.metavar = f"[{'|'.join(words)}]"

    def checked(self, value: Any) -> object:
        if isinstance(value, str) and value.lower() in self._words:
            return value.lower()
        raise ValueError(f"expected one of {', '.join(self._words)}, not {quoted(value)}")


class Text(Kind):
    def __init__(self, metavar: str, *, secret: bool = False) -> None:
        self.metavar, self.secret = metavar, secret

    def checked(self, value: Any) -> object:
        if not isinstance(value, str):
            raise ValueError(f"expected a string, not {type(value).__name__}")
        if not value:
            raise ValueError("it is empty")
        return value


class Key(Text):
    def __init__(self) -> None:
        super().__init__("KEY", secret=True)

    def checked(self, value: Any) -> object:
        super().checked(value)
        if not _SHORTEST_KEY <= len(value) <= _LONGEST_KEY:
            raise ValueError(
                f"a key has {_SHORTEST_KEY} to {_LONGEST_KEY} characters; "
                "`openssl rand -hex 32` makes one"
            )
        if not re.fullmatch("[!-~]+", value):
            raise ValueError("a key is sent in a header, so it is printable ASCII with no spaces")
        return value


class Origins(Kind):
    """One or more, as a list or with commas or spaces between them."""

    metavar = "ORIGIN"
    repeatable = True

    def checked(self, value: Any) -> object:
        texts = [value] if isinstance(value, str) else value
        if not isinstance(texts, list | tuple) or not all(isinstance(t, str) for t in texts):
            raise ValueError(f"expected a string or a list of strings, not {quoted(value)}")
        return tuple(map(_origin, " ".join(texts).replace(",", " ").split()))


def _origin(text: str) -> str:
    """As a browser writes it."""
    if text == "*":
        return text
    found = _ORIGIN.fullmatch(text.lower())
    if not found:
        form = "* or an origin with no path, such as https://example.org"
        raise ValueError(f"expected {form}, not {quoted(text)}")
    scheme, host, port = found.groups()
    is_usual = port in (None, _USUAL_PORTS.get(scheme))
    return f"{scheme}://{host}" if is_usual else f"{scheme}://{host}:{port}"
