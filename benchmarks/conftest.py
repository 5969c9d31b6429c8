"""Time each workload in turns with its yardstick, and print the ratios.

Machines are noisy, so a figure is the median of the ratios of neighbouring rounds. A missed
target is printed, and fails nothing.
"""

import statistics
import time
from dataclasses import dataclass

import pytest

ROUNDS = 15
FEW_ROUNDS = 7
"""For the files that make dozens of comparisons."""


@dataclass
class Comparison:
    name: str
    yardstick: str
    rate: float
    yardstick_rate: float
    ratio: float
    target: float | None


_COMPARISONS = pytest.StashKey[list[Comparison]]()
_NOTES = pytest.StashKey[list[str]]()


def pytest_configure(config):
    config.addinivalue_line("markers", "strength: it plays bots for minutes; `make bench` skips it")


def _rate(workload):
    started = time.perf_counter()
    done = workload()
    return done / (time.perf_counter() - started)


@pytest.fixture
def compare(benchmark, request):
    """Each workload returns how many things it did."""

    def run(name, workload, yardstick_name, yardstick, target=None, rounds=ROUNDS):
        ours, theirs = [], []
        benchmark.pedantic(
            lambda: ours.append(_rate(workload)),
            setup=lambda: theirs.append(_rate(yardstick)),
            rounds=rounds,
        )
        ratio = statistics.median(a / b for a, b in zip(ours, theirs, strict=True))
        rates = statistics.median(ours), statistics.median(theirs)
        benchmark.extra_info.update(ratio=ratio, yardstick=yardstick_name, per_second=rates[0])
        comparison = Comparison(name, yardstick_name, *rates, ratio, target)
        request.config.stash.setdefault(_COMPARISONS, []).append(comparison)

    return run


@pytest.fixture(scope="session")
def note(request):
    """For a figure that is no ratio."""
    return request.config.stash.setdefault(_NOTES, []).append


def pytest_terminal_summary(terminalreporter, config):
    terminalreporter.section("ratios, in this run")
    terminalreporter.line(f"{'':58}{'a second':>12}  {'yardstick':22}{'a second':>11}{'ratio':>10}")
    for each in config.stash.get(_COMPARISONS, []):
        verdict = ""
        if each.target is not None:
            verdict = f"  {'meets' if each.ratio >= each.target else 'MISSES'} {each.target}"
        terminalreporter.line(
            f"{each.name:58}{each.rate:12,.0f}  {each.yardstick:22}"
            f"{each.yardstick_rate:11,.0f}{each.ratio:10.3g}{verdict}"
        )
    for line in config.stash.get(_NOTES, []):
        terminalreporter.line(line)
