import ctypes
import gc
import importlib
import pkgutil
from enum import auto

import pytest

from hulkcore import search
from hulkcore.kernels import flat, layout, records
from hulkcore.kernels.flat import Array
from hulkcore.kernels.records import Byte, Long, Record, Shared, Short, Term
from hulkcore.rules import _compiled


class Colour(Term):
    RED = auto()
    GREEN = auto()


class Inner(Record):
    small: Byte
    notes: Array[Short]


class Outer(Record):
    flag: bool
    big: Long
    colour: Colour
    inner: Inner
    dice: Shared[layout.Dice | None]
    tiles: Array[layout.Tile]


def outer():
    return records.allocate(Outer, notes=3, tiles=2)


def test_the_layout_is_that_of_a_c_struct():
    span = ctypes.c_int32 * 2

    class CInner(ctypes.Structure):
        _fields_ = [("small", ctypes.c_int8), ("notes", span)]

    class COuter(ctypes.Structure):
        _fields_ = [
            ("flag", ctypes.c_uint8),
            ("big", ctypes.c_int64),
            ("colour", ctypes.c_int8),
            ("inner", CInner),
            ("dice", ctypes.c_void_p),
            ("tiles", span),
        ]

    assert Outer.SHAPE.size == ctypes.sizeof(COuter)
    for name in Outer.FIELDS:
        assert getattr(Outer, name).offset == getattr(COuter, name).offset


def test_every_record_has_the_size_that_the_c_compiler_gave_it():
    for module in pkgutil.walk_packages(search.__path__, "hulkcore.search."):
        importlib.import_module(module.name)
    declared = {
        each.__name__: each.SHAPE.size
        for each in Record.__subclasses__()
        if each.__module__.startswith("hulkcore.")
    }
    assert declared == _compiled.SIZES


def test_a_clone_is_independent_but_shares_what_is_shared():
    first = outer()
    first.dice = records.allocate(layout.Dice)
    first.inner.notes.fill([1, 2, 3])
    first.colour = Colour.GREEN
    second = flat.clone(first)
    second.inner.notes[0] = 9
    second.dice.key = 5
    assert list(first.inner.notes) == [1, 2, 3]
    assert list(second.inner.notes) == [9, 2, 3]
    assert second.colour is Colour.GREEN
    assert first.dice.key == 5


def test_a_view_keeps_its_memory_alive():
    whole = outer()
    whole.dice = records.allocate(layout.Dice)
    whole.dice.key = 7
    whole.tiles[1].y = 8
    dice, tile = whole.dice, whole.tiles[1]
    del whole
    gc.collect()
    litter = [outer() for _ in range(50)]
    assert (dice.key, tile.y, litter[0].big) == (7, 8, 0)


@pytest.mark.parametrize("index", [-1, 3])
def test_an_index_outside_an_array_is_an_error(index):
    with pytest.raises(IndexError):
        outer().inner.notes[index]


def test_a_number_that_would_wrap_is_an_error():
    with pytest.raises(OverflowError):
        outer().inner.small = 128


def test_a_misspelt_field_is_an_error():
    with pytest.raises(AttributeError):
        outer().flagg = True


def test_a_shared_field_takes_only_its_own_type():
    with pytest.raises(TypeError, match="Dice"):
        outer().dice = outer()


def test_a_whole_block_is_copied_with_its_arrays():
    source, target = outer(), outer()
    source.inner.notes.fill([1, 2, 3])
    size = len(flat.block_bytes(source))
    with pytest.raises(ValueError, match="a whole block"):
        flat.copy_block(target, source, size - 1)
    flat.copy_block(target, source, size)
    assert list(target.inner.notes) == [1, 2, 3]


def test_an_array_of_numbers_lends_its_bytes():
    record = outer()
    notes = memoryview(record.inner.notes).cast("h")
    notes[1] = -300
    assert (len(notes), list(record.inner.notes)) == (3, [0, -300, 0])
    with pytest.raises(TypeError, match="numbers"):
        memoryview(record.tiles)


def test_a_part_of_an_array_is_cleared():
    record = records.reserve(Outer, notes=4, tiles=0)
    assert (record.big, record.dice) == (0, None)
    record.inner.notes.fill([1, 2, 3, 4])
    flat.clear_part(record.inner.notes, 1, 3)
    assert list(record.inner.notes) == [1, 0, 0, 4]
    with pytest.raises(IndexError):
        flat.clear_part(record.inner.notes, 3, 5)


def test_a_shared_record_is_read_back_as_a_whole_block():
    record, dice = outer(), records.allocate(layout.Dice)
    dice.key = 7
    record.dice = dice
    assert flat.clone(flat.clone(record).dice).key == 7
