"""Read a picture as a viewer would: what is drawn where, after every transform."""

import math
import re
from collections import defaultdict
from xml.etree import ElementTree

LINK = "{http://www.w3.org/1999/xlink}href"
FACINGS = ("north", "east", "south", "west")


class Picture:
    def __init__(self, svg):
        self.root = ElementTree.fromstring(svg)
        self.title, self.description = (self.root.findtext(f"{{*}}{t}") for t in ("title", "desc"))
        self.words = " ".join(each.text for each in self.root.iterfind(".//{*}text"))
        self.squares = defaultdict(dict)
        """By square: each symbol that is centred on it, with the way that it faces."""
        for each in self.part("board"):
            self._place(each, 0, 0, 1, 0)

    def part(self, name):
        return self.root.find(f".//*[@data-part='{name}']")

    def piece(self, name):
        (found,) = self.root.iterfind(f".//*[@data-piece='{name}']")
        return found

    def holding(self, symbol):
        return {square for square, drawn in self.squares.items() if symbol in drawn}

    def _place(self, element, x, y, scale, turn):
        for step, given in re.findall(r"(\w+)\(([^)]*)\)", element.get("transform", "")):
            first, *second = map(float, given.split())
            if step == "translate":
                x, y = x + scale * first, y + scale * second[0]
            turn += first if step == "rotate" else 0
            scale *= first if step == "scale" else 1
        if LINK in element.attrib:
            square = math.floor(x / 100), math.floor(y / 100)
            self.squares[square][symbol_of(element)] = FACINGS[round(turn / 90) % 4]
        for child in element:
            self._place(child, x, y, scale, turn)


def symbol_of(use):
    return use.get(LINK).removeprefix("#hc-").rpartition("-")[0]


def symbols(element):
    return {symbol_of(each) for each in element.iterfind(".//{*}use")}


def text(element, kind):
    """That of this class, or None."""
    return element.findtext(f".//*[@class='hc-text hc-{kind}']")
