"""The line of each key of a TOML or JSON text, which neither language's parser keeps."""

import contextlib
import functools
import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from hulkcore.content import files, limits, values
from hulkcore.errors import Fault, InvalidMission, quoted
from hulkcore.kernels import boards

_TOKEN = re.compile(
    r"""
      \"\"\" (?: [^"\\]++ | \\. | "(?!"") )*+ (?: "{3,5} )?
    | ''' (?: [^']++ | '(?!'') )*+ (?: '{3,5} )?
    | " (?: [^"\\\n]++ | \\. )*+ "?
    | ' [^'\n]*+ '?
    | \# [^\n]*+
    | [^\s\#"'\[\]{},=:.]++
    | [\n\[\]{},=:.]
    """,
    re.VERBOSE | re.DOTALL,
)
_STEP = re.compile(r"\[([0-9]+)\]|([^.\[]+)")
_SYNTAX_FAULT = re.compile(r"line ([0-9]+)")
_POINT = re.compile(r"\[(-?[0-9]{1,9}(?:, -?[0-9]{1,9}){1,2})\]")
_DRAWING = re.compile(r"board|levels\[[0-9]+\]")
_SQUARE_KEYS = ("at", "onto")
_PUNCTUATION = frozenset("\n[]{},=:.")
_DEEPEST = 16
"""No fault lies deeper."""
_MOST_TOKENS = 200_000
"""Some hundred times a built-in mission's. What comes after them is not placed."""


@dataclass(slots=True)
class _Node:
    line: int
    text: str = ""
    """Of a string or a number, as it is written."""
    keys: dict[str, "_Node"] = field(default_factory=dict)
    items: list["_Node"] = field(default_factory=list)

    def child(self, key: str) -> "_Node | None":
        """By any spelling that the reader takes for the key."""
        if len(self.keys) > limits.KEYS_IN_TABLE:
            return None
        found = values.match(key, self.keys)
        return None if found is None else self.keys[found]

    def misspelt(self, key: str) -> "_Node | None":
        if len(self.keys) > limits.KEYS_IN_TABLE:
            return None
        found = values.nearest(key, self.keys)
        return None if found is None else self.keys[found]


@contextlib.contextmanager
def placing_faults(text: str, apart: tuple[str, ...] = ()) -> Iterator[None]:
    """Give each fault its line. Those under the keys `apart` are of some other text."""
    try:
        yield
    except InvalidMission as error:
        keys = Outline(text)
        error.lines = [
            line if fault.where.startswith(apart) else keys.line(fault)
            for fault, line in zip(error.faults, error.lines, strict=True)
        ]
        raise


class Outline:
    def __init__(self, text: str) -> None:
        self._text = files.unfenced(text)

    @functools.cached_property
    def _scanned(self) -> "_Scanner":
        return _Scanner(self._text)

    def line(self, fault: Fault) -> int | None:
        """That of the faulty value, or of the table which lacks it. None for the whole mission."""
        if found := _SYNTAX_FAULT.fullmatch(fault.where):
            return int(found[1])
        if fault.where == "file":
            repeats = self._scanned.repeats.items() if "given twice" in fault.message else ()
            return next((line for key, line in repeats if quoted(key) in fault.message), None)
        node = self._trail(fault)[-1]
        if _DRAWING.fullmatch(fault.where) and (line := _line_of_stray(node, fault.message)):
            return line
        if fault.message.startswith("unknown key"):
            for key, stray in node.keys.items():
                if fault.message.startswith(f"unknown key {quoted(key)}"):
                    return stray.line
        return node.line or None

    def squares(self, fault: Fault) -> list[list[int]]:
        """Those that the fault names, or else that of the faulty thing. They may not be floor."""
        if fault.where == "file" or _SYNTAX_FAULT.fullmatch(fault.where):
            return []
        named = [list(map(int, each.split(", "))) for each in _POINT.findall(fault.message)]
        found = named or _own_square(self._trail(fault))
        return [point for point in found if all(0 <= n < limits.BOARD_SIDE for n in point)]

    def _trail(self, fault: Fault) -> list[_Node]:
        """From the top, as far towards the fault as the text goes."""
        trail = [self._scanned.root]
        steps = [] if fault.where == "mission" else _STEP.findall(fault.where)
        for index, key in steps:
            node = trail[-1]
            if index:
                found = node.items[int(index)] if int(index) < len(node.items) else None
            else:
                found = node.child(key)
                if found is None and not fault.message.startswith("it is missing"):
                    found = node.misspelt(key)
            if found is None:
                break
            trail.append(found)
        return trail


