import tomllib

import pytest

import hulkcore
from tests.api.support import create, problem

ROUTE = "/v1/generated-mission"


def test_the_reply_is_python_s_mission_as_a_document_and_as_text(app):
    settings = {"size": "small", "objective": "hold", "ruleset": "2e"}
    made = app.get(ROUTE, query_string={"seed": "é 7", **settings}).json
    assert made["seed"] == "é 7"
    assert made["mission"] == hulkcore.generate_mission("é 7", **settings)
    assert hulkcore.load_mission(tomllib.loads(made["text"])) == made["mission"]
    assert create(app, mission=made["mission"]).view()["mission"] == made["mission"]["name"]


def test_a_missing_or_empty_seed_is_random_and_is_told(app):
    first, second = app.get(ROUTE).json, app.get(f"{ROUTE}?seed=").json
    assert first["seed"] != second["seed"]
    assert app.get(f"{ROUTE}?seed={second['seed']}").json == second


def test_every_choice_that_is_listed_can_be_asked_for(app):
    settings = app.get("/v1/generator").json["settings"]
    assert [setting["name"] for setting in settings] == ["size", "objective", "ruleset"]
    usual = app.get(f"{ROUTE}?seed=1").json
    for setting in settings:
        made = {
            choice["name"]: app.get(f"{ROUTE}?seed=1&{setting['name']}={choice['name']}").json
            for choice in setting["choices"]
        }
        assert made[setting["default"]] == usual
        assert len({each["text"] for each in made.values()}) == len(made) > 1


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("size=lage", "did you mean 'large'?"),
        ("ruleset=rules.toml", "unknown ruleset"),
        ("seed=%00", "printable characters"),
        (f"seed={'x' * 257}", "up to 256"),
        ("sise=small", "did you mean 'size'?"),
    ],
)
def test_a_wrong_query_is_named(app, query, message):
    response = app.get(f"{ROUTE}?{query}")
    assert problem(response) == (422, "invalid_request")
    assert message in response.json["detail"]
