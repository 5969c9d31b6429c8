"""What each thing looks like on the board. It is all ASCII, and none of it depends on colour."""

import re
from typing import NamedTuple

from hulkcore.game.types import PieceView

FLOOR = "."
ARROWS = {"north": "^", "east": ">", "south": "v", "west": "<"}


class Symbol(NamedTuple):
    text: str
    style: str
    meaning: str = ""
    """For the key under the board."""
    sample: str = ""
    """What the key shows, if not the text."""
    is_tint: bool = False
    """Whether, as a mark, it only colours a door, an exit, a fire or an object."""


def door(state: str, width: int) -> Symbol:
    if state == "closed":
        return Symbol(f"[{'=' * (width - 2)}]", "door", "closed door")
    if state == "open":
        return Symbol(f"/{' ' * (width - 2)}/", "doorway", "open door")
    return Symbol("x", "doorway", "destroyed door")


def fire(width: int) -> Symbol:
    return Symbol("~" * width, "fire", "fire")


def wall(width: int) -> Symbol:
    return Symbol("#" * width, "goal", "breakable wall")


def entry(name: str, width: int) -> Symbol:
    text = f"({name[: width - 2]})" if width > 2 else f"{name[0]})"
    return Symbol(text, "entry", "entry area")


EXIT = Symbol("EX", "goal", "exit")
GOAL = Symbol("o", "goal", "objective area")
OBJECT = Symbol("@", "object", "object")
DEPLOYMENT = Symbol("+", "marked", "deployment", is_tint=True)
CHOICE = Symbol("+", "marked", "may be chosen", is_tint=True)
IN_ARC = Symbol("+", "marked", "in sight and in the fire arc", is_tint=True)
IN_SIGHT = Symbol("-", "marked", "in sight", is_tint=True)


def piece(shown: PieceView, width: int, is_carrier: bool, is_in_fire: bool) -> Symbol:
    """Its id and facing. A sign of its state takes the place of the id's letter."""
    is_blip = "count" in shown
    style = "blip" if is_blip else shown["side"]
    states = (
        (shown.get("jammed"), "!", "jammed", "jammed"),
        (shown.get("overwatch"), "*", "overwatch", "on overwatch"),
        (is_in_fire, "~", "fire", "standing in fire"),
        (is_carrier, "@", style, "carrying an object"),
    )
    tail = "?" if is_blip else ARROWS.get(shown.get("facing") or "", " ")
    for holds, sign, state_style, meaning in states:
        if holds:
            return Symbol(_fitted(shown["id"], sign, width - 1) + tail, state_style, meaning, sign)
    text = _fitted(shown["id"], "", width - 1) + tail
    return Symbol(text, style, "blip", "?") if is_blip else Symbol(text, style, "facing", "^>v<")


def _fitted(name: str, sign: str, room: int) -> str:
    """A number is shown whole or not at all, or it would be taken for another piece's."""
    numbered = re.fullmatch(r"([a-z])([0-9]+)", name)
    if numbered is None:
        return (sign + name)[:room].ljust(room)
    head, number = sign or numbered[1], numbered[2]
    if len(number) < room:
        return (head + number).rjust(room)
    return (number if len(number) == room > 1 and not sign else head).rjust(room)
