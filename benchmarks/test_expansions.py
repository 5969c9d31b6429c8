"""Playouts of the missions that only `bible` can play."""

import pytest

from benchmarks import workloads


@pytest.mark.parametrize("mission", ["cold-sleep", "bad-air", "the-long-way-down"])
def test_playout_with_terrain(compare, mission):
    compare(
        f"{mission}: State.playout",
        workloads.playouts(mission, "bible"),
        "Defend under 1e",
        workloads.playouts("defend"),
        target=0.33,
    )
