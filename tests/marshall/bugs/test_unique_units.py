"""A ready position gets no second model of a unit whose counter is used once."""

import json

import pytest

import hulkcore
from hulkcore.game.state import position_of
from tests.marshall.bugs.helpers import hiding, position, reinforced, unit, units
from tests.support import EAST, WEST, piece, terminator

pytestmark = pytest.mark.rule("marshall.blips")
UNIQUE = ("lictor", "patriarch", "hive-tyrant", "tyrant-guard")


@pytest.mark.parametrize("name", UNIQUE)
def test_its_counter_starts_among_the_discards_and_is_never_drawn(name):
    game = reinforced(
        "....#G#M", {name: 1, "1": 1}, per_turn=2, G=unit(name, WEST), M=terminator(EAST)
    )
    view = hulkcore.replay(json.loads(json.dumps(game.record()))).view(None)
    assert (view["discards"][name], view["bag_size"]) == (1, 0)
    assert (units(game), piece(game, "b3")["hides"]) == ([name, "blip"], "genestealer")


@pytest.mark.parametrize(("name", "left"), [("patriarch", 2), ("warrior", 3)])
def test_a_model_takes_one_counter_and_a_common_unit_none(name, left):
    game = position("G#M", G=unit(name, WEST), M=terminator(EAST), blips={"bag": {name: 3}})
    assert game.view(None)["bag_size"] == left


def test_the_bag_does_not_tell_what_a_ready_blip_hides():
    first, second = (
        position("B#M", B=hiding(name), M=terminator(EAST)) for name in ("patriarch", "warrior")
    )
    assert first.view("marines") == second.view("marines")


@pytest.mark.parametrize(
    ("bag", "hidden"),
    [({"patriarch": 9, "warrior": 1}, "warrior"), ({"patriarch": 1}, "patriarch")],
)
def test_a_ready_blip_is_dealt_a_common_unit_if_there_is_one(bag, hidden):
    for seed in range(10):
        game = position("B#M", B=unit("blip"), M=terminator(EAST), blips={"bag": bag}, seed=seed)
        assert piece(game, "B")["hides"] == hidden
        counters = [
            [each.count for each in position_of(state).pieces]
            for state in (game.state, game.state.resample(0, seed))
        ]
        assert counters[0] == counters[1]
