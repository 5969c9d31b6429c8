"""What the first release with Epic stored still opens. These files are never written again."""

import json
import pickle

import pytest

import hulkcore
from tests.game.test_fixtures import FIXTURES

RECORD = json.loads((FIXTURES / "epic-record.json").read_text())


@pytest.fixture(params=["record", "pickle"])
def game(request):
    if request.param == "record":
        return hulkcore.replay(RECORD)
    return pickle.loads((FIXTURES / "epic-game.pickle").read_bytes())


def secrets(view):
    return (
        [each["order"] for each in view["detachments"] if each["side"] == "rebel"],
        [each["load"] for each in view["markers"]],
        view["support"]["rebel"]["counters"],
        [each["detachment"] for each in view["counters"]],
    )


def test_it_opens_whole(game):
    assert (game.version, game.to_act, game.decision) == (9, "imperial", "orders")
    for key in ("mission", "seed", "actions", "events"):
        assert game.record()[key] == RECORD[key]
    assert game.view(None)["pieces"][0]["at"] == [58.94, 36.75]
    rebel, imperial = (secrets(game.view(seat)) for seat in ("rebel", "imperial"))
    assert rebel == (["charge", "charge"], ["dummy"], ["heavy-barrage"], [None, None])
    assert imperial == ([None, None], [None], None, ["I3", None])


def test_its_last_order_can_still_be_taken_back(game):
    game.undo()
    assert secrets(game.view("rebel"))[0] == ["charge", None]


def test_it_plays_on_to_the_end(game):
    bot = hulkcore.bots.create("random", seed=1)
    while not game.is_over:
        game.apply(bot.choose(game))
    assert game.record()["actions"][:9] == RECORD["actions"]
    assert game.view(None)["turn"] >= 2
