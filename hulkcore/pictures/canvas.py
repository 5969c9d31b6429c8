"""Add things to an SVG document. Text is only ever set as text, and is never parsed."""

import math
import re
from xml.etree.ElementTree import Element, SubElement

from hulkcore.pictures import sheet

_FORBIDDEN_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_MOST_SQUEEZED = 1.8

Value = str | float | None


class Canvas:
    """An element to draw in. An attribute's `_` is written as `-`, and one that is None is not."""

    def __init__(self, element: Element) -> None:
        self.element = element

    def add(self, tag: str, classes: str = "", /, **attributes: Value) -> "Canvas":
        """The attribute `text` is its content."""
        element = SubElement(self.element, tag, sheet.style(classes) if classes else {})
        element.text = _written(attributes.pop("text", None) or "")
        for name, value in attributes.items():
            if value is not None:
                element.set(name.replace("_", "-"), _written(value))
        return Canvas(element)

    def group(
        self, x: float = 0, y: float = 0, *, turn: int = 0, scale: float = 1, **attributes: Value
    ) -> "Canvas":
        return self.add("g", transform=_transform(x, y, turn, scale), **attributes)

    def use(self, symbol: str, x: float = 0, y: float = 0, *, turn: int = 0) -> None:
        placed = self.add("use", transform=_transform(x, y, turn, 1))
        placed.element.set(sheet.LINK, f"#{sheet.PREFIX}{symbol}")

    def text(self, value: object, kind: str, x: float, y: float, room: float = math.inf) -> None:
        """`room` is how many characters fit. More are squeezed, and far more are cut short."""
        words, most = str(value), room * _MOST_SQUEEZED
        if len(words) > most:
            words = f"{words[: int(most) - 1]}\N{HORIZONTAL ELLIPSIS}"
        squeeze = f" scale({_written(room / len(words))} 1)" if len(words) > room else ""
        place = f"translate({_written(x)} {_written(y)}){squeeze}"
        self.add("text", f"text {kind}", text=words, transform=place)

    def paths(self, outline: str, *kinds: str) -> None:
        for kind in kinds if outline else ():
            self.add("path", kind, d=outline)


def _written(value: str | float) -> str:
    if isinstance(value, str):
        return _FORBIDDEN_IN_XML.sub("\N{REPLACEMENT CHARACTER}", value)
    return f"{value:.3f}".rstrip("0").rstrip(".")


def _transform(x: float, y: float, turn: int, scale: float) -> str | None:
    steps = [
        f"translate({_written(x)} {_written(y)})" if x or y else "",
        f"rotate({turn})" if turn else "",
        f"scale({_written(scale)})" if scale != 1 else "",
    ]
    return " ".join(filter(None, steps)) or None
