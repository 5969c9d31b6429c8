"""The terminal. All output passes through here, so no text from a file can drive it."""

import contextlib
import importlib
import io
import os
import shutil
import sys
import textwrap
import unicodedata
from collections.abc import Iterable
from typing import Any, NamedTuple

import click

_WIDTH_OF_A_PIPE = 120
_NARROWEST = 40
_WIDEST_PROSE = 100
_ERASE_WITH_SCROLLBACK = "\x1b[H\x1b[2J\x1b[3J"
_LINES_TO_SCROLL_AWAY = 100
_JOINERS = "\u200c\u200d"
"""Invisible, but part of ordinary Persian, Hindi and emoji."""

STYLES: dict[str, dict[str, Any]] = {
    "heading": {"bold": True},
    "faint": {"dim": True},
    "warning": {"fg": "yellow"},
    "refusal": {"fg": "red"},
    "floor": {"fg": 246, "bg": 238},
    "other floor": {"fg": 248, "bg": 241},
    "marines": {"fg": 231, "bg": 26, "bold": True},
    "stealers": {"fg": 231, "bg": 91, "bold": True},
    "imperial": {"fg": 231, "bg": 26, "bold": True},
    "rebel": {"fg": 231, "bg": 124, "bold": True},
    "blip": {"fg": 16, "bg": 41},
    "overwatch": {"fg": 16, "bg": 51},
    "jammed": {"fg": 231, "bg": 160, "bold": True},
    "door": {"fg": 16, "bg": 178},
    "doorway": {"fg": 178, "bg": 238},
    "fire": {"fg": 226, "bg": 166},
    "barrier": {"fg": 16, "bg": 153},
    "smoke": {"fg": 16, "bg": 250},
    "hole": {"fg": 231, "bg": 16, "bold": True},
    "cargo": {"fg": 16, "bg": 137},
    "duct": {"fg": 16, "bg": 109},
    "entry": {"fg": "green", "bold": True},
    "goal": {"fg": 229, "bg": 58},
    "object": {"fg": 16, "bg": 231},
    "marked": {"fg": 231, "bg": 29},
}


class Span(NamedTuple):
    text: str
    style: str = ""


Line = list[Span]


def harmless(text: str) -> str:
    """With control characters, line breaks included, spelt out."""
    if text.isprintable():
        return text
    return "".join(each if _is_harmless(each) else ascii(each)[1:-1] for each in text)


def _is_harmless(character: str) -> bool:
    is_space = unicodedata.category(character) == "Zs"
    return character.isprintable() or is_space or character in _JOINERS


def length(line: Line) -> int:
    return sum(len(span.text) for span in line)


class Screen:
    def __init__(self) -> None:
        for stream in (sys.stdin, sys.stdout):
            if isinstance(stream, io.TextIOWrapper):
                with contextlib.suppress(io.UnsupportedOperation):
                    stream.reconfigure(errors="replace")
        self._is_terminal = sys.stdout is not None and sys.stdout.isatty()
        self._takes_escapes = self._is_terminal and os.environ.get("TERM") != "dumb"
        wanted = self._takes_escapes or bool(os.environ.get("FORCE_COLOR"))
        self._is_coloured = wanted and not os.environ.get("NO_COLOR")
        self._line_editor: Any = None

    @property
    def width(self) -> int:
        return max(shutil.get_terminal_size((_WIDTH_OF_A_PIPE, 0)).columns, _NARROWEST)

    def show(self, lines: Iterable[Line]) -> None:
        text = "".join("".join(map(self._painted, line)).rstrip() + "\n" for line in lines)
        # Left to find the stream itself, click would send UTF-8 to an ASCII terminal.
        click.echo(text, sys.stdout, nl=False, color=self._is_coloured)

    def say(self, text: str = "", style: str = "") -> None:
        self.show([[Span(text, style)]])

    def prose(self, text: str, style: str = "", indent: str = "") -> None:
        lines = textwrap.wrap(
            text,
            min(self.width, _WIDEST_PROSE),
            initial_indent=indent,
            subsequent_indent=indent * 2,
            break_on_hyphens=False,
        )
        self.show([Span(line, style)] for line in lines)

    def ask(self, prompt: str) -> str | None:
        """One line, or None at the end of input."""
        if sys.stdin is None:
            return None
        is_typed = sys.stdin.isatty()
        if is_typed and self._takes_escapes and self._line_editor is None:
            with contextlib.suppress(ImportError):
                self._line_editor = importlib.import_module("readline")  # input() then uses it
        try:
            answer = input(harmless(prompt)).lstrip("\ufeff").strip()
        except EOFError:
            self.say()
            return None
        except SystemExit:
            self.say()  # Ctrl-C leaves the cursor on the prompt's line
            raise
        if not is_typed:
            self.say(answer)
        return answer

    def wipe(self) -> None:
        """Hide what was shown and typed from the next person at this terminal."""
        if self._line_editor is not None:
            self._line_editor.clear_history()
        if self._takes_escapes:
            click.echo(_ERASE_WITH_SCROLLBACK, nl=False, color=True)
        elif self._is_terminal:
            click.echo("\n" * _LINES_TO_SCROLL_AWAY)

    def _painted(self, span: Span) -> str:
        text = harmless(span.text)
        if self._is_coloured and span.style in STYLES:
            return click.style(text, **STYLES[span.style])
        return text
