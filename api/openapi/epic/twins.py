"""All of Epic's components, with the shapes that differ from Space Hulk's only in their parts."""

from collections.abc import Collection
from typing import Any

from ..shapes import Schema, array, ref
from . import actions, content, events, terms, views

_TWINS = (
    *("Seat", "Result", "Timer", "Choices", "Outcome", "OrdersOutcome", "Events", "Moments"),
    *("Record", "GameSummary", "Seating", "MissionCheck"),
    *("Balance", "BalanceShare", "BalanceEnding"),
    *("StreamMessage", "EventMessage", "ViewMessage"),
)
_LISTS = {"Games": ("games", "GameSummary"), "Rulesets": ("rulesets", "Ruleset")}
"""They hold things of both games."""


def components(space_hulk: dict[str, Schema], whole_view: Schema) -> dict[str, Schema]:
    own = terms.components() | actions.components() | events.components()
    own |= views.components(whole_view) | content.components(space_hulk["Ruleset"])
    names = {*own, *(f"Epic{name}" for name in _TWINS)}
    twins = {f"Epic{name}": _in_epic(space_hulk[name], names) for name in _TWINS}
    return own | twins | {f"Epic{name}": _mixed(space_hulk[name], *_LISTS[name]) for name in _LISTS}


def _mixed(listing: Schema, key: str, item: str) -> Schema:
    items = {"anyOf": [ref(item), ref(f"Epic{item}")]}
    return listing | {"properties": listing["properties"] | {key: array(items)}}


def _in_epic(part: Any, names: Collection[str]) -> Any:
    if isinstance(part, list):
        return [_in_epic(each, names) for each in part]
    if not isinstance(part, dict):
        return part
    twin = "Epic" + part.get("$ref", "").rpartition("/")[2]
    copy = {key: _in_epic(value, names) for key, value in part.items()}
    return copy | ref(twin) if twin in names else copy
