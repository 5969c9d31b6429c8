"""Translate the rules, which are ordinary annotated Python, into one Cython module.

One module lets the C compiler inline across subjects. docs/architecture.md lists the subset of
Python that is understood; anything else is refused by file and line.
"""
