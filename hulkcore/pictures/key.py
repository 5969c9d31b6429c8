"""The key: each drawing that the picture uses, with its name."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from hulkcore.pictures import sheet
from hulkcore.pictures.geometry import Point

_NAMES = {
    **{name: name for name in ("blip", "fire", "barrier", "object", "damaged", "terminal")},
    **{name: name for name in ("smoke", "armed")},
    "renegade": "on the other side",
    "active": "active piece",
    "scrambled": "scrambled door",
    "stack": "flame markers",
    "wall": "breakable wall",
    "wall-breached": "breached wall",
    "entry": "entry area",
    "entry-sealed": "sealed entry",
    "entry-locked": "locked-down entry",
    "terrain-pitfall-molten": "molten floor",
    "terrain-shaft": "air shaft",
    "terrain-chute-destroyed": "open chute",
    "below-ladder": "foot of a ladder",
    "below-pitfall": "under a pitfall",
    "way-down": "down to the same letter",
    "badge-ap": "action points",
    "badge-sustained": "sustained fire",
    "badge-committed": "reaction chosen",
    "badge-doomed": "needs an Aura",
    "badge-jams": "jammed barrels",
    "badge-marked": "marked by Doom",
    "badge-stuck": "weapon stuck",
    "badge-screams": "screamed at",
    "badge-aim": "aiming",
    "badge-storming": "shuriken storm",
    "badge-loaded": "special missile",
    "badge-fated": "Battle Fate",
    "badge-bonus_ap": "bonus points",
    "badge-wounds": "wounds left",
    "epic-cell-low": "low building",
    "epic-cell-tall": "tall building",
    "epic-damage": "critical hit",
    "epic-counter": "hidden troops, or a dummy",
    "epic-order-none": "no orders",
    "epic-order-secret": "secret orders",
}
_OFF_CENTRE = {"wall": (0, 58), "entry": (0, -52), "terminal": (26, 30)}
"""How far to move these, which are not drawn in the middle of their square."""


def entries(picture: Element) -> Iterator[tuple[str, str, Point]]:
    """The symbol, its name, and where to put it."""
    used = {each.get(sheet.LINK) for each in picture.iter("use")}
    for symbol in sheet.symbols():
        if f"#{sheet.PREFIX}{symbol}" in used and (name := _name(symbol)):
            yield symbol, name, _OFF_CENTRE.get(symbol.partition("-")[0], (0, 0))


def _name(symbol: str) -> str | None:
    kind, _, rest = symbol.partition("-")
    words = rest.replace("-", " ").replace("_", " ")
    if symbol in _NAMES:
        return _NAMES[symbol]
    if kind == "epic":
        return words.partition(" ")[2] or None
    if kind in ("door", "bulkhead"):
        return f"{words} {kind}"
    if kind == "terrain":
        return " ".join(reversed(words.split()))
    return words if kind in ("unit", "object", "badge", "marker") else None
