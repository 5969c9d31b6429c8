"""The rules, one file for each subject, in ordinary Python that the build compiles.

docs/architecture.md describes the agenda, and the subset of Python that may be used here.
"""
