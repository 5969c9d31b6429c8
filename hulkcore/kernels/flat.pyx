"""The flat state: one block of memory, and Python views of the records inside it."""

import types

cimport cython
from cpython.buffer cimport PyBuffer_FillInfo
from cpython.mem cimport PyMem_Calloc, PyMem_Free, PyMem_Malloc
from cpython.object cimport Py_TYPE, PyObject, PyTypeObject
from libc.stdint cimport int8_t, int16_t, int32_t, int64_t, uint8_t, uint64_t
from libc.string cimport memcpy, memmove, memset, strcmp


cdef enum Storage:
    BOOL, INT8, UINT8, INT16, INT32, INT64, UINT64, RECORD, ARRAY, SHARED

cdef tuple NO_ARGUMENTS = ()

STORAGES = {
    "bool": BOOL, "int8": INT8, "uint8": UINT8, "int16": INT16, "int32": INT32, "int64": INT64,
    "uint64": UINT64, "record": RECORD, "array": ARRAY, "shared": SHARED,
}


@cython.no_gc
@cython.auto_pickle(False)
cdef class Block:
    """Owns the memory, and keeps alive the records that its shared fields point to."""

    def __dealloc__(self):
        PyMem_Free(self.data)

    cdef int copy_from(self, Block source) except -1:
        self.data = <char*>PyMem_Malloc(source.size)
        if self.data == NULL:
            raise MemoryError
        memcpy(self.data, source.data, source.size)
        self.size = source.size
        self.shared = source.shared
        return 0


@cython.no_gc
@cython.auto_pickle(False)
cdef class View:
    """A place inside a block."""

    def __init__(self):
        raise TypeError("a record is made by records.allocate")


cdef View view_of(record_type, char* address, Block block):
    """The type is a subclass of View. Its slot is several times quicker than `__new__`."""
    cdef PyTypeObject* slots = <PyTypeObject*>record_type
    cdef View view = slots.tp_new(<type>record_type, <PyObject*>NO_ARGUMENTS, NULL)
    view.address = address
    view.block = block
    return view


cdef void* address_of(object record, const char* type_name) except NULL:
    if not isinstance(record, View) or strcmp(Py_TYPE(record).tp_name, type_name) != 0:
        raise TypeError(f"expected a {type_name.decode()} record, not {type(record).__name__}")
    return _address(record)


cdef char* _address(View view) except NULL:
    if view is None or view.address == NULL:
        raise TypeError("the record has no memory")
    return view.address


@cython.final
@cython.auto_pickle(False)
cdef class Shape:
    """How one value is stored. `detail` is a record's type, an array's shape or enum members."""

    cdef Storage storage
    cdef readonly Py_ssize_t size
    cdef readonly Py_ssize_t alignment
    cdef readonly object detail

    def __init__(self, str storage, Py_ssize_t size, Py_ssize_t alignment, detail=None):
        self.storage = STORAGES[storage]
        self.size = size
        self.alignment = alignment
        self.detail = detail

    cdef object read(self, char* address, Block block):
        cdef Array array
        if self.storage == BOOL:
            return address[0] != 0
        if self.storage == INT8:
            number = <object>(<int8_t*>address)[0]
            return number if self.detail is None else self.detail[number]
        if self.storage == UINT8:
            return (<uint8_t*>address)[0]
        if self.storage == INT16:
            return (<int16_t*>address)[0]
        if self.storage == INT32:
            return (<int32_t*>address)[0]
        if self.storage == INT64:
            return (<int64_t*>address)[0]
        if self.storage == UINT64:
            return (<uint64_t*>address)[0]
        if self.storage == RECORD:
            return view_of(self.detail, address, block)
        if self.storage == SHARED:
            return self.read_shared(address, block)
        array = Array.__new__(Array)
        array.span = <Span*>address
        array.block = block
        array.shape = self.detail
        return array

    cdef object read_shared(self, char* address, Block block):
        """The very record that was stored, which knows its own block."""
        cdef char* target = (<char**>address)[0]
        if target == NULL:
            return None
        cdef View stored = block.shared.get(address - block.data)
        if stored is not None and stored.address == target:
            return stored
        return view_of(self.detail, target, block)

    cdef int write(self, char* address, Block block, value) except -1:
        """A number that does not fit raises OverflowError, where C would wrap it."""
        if self.storage == BOOL:
            address[0] = 1 if value else 0
        elif self.storage == INT8:
            (<int8_t*>address)[0] = value
        elif self.storage == UINT8:
            (<uint8_t*>address)[0] = value
        elif self.storage == INT16:
            (<int16_t*>address)[0] = value
        elif self.storage == INT32:
            (<int32_t*>address)[0] = value
        elif self.storage == INT64:
            (<int64_t*>address)[0] = value
        elif self.storage == UINT64:
            (<uint64_t*>address)[0] = value
        elif self.storage == SHARED:
            if value is not None and type(value) is not self.detail:
                raise TypeError(f"expected a {self.detail.__name__} record")
            (<char**>address)[0] = NULL if value is None else _address(value)
            # Clones share the dictionary, so it is replaced, never changed.
            block.shared = {**block.shared, address - block.data: value}
        else:
            raise AttributeError("a record or an array cannot be assigned; change its parts")
        return 0


