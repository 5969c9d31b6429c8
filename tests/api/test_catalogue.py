import json

import pytest

from tests.api.support import CORRIDOR, create, problem

FIRST_EDITION = ["suicide-mission", "exterminate", "rescue", "cleanse-and-burn", "decoy", "defend"]


def test_the_missions_are_listed_in_playing_order_with_their_boards(app):
    listed = app.get("/v1/missions").json["missions"]
    assert [each["name"] for each in listed][:6] == FIRST_EDITION
    assert listed[0]["title"] == "Suicide Mission"
    assert listed[0]["board"] == app.get("/v1/missions/suicide-mission").json["board"]


@pytest.mark.parametrize("name", FIRST_EDITION)
def test_a_served_mission_makes_the_same_game_as_its_name(app, name):
    document = app.get(f"/v1/missions/{name}").json
    assert create(app, document).view("stealers") == create(app, name).view("stealers")


def test_a_misspelt_mission_gets_the_likely_name(app):
    fetched = app.get("/v1/missions/rescu")
    created = app.post("/v1/games", json={"mission": "rescu"})
    assert problem(fetched) == (404, "unknown_mission")
    assert problem(created) == (422, "invalid_mission")
    assert "'rescue'" in fetched.json["detail"]
    assert "'rescue'" in created.json["detail"]


def test_a_mission_name_is_never_read_as_a_path(app, tmp_path, monkeypatch):
    file = tmp_path / "mine.json"
    file.write_text(json.dumps(CORRIDOR))
    monkeypatch.chdir(tmp_path)
    assert problem(app.get("/v1/missions/mine.json")) == (404, "unknown_mission")
    for name in ("mine.json", str(file), "../missions/01-suicide-mission"):
        response = app.post("/v1/games", json={"mission": name})
        assert problem(response) == (422, "invalid_mission")
        assert "pathlib" not in response.text


def test_a_rule_set_gives_its_units_and_options(app):
    first = app.get("/v1/rulesets").json["rulesets"][0]
    assert first["name"] == "1e"
    assert (first["units"]["terminator"]["ap"], first["units"]["genestealer"]["ap"]) == (4, 6)
    assert "max_turns" in first["options"]


def test_the_index_points_to_routes_that_exist(app):
    links = app.get("/").json["links"]
    assert links.pop("games") == "/v1/games"
    assert {name: app.get(link).status_code for name, link in links.items()} == dict.fromkeys(
        ("missions", "rulesets", "bots", "generator", "openapi", "health"), 200
    )
