"""What each thing looks like on the board. It is all ASCII, and none of it depends on colour."""

import re
from typing import NamedTuple

from hulkcore.game.types import DoorView, ObjectView, PieceView

FLOOR = "."
ARROWS = {"north": "^", "east": ">", "south": "v", "west": "<"}

_NUMBERED_ID = re.compile(r"([a-z])([0-9]+)")
_USUAL_LETTERS = "mgb"


class Symbol(NamedTuple):
    text: str
    style: str
    meaning: str = ""
    """For the key under the board."""
    sample: str = ""
    """What the key shows, if not the text."""
    is_tint: bool = False
    """Whether, as a mark, it only colours whatever is already drawn there."""


def door(shown: DoorView, width: int) -> Symbol:
    inside = width - 2
    what, (left, right, post) = ("bulkhead", "{}|") if "bulkhead" in shown else ("door", "[]/")
    if shown.get("scrambled"):
        return Symbol(
            f"{left}{'!' * inside}{right}" if inside else "!!", "door", f"scrambled {what}"
        )
    if shown["state"] == "closed":
        return Symbol(f"{left}{'=' * inside}{right}", "door", f"closed {what}")
    if shown["state"] == "open":
        return Symbol(f"{post}{' ' * inside}{post}", "doorway", f"open {what}")
    return Symbol("x", "doorway", "destroyed door")


def fire(width: int, markers: int = 1) -> Symbol:
    if markers == 1:
        return Symbol("~" * width, "fire", "fire")
    return Symbol(f"~{min(markers, 9)}".ljust(width, "~"), "fire", "stacked fire")


def barrier(width: int) -> Symbol:
    return Symbol("%" * width, "barrier", "psychic barrier")


def smoke(width: int) -> Symbol:
    return Symbol(";" * width, "smoke", "smoke")


def item(shown: ObjectView, is_in_fire: bool) -> Symbol:
    sign, meaning = ("$", "reload") if "kind" in shown else ("@", "object")
    if "armed" in shown:
        sign, meaning = ("@!", "armed canister") if shown["armed"] else ("@c", "canister")
    if is_in_fire:
        return Symbol(f"~{sign[0]}", "fire", f"{meaning} in fire")
    return Symbol(sign, "object", meaning)


def wall(width: int) -> Symbol:
    return Symbol("#" * width, "goal", "breakable wall")


def entry(name: str, width: int, is_sealed: bool, is_locked: bool) -> Symbol:
    if is_sealed:
        return Symbol(f"({'#' * (width - 2)})" if width > 2 else "#)", "faint", "sealed entry area")
    if is_locked:
        text = f"){name[: width - 2]}(" if width > 2 else f"{name[0]}("
        return Symbol(text, "overwatch", "locked-down entry area")
    text = f"({name[: width - 2]})" if width > 2 else f"{name[0]})"
    return Symbol(text, "entry", "entry area")


EXIT = Symbol("EX", "goal", "exit")
GOAL = Symbol("o", "goal", "objective area")
TERMINAL = Symbol("T", "doorway", "bulkhead's terminal")
DEPLOYMENT = Symbol("+", "marked", "deployment", is_tint=True)
CHOICE = Symbol("+", "marked", "may be chosen", is_tint=True)
IN_ARC = Symbol("+", "marked", "in sight and in the fire arc", is_tint=True)
IN_SIGHT = Symbol("-", "marked", "in sight", is_tint=True)


def piece(shown: PieceView, width: int, is_carrier: bool, is_in_fire: bool) -> Symbol:
    """Its id and facing. A sign of its state takes the place of the id's letter."""
    is_blip = "count" in shown
    style = "blip" if is_blip else shown["side"]
    states = (
        (shown.get("prone"), "_", "jammed", "prone"),
        (shown.get("jammed"), "!", "jammed", "jammed"),
        (shown.get("overwatch"), "*", "overwatch", "on overwatch"),
        (shown.get("on_guard"), "&", "overwatch", "on guard"),
        (shown.get("frozen") or shown.get("dozing"), "=", "jammed", "frozen or dozing"),
        (shown.get("stance"), "&", "overwatch", "in a defensive stance"),
        (shown.get("kneeling"), ",", style, "kneeling"),
        (is_in_fire, "~", "fire", "standing in fire"),
        (is_carrier, "@", style, "carrying an object"),
    )
    tail = "?" if is_blip else ARROWS.get(shown.get("facing") or "", " ")
    for holds, sign, state_style, meaning in states:
        if holds:
            return Symbol(_fitted(shown["id"], sign, width - 1) + tail, state_style, meaning, sign)
    text = _fitted(shown["id"], "", width - 1) + tail
    return Symbol(text, style, "blip", "?") if is_blip else Symbol(text, style, "facing", "^>v<")


def unit(shown: PieceView) -> Symbol | None:
    """For the key: the letter of a unit that has one of its own."""
    letter = _own_letter(shown["id"])
    return Symbol(letter, shown["side"], shown["unit"]) if letter else None


def _own_letter(name: str) -> str:
    numbered = _NUMBERED_ID.fullmatch(name)
    return numbered[1] if numbered and numbered[1] not in _USUAL_LETTERS else ""


def _fitted(name: str, sign: str, room: int) -> str:
    """A number is shown whole or not at all, or it would be taken for another piece's.

    An unusual unit's letter says more than its number does, so it is the one that is kept.
    """
    numbered = _NUMBERED_ID.fullmatch(name)
    if numbered is None:
        return (sign + name)[:room].ljust(room)
    if letter := _own_letter(name):
        texts = (sign + name, sign + letter, sign or letter)
        return next(text for text in texts if len(text) <= room).rjust(room)
    head, number = sign or numbered[1], numbered[2]
    if len(number) < room:
        return (head + number).rjust(room)
    return (number if len(number) == room > 1 and not sign else head).rjust(room)
