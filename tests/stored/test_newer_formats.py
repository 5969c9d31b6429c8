"""A newer release's file gets one fault, which names its format, whatever else it holds."""

import pytest

import hulkcore

NEWER = {"format": 2, "novelty": True}
REFUSAL = "format 2 needs a newer hulkcore; this one reads up to 1$"
MISSIONS = {"defend": "1e", "convoy": "epic"}


@pytest.mark.parametrize("mission", MISSIONS)
@pytest.mark.parametrize("reader", [hulkcore.replay, hulkcore.Playback, hulkcore.verify])
def test_a_record(mission, reader):
    with pytest.raises(hulkcore.InvalidRecord, match=REFUSAL):
        reader(hulkcore.Game(mission).record() | NEWER)


def test_a_saved_position():
    load, (saved,) = hulkcore.Game("defend").state.__reduce__()
    with pytest.raises(hulkcore.InvalidRecord, match=REFUSAL):
        load(saved | NEWER)


@pytest.mark.parametrize("mission", MISSIONS)
def test_a_mission(mission):
    with pytest.raises(hulkcore.InvalidMission, match=f"^format: {REFUSAL}"):
        hulkcore.load_mission(hulkcore.load_mission(mission) | NEWER)


@pytest.mark.parametrize(
    ("mission", "novelty"),
    [
        ("defend", {"house_rules": {"rules": {"novelty": True}}}),
        ("defend", {"ruleset": {"extends": "3e"}}),
        ("convoy", {"house_rules": {"novelty": True}}),
        ("convoy", {"ruleset": "titanicus"}),
    ],
)
def test_a_mission_whose_rules_are_newer_too(mission, novelty):
    with pytest.raises(hulkcore.InvalidMission, match=f"^format: {REFUSAL}"):
        hulkcore.load_mission(hulkcore.load_mission(mission) | NEWER | novelty)


@pytest.mark.parametrize(("mission", "base"), MISSIONS.items())
def test_a_rule_set(mission, base):
    assert hulkcore.Game(mission, ruleset={"format": 1, "extends": base}).legal_actions()
    with pytest.raises(hulkcore.InvalidMission, match=rf"^\w+\.format: {REFUSAL}"):
        hulkcore.Game(mission, ruleset={"extends": base} | NEWER)


def test_a_roster():
    (fault,) = hulkcore.check_roster({"army": "squats"} | NEWER)["faults"]
    assert fault["message"] == REFUSAL.removesuffix("$")
