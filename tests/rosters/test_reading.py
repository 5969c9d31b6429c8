import json
import tomllib

import pytest

import hulkcore
from tests.rosters.helpers import EXAMPLE, POWER, faults, models, ready, roster

TEXT = EXAMPLE.read_text()
CLEAN = hulkcore.check_roster(EXAMPLE)


def test_the_example_is_priced_and_its_normal_form_reads_back():
    assert [squad["points"] for squad in CLEAN["squads"]] == [10 + 1, 5 + 1 + 2 + 1]
    assert (CLEAN["points"], CLEAN["faults"]) == (20, [])
    assert hulkcore.check_roster(json.dumps(CLEAN["roster"])) == CLEAN


@pytest.mark.parametrize(
    "saved",
    [
        TEXT.replace("\n", "\r\n").encode("utf-16"),
        f"```toml\n{TEXT}```",
        TEXT.replace("power-sword", "Power Sword").replace("army", "Army").replace("20", '"20,0"'),
        TEXT.replace("count = 2", "count = 2.0"),
        tomllib.loads(TEXT) | {"$schema": "x", "format": None},
    ],
    ids=range(5),
)
def test_it_is_read_as_people_save_it(saved):
    assert hulkcore.check_roster(saved) == CLEAN


@pytest.mark.rule("bible.force.buying")
@pytest.mark.parametrize("army", ["terminator", POWER])
def test_a_force_needs_a_leader_and_has_one_captain_at_most(army):
    (leaderless,) = faults(roster("heavy", models("chaplain"), army=army))
    assert leaderless.startswith("squads: a force has at least 1 sergeant or ")
    for leaders in (["sergeant"], ["captain"], ["captain", "sergeant", "sergeant"]):
        assert faults(roster("heavy", models(*leaders), army=army)) == []
    second = ready("standard", "captain") if army == "terminator" else "command"
    assert faults(roster(second, models("captain"), army=army)) == [
        "squads: a force has at most 1 captain, and this one has 2"
    ]


@pytest.mark.rule("bible.force.buying")
def test_the_limit_may_be_reached_but_not_passed():
    force = roster(models("sergeant", {"rank": "marine", "count": 13}), army=POWER, limit=7.5)
    assert hulkcore.check_roster(force)["points"] == 7.5
    assert faults(force) == []
    assert faults(force, limit=7.49) == ["limit: it costs 7.5, and the limit is 7.49"]
    assert faults(force | {"limit": 0}) == ["limit: it costs 7.5, and the limit is 0"]


@pytest.mark.parametrize("limit", [-1, True, "ten", float("nan"), 1e400, 10**400, 0.001, [], 10001])
def test_a_limit_is_a_number_of_points(limit):
    (fault,) = faults(roster("standard", limit=limit))
    assert fault.startswith("limit: expected points from 0 to 10,000")


def test_every_fault_is_named_with_its_line():
    text = TEXT.replace("power-sword", "power-swrod").replace('"marine"', '"inquisitor"')
    text = text.replace("20", "5").replace("lightning-claws", "cannon-reload") + "colour = 1\n"
    check = hulkcore.check_roster(text)
    assert {(each["where"], each["line"]) for each in check["faults"]} == {
        ("limit", 3),
        ("squads[0].options", 7),
        ("squads[0].options[0]", 7),
        ("squads[1].models[1].rank", 12),
        ("squads[1]", 15),
    }
    assert check["roster"] is None
    with pytest.raises(hulkcore.InvalidRoster, match=r"(?s)roster has 5 faults.*'power-sword'.*7"):
        hulkcore.field_roster(text, "decoy")


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ("", "file: it is empty"),
        ("army = ", "line 1: not valid TOML"),
        ("mine.toml", "file: give a file as a pathlib.Path"),
        (EXAMPLE.with_name("none.toml"), "cannot be read"),
        (b" " * 1_000_001, "a roster has at most 1,000,000 bytes"),
        (7, "roster: expected a table"),
        ({"board": "a"}, "this is a mission"),
        ({}, "army: it is missing"),
        (roster("standard", format=0), "format: expected 1, not 0"),
        (roster("standerd"), "did you mean 'standard'?"),
        (roster({}), "squads[0]: give either `type`"),
        (roster("recon", models()), "squads[1].models: the squad has no model"),
        (roster(models("sergeant", options=["captain"])), "each model has its own options"),
        (roster(ready("recon", name="x"), ready("recon", name="x")), "'x' is used twice"),
        (roster(models({"rank": "sergeant", "count": 0})), "from 1 to 100, not 0"),
        (roster(models({"rank": "marine", "count": 98}), "recon"), "at most 100 models"),
        (roster(*["recon"] * 51), "the limit is 50"),
    ],
    ids=range(17),
)
def test_bad_input_gets_one_fault(source, fault):
    (found,) = faults(source)
    assert fault in found


def test_a_squad_without_a_name_has_a_free_letter():
    check = hulkcore.check_roster(roster("recon", ready("recon", name="A"), "recon"))
    assert [squad["name"] for squad in check["squads"]] == ["B", "A", "C"]
