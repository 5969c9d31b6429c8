"""What stands on Epic's table. Each thing is drawn round its canvas's origin."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from hulkcore.pictures import sheet
from hulkcore.pictures.canvas import Canvas

Thing = Mapping[str, Any]

CM = 40
ID_ROOM = 6

_DRAWN_RADIUS = 50
_BADGE_SCALE = 0.46
_BADGE_BEARINGS = (70, -70, 115, -115, 35, -35, 0)
_SOUTHWARDS = range(130, 231)
"""The facings that an id under the base would hide."""
_STATES = ("commander", "engaged", "hiding", "crippled")


def placed(canvas: Canvas, thing: Thing, **attributes: str) -> Canvas:
    x, y = thing["at"]
    return canvas.group(x * CM, y * CM, turn=0, scale=1, **attributes)


def piece(canvas: Canvas, shown: Thing) -> None:
    canvas.add("title", text=f"{shown['id']}: {shown['unit']}")
    turned = _based(canvas, shown).group(turn=shown["facing"])
    own = f"epic-unit-{shown['unit']}"
    turned.use(own if own in sheet.symbols() else f"epic-kind-{shown['kind']}")
    if shown["kind"] != "infantry":
        turned.use("epic-facing")


def counter(canvas: Canvas, shown: Thing) -> None:
    _based(canvas, shown).use("epic-counter")


def marker(canvas: Canvas, shown: Thing) -> None:
    canvas.add("title", text=f"{shown['id']}: {shown['kind']}")
    _sized(canvas, shown).use(f"epic-marker-{shown['kind']}")


def label_all(canvas: Canvas, pieces: Sequence[Thing], view: Thing) -> None:
    """Over everything else, so that no neighbour hides them."""
    orders = {
        each["id"]: each["order"] or "secret" for each in view["detachments"] if each["ordered"]
    }
    passengers = Counter(each["aboard"] for each in view["pieces"] if each["status"] == "aboard")
    for each in (*view["markers"], *view["counters"]):
        secret = "dummy" if each.get("dummy") else each.get("detachment") or each.get("load")
        text = f"{each['id']} {secret}" if secret else each["id"]
        name(placed(canvas, each), text, each["radius"], room=2 * ID_ROOM)
    for each in pieces:
        spot = placed(canvas, each, data_label=each["id"])
        is_above = each["kind"] != "infantry" and each["facing"] in _SOUTHWARDS
        name(spot, each["id"], each["radius"], is_above=is_above)
        badges = _badges(each, orders.get(each["detachment"]), passengers[each["id"]])
        for (symbol, number), bearing in zip(badges, _BADGE_BEARINGS, strict=False):
            far, angle = each["radius"] * CM + 10, math.radians(bearing)
            badge = spot.group(far * math.sin(angle), -far * math.cos(angle), scale=_BADGE_SCALE)
            badge.use(f"epic-{symbol}")
            if number:
                badge.text(number, "epic-number", 0, 22, room=1.4)


def name(
    canvas: Canvas, text: str, radius: float, room: int = ID_ROOM, is_above: bool = False
) -> None:
    width, top = 24 * min(len(text), room) + 10, -radius * CM - 38 if is_above else radius * CM
    canvas.add("rect", "id-plate", x=-width / 2, y=top, width=width, height=38, rx=10)
    canvas.text(text, "epic-id", 0, top + 32, room)


def _badges(shown: Thing, order: str | None, passengers: int) -> Iterator[tuple[str, int]]:
    if order:
        yield f"order-{order}", 0
    yield from ((f"state-{state}", 0) for state in _STATES if shown.get(state))
    counts = {"passengers": passengers, "shields": shown.get("shields", 0)}
    yield from ((f"count-{what}", count) for what, count in counts.items() if count)


def _sized(canvas: Canvas, thing: Thing) -> Canvas:
    return canvas.group(scale=thing["radius"] * CM / _DRAWN_RADIUS)


def _based(canvas: Canvas, thing: Thing) -> Canvas:
    base = _sized(canvas.add("g", f"epic-{thing['side']}"), thing)
    base.use(f"epic-base-{thing['side']}")
    return base
