"""What a squad is made of."""

import collections

import pytest

import hulkcore
from tests.marshall.bugs.helpers import settle

pytestmark = pytest.mark.rule("marshall.squads")

HEAVY_GUNS = {"assault-cannon", "cyclone", "hand-flamer", "heavy-flamer"}


def role(model):
    if model["unit"] == "sergeant":
        return "leader"
    if model["unit"] in ("librarian", "techmarine") or HEAVY_GUNS & set(model["weapons"]):
        return "heavy"
    return model["weapons"][0]


def squads(mission):
    game = hulkcore.Game(mission, seed=1)
    settle(game)
    found = collections.defaultdict(collections.Counter)
    for model in game.view(None)["pieces"]:
        if model["side"] == "marines":
            found[model["squad"]][role(model)] += 1
    return found


@pytest.mark.parametrize(
    ("mission", "name"),
    [("welding-detail", "A"), ("welding-detail", "B"), ("the-brood-throne", "B")],
)
def test_a_squad_is_a_sergeant_two_heavy_weapons_and_three_bolters(mission, name):
    assert squads(mission)[name] == {"leader": 1, "heavy": 2, "storm-bolter": 3}


def test_an_assault_squad_is_a_sergeant_and_five_pairs_of_claws():
    assert squads("the-brood-throne")["A"] == {"leader": 1, "lightning-claws": 5}


def test_four_squads_of_six_deploy_with_their_own_arms_and_points():
    line = ["sergeant", "flamer", "librarian", *["terminator"] * 3]
    assault = ["sergeant", *["assault-terminator"] * 5]
    mission = {
        "format": 1,
        "ruleset": "marshall",
        "board": "a" * 24,
        "squads": [
            {"name": name, "pieces": pieces}
            for name, pieces in zip("ABCD", [line, assault, line, line], strict=True)
        ],
    }
    game = hulkcore.Game(mission, seed=1, options={"marine_seats": 4, "stealer_seats": 3})
    settle(game)
    view = game.view(None)
    assert (len(game.seats), len(view["pieces"])) == (7, 24)
    assert list(view["command_points"]) == list("ABCD")
    assert {model["unit"]: model["weapons"] for model in view["pieces"]} == {
        "sergeant": ["storm-bolter", "power-sword"],
        "terminator": ["storm-bolter", "power-fist"],
        "flamer": ["heavy-flamer", "power-fist"],
        "librarian": ["storm-bolter", "force-axe"],
        "assault-terminator": ["lightning-claws"],
    }
