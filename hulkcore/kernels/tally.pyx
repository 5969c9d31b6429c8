"""Runs of numbers that lie end to end: which run holds a number, as their lengths change."""

from libc.stdint cimport int64_t


def run_with(tally, int64_t number):
    return c_run_with(as_tally(tally), number)


def lengthen(tally, int64_t run, int64_t change):
    c_lengthen(as_tally(tally), run, change)
