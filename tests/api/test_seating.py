import pytest

from tests.api.support import serving

DUEL = {"board": "aa", "start": {"pieces": [{"unit": "flamer", "at": [0, 0], "facing": "east"}]}}


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with serving(f"sqlite:///{tmp_path_factory.mktemp('seating') / 'games.db'}") as client:
        yield client


def seating(client, **setup):
    reply = client.post("/v1/seating", json=setup)
    assert reply.status_code == 200
    return reply.json


def test_it_names_the_seats_that_the_options_make(client):
    found = seating(client, mission="welding-detail", options={"marine_seats": 2})
    assert [(seat["name"], seat["side"]) for seat in found["seats"]] == [
        ("marines-1", "marines"),
        ("marines-2", "marines"),
        ("stealers", "stealers"),
    ]
    assert found["faults"] == []
    assert client.get("/v1/games").json["games"] == []


@pytest.mark.parametrize(("ruleset", "has_timer"), [("1e", True), ("2e", False)])
def test_it_says_whether_there_is_a_timer(client, ruleset, has_timer):
    assert seating(client, mission=DUEL, ruleset=ruleset)["has_timer"] is has_timer


def test_it_names_the_bots_that_can_play(client):
    every = {bot["name"] for bot in client.get("/v1/bots").json["bots"]}
    assert set(seating(client, mission=DUEL)["bots"]) == every
    assert every - set(seating(client, mission="convoy")["bots"]) == {"mcts"}


def test_the_options_are_those_of_the_house_rules(client):
    mission = DUEL | {"house_rules": {"options": {"novice": False}}}
    assert "novice" in seating(client, mission=DUEL)["options"]
    assert "novice" not in seating(client, mission=mission)["options"]


@pytest.mark.parametrize(
    ("setup", "where", "words"),
    [
        ({"mission": "rescew"}, "mission", "did you mean 'rescue'"),
        ({"mission": "rescue", "ruleset": "rules.toml"}, "ruleset", "unknown rule set"),
        ({"mission": "rescue", "options": {"max_turns": 0}}, "options", "max_turns"),
        ({"mission": DUEL | {"doors": [{"at": [5, 0]}]}}, "doors[0].at", "not a floor square"),
    ],
)
def test_a_game_that_cannot_be_created_has_faults_and_no_seats(client, setup, where, words):
    found = seating(client, **setup)
    assert (found["seats"], found["faults"][0]["where"]) == ([], where)
    assert words in found["faults"][0]["message"]
    assert client.post("/v1/games", json=setup).status_code == 422
