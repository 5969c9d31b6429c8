"""Read a mission's upper levels and its terrain: holes, cargo, shafts, chutes and lifts."""

from collections.abc import Iterator
from typing import Any, cast

from hulkcore.content import document, drawing, limits
from hulkcore.content.drawing import FACINGS, Drawing
from hulkcore.content.fields import Fields
from hulkcore.content.rulesets import Ruleset

_TABLE_KEYS = {
    "tanks": document.Tank.__annotations__,
    "shafts": document.Shaft.__annotations__,
    "chutes": document.Chute.__annotations__,
    "lifts": document.Lift.__annotations__,
}


def read(top: Fields, ruleset: Ruleset, board: Drawing, mission: document.Mission) -> None:
    """A faulty item is left out."""
    if board.letters and board.level_count > 1:
        upper = range(1, board.level_count)
        mission["levels"] = [drawing.redrawn(board.letters, level) for level in upper]
    if not ruleset.rules["terrain"]:
        for key in ("levels", *document.TERRAIN_KINDS):
            if not top.is_empty(key):
                top.fault(key, f"the rule set {ruleset.name} has no `terrain`, so no `{key}`")
    for key in document.TERRAIN_KINDS:
        if items := [item for _, item in _items(top, key, board)]:
            cast(dict[str, Any], mission)[key] = items


def _items(top: Fields, key: str, board: Drawing) -> Iterator[tuple[str, Any]]:
    for place, given in top.items(key, limits.FEATURES_OF_A_KIND):
        faults_before = len(top.faults)
        if key in _TABLE_KEYS:
            item: object = _table(top.child(place, given, _TABLE_KEYS[key]), key, board)
        else:
            item = board.as_square(top, place, given)
        if len(top.faults) == faults_before:
            yield place, item


def _table(table: Fields, key: str, board: Drawing) -> dict[str, object]:
    if key == "chutes":
        at = board.square(table, "at", required=True)
        return {"at": at, "heading": table.choice("heading", FACINGS, required=True)}
    item: dict[str, object] = {
        "squares": board.listed(board.squares(table, "squares", required=True))
    }
    if key == "lifts":
        item["door"] = board.square(table, "door", required=True)
    return item
