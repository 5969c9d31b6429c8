import pytest

from tests.api.support import create

SITE = "https://example.org"
FROM_SITE = {"Origin": SITE}
ASKING = {
    "Access-Control-Request-Method": "POST",
    "Access-Control-Request-Headers": "authorization,content-type,idempotency-key",
}


def cors_headers(response):
    return {name: value for name, value in response.headers if name.startswith("Access-Control")}


def listed(response, name):
    return set(response.headers[f"Access-Control-{name}"].lower().split(", "))


def test_it_is_off_by_default(client_with):
    client = client_with()
    assert cors_headers(client.get("/", headers=FROM_SITE)) == {}
    assert cors_headers(client.options("/v1/games", headers=FROM_SITE | ASKING)) == {}


def test_a_preflight_allows_every_method_and_header_that_the_api_takes(client_with):
    client = client_with(cors_origin=["https://example.com", SITE])
    response = client.options("/v1/games/any/actions", headers=FROM_SITE | ASKING)
    assert (response.status_code, response.data) == (204, b"")
    assert response.headers["Access-Control-Allow-Origin"] == SITE
    assert "Access-Control-Allow-Credentials" not in response.headers
    methods = {each for rule in client.application.url_map.iter_rules() for each in rule.methods}
    assert listed(response, "Allow-Methods") >= {m.lower() for m in methods - {"HEAD", "OPTIONS"}}
    needed = {"authorization", "content-type", "idempotency-key", "last-event-id"}
    assert listed(response, "Allow-Headers") >= needed


def test_a_page_can_read_replies_and_refusals(client_with):
    client = client_with(cors_origin=SITE, requests_per_minute=3)
    replies = [
        client.post("/v1/games", json={"mission": "rescue"}, headers=FROM_SITE),
        client.post("/v1/games", json={}, headers=FROM_SITE),
        client.options("/v1/games", headers=FROM_SITE | ASKING),  # it uses up no allowance
        client.get("/nothing", headers=FROM_SITE),
        client.get("/", headers=FROM_SITE),
    ]
    assert [each.status_code for each in replies] == [201, 422, 204, 404, 429]
    for reply in replies:
        assert reply.headers["Access-Control-Allow-Origin"] == SITE
        assert listed(reply, "Expose-Headers") >= {"location", "retry-after"}
        assert "Origin" in reply.vary


@pytest.mark.parametrize("origin", ["http://example.org", f"{SITE}.example.com", "null", "*", ""])
def test_another_site_is_granted_nothing(client_with, origin):
    client = client_with(cors_origin=SITE)
    for response in (
        client.get("/", headers={"Origin": origin}),
        client.options("/v1/games", headers={"Origin": origin} | ASKING),
    ):
        assert cors_headers(response) == {}
        assert "Origin" in response.vary


def test_a_page_can_read_a_stream(client_with):
    client = client_with(cors_origin=SITE)
    headers = FROM_SITE | {"Accept": "text/event-stream"}
    with client.get(f"{create(client).url}/events", headers=headers) as stream:
        assert stream.mimetype == "text/event-stream"
        assert stream.headers["Access-Control-Allow-Origin"] == SITE


def test_a_star_lets_any_site_in(client_with):
    response = client_with(cors_origin="*").get("/", headers={"Origin": "null"})
    assert response.headers["Access-Control-Allow-Origin"] == "*"
