from hulkcore.kernels.layout import Tally

def run_with(tally: Tally, number: int) -> int:
    """The index of the run that holds a number from 0 up to the total."""

def lengthen(tally: Tally, run: int, change: int) -> None:
    """Later runs move along. A change below zero shortens it."""
