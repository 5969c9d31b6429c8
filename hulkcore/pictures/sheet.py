"""The art: its symbols, and its style sheet as attributes. `art/README.md` describes both."""

import copy
import functools
import re
from collections.abc import Iterator
from importlib import resources
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

PREFIX = "hc-"
LINK = "xlink:href"

_SHEETS = "sheet.svg", "armies.svg", "epic.svg"
_LINK_AS_PARSED = "{http://www.w3.org/1999/xlink}href"
_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
_RULE = re.compile(r"([^{}]+)\{([^{}]*)\}")
_REFERENCE = re.compile(rf"(?:^|(?<=^url\())#({PREFIX}[\w-]+)")
_REFERRING = (LINK, "fill", "stroke", "clip-path", "mask", "filter")


def _read(name: str) -> str:
    return (resources.files(__package__) / "art" / name).read_text(encoding="utf-8")


@functools.cache
def symbols() -> dict[str, Element]:
    """By id without the prefix, in the sheets' order. They are never to be changed."""
    return {name: each for sheet in _SHEETS for name, each in _symbols_of(sheet).items()}


def _symbols_of(sheet: str) -> dict[str, Element]:
    root = ElementTree.fromstring(_read(sheet))
    for part in root.iter():
        part.tag, part.text, part.tail = part.tag.rpartition("}")[2], None, None
        if _LINK_AS_PARSED in part.attrib:
            part.set(LINK, part.attrib.pop(_LINK_AS_PARSED))
    return {each.attrib["id"].removeprefix(PREFIX): each for each in root.iterfind("defs/*")}


@functools.cache
def style(classes: str) -> dict[str, str]:
    """As attributes, since a `<style>` would reach the whole of a page that holds the picture."""
    selectors = {f".{PREFIX}{name}" for name in classes.split()}
    attributes = {"class": " ".join(PREFIX + name for name in classes.split())}
    for selector, body in _RULE.findall(_COMMENT.sub("", _read("art.css"))):
        if selectors.intersection(map(str.strip, selector.split(","))):
            declarations = (each.partition(":") for each in body.split(";") if each.strip())
            attributes |= {name.strip(): value.strip() for name, _, value in declarations}
    return attributes


def embed(picture: Element, suffix: str) -> None:
    """Add the symbols that it uses. The suffix keeps their ids from those of its neighbours."""
    used: set[str] = set()
    waiting = list(_references(picture))
    while waiting:
        if (name := waiting.pop()) not in used:
            used.add(name)
            waiting += _references(symbols()[name])
    definitions = ElementTree.SubElement(picture, "defs")
    definitions.extend(copy.deepcopy(each) for name, each in symbols().items() if name in used)
    for part in picture.iter():
        if "id" in part.attrib:
            part.attrib["id"] += suffix
        for key in filter(part.get, _REFERRING):
            part.set(key, _REFERENCE.sub(rf"\g<0>{suffix}", part.attrib[key]))


def _references(drawing: Element) -> Iterator[str]:
    for part in drawing.iter():
        for key in filter(part.get, _REFERRING):
            yield from (each.removeprefix(PREFIX) for each in _REFERENCE.findall(part.attrib[key]))
