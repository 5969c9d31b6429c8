"""Declare state once: a `Record`'s annotations give its C struct, its view and its saved form.

The layout here is C's own (fields in order, each at its natural alignment), because the build
writes a struct from the same annotations.
"""

import enum
import struct
import typing
from collections.abc import Iterator
from typing import Annotated, Any, ClassVar, NamedTuple, TypeVar

from hulkcore.kernels import flat

_T = TypeVar("_T")

Byte = Annotated[int, "int8"]
UnsignedByte = Annotated[int, "uint8"]
Short = Annotated[int, "int16"]
Long = Annotated[int, "int64"]
Word = Annotated[int, "uint64"]

Shared = Annotated[_T, "shared"]
"""A pointer to a record outside the block. Clones share it, and it is not saved."""

Derived = Annotated[_T, "derived"]
"""Left out of the saved form, and worked out again on loading."""

Rare = Annotated[_T, "rare"]
"""A flag that is off, or an array that is empty, in a mission that `is_lean`."""

_INTEGER_SIZES = {"int8": 1, "uint8": 1, "int16": 2, "int32": 4, "int64": 8, "uint64": 8}
_POINTER_SIZE = struct.calcsize("P")
_SPAN_SIZE, _SPAN_ALIGNMENT = 8, 4


class Term(enum.IntEnum):
    """An enum whose `auto()` members count from 0, so that they can index an array."""

    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[int]) -> int:
        return count

    def __init__(self, value: int) -> None:
        self.word = self._name_.lower()


class Declaration(NamedTuple):
    """A field's type without its markers, and what they say of it."""

    type: Any
    saved: bool
    is_rare: bool


class _RecordType(type):
    def __new__(cls, name: str, bases: tuple[type, ...], body: dict[str, Any]) -> "_RecordType":
        return super().__new__(cls, name, bases, {**body, "__slots__": ()})


class Record(flat.View, metaclass=_RecordType):
    SHAPE: ClassVar[flat.Shape]
    FIELDS: ClassVar[dict[str, Declaration]]

    def __init_subclass__(cls) -> None:
        cls.FIELDS = {}
        offset, alignment = 0, 1
        for name, annotation in cls.__annotations__.items():
            bare, markers = split_markers(annotation)
            shape = _shape(bare, markers)
            offset = _aligned(offset, shape.alignment)
            setattr(cls, name, flat.Field(offset, shape))
            is_saved = not markers & {"shared", "derived"}
            cls.FIELDS[name] = Declaration(bare, is_saved, "rare" in markers)
            offset += shape.size
            alignment = max(alignment, shape.alignment)
        cls.SHAPE = flat.Shape("record", _aligned(offset, alignment), alignment, cls)


_R = TypeVar("_R", bound=Record)


def allocate(record_type: type[_R], **lengths: int) -> _R:
    """A zeroed record in a block of its own, with a length for each array, nested ones too.

    A nested array goes by its own name, unless its record's name is given. An element
    may have arrays of its own only if it is the only element.
    """
    return flat.new_block(record_type, *_laid_out(record_type, lengths))


def reserve(record_type: type[_R], **lengths: int) -> _R:
    """The same, but that the arrays hold rubbish. It is for numbers that will all be written."""
    return flat.new_block(record_type, *_laid_out(record_type, lengths), clears_elements=False)


def _laid_out(
    record_type: type[Record], lengths: dict[str, int]
) -> tuple[int, list[tuple[int, int, int]]]:
    size = record_type.SHAPE.size
    spans = []
    arrays = list(_arrays(record_type, "", 0))
    for owner, name, span_offset, item in arrays:
        length = lengths[owner if owner in lengths else name]
        size = _aligned(size, item.alignment if length else 1)
        spans.append((span_offset, size, length))
        if length == 1 and item is getattr(item.detail, "SHAPE", None):
            arrays += _arrays(item.detail, "", size)
        size += length * item.size
    return size, spans


def has_anything_rare(record: Record) -> bool:
    return any(getattr(record, name) for name, field in record.FIELDS.items() if field.is_rare)


def split_markers(annotation: Any) -> tuple[Any, set[str]]:
    if typing.get_origin(annotation) is Annotated:
        bare, *markers = typing.get_args(annotation)
        return bare, set(markers)
    return annotation, set()


def _arrays(
    record_type: type[Record], owner: str, base: int
) -> Iterator[tuple[str, str, int, flat.Shape]]:
    for name, declared in record_type.FIELDS.items():
        field: flat.Field = getattr(record_type, name)
        if typing.get_origin(declared.type) is flat.Array:
            yield owner, name, base + field.offset, field.shape.detail
        elif field.shape is getattr(declared.type, "SHAPE", None):
            yield from _arrays(declared.type, name, base + field.offset)


def _shape(bare: Any, markers: set[str]) -> flat.Shape:
    if "shared" in markers:
        target = (typing.get_args(bare) or [bare])[0]
        return flat.Shape("shared", _POINTER_SIZE, _POINTER_SIZE, target)
    if typing.get_origin(bare) is flat.Array:
        item = _shape(*split_markers(typing.get_args(bare)[0]))
        return flat.Shape("array", _SPAN_SIZE, _SPAN_ALIGNMENT, item)
    if isinstance(bare, typing.NewType):
        return _shape(*split_markers(bare.__supertype__))
    if bare is bool:
        return flat.Shape("bool", 1, 1)
    if issubclass(bare, Record):
        shape: flat.Shape = bare.SHAPE
        return shape
    if issubclass(bare, Term):
        return flat.Shape("int8", 1, 1, {member.value: member for member in bare})
    storage = next(iter(markers & _INTEGER_SIZES.keys()), "int32")
    return flat.Shape(storage, _INTEGER_SIZES[storage], _INTEGER_SIZES[storage])


def _aligned(offset: int, alignment: int) -> int:
    return -(-offset // alignment) * alignment
