import copy
import io
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.api.support import CORRIDOR, create, problem
from tests.sizes import sample

MOVE = '"action": "M move 1,0"'


def send(table, body, content_type="application/json", url=None):
    url = url or f"{table.url}/actions"
    headers = table.headers("marines")
    return table.client.post(url, data=body, content_type=content_type, headers=headers)


@pytest.mark.parametrize(
    "body",
    [
        "{",
        '{"version": NaN}',
        '{"version": 0, "action": "\\ud800"}',
        b'{"version": 0, "action": "\xff"}',
        '{"version": 1' + "0" * 5000 + "}",
        '{"action": ' + "[" * 32 + "]" * 32 + "}",
        "[" * 100_000 + "]" * 100_000,
        f'{{"version": 0, {MOVE}}}'.encode("utf-16"),
    ],
    ids=lambda body: repr(body[:30]),
)
def test_a_body_that_cannot_be_read_is_a_400(table, body):
    assert problem(send(table, body)) == (400, "invalid_json")


@pytest.mark.parametrize(
    ("body", "where"),
    [
        ("", "version"),
        ("null", "body"),
        ("[]", "body"),
        (f"{{{MOVE}}}", "version"),
        *(
            (f'{{"version": {version}, {MOVE}}}', "version")
            for version in ("0.0", '"0"', "false", "null", -1, 2**63, 10**30)
        ),
        ('{"version": 0}', "action"),
        ('{"version": 0, "action": null}', "action"),
        (f'{{"version": 0, {MOVE}, "actions": ["pass"]}}', "action"),
        ('{"version": 0, "actions": []}', "actions"),
        ('{"version": 0, "actions": "pass"}', "actions"),
        (json.dumps({"version": 0, "actions": ["pass"] * 101}), "actions"),
    ],
    ids=lambda value: value[:50],
)
def test_a_faulty_field_is_named(table, body, where):
    response = send(table, body)
    assert problem(response) == (422, "invalid_request")
    assert [error["where"] for error in response.json["errors"]] == [where]


def test_a_misspelt_key_gets_the_likely_one(table):
    assert "'version'" in send(table, f'{{"verison": 0, {MOVE}}}').json["detail"]
    assert "'after'" in table.get("/events?afer=1").json["detail"]


def test_a_malformed_action_is_named_by_its_place(table):
    response = table.submit(
        "marines", "M move 1,0", {"type": "move", "piece": "M", "to": [2**70, 0]}
    )
    assert problem(response) == (422, "malformed_action")
    assert response.json["errors"][0]["where"] == "actions[1]"


@pytest.mark.parametrize("kind", [None, "text/plain", "application/x-www-form-urlencoded"])
def test_a_body_of_another_type_is_refused(table, kind):
    response = send(table, f'{{"version": 0, {MOVE}}}', kind)
    assert problem(response) == (415, "unsupported_media_type")


def test_a_byte_order_mark_and_a_charset_are_accepted(table):
    body = f'{{"version": 0, {MOVE}}}\r\n'.encode("utf-8-sig")
    assert send(table, body, "application/json; charset=UTF-8").status_code == 200


def test_a_body_has_a_million_bytes_at_most(table):
    body = f'{{"version": 0, {MOVE}}}'.ljust(1_000_000)
    assert problem(send(table, body + " ")) == (413, "body_too_large")
    chunked = table.client.post(
        f"{table.url}/actions",
        input_stream=io.BytesIO(body.encode() * 2),
        content_type="application/json",
        headers=table.headers("marines") | {"Transfer-Encoding": "chunked"},
        environ_overrides={"wsgi.input_terminated": True},
    )
    assert problem(chunked) == (413, "body_too_large")
    assert send(table, body).status_code == 200


@pytest.mark.parametrize("key", ["", "k" * 256, "caf\xe9"], ids=["empty", "long", "accent"])
def test_a_faulty_idempotency_key_is_named(table, key):
    response = table.submit("marines", "M move 1,0", key=key)
    assert problem(response) == (422, "invalid_request")
    assert response.json["errors"][0]["where"] == "Idempotency-Key"


@pytest.mark.parametrize("after", ["", "x", "-1", "1.5", "%00", "9" * 30])
def test_a_faulty_cursor_is_refused(table, after):
    assert problem(table.get(f"/events?after={after}")) == (422, "invalid_request")


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"mission": 7}, "invalid_request"),
        ({"mission": {}}, "invalid_mission"),
        ({"ruleset": "9e"}, "invalid_mission"),
        ({"ruleset": ["2e"]}, "invalid_request"),
        ({"ruleset": {}}, "invalid_mission"),
        ({"options": []}, "invalid_request"),
        ({"options": {"max_turns": 0}}, "invalid_argument"),
        ({"dice": [6, 6]}, "invalid_request"),
        *(({"seed": seed}, "invalid_request") for seed in (1.5, True, 10**30, "\0", "s" * 257)),
    ],
)
def test_faulty_settings_are_refused(client, change, code):
    assert problem(client.post("/v1/games", json={"mission": CORRIDOR} | change)) == (422, code)


def test_every_fault_of_a_mission_is_listed(client):
    faulty = CORRIDOR | {"doors": [{"at": [50, 50]}], "briefing": 3}
    errors = client.post("/v1/games", json={"mission": faulty}).json["errors"]
    assert {error["where"] for error in errors} == {"doors[0].at", "briefing"}


def test_unknown_games_routes_and_methods(table, client):
    for game_id in ("nothing", "%00", "%ff", "%ed%a0%80"):
        assert problem(client.get(f"/v1/games/{game_id}/events")) == (404, "unknown_game")
    for url in ("/v2", "/v1//missions", "/static/x", f"{table.url}/"):
        assert problem(client.get(url)) == (404, "not_found")
    response = client.put(table.url)
    assert problem(response) == (405, "method_not_allowed")
    assert "GET" in response.headers["Allow"]


ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
)


def places(data):
    """The holder and the key of every value."""
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key])


@settings(derandomize=True, deadline=None, max_examples=sample(40, thorough=120))
@given(creating=st.booleans(), place=st.integers(0, 1000), value=ANYTHING)
def test_any_value_anywhere_gets_an_answer_or_a_4xx(client, creating, place, value):
    new_game = {"mission": CORRIDOR, "ruleset": "1e", "options": {"max_turns": 5}, "seed": 1}
    actions = [{"type": "move", "piece": "M", "to": [1, 0], "cp": False}, "M turn north"]
    body = copy.deepcopy(new_game if creating else {"version": 0, "actions": actions})
    found = list(places(body))
    holder, key = found[place % len(found)]
    holder[key] = value
    response = send(create(client), json.dumps(body), url="/v1/games" if creating else None)
    assert response.status_code in (200, 201) or 400 <= problem(response)[0] < 500
