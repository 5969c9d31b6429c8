"""Cython kernels: the flat state, the grid, sight, fire arcs, flame spread, dice and a hash.

A kernel's work is in its `.pxd`, as inline C functions named `c_<name>`, so that the compiled
rules inline them. Its `.pyx` gives each a Python twin, `<name>`, that checks its arguments.
"""
