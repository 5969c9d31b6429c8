"""A position as plain data, and back. It goes by names, and a field at its default is left out."""

import functools
import typing
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from hulkcore.epic import soundness
from hulkcore.epic.content import cards
from hulkcore.epic.content.missions import Scenario
from hulkcore.epic.content.reading import Data
from hulkcore.epic.measures import EVERYWHERE
from hulkcore.epic.rules.battle import Battle
from hulkcore.epic.rules.state import Building, Counter, Detachment, Marker, Piece, Step
from hulkcore.errors import InvalidRecord, quoted
from hulkcore.kernels.plain import copied

_T = TypeVar("_T")

_SCALARS = {
    "turn": int,
    "first": str,
    "phase": str,
    "segment": str,
    "active": str,
    "markers_made": int,
}
_THINGS = ("pieces", "detachments", "buildings", "counters", "markers")
_MOST_THINGS = 5000

DAMAGE = (
    AssertionError,
    ArithmeticError,
    AttributeError,
    LookupError,
    RecursionError,
    TypeError,
    ValueError,
)
"""What the rules may raise in a position that play never leads to."""


def save(b: Battle) -> Data:
    saved: Data = {key: getattr(b, key) for key in _SCALARS}
    saved |= {key: [_saved(each) for each in getattr(b, key).values()] for key in _THINGS}
    for entry in saved["pieces"]:
        unit = entry["unit"]
        entry["unit"] = unit.name
        if unit.mounts != b.cards.units[unit.name].mounts:
            entry["weapons"] = [mount.code for mount in unit.mounts]
    if b.discards:
        saved["discards"] = dict(b.discards)
    return saved | {
        "edges": dict(b.edges),
        "point": list(b.point),
        "support": {side: list(held) for side, held in b.support.items()},
        "agenda": [[step.name, step.side, copied(dict(step.data))] for step in b.agenda],
        "waiting": list(b.waiting),
        "result": b.result and dict(b.result),
    }


@functools.cache
def _defaults(kind: Any) -> tuple[object, ...]:
    return tuple(kind._field_defaults.get(name) for name in kind._fields)


def _saved(thing: Any) -> Data:
    defaults = _defaults(thing.__class__)
    return {
        name: list(value) if type(value) is tuple else value
        for name, value, default in zip(thing._fields, thing, defaults, strict=True)
        if value != default
    }


def load(scenario: Scenario, saved: object) -> Battle:
    """Raises InvalidRecord. Its secrets may be unknown, as in a view."""
    try:
        b = _read(scenario, _as(dict, saved))
        fault = next(soundness.faults(b), None)
    except DAMAGE as error:
        raise InvalidRecord(f"position: it is damaged ({quoted(error)})") from None
    if fault:
        raise InvalidRecord(f"position: {fault}")
    return b


def _read(scenario: Scenario, saved: Data) -> Battle:
    b = Battle(scenario)
    for key, kind in _SCALARS.items():
        setattr(b, key, _as(kind, saved[key]))
    for entry in _as(list, saved["buildings"]):
        b.put_building(_thing(Building, entry))
    for entry in _as(list, saved["pieces"]):
        fields = dict(entry)
        unit = scenario.cards.units[fields.pop("unit")]
        if "weapons" in fields:
            codes = _as(list, fields.pop("weapons"))[: cards.MOST_WEAPONS]
            unit = unit._replace(mounts=cards.mounts(codes, scenario.cards.weapons))
        b.put(_thing(Piece, fields, unit=unit))
    for entry in _as(list, saved["markers"]):
        b.put_marker(_thing(Marker, entry))
    b.detachments = {
        each["id"]: _thing(Detachment, each) for each in _as(list, saved["detachments"])
    }
    b.counters = {each["id"]: _thing(Counter, each) for each in _as(list, saved["counters"])}
    b.edges = {side: _as(str, edge) for side, edge in saved["edges"].items()}
    b.point, b.waiting = (
        _as(tuple[int, ...], saved["point"]),
        _as(tuple[str, ...], saved["waiting"]),
    )
    b.support = {side: _as(tuple[str, ...], saved["support"][side]) for side in b.support}
    b.discards = {side: _as(int, count) for side, count in saved.get("discards", {}).items()}
    for name, side, data in _as(list, saved["agenda"]):
        b.agenda.append(Step(_as(str, name), _as(str, side), _plain(_as(dict, data))))
    if saved["result"] is not None:
        b.result = {
            "winner": saved["result"]["winner"],
            "reason": _as(str, saved["result"]["reason"]),
        }
    return b


_hints: Callable[[Any], dict[str, Any]] = functools.cache(typing.get_type_hints)


def _thing(kind: type[_T], entry: Mapping[str, object], **more: object) -> _T:
    hints = _hints(kind)
    return kind(**{key: _as(hints[key], value) for key, value in entry.items()}, **more)


def _as(kind: Any, value: Any) -> Any:
    if type(value) is not kind:
        if typing.get_origin(kind) is tuple:
            return tuple(_as(typing.get_args(kind)[0], each) for each in _as(list, value))
        raise TypeError(f"expected {kind.__name__}, not {quoted(value)}")
    if (kind is int and abs(value) > EVERYWHERE) or (kind is list and len(value) > _MOST_THINGS):
        raise ValueError(f"{quoted(value)} is too large")
    if kind is str and not value.isprintable():
        raise ValueError(f"{quoted(value)} is not printable")
    return value


def _plain(value: Any) -> Any:
    if isinstance(value, dict):
        return {_as(str, key): _plain(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_plain(each) for each in _as(list, value)]
    return (
        value
        if value is None or type(value) in (bool, float)
        else _as(int if type(value) is int else str, value)
    )
