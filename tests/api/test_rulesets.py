"""What the server says of a rule set, and house rules in a request."""

import json
import tomllib
from pathlib import Path

import pytest

import hulkcore
from tests.api.support import CORRIDOR, create, problem, serving

VETERANS = Path(__file__).parents[2] / "examples" / "rulesets" / "veterans.toml"
SWIFT = {"extends": "2e", "units": {"terminator": {"ap": 7}}}


@pytest.fixture
def listing(client):
    return client.get("/v1/rulesets").json


def test_each_rule_set_shows_its_book_s_values(listing):
    _, second, bible, marshall, _ = listing["rulesets"]
    assert (second["name"], marshall["name"]) == ("2e", "marshall")
    assert second["weapons"]["heavy-flamer"]["ammo"] == 12
    assert second["weapons"]["power-sword"]["parries"] == ["front"]
    assert (second["rules"]["reactions"], second["side_rules"]["marines"]["timed"]) == (
        False,
        False,
    )
    assert (second["bag"]["0"], sum(second["bag"].values())) == (3, 27)
    cannon = marshall["weapons"]["assault-cannon"]
    assert (cannon["dice"], cannon["needed"], cannon["costs"]["shoot"]) == (3, 5, 1)
    assert "parries" not in cannon
    assert marshall["units"]["librarian"]["psi"] == 20
    assert marshall["units"]["techmarine"]["spawns"] == "tarantula"
    assert marshall["options"]["marine_seats"]["minimum"] == 1
    assert marshall["substitute"] == "broodlord"
    assert bible["weapons"]["crack"]["min_range"] == 2
    assert bible["units"]["captain"]["command_bonus"] == 2


def test_every_key_that_is_shown_is_explained(listing):
    glossary = listing["glossary"]
    for ruleset in listing["rulesets"][:-1]:
        assert ruleset["rules"].keys() == glossary["rules"].keys()
        for part in ("units", "weapons", "counters", "objects", "side_rules"):
            for each in ruleset[part].values():
                assert all(glossary[part][key] for key in each)
                assert all(glossary[f"{part[:-1]}_costs"][key] for key in each.get("costs", ()))


@pytest.mark.parametrize(
    "settings",
    [{"ruleset": SWIFT}, {"mission": CORRIDOR | {"ruleset": SWIFT}}],
    ids=["beside", "in"],
)
def test_house_rules_are_played_and_outlive_the_server(database, settings):
    with serving(database) as client:
        table = create(client, **settings)
        assert table.view()["pieces"][0]["ap"] == 7
    with serving(database) as client:
        table = table.through(client)
        table.play("end_turn", "end_turn")
        assert (table.view()["ruleset"], table.view()["pieces"][0]["ap"]) == ("2e", 7)
        assert create(client, table.get("/mission").json).view()["pieces"][0]["ap"] == 7
        assert create(client, ruleset="2e").view()["pieces"][0]["ap"] == 4
        table.post("/resign", "marines")
        hulkcore.verify(table.get("/record").json)


def test_a_game_describes_its_own_rules(client, contract):
    rules = tomllib.loads(VETERANS.read_text())
    body = {"mission": "decoy", "ruleset": rules, "options": {"fire_score": 3}}
    assert contract.allows("NewGame", body)
    table = create(client, **body)
    for route in ("", "/mission", "/ruleset"):
        contract.check_reply(table.get(route))
    played = table.get("/ruleset").json
    assert (played["name"], played["title"]) == ("2e", "Veterans")
    assert (played["units"]["brute"]["hits_to_kill"], played["rules"]["fire_score"]) == (2, 3)
    assert "brute" not in client.get("/v1/rulesets").text


@pytest.mark.parametrize(
    ("rules", "where"),
    [
        ({"units": {}}, "ruleset.extends"),
        (SWIFT | {"units": {"terminator": {"ap": -1}}}, "ruleset.units.terminator.ap"),
        (SWIFT | {"rules": {"reactions": 3}}, "ruleset.rules.reactions"),
        (SWIFT | {"weapons": {"axe": {"like": "ax"}}}, "ruleset.weapons.axe.like"),
    ],
)
def test_a_fault_in_house_rules_is_named_by_its_field(client, rules, where):
    for body in (
        {"mission": "decoy", "ruleset": rules},
        {"mission": CORRIDOR | {"ruleset": rules}},
    ):
        response = client.post("/v1/games", json=body)
        assert problem(response) == (422, "invalid_mission")
        assert [error["where"] for error in response.json["errors"]] == [where]


def test_a_rule_set_s_name_is_never_read_as_a_path(client, tmp_path, monkeypatch):
    file = tmp_path / "swift.json"
    file.write_text(json.dumps(SWIFT))
    monkeypatch.chdir(tmp_path)
    for name in ("swift.json", str(file), "../rulesets/2e"):
        for given in (name, {"extends": name}):
            for body in ({"ruleset": given}, {"mission": CORRIDOR | {"ruleset": given}}):
                response = client.post("/v1/games", json={"mission": "decoy"} | body)
                assert problem(response) == (422, "invalid_mission")
                assert response.json["errors"][0]["where"].startswith("ruleset")
                assert "pathlib" not in response.text