def _own_square(trail: list[_Node]) -> list[list[int]]:
    for node in reversed(trail):
        for place in filter(None, map(node.child, _SQUARE_KEYS)):
            point = [values.whole_number(item.text.strip("\"'")) for item in place.items[:4]]
            numbers = [number for number in point if number is not None]
            if len(numbers) == len(point) and len(point) in (2, 3):
                return [list(boards.point_at(*numbers))]
    return []


def _line_of_stray(board: _Node, message: str) -> int | None:
    """A fault about a mark that is not a letter begins with the mark."""
    if not (found := re.match(r"""(['"])(\\[t\\]|.)\1 at """, message)):
        return None
    mark = "\t" if found[2] == "\\t" else found[2][0]
    for row in board.items or [board]:
        before, is_there, _ = row.text.strip(row.text[:1]).partition(mark)
        if is_there:
            return row.line + before.count("\n")
    return None


def _tokens(text: str) -> Iterator[tuple[str, int]]:
    line = 1
    for found in _TOKEN.finditer(text):
        if not found[0].startswith("#"):
            yield found[0], line
        line += found[0].count("\n")


class _Scanner:
    """It checks nothing, since a parser has been over the text already."""

    def __init__(self, text: str) -> None:
        self._is_json = files.is_json(text)
        tokens = itertools.islice(_tokens(text), _MOST_TOKENS)
        self._tokens = (each for each in tokens if each[0] != "\n") if self._is_json else tokens
        self._token, self._line = next(self._tokens, ("", 0))
        self.repeats: dict[str, int] = {}
        """The line on which a key is first given again in its table."""
        self.root = self._document()

    def _document(self) -> _Node:
        root = table = _Node(0)
        if self._is_json:
            self._value(root, 0)
        while self._token:
            if self._token == "\n":
                self._take()
            elif self._token == "[":
                table = self._header(root)
            else:
                self._pair(table, 0)
        return root

    def _take(self) -> str:
        taken = self._token
        self._token, self._line = next(self._tokens, ("", self._line))
        return taken

    def _take_if(self, token: str) -> bool:
        return self._token == token and bool(self._take())

    def _header(self, root: _Node) -> _Node:
        line = self._line
        self._take()
        is_an_item = self._take_if("[")
        table = self._key(root)
        while self._take_if("]"):
            pass
        if is_an_item:
            table.items.append(_Node(line))
            return table.items[-1]
        table.line = line
        return table

    def _key(self, node: _Node) -> _Node:
        while True:
            line, key = self._line, self._take().strip("\"'")
            if key in node.keys:
                self.repeats.setdefault(key, line)
            node = node.keys.setdefault(key, _Node(line))
            if not self._take_if("."):
                return node
            node = node.items[-1] if node.items else node

    def _pair(self, table: _Node, depth: int) -> None:
        node = self._key(table)
        self._take()
        self._value(node, depth)

    def _value(self, node: _Node, depth: int) -> None:
        if self._token not in ("[", "{"):
            node.text = self._take()
            while self._token in (".", ":") or (self._token and self._token not in _PUNCTUATION):
                self._take()  # the rest of a fraction or a date
        elif depth > _DEEPEST:
            self._skip_brackets()
        else:
            self._contents(node, depth + 1)

    def _contents(self, node: _Node, depth: int) -> None:
        is_list = self._take() == "["
        while self._token not in ("]", "}", ""):
            if self._token in (",", "\n"):
                self._take()
            elif is_list:
                node.items.append(_Node(self._line))
                self._value(node.items[-1], depth)
            else:
                self._pair(node, depth)
        self._take()

    def _skip_brackets(self) -> None:
        unclosed = 0
        while token := self._take():
            unclosed += (token in ("[", "{")) - (token in ("]", "}"))
            if not unclosed:
                return
