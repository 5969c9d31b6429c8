"""The signs of a view's terrain, on the level that it is on and on the one below."""

from hulkcore.cli.symbols import Symbol
from hulkcore.game.types import View
from hulkcore.kernels import boards
from hulkcore.kernels.boards import Point

_SIGNS = {
    ("ladder", "intact"): Symbol("LD", "hole", "ladder down"),
    ("ladder", "destroyed"): Symbol("Lx", "hole", "destroyed ladder"),
    ("pitfall", "intact"): Symbol("PF", "hole", "pitfall"),
    ("pitfall", "molten"): Symbol("P~", "fire", "molten pitfall"),
    ("crate", "intact"): Symbol("CR", "cargo", "crate"),
    ("rubble", "intact"): Symbol("::", "doorway", "rubble"),
    ("tank", "intact"): Symbol("TK", "cargo", "cryogenic tank"),
    ("shaft", "intact"): Symbol("==", "duct", "air shaft"),
    ("chute", "intact"): Symbol("CH", "duct", "disposal chute"),
    ("chute", "destroyed"): Symbol("C/", "goal", "chute, blown open"),
    ("lift", "intact"): Symbol("LF", "duct", "lift"),
    ("lift", "destroyed"): Symbol("Fx", "doorway", "destroyed lift"),
}
"""A destroyed crate or tank has none: any rubble that it left is listed too."""
_LADDER_DOWN = _SIGNS["ladder", "intact"]
_LADDER_UP = Symbol("LU", "hole", "ladder up")
_BOTH_LADDERS = Symbol("LL", "hole", "ladders up and down")
_UNDER_A_PITFALL = Symbol("'", "floor", "under a pitfall")


def signs(view: View) -> dict[Point, Symbol]:
    found: dict[Point, Symbol] = {
        tuple(square): sign
        for each in view.get("terrain", [])
        if (sign := _SIGNS.get((each["kind"], each["state"])))
        for square in each["squares"]
    }
    for at, sign in list(found.items()):
        below = boards.moved(at, up=-1)
        if sign == _LADDER_DOWN:
            is_ladder = found.get(below) in (_LADDER_DOWN, _BOTH_LADDERS)
            found[below] = _BOTH_LADDERS if is_ladder else _LADDER_UP
        elif sign == _SIGNS["pitfall", "intact"]:
            found.setdefault(below, _UNDER_A_PITFALL)
    return found
