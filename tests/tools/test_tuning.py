"""The tuner writes files that the bot can read."""

import shutil

import pytest

from hulkcore.bots.mcts import house
from hulkcore.search.mcts.errands import Plan
from hulkcore.search.mcts.weights import Weights
from tools.tuning import evolution, fitting


@pytest.fixture(autouse=True)
def copies(monkeypatch, tmp_path):
    for name in ("SCRIPT", "EVALUATION"):
        path = getattr(house, name)
        monkeypatch.setattr(house, name, tmp_path / path.name)
        shutil.copy(path, tmp_path)


def test_every_weight_has_a_value_for_every_plan():
    values = {
        name: each for table in house.read(house.SCRIPT).values() for name, each in table.items()
    }
    assert values.keys() == Weights.FIELDS.keys()
    assert {len(each) for each in values.values() if isinstance(each, list)} == {len(Plan)}


def test_evolving_changes_the_sides_weights_alone(monkeypatch):
    monkeypatch.setattr(evolution, "_PAIRS_IN_A_STEP", 30)
    before = house.read(house.SCRIPT)
    evolution.evolve(60, seed=1)
    after = house.read(house.SCRIPT)
    assert [title for title in before if before[title] != after[title]] == ["marines", "stealers"]
    assert house.SCRIPT.read_text(encoding="utf-8").startswith("# House values")


def test_a_fit_keeps_each_features_sign():
    before = house.read(house.EVALUATION)
    fitting.fit(60, seed=1)
    after = house.read(house.EVALUATION)
    assert after != before
    assert all(table["marines"] > 0 > table["to_go"] for table in after.values())
