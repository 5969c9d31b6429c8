"""Read a mission file as people really save it."""

import codecs
import json
import re
import tomllib
from pathlib import Path
from typing import Any

from hulkcore.content import limits
from hulkcore.errors import Fault, InvalidMission, quoted

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CURLY_QUOTES = "\u201c\u201d\u2018\u2019"
_DOTTED_KEY = re.compile(
    r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+)++([=\]]?)"""
)
_MOST_DOTS_IN_A_KEY = 32
_MOST_DOTS_IN_A_ROW = 2 * limits.BOARD_SIDE
"""With no = or ] after it, `a.a.a` may be a row of the board."""
_FENCE = "```"
_LARGEST_EXACT = 1 << 53
_END_OF_FILE_MARKS = "\x1a\x00"


def read(path: Path, what: str = "mission") -> object:
    """TOML or JSON, told apart by the text and not by the file's name."""
    return parse(read_text(path, limits.FILE_BYTES, what))


def read_text(path: Path, most_bytes: int, what: str) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or str(error)
        raise _invalid(str(path), f"cannot be read: {reason}") from None
    if len(data) > most_bytes:
        raise _invalid(str(path), f"a {what} file has at most {most_bytes:,} bytes")
    return decode(data)


def as_text(given: object) -> str:
    """What a mission file with these bytes, or this text, would be read as."""
    if not isinstance(given, str | bytes):
        raise _invalid("file", f"expected text or bytes, not {quoted(given)}")
    data = given if isinstance(given, bytes) else given.encode(errors="replace")
    if len(data) > limits.FILE_BYTES:
        raise _invalid("file", f"a mission file has at most {limits.FILE_BYTES:,} bytes")
    return decode(data)


def decode(data: bytes) -> str:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8")
    if encoding == "utf-8" and b"\0" in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")  # what Notepad calls ANSI
    text = text.lstrip("\ufeff").rstrip(_END_OF_FILE_MARKS).replace("\u00a0", " ")
    return re.sub(r"(?<!\r)\r++\n", "\n", text).replace("\r", "\n")


def parse(text: str) -> object:
    text = unfenced(text)
    if not text.strip():
        raise _invalid("file", "it is empty")
    try:
        if is_json(text):
            return json.loads(text, object_pairs_hook=_without_repeats, parse_float=_number)
        if _has_overlong_key(text):
            raise _invalid("file", "it is nested too deeply")
        return tomllib.loads(text)
    except json.JSONDecodeError as error:
        problem = f"not valid JSON: {error.msg} (column {error.colno}){_json_advice(error)}"
        raise _syntax_fault(text, error.lineno, problem) from None
    except tomllib.TOMLDecodeError as error:
        found = re.search(r"\(at line (\d+), column \d+\)$", str(error))
        line = int(found[1]) if found else text.count("\n") + 1
        raise _syntax_fault(text, line, f"not valid TOML: {error}") from None
    except RecursionError:
        raise _invalid("file", "it is nested too deeply") from None
    except InvalidMission:
        raise
    except ValueError:
        raise _invalid("file", "it holds a number with too many digits") from None


def is_json(text: str) -> bool:
    """One that begins with a comment is not valid, but is told why not."""
    return unfenced(text).lstrip().startswith(("{", "//", "/*"))


def unfenced(text: str) -> str:
    """Without the Markdown fence of a copy from a page or a chat. Lines keep their numbers."""
    if not (text.lstrip().startswith(_FENCE) and text.rstrip().endswith(_FENCE)):
        return text
    before, _, fenced = text.rstrip().removesuffix(_FENCE).partition(_FENCE)
    return before + "\n" + fenced.partition("\n")[2]


def _number(text: str) -> int | float:
    """Some programs write every number with a point."""
    number = float(text)
    return int(number) if number.is_integer() and abs(number) < _LARGEST_EXACT else number


def _has_overlong_key(text: str) -> bool:
    """tomllib needs time and memory in the square of a dotted key's length."""
    return any(
        found[0].count(".") > (_MOST_DOTS_IN_A_KEY if found[1] else _MOST_DOTS_IN_A_ROW)
        for found in _DOTTED_KEY.finditer(text)
    )


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    table: dict[str, Any] = {}
    for key, value in pairs:
        if key in table:
            raise _invalid("file", f"the key {quoted(key)} is given twice in one object")
        table[key] = value
    return table


def _json_advice(error: json.JSONDecodeError) -> str:
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if after.startswith(("//", "/*", "#")):
        return "; JSON has no comments"
    if before.endswith(",") and after.startswith(("}", "]")):
        return "; remove the comma after the last item"
    return ""


def _syntax_fault(text: str, line: int, message: str) -> InvalidMission:
    content = text.split("\n")[line - 1]
    if any(quote in content for quote in _CURLY_QUOTES):
        message += '; use straight quotes (") in place of curly ones'
    elif re.search(r"[=:]\s*(True|False|TRUE|FALSE)\b", content):
        message += "; write true and false in small letters"
    return _invalid(f"line {line}", message)


def _invalid(where: str, message: str) -> InvalidMission:
    return InvalidMission([Fault(where, message)])
