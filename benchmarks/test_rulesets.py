"""Each rule set on the positions of a game between bots, as a ratio to Defend under `1e`.

The first three are Defend too. The others have their own missions, with other numbers of pieces.
"""

import pytest

from benchmarks import positions
from benchmarks.conftest import FEW_ROUNDS
from hulkcore.game import internals

GAMES = {
    "2e": ("defend", "2e"),
    "marshall": ("defend", "marshall"),
    "bible": ("defend", "bible"),
    "bible, terrain": ("the-long-way-down", "bible"),
    "bible, cards": ("the-reliquary", "bible"),
    "bible, armies": ("the-thin-line", "bible"),
    "epic": ("engage-and-destroy", "epic"),
}


@pytest.mark.parametrize("rules", GAMES)
@pytest.mark.parametrize("name", positions.WORKLOADS)
def test_a_rule_set_in_real_games(compare, name, rules):
    workload, played = positions.WORKLOADS[name], positions.of_mission(*GAMES[rules])
    if workload is positions.playing_out and not internals.has_state(played[0][0]):
        pytest.skip(f"{rules} has no state for search")
    first_edition = workload(positions.of_mission("defend", "1e"))
    compare(
        f"{rules}: {name}", workload(played), "Defend under 1e", first_edition, rounds=FEW_ROUNDS
    )