@cython.final
@cython.auto_pickle(False)
cdef class Field:
    """The descriptor of one field of a record."""

    cdef readonly Py_ssize_t offset
    cdef readonly Shape shape

    def __init__(self, Py_ssize_t offset, Shape shape not None):
        self.offset = offset
        self.shape = shape

    def __get__(self, View record, owner):
        if record is None:
            return self
        return self.shape.read(_address(record) + self.offset, record.block)

    def __set__(self, View record not None, value):
        self.shape.write(_address(record) + self.offset, record.block, value)


@cython.final
@cython.no_gc
@cython.freelist(8)
@cython.auto_pickle(False)
cdef class Array:
    """An array whose length was fixed when its block was made. A negative index is an error."""

    cdef Span* span
    cdef Block block
    cdef Shape shape

    def __init__(self):
        raise TypeError("an array is made by records.allocate")

    @classmethod
    def __class_getitem__(cls, item):
        return types.GenericAlias(cls, item)

    cdef char* locate(self, Py_ssize_t index) except NULL:
        if not 0 <= index < self.span.length:
            raise IndexError(f"index {index} is outside an array of {self.span.length}")
        return <char*>start(self.span) + index * self.shape.size

    def __len__(self):
        return self.span.length

    def __getitem__(self, Py_ssize_t index):
        return self.shape.read(self.locate(index), self.block)

    def __setitem__(self, Py_ssize_t index, value):
        self.shape.write(self.locate(index), self.block, value)

    def __getbuffer__(self, Py_buffer* buffer, int flags):
        """Its bytes, for NumPy to use in place."""
        if self.shape.storage in (RECORD, ARRAY, SHARED):
            raise TypeError("only an array of numbers has a buffer")
        cdef Py_ssize_t size = self.span.length * self.shape.size
        PyBuffer_FillInfo(buffer, self, start(self.span), size, False, flags)

    def __iter__(self):
        return iter(self.part(0, self.span.length))

    def part(self, Py_ssize_t first, Py_ssize_t stop):
        cdef Py_ssize_t index
        return [self.shape.read(self.locate(index), self.block) for index in range(first, stop)]

    def having(self, str name):
        """The records in which that field is not 0. No view is made of the others."""
        cdef Py_ssize_t index
        cdef list found = []
        cdef Field field = <Field?>getattr(self.shape.detail, name)
        for index in range(self.span.length):
            if field.shape.read(self.locate(index) + field.offset, self.block):
                found.append(self.shape.read(self.locate(index), self.block))
        return found

    def fill(self, values):
        if self.shape.storage == SHARED:
            return self.fill_with_shared(values)
        for index, value in enumerate(values):
            self.shape.write(self.locate(index), self.block, value)

    cdef fill_with_shared(self, values):
        """Each write copies the block's dictionary, so that is kept empty until the last."""
        cdef dict kept = self.block.shared.copy()
        try:
            for index, value in enumerate(values):
                self.block.shared = {}
                self.shape.write(self.locate(index), self.block, value)
                kept.update(self.block.shared)
        finally:
            self.block.shared = kept


def new_block(record_type, Py_ssize_t size, spans, bint clears_elements=True):
    """A zeroed record. Each span is its own offset, its elements' offset and their number."""
    cdef Block block = Block.__new__(Block)
    cdef Span* span
    block.data = <char*>(PyMem_Calloc(1, size) if clears_elements else PyMem_Malloc(size))
    if block.data == NULL:
        raise MemoryError
    memset(block.data, 0, min(size, record_type.SHAPE.size))
    block.size = size
    block.shared = {}
    for span_offset, elements_offset, length in spans:
        span = <Span*>(block.data + <Py_ssize_t>span_offset)
        span.offset = elements_offset - span_offset
        span.length = length
    return view_of(record_type, block.data, block)


def clone(View record not None):
    if _address(record) != record.block.data:
        raise ValueError("only a whole block can be cloned")
    cdef Block block = Block.__new__(Block)
    block.copy_from(record.block)
    return view_of(type(record), block.data, block)


def block_bytes(View record not None):
    _address(record)
    return record.block.data[:record.block.size]


def held_bytes(View record not None):
    """The size of its block, and of all those that the block keeps alive."""
    _address(record)
    shared = [each for each in record.block.shared.values() if each is not None]
    return record.block.size + sum([held_bytes(each) for each in shared])


def copy(View target not None, View source not None):
    if type(target) is not type(source):
        raise TypeError("records of different types cannot be copied")
    memcpy(_address(target), _address(source), type(target).SHAPE.size)


def copy_block(View target not None, View source not None, Py_ssize_t size):
    if type(target) is not type(source):
        raise TypeError("records of different types cannot be copied")
    for record in (target, source):
        if _address(record) != (<View>record).block.data or (<View>record).block.size != size:
            raise ValueError(f"expected a whole block of {size} bytes")
    memmove(target.address, source.address, size)


def clear_part(Array array not None, Py_ssize_t first, Py_ssize_t stop):
    if not 0 <= first <= stop <= array.span.length:
        raise IndexError(f"{first} to {stop} is not a part of the array")
    cdef Py_ssize_t size = array.shape.size
    memset(<char*>start(array.span) + first * size, 0, (stop - first) * size)


def prefetch(View block not None, Py_ssize_t size):
    fetch_lines(_address(block), size)


def clear(View record not None):
    memset(_address(record), 0, type(record).SHAPE.size)
