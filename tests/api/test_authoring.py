"""Checking a mission's text, the built-in missions' texts, and the schema."""

import json
import random

import pytest

import hulkcore
from tests.api.support import serving
from tests.content.samples import (
    MISSING,
    POSITION_FILE,
    RULES_FILE,
    changed,
    position_mission,
    squad_mission,
)
from tests.content.test_files import CLEAN, SAVINGS, TOML

URL = "/v1/mission-check"


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    """One kind of database is enough, since nothing is stored."""
    with serving(f"sqlite:///{tmp_path_factory.mktemp('authoring') / 'games.db'}") as client:
        yield client


@pytest.fixture
def check(client, contract):
    def checked(mission):
        reply = client.post(URL, data=json.dumps(mission) if isinstance(mission, dict) else mission)
        assert reply.status_code == 200, reply.text
        contract.check("MissionCheck", reply.json | {"ruleset": None})  # which is slow to check
        return reply.json

    return checked


def test_a_sound_mission_can_be_played_with_its_secrets(client, check):
    checked = check(POSITION_FILE.read_bytes())
    assert (checked["faults"], checked["warnings"], checked["sketch"]) == ([], [], None)
    assert checked["ruleset"]["name"] == "1e"
    created = client.post("/v1/games", json={"mission": checked["mission"]})
    stealers = {"Authorization": f"Bearer {created.json['tokens']['stealers']}"}
    pieces = client.get(created.location, headers=stealers).json["pieces"]
    assert [piece["count"] for piece in pieces if piece["id"] == "b1"] == [3]


@pytest.mark.parametrize("saving", ["utf-16 from notepad", "ansi", "utf-8 with a mark", "cr"])
def test_the_bytes_are_read_as_a_file_is(check, saving):
    checked = check(SAVINGS[saving](TOML))
    assert (checked["text"], checked["mission"]) == (TOML, hulkcore.load_mission(CLEAN))


@pytest.mark.parametrize(
    "kind", ["application/json", "application/x-www-form-urlencoded", "multipart/form-data"]
)
def test_the_content_type_is_ignored(client, kind):
    assert client.post(URL, data=TOML, content_type=kind).json["faults"] == []


def test_a_faulty_mission_has_lines_squares_and_a_sketch(check):
    text = POSITION_FILE.read_text().replace("[3, 0]", "[3, 1]").replace('"flamer"', '"nun"')
    checked = check(text)
    assert [(each["where"], each["line"], each["squares"]) for each in checked["faults"]] == [
        ("doors[0].at", 10, [[3, 1]]),
        ("start.pieces[1].unit", 18, [[1, 0]]),
    ]
    sketch = checked["sketch"]
    assert checked["mission"] is None
    assert sketch["board"] == "aaaabbb\n######b\n######c\n"
    assert [door["at"] for door in sketch["doors"]] == [[6, 2]]
    assert [piece["id"] for piece in sketch["start"]["pieces"]] == ["m1", "g1", "b1"]


def test_a_sketch_keeps_the_endings_that_can_be_read(check):
    text = (POSITION_FILE.parent / "black-box.toml").read_text()
    endings = check(text.replace('"object_destroyed"', '"smashed"'))["sketch"]["victory"]
    assert [each["reason"] for each in endings] == [
        "recovered",
        "vault_burned",
        "wiped_out",
        "too_late",
    ]


def test_a_stray_mark_is_floor_in_the_sketch(check):
    checked = check({"board": "a\ud800\n?a", "start": {}, "areas": {"all": {"letters": "a"}}})
    assert [each["squares"] for each in checked["faults"]] == [[[1, 0]], [[0, 1]]]
    assert (checked["sketch"]["board"], checked["sketch"]["areas"]) == ("aZ\nZa\n", {})


@pytest.mark.parametrize(
    "change",
    [
        {"format": 2},
        {"house_rules": {"units": 3}},
        {"ruleset": {"extends": "1e", "units": 3}},
        {"exits": [0] * 600},
    ],
    ids=range(4),
)
def test_a_fault_that_stops_the_reader_leaves_the_board(check, change):
    checked = check(position_mission() | change)
    assert checked["faults"]
    assert checked["sketch"]["board"] == "aaaabbb\n######b\n######c\n"


@pytest.mark.parametrize("text", ["", "board = ", "name = 'x'", "board = '...'", b"\xff\xfe\x00"])
def test_with_no_board_there_is_no_sketch(check, text):
    checked = check(text)
    assert checked["faults"]
    assert checked["mission"] is checked["sketch"] is checked["ruleset"] is None


def paths(value, prefix=""):
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
        yield f"{prefix}{key}"
        if isinstance(inner, dict | list) and key != "bag":
            yield from paths(inner, f"{prefix}{key}.")


@pytest.mark.parametrize("sample", [squad_mission, position_mission])
def test_a_sketch_names_only_its_own_floor_whatever_is_spoilt(check, sample):
    chance = random.Random(1)
    for path in chance.sample(list(paths(sample())), 50):
        value = chance.choice([MISSING, "?", 99, [99, 0], {}])
        if sketch := check(changed(sample(), {path: value}))["sketch"]:
            things = sketch["doors"] + sketch["entries"] + sketch["exits"] + sketch["objects"]
            for thing in things + sketch.get("start", {}).get("pieces", []):
                if square := thing.get("at") or thing.get("onto"):
                    assert min(square) >= 0
                    assert sketch["board"].split("\n")[square[1]][square[0]].isalpha(), path


def test_no_text_names_a_file(check):
    assert check(str(POSITION_FILE))["faults"][0]["where"] == "line 1"
    (fault,) = check(position_mission() | {"ruleset": str(RULES_FILE)})["faults"]
    assert fault["message"].startswith("unknown rule set")


def test_the_rule_set_has_the_house_rules(check):
    mission = position_mission() | {"house_rules": {"units": {"terminator": {"ap": 5}}}}
    assert check(mission)["ruleset"]["units"]["terminator"]["ap"] == 5


def test_a_game_that_is_over_at_once_is_warned_of(check):
    lost = {"winner": "draw", "reason": "alone", "when": {"type": "wiped_out", "side": "marines"}}
    (warning,) = check({"board": "a", "start": {}, "victory": [lost]})["warnings"]
    assert "`alone`" in warning


def test_a_body_past_the_limit_is_refused(client):
    assert client.post(URL, data=b" " * 1_000_001).json["code"] == "body_too_large"


@pytest.mark.parametrize("name", hulkcore.mission_names())
def test_a_built_in_text_is_the_mission_and_holds_no_secret(client, name):
    text = client.get(f"/v1/missions/{name}/text").json["text"]
    assert hulkcore.parse_mission(text) == client.get(f"/v1/missions/{name}").json


def test_only_a_built_in_mission_has_a_text(client):
    assert client.get("/v1/missions/..%5Cpyproject.toml/text").json["code"] == "unknown_mission"


def test_the_schema_is_served_and_describes_the_documents_missions(client, contract):
    schema = client.get("/v1/mission-schema").json
    assert schema == hulkcore.mission_schema()
    onto = schema["$defs"]["Entry"]["properties"]["onto"]["description"]
    assert contract.schemas["Entry"]["properties"]["onto"]["description"] == onto
