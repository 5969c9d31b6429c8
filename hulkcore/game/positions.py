"""A position as plain data, by field name, so that it does not depend on the C layout.

Fields come from the records' own declarations. A plain number that is 0, or a false flag, is left
out. A missing field reads as nothing: nowhere, no piece, an enum's NONE, or else 0. So a new field
needs no migration if older positions should have nothing in it.
"""

import typing
from collections.abc import Container
from typing import Any

from hulkcore.content.profiles import Outfit
from hulkcore.content.scenario import Scenario
from hulkcore.errors import InvalidRecord, quoted
from hulkcore.game import codec, invariants, views
from hulkcore.kernels import flat, records
from hulkcore.kernels.layout import NOWHERE, Square
from hulkcore.rules import doors, fire, roster, state
from hulkcore.rules.terms import (
    NO_ENTRY,
    NO_OBJECT,
    NO_PIECE,
    DoorId,
    EntryId,
    ObjectId,
    ProfileId,
    ReasonId,
    Side,
    Slot,
)

_NOTHING: dict[object, int] = {
    Square: NOWHERE,
    Slot: NO_PIECE,
    EntryId: NO_ENTRY,
    ObjectId: NO_OBJECT,
}
"""The types whose 0 is a real value, and what stands for none."""


def save(scenario: Scenario, g: state.Game) -> dict[str, Any]:
    in_use = {"conversion": g.conversion.blip.serial > 0, "reason": g.over}
    saved = _save_record(scenario, g, {name for name, used in in_use.items() if not used})
    saved["agenda"] = [_save_record(scenario, frame) for frame in g.agenda.part(0, g.agenda_depth)]
    saved["pieces"] = [
        {"slot": piece.slot, "side": piece.side.word, **_save_record(scenario, piece)}
        for piece in codec.pieces_in_play(g)
    ]
    saved["flames"] = views.flames(scenario, g)
    return saved


def load(scenario: Scenario, saved: object) -> state.Game:
    """Raises InvalidRecord unless the position is one that the rules can play on from."""
    g = flat.clone(scenario.empty)
    try:
        _restore(scenario, g, saved)
        broken = invariants.broken(scenario, g) or invariants.failing_playouts(scenario, g)
    except InvalidRecord:
        raise
    except (LookupError, TypeError, ValueError, OverflowError, AssertionError) as error:
        raise InvalidRecord(f"position: it is damaged: {quoted(str(error))}") from None
    if broken:
        raise InvalidRecord(f"position: {'; '.join(broken)}")
    return g


def _restore(scenario: Scenario, g: state.Game, saved: object) -> None:
    if not isinstance(saved, dict):
        raise InvalidRecord(f"position: expected an object, not {quoted(saved)}")
    fields = dict(saved)
    frames, pieces, flames = (_pop_list(fields, key) for key in ("agenda", "pieces", "flames"))
    _load_record(scenario, g, fields, "position")
    for number, frame in enumerate(frames):
        _load_record(scenario, g.agenda[number], frame, f"position.agenda[{number}]")
    g.agenda_depth = len(frames)
    for number, piece in enumerate(pieces):
        _load_piece(scenario, g, piece, f"position.pieces[{number}]")
    for number, condition in enumerate(g.doors):
        doors.set_state(g, DoorId(number), condition)
    for point in flames:
        fire.light(g, scenario.names.square(point))


def _pop_list(fields: dict[str, Any], key: str) -> list[Any]:
    if not isinstance(listed := fields.pop(key, None), list):
        raise InvalidRecord(f"position.{key}: expected a list, not {quoted(listed)}")
    return listed


def _load_piece(scenario: Scenario, g: state.Game, saved: dict[str, Any], where: str) -> None:
    fields = dict(saved)
    slot, side = Slot(fields.pop("slot")), Side(scenario.names.sides.index(fields.pop("side")))
    limits = g.mission.sides[side]
    if not 0 <= slot - limits.first_slot < limits.slot_count or g.pieces[slot].serial:
        raise InvalidRecord(f"{where}: slot {quoted(slot)} is not free")
    piece = g.pieces[slot]
    _load_record(scenario, piece, fields, where)
    if piece.serial <= 0:
        raise InvalidRecord(f"{where}: it has no serial")
    at, entry = piece.at, piece.entry
    piece.at, piece.entry = NOWHERE, NO_ENTRY
    roster.enlist(g, side, slot)
    if at != NOWHERE and (entry != NO_ENTRY or g.occupants[at] != NO_PIECE):
        raise InvalidRecord(f"{where}: it cannot stand at {scenario.names.point(at)}")
    if at != NOWHERE:
        roster.put(g, piece, at)
    elif entry != NO_ENTRY:
        roster.put_in_entry(g, piece, entry)


