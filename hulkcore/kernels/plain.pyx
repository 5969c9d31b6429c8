"""Plain data, ready for JSON: copying it, and reading records out as it."""

cimport cython


cdef extern from "Python.h":
    int Py_EnterRecursiveCall(const char* where) except *
    void Py_LeaveRecursiveCall()


cpdef copied(data):
    """A deep copy. It holds the GIL throughout, so take a huge document a part at a time."""
    if not isinstance(data, (dict, list)):
        return data
    Py_EnterRecursiveCall(" while copying")
    try:
        if isinstance(data, dict):
            return {key: copied(value) for key, value in data.items()}
        return [copied(value) for value in data]
    finally:
        Py_LeaveRecursiveCall()


@cython.final
@cython.auto_pickle(False)
cdef class Lookup:
    """A function that gives a copy of what a dict holds for its argument."""

    cdef dict table

    def __init__(self, dict table not None):
        self.table = table

    def __call__(self, key):
        return copied(self.table[key])


@cython.final
@cython.auto_pickle(False)
cdef class Plan:
    """Reads a record into a dict.

    Each step is a field's name, None or a function that converts its value, and whether to keep a
    value that is 0 or false before it is converted.
    """

    cdef tuple steps

    def __init__(self, steps):
        self.steps = tuple([(name, convert, keep) for name, convert, keep in steps])

    def __call__(self, record):
        cdef dict read = {}
        cdef tuple step
        for step in self.steps:
            value = getattr(record, step[0])
            if not (step[2] or value):
                continue
            if type(step[1]) is Lookup:
                value = copied((<Lookup>step[1]).table[value])
            elif step[1] is not None:
                value = step[1](value)
            read[step[0]] = value
        return read
