"""The saved form of a record's fields, worked out once for a mission from their declarations.

A plain number that is 0, or a false flag, is left out. A missing field reads as nothing: nowhere,
no piece, an enum's NONE, or else 0. So a new field needs no migration if older positions should
have nothing in it.
"""

import typing
from collections.abc import Callable, Container, Iterable, Sequence
from typing import Any, NamedTuple

from hulkcore.content.names import Names
from hulkcore.content.profiles import Outfit
from hulkcore.errors import InvalidRecord, quoted
from hulkcore.kernels import flat, plain, records
from hulkcore.kernels.layout import NOWHERE, Square
from hulkcore.rules.terms import (
    NO_ENTRY,
    NO_OBJECT,
    NO_PIECE,
    EntryId,
    ObjectId,
    ProfileId,
    ReasonId,
    Slot,
)

_NOTHING: dict[object, int] = {
    Square: NOWHERE,
    Slot: NO_PIECE,
    EntryId: NO_ENTRY,
    ObjectId: NO_OBJECT,
}
"""The types whose 0 is a real value, and what stands for none."""

_Step = tuple[str, Callable[[Any], Any] | None, bool]


class _Scalar(NamedTuple):
    save: Callable[[Any], Any] | None
    """None for a value that is saved as it is."""
    read: Callable[[Any], Any]
    """It may raise any of the usual errors for a wrong value."""

    def loaded(self, saved: object, where: str, key: str) -> Any:
        try:
            return self.read(saved)
        except (LookupError, TypeError, ValueError, AttributeError):
            problem = f"{quoted(saved)} is not a value that it can have"
            raise InvalidRecord(f"{where}{key}: {problem}") from None


class _Array:
    def __init__(self, item: "_Scalar | Form") -> None:
        self._item = item

    def save(self, array: Iterable[Any]) -> list[Any]:
        return list(array if self._item.save is None else map(self._item.save, array))

    def load(self, array: flat.Array[Any], saved: object, where: str) -> None:
        if not isinstance(saved, list) or len(saved) != len(array):
            raise InvalidRecord(f"{where}: expected a list of {len(array)}")
        for number, value in enumerate(saved):
            if isinstance(self._item, _Scalar):
                array[number] = self._item.loaded(value, where, f"[{number}]")
            else:
                self._item.load(array[number], value, f"{where}[{number}]")


class Form:
    """How one type of record is saved and loaded."""

    def __init__(self, kind: type[records.Record], forms: "Forms") -> None:
        self._types = {name: field.type for name, field in kind.FIELDS.items() if field.saved}
        self._parts = {name: forms.of(each) for name, each in self._types.items()}
        nothings = {
            name: _NOTHING.get(each, getattr(each, "NONE", None))
            for name, each in self._types.items()
        }
        self._nothings = {name: value for name, value in nothings.items() if value is not None}
        self.save = self.saver()

    def saver(self, without: Container[str] = (), first: Iterable[_Step] = ()) -> plain.Plan:
        steps = [
            (name, part.save, part.save is not None or self._types[name] in _NOTHING)
            for name, part in self._parts.items()
            if name not in without
        ]
        return plain.Plan([*first, *steps])

    def brief(self, names: Iterable[str]) -> Callable[[records.Record], dict[str, Any]]:
        """Saves only those fields, and of them only the ones that hold something."""
        steps = []
        for name in filter(self._parts.__contains__, names):
            part = self._parts[name]
            convert = part.brief(part._parts) if isinstance(part, Form) else part.save
            steps.append((name, self._nothings.get(name, 0), convert))

        def save(record: records.Record) -> dict[str, Any]:
            return {
                name: convert(value) if convert else value
                for name, nothing, convert in steps
                if (value := getattr(record, name)) != nothing
            }

        return save

    def load(self, record: records.Record, saved: object, where: str) -> None:
        if not isinstance(saved, dict):
            raise InvalidRecord(f"{where}: expected an object, not {quoted(saved)}")
        for name in self._nothings.keys() - saved.keys():
            setattr(record, name, self._nothings[name])
        within = f"{where}."
        for name, value in saved.items():
            part = self._parts.get(name)
            if isinstance(part, _Scalar):
                setattr(record, name, part.loaded(value, within, name))
            elif part is None:
                raise InvalidRecord(f"{where}: unknown field {quoted(name)}")
            else:
                part.load(getattr(record, name), value, within + name)


class Forms:
    """Those of one mission. Each type's is made once."""

    def __init__(self, names: Names, slot_count: int) -> None:
        self._names, self._slot_count = names, slot_count
        self._made: dict[object, Any] = {}

    def of(self, kind: Any) -> Any:
        if kind not in self._made:
            self._made[kind] = self._make(kind)
        return self._made[kind]

    def _make(self, kind: Any) -> "_Scalar | _Array | Form":
        if typing.get_origin(kind) is flat.Array:
            return _Array(self.of(records.split_markers(typing.get_args(kind)[0])[0]))
        if isinstance(kind, type) and issubclass(kind, records.Record):
            return Form(kind, self)
        return _scalar(kind, self._names, self._slot_count)


def _scalar(kind: Any, names: Names, slot_count: int) -> _Scalar:
    if kind is Square:
        return _Scalar(
            _numbered(map(list, names.points), NOWHERE),
            lambda point: NOWHERE if point is None else names.squares[tuple(point)],
        )
    if kind is Slot:
        return _one_of(range(slot_count), NO_PIECE)
    if kind is EntryId:
        return _one_of(names.entries, NO_ENTRY)
    if kind is ReasonId:
        return _Scalar(_numbered(names.reasons), names.reasons.index)
    if kind is ProfileId:
        return _Scalar(
            _numbered([outfit.unit, *outfit.weapons] for outfit in names.outfits),
            lambda saved: names.outfits.index(Outfit(saved[0], tuple(saved[1:]))),
        )
    if isinstance(kind, type) and issubclass(kind, records.Term):
        members = kind.__members__
        words = plain.Lookup({member: member.word for member in kind})
        return _Scalar(words, lambda word: members[word.upper()])
    return _Scalar(None, _as_flag if kind is bool else _as_number)


def _numbered(saved_as: Iterable[object], *nothing: int) -> plain.Lookup:
    return plain.Lookup(dict(enumerate(saved_as)) | dict.fromkeys(nothing))


def _one_of(known: Sequence[Any], nothing: int) -> _Scalar:
    return _Scalar(
        _numbered(known, nothing), lambda saved: nothing if saved is None else known.index(saved)
    )


def _as_flag(saved: object) -> object:
    if type(saved) is not bool:
        raise TypeError
    return saved


def _as_number(saved: object) -> object:
    if type(saved) is not int:
        raise TypeError
    return saved
