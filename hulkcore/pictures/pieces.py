"""A piece, with its badges and what it carries."""

import re
from collections.abc import Mapping, Sequence

from hulkcore.game.types import Mission, ObjectView, PieceView, View
from hulkcore.pictures import geometry, sheet
from hulkcore.pictures.canvas import Canvas

_BADGE = "badge-"
_BADGE_STEP = 30
_ID_ROOM = 5
_FAN = 14


def draw(canvas: Canvas, piece: PieceView, view: View, mission: Mission) -> None:
    """Round the canvas's origin."""
    figure = canvas.add("g", data_piece=piece["id"], data_unit=piece["unit"])
    figure.add("title", text=f"{piece['id']}: {piece['unit']}")
    if piece["id"] == view["active"]:
        figure.use("active")
    if "count" in piece:
        _blip(figure, piece)
    else:
        _model(figure, piece, _likeness(piece["unit"], mission))
    carried = [item for item in view["objects"] if item["carrier"] == piece["id"]]
    draw_objects(figure, carried, is_small=True)
    is_flipped = piece.get("facing") == "south"  # or its id would hide its facing
    _name(figure, piece["id"], -50 if is_flipped else 25)
    _badges(figure, _badge_values(piece, view), is_flipped)


def draw_objects(canvas: Canvas, pile: Sequence[ObjectView], is_small: bool) -> None:
    """Fanned out, so that each of them shows."""
    y, scale = (22, 0.55) if is_small else (0, 1)
    for below, item in enumerate(pile):
        figure = canvas.group(below * _FAN, y, scale=scale, data_object=item["id"])
        figure.add("title", text=item["label"])
        figure.use(kind if (kind := f"object-{item.get('kind')}") in sheet.symbols() else "object")
        if item["damaged"]:
            figure.use("damaged")
        if item.get("armed"):
            figure.use("armed")


def _blip(figure: Canvas, piece: PieceView) -> None:
    if (own := f"unit-{piece['unit']}") in sheet.symbols():
        figure.use(own)
        return
    figure.use("blip")
    figure.text("?" if piece["count"] is None else piece["count"], "count", 0, 14)
    if (hides := piece.get("hides")) and hides != "genestealer":
        figure.text(_initials(hides), "hides", 0, -22)


def _likeness(unit: str, mission: Mission) -> str:
    """A mission's own unit takes the drawing of the one that it is `like`."""
    own = mission.get("house_rules", {}).get("units", {})
    for _ in own:
        if f"unit-{unit}" not in sheet.symbols():
            unit = (own.get(unit) or {}).get("like") or unit
    return unit


def _model(figure: Canvas, piece: PieceView, likeness: str) -> None:
    unit, facing, known = f"unit-{likeness}", piece.get("facing"), sheet.symbols()
    turned = figure.group(turn=geometry.degrees(facing), data_facing=facing)
    turned.use(f"base-{piece['side']}")
    body = turned
    if piece.get("prone"):
        body = turned.group(13, 0, turn=90, scale=0.78)
        body.use("prone")
    body.use(unit if unit in known else f"side-{piece['side']}")
    if unit in known and known[unit].get("data-side", piece["side"]) != piece["side"]:
        body.use("renegade")
    for weapon in piece.get("weapons", []):
        drawings = (f"weapon-{weapon}-on-{likeness}", f"weapon-{weapon}")
        if drawing := next((each for each in drawings if each in known), None):
            body.use(drawing)
    if facing and body is turned:
        turned.use("facing")
    if unit not in known:
        figure.text(_initials(piece["unit"]), "initials", 0, 11)
    elif likeness != piece["unit"]:
        _kin(figure, _initials(piece["unit"]))


def _kin(figure: Canvas, initials: str) -> None:
    figure.add("rect", "id-plate", x=-17, y=3, width=34, height=20, rx=6)
    figure.text(initials, "kin", 0, 20)


def _initials(name: str) -> str:
    words = re.findall(r"[^\W_]+", name)
    return "".join(word[0] for word in words[:2]).upper() if len(words) > 1 else name[:2].title()


def _name(figure: Canvas, name: str, y: int) -> None:
    width = 18 * min(len(name), _ID_ROOM) + 6
    figure.add("rect", "id-plate", x=-50, y=y, width=width, height=25, rx=6)
    figure.text(name, "id", width / 2 - 50, y + 21, _ID_ROOM)


def _badge_values(piece: PieceView, view: View) -> Mapping[str, object]:
    values = dict(piece)
    if view["phase"] != "action" or view["turn_of"] != piece["side"]:
        del values["ap"]
    number = piece.get("seat", "").partition("-")[2]
    return values | {"seat": number or None}


def _badges(figure: Canvas, values: Mapping[str, object], is_flipped: bool) -> None:
    taken: set[tuple[int, int]] = set()
    for name, symbol in sheet.symbols().items():
        value = values.get(name.removeprefix(_BADGE)) if name.startswith(_BADGE) else None
        has_number = "data-number" in symbol.attrib
        if value is None or not (value or has_number):
            continue
        x, y = int(symbol.attrib["data-x"]), int(symbol.attrib["data-y"])
        step = _BADGE_STEP if y < 0 else -_BADGE_STEP
        while (x, y) in taken:
            y += step
        taken.add((x, y))
        badge = figure.group(
            x, -y if is_flipped and x < 0 else y, data_badge=name.removeprefix(_BADGE)
        )
        badge.use(name)
        if has_number:
            badge.text(value, "number", 0, 9, room=1.6)
