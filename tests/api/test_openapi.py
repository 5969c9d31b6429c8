"""The document is valid, and real replies agree with it, key for key."""

import random
import re
from pathlib import Path

import jsonschema
import openapi_spec_validator
import pytest

import hulkcore
from hulkcore.game import notation
from hulkcore_api import problems
from tests.api.support import create


@pytest.fixture(scope="module")
def document(client):
    return client.get("/openapi.json").json


def tightened(schema):
    """Clients must tolerate keys that the document lacks, but this server may send none.

    A tagged union is checked against the one member that its tag names, which is far quicker.
    """
    if isinstance(schema, list):
        return [tightened(part) for part in schema]
    if not isinstance(schema, dict):
        return schema
    tight = {key: tightened(value) for key, value in schema.items()}
    if "discriminator" in schema:
        del tight["oneOf"]
    return {"additionalProperties": False} | tight if "properties" in schema else tight


def discriminate(validator, discriminator, instance, schema):
    if member := discriminator["mapping"].get(instance["type"]):
        yield from validator.descend(instance, {"$ref": member})
    else:
        yield jsonschema.ValidationError(f"the type {instance['type']} is not described")


@pytest.fixture(scope="module")
def check(document):
    components = tightened(document["components"])
    tagged = {"discriminator": discriminate}
    validator = jsonschema.validators.extend(jsonschema.Draft202012Validator, tagged)
    return lambda schema, data: validator(schema | {"components": components}).validate(data)


def named(name):
    return {"$ref": f"#/components/schemas/{name}"}


def test_the_document_is_valid_openapi_3_1(document):
    openapi_spec_validator.OpenAPIV31SpecValidator(document).validate()


def test_an_action_is_exactly_one_of_the_engine_s_types(document):
    schema = named("Action") | {"components": document["components"]}
    is_action = jsonschema.Draft202012Validator(schema).is_valid
    union = document["components"]["schemas"]["Action"]
    assert list(union["discriminator"]["mapping"]) == list(notation.KEYS)
    assert is_action({"type": "move", "piece": "m1", "to": [1, 2], "cp": True})
    assert not is_action({"type": "move", "piece": "m1"})
    assert not is_action({"type": "move", "piece": "m1", "to": [1, 2], "at": [1, 2]})
    assert not is_action({"type": "turn", "piece": "m1", "facing": "up"})
    assert not is_action({"type": "dance"})


def test_every_key_of_every_event_has_a_shape(document):
    schemas = document["components"]["schemas"]
    for member in schemas["Event"]["oneOf"]:
        properties = schemas[member["$ref"].rpartition("/")[2]]["properties"]
        assert [key for key, shape in properties.items() if not shape] == []


def test_every_operation_answers_as_it_is_described(client, document, check):
    table = create(client, options={"max_turns": 1})
    replies = [client.get(url) for url in ("/", "/healthz", "/v1/rulesets", "/v1/missions")]
    replies += [client.get(f"/v1/missions/{name}") for name in (*hulkcore.mission_names(), "x")]
    replies += [client.post("/v1/games", json={"mission": name}) for name in ("decoy", "x", 1)]
    for route in ("", "/mission", "/actions", "/record", "/pieces/M/sight", "/pieces/M/reach"):
        replies += [table.get(route, seat) for seat in ("marines", "stealers", None)]
    replies += [table.submit("marines", "M move 1,0", "pass", version=0) for _ in range(2)]
    replies += [table.post("/undo", seat) for seat in ("marines", "marines", None)]
    table.finish()
    replies += [table.get("/events"), table.get("/events?wait=1"), table.get("/record")]
    succeeded = set()
    for reply in replies:
        (methods,) = (
            methods
            for template, methods in document["paths"].items()
            if re.fullmatch(re.sub(r"{\w+}", "[^/]+", template), reply.request.path)
        )
        operation = methods[reply.request.method.lower()]
        described = operation["responses"][str(reply.status_code)]
        check(described["content"][reply.mimetype]["schema"], reply.json)
        if reply.status_code < 400:
            succeeded.add(operation["operationId"])
        else:
            assert f"`{reply.json['code']}`" in described["description"]
    routes = [rule.endpoint for rule in client.application.url_map.iter_rules()]
    assert succeeded == {route.partition(".")[2] for route in routes} - {"openapi_json"}


def outline(data):
    """The same for values that a schema is unlikely to tell apart."""
    if isinstance(data, dict):
        return data.get("type"), *((key, outline(value)) for key, value in data.items())
    return frozenset(map(outline, data)) if isinstance(data, list) else type(data)


@pytest.mark.parametrize("name", hulkcore.mission_names())
def test_the_views_actions_and_events_of_random_play_fit(check, name):
    game, chance = hulkcore.Game(name, seed=3, options={"max_turns": 12}), random.Random(3)
    samples = {}
    while not game.is_over and game.version < 800:
        legal = game.legal_actions()
        action = chance.choice([each for each in legal if "at" in each] + legal)
        found = [("Action", action), *(("Event", event) for event in game.apply(action))]
        view = game.view(chance.choice(("marines", "stealers")))
        found += [
            ("View", view | {"pieces": []}),
            *(("PieceView", each) for each in view["pieces"]),
        ]
        samples |= {(kind, outline(data)): data for kind, data in found}
    for (kind, _), data in samples.items():
        check(named(kind), data)


def test_the_manual_lists_every_route_and_code(document):
    manual = (Path(__file__).parents[2] / "docs" / "http.md").read_text()
    routes = [
        f"`{method.upper()} {path.replace('{game_id}', '{id}')}"
        for path, item in document["paths"].items()
        for method in item.keys() - {"parameters"}
    ]
    codes = [f"`{code}`" for code in problems.STATUSES]
    assert [each for each in routes + codes if each not in manual] == []