def _save_record(
    scenario: Scenario, record: records.Record, unused: Container[str] = ()
) -> dict[str, Any]:
    saved = {}
    for name, declared in record.FIELDS.items():
        if declared.saved and name not in unused:
            value = _save_value(scenario, declared.type, getattr(record, name))
            if value != 0 or declared.type in _NOTHING:
                saved[name] = value
    return saved


def _save_value(scenario: Scenario, kind: Any, value: Any) -> Any:
    names = scenario.names
    if kind is int or kind is bool:
        return value
    if kind is Square:
        return names.point_or_none(value)
    if kind is Slot:
        return None if value == NO_PIECE else value
    if kind is EntryId:
        return None if value == NO_ENTRY else names.entries[value]
    if kind is ProfileId:
        return [names.outfits[value].unit, *names.outfits[value].weapons]
    if kind is ReasonId:
        return names.reasons[value]
    if isinstance(value, records.Term):
        return value.word
    if isinstance(value, records.Record):
        return _save_record(scenario, value)
    if isinstance(value, flat.Array):
        item_kind = _item_kind(kind)
        return [_save_value(scenario, item_kind, item) for item in value]
    return value


def _load_record(scenario: Scenario, record: records.Record, saved: object, where: str) -> None:
    if not isinstance(saved, dict):
        raise InvalidRecord(f"{where}: expected an object, not {quoted(saved)}")
    for name, known in record.FIELDS.items():
        nothing = _NOTHING.get(known.type, getattr(known.type, "NONE", None))
        if known.saved and name not in saved and nothing is not None:
            setattr(record, name, nothing)
    for name, value in saved.items():
        declared = record.FIELDS.get(name)
        if declared is None or not declared.saved:
            raise InvalidRecord(f"{where}: unknown field {quoted(name)}")
        current = getattr(record, name)
        if isinstance(current, records.Record):
            _load_record(scenario, current, value, f"{where}.{name}")
        elif isinstance(current, flat.Array):
            _load_array(scenario, current, _item_kind(declared.type), value, f"{where}.{name}")
        else:
            setattr(record, name, _load_value(scenario, declared.type, value, f"{where}.{name}"))


def _load_array(
    scenario: Scenario, array: flat.Array[Any], kind: Any, saved: object, where: str
) -> None:
    if not isinstance(saved, list) or len(saved) != len(array):
        raise InvalidRecord(f"{where}: expected a list of {len(array)}")
    for number, value in enumerate(saved):
        if isinstance(array[number], records.Record):
            _load_record(scenario, array[number], value, f"{where}[{number}]")
        else:
            array[number] = _load_value(scenario, kind, value, f"{where}[{number}]")


def _load_value(scenario: Scenario, kind: Any, saved: Any, where: str) -> Any:
    names = scenario.names
    try:
        if kind is Square:
            return NOWHERE if saved is None else names.squares[tuple(saved)]
        if kind is Slot:
            return NO_PIECE if saved is None else range(len(scenario.empty.pieces)).index(saved)
        if kind is EntryId:
            return NO_ENTRY if saved is None else names.entries.index(saved)
        if kind is ProfileId:
            return names.outfits.index(Outfit(saved[0], tuple(saved[1:])))
        if kind is ReasonId:
            return names.reasons.index(saved)
        if isinstance(kind, type) and issubclass(kind, records.Term):
            return kind[saved.upper()]
        if type(saved) is (bool if kind is bool else int):
            return saved
    except (LookupError, TypeError, ValueError, AttributeError):
        pass
    raise InvalidRecord(f"{where}: {quoted(saved)} is not a value that it can have")


def _item_kind(array_kind: Any) -> Any:
    return records.split_markers(typing.get_args(array_kind)[0])[0]
