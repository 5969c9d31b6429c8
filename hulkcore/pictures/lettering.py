"""Fit text into lines. SVG does not, and the viewer's font is not known, so widths are generous."""

import unicodedata
from collections.abc import Iterator

_NARROW = frozenset(" !'(),-./:;I[]fijlrt|")
_BROAD = frozenset("%@MWmw")


def width(text: str) -> float:
    """In ems."""
    return sum(map(_of_character, text))


def _of_character(character: str) -> float:
    if character in _NARROW:
        return 0.38
    if character in _BROAD or (character.isupper() and not character.isascii()):
        return 1.0
    if unicodedata.combining(character):
        return 0
    if unicodedata.east_asian_width(character) in "WF":
        return 1.2
    return 0.76 if character.isupper() or not character.isascii() else 0.64


def wrapped(text: str, ems: float) -> Iterator[str]:
    """A word is broken only if it is longer than a line."""
    line, used = "", 0.0
    for word in text.split():
        if line and used + width(f" {word}") > ems:
            yield line
            line, used = "", 0
        for character in f" {word}" if line else word:
            if line and used + _of_character(character) > ems:
                yield line
                line, used = "", 0
            line, used = line + character, used + _of_character(character)
    if line:
        yield line
