import pytest

from hulkcore_api.operation import addresses, allowances
from hulkcore_api.operation.allowances import Buckets
from hulkcore_api.settings import Settings
from tests.api.processes import eventually, running
from tests.api.support import create, problem

KEY = "a-key-that-is-long-enough"
ONE, ANOTHER = {"REMOTE_ADDR": "192.0.2.1"}, {"REMOTE_ADDR": "192.0.2.2"}


class Clock:
    now = 0

    def __call__(self):
        return self.now


def test_a_bucket_refills_steadily_and_never_overflows():
    clock = Clock()
    buckets = Buckets(3, 60, clock)  # a token every 20 s
    assert [buckets.take("a") for _ in range(5)] == pytest.approx([0, 0, 0, 20, 20])
    clock.now = 15
    assert buckets.take("a") == pytest.approx(5)
    clock.now = 21
    assert [buckets.take("a") for _ in range(2)] == pytest.approx([0, 19])
    clock.now = 10_000
    assert [buckets.take("a") for _ in range(4)] == pytest.approx([0, 0, 0, 20])


def test_only_the_quietest_clients_are_forgotten(monkeypatch):
    monkeypatch.setattr(allowances, "MOST_CLIENTS", 3)
    buckets = Buckets(1, 60, Clock())
    assert (buckets.take("busy"), buckets.take("quiet")) == (0, 0)
    for other in "abcdef":
        buckets.take(other)
        assert buckets.take("busy") > 0
    assert buckets.take("quiet") == 0


@pytest.mark.parametrize(
    ("peer", "forwarded", "proxies", "expected"),
    [
        ("192.0.2.1", "198.51.100.1", 0, "192.0.2.1"),
        ("192.0.2.1", "203.0.113.9, 198.51.100.1", 1, "198.51.100.1"),
        ("192.0.2.1", "made up,203.0.113.9, 198.51.100.1", 2, "203.0.113.9"),
        ("192.0.2.1", "198.51.100.1", 2, "192.0.2.1"),
        ("192.0.2.1", "", 1, "192.0.2.1"),
        ("192.0.2.1", "\x1b[2J", 1, "192.0.2.1"),
        ("192.0.2.1", "198.51.100.1:4711", 1, "198.51.100.1"),
        ("192.0.2.1", "[2001:db8::1]:4711", 1, "2001:db8::/64"),
        ("2001:db8:0:7:1:2:3:4", "", 0, "2001:db8:0:7::/64"),
        ("::ffff:192.0.2.1", "", 0, "192.0.2.1"),
        ("", "", 0, "unknown"),
    ],
)
def test_who_the_client_is(peer, forwarded, proxies, expected):
    environ = {"REMOTE_ADDR": peer, "HTTP_X_FORWARDED_FOR": forwarded}
    assert addresses.client(environ, proxies) == expected


def test_an_address_past_its_limit_is_told_when_to_return(client_with):
    client = client_with(requests_per_minute=1)
    assert client.get("/", environ_base=ONE).status_code == 200
    refused = client.get("/", environ_base=ONE, headers={"X-Forwarded-For": "198.51.100.1"})
    assert problem(refused) == (429, "rate_limited")
    assert 0 < int(refused.headers["Retry-After"]) <= 60
    assert client.get("/", environ_base=ANOTHER).status_code == 200


def test_monitoring_and_the_operator_are_exempt(client_with):
    client = client_with(requests_per_minute=1, operator_key=KEY)
    assert [client.get("/").status_code for _ in range(2)] == [200, 429]
    assert [client.get(url).status_code for url in ("/healthz", "/metrics")] == [200, 200]
    statuses = [
        client.get("/", headers={"Authorization": header}).status_code
        for header in (f"Bearer {KEY}", f"Bearer {KEY}x", f"Basic {KEY}", "Bearer é")
    ]
    assert statuses == [200, 429, 429, 429]


def test_creating_games_has_a_limit_of_its_own(client_with):
    client = client_with(games_per_hour=2)
    replies = [client.post("/v1/games", json={"mission": "rescue"}) for _ in range(3)]
    assert [each.status_code for each in replies] == [201, 201, 429]
    assert 60 < int(replies[2].headers["Retry-After"]) <= 1800
    assert client.get(replies[0].location).status_code == 200
    respelt = {"PATH_INFO": "//v1/games", "REQUEST_METHOD": "post"}
    assert (
        client.post("/", json={"mission": "rescue"}, environ_overrides=respelt).status_code == 429
    )


def test_an_address_holds_only_so_many_streams_and_long_polls(client_with):
    client = client_with(streams_per_client=1)
    events = f"{create(client).url}/events"
    assert client.get("/v1/games/x/events?wait=1", buffered=True).status_code == 404
    with client.get(events, headers={"Accept": "text/event-stream"}) as stream:
        assert stream.status_code == 200
        for accept in ("text/event-stream", "text/*"):
            assert problem(client.get(events, headers={"Accept": accept})) == (429, "rate_limited")
        assert problem(client.get(f"{events}?w%61it=1")) == (429, "rate_limited")
        assert client.get(events).status_code == 200
        assert client.get(f"{events}?wait=1", environ_base=ANOTHER).status_code == 200
    assert client.get(f"{events}?wait=1").status_code == 200


def test_a_client_that_leaves_gives_its_stream_back(tmp_path):
    with running(tmp_path, streams_per_client=1, max_streams=1, heartbeat_seconds=0.05) as server:
        events = f"/v1/games/{server.call('/v1/games', {'mission': 'rescue'})['id']}/events"
        with server.stream(events):
            assert server.request("GET", f"{events}?wait=1").status == 429
        eventually(lambda: server.request("GET", f"{events}?wait=1").status == 200)
        assert server.stop() == (0, "")


@pytest.mark.parametrize(
    ("settings", "limit"),
    [
        ({}, None),
        ({"games_per_hour": 5}, 5),
        ({"trusted_proxies": 1}, 600),
        ({"trusted_proxies": 1, "games_per_hour": 0}, None),
    ],
)
def test_on_loopback_limits_are_on_only_if_given_or_behind_a_proxy(tmp_path, settings, limit):
    with running(tmp_path, **settings) as server:
        statuses = [server.request("POST", "/v1/games", {}).status for _ in range(620)]
    if limit is None:
        assert 429 not in statuses
    else:
        assert statuses.index(429) >= limit


@pytest.mark.parametrize(
    ("address", "streams"), [("127.0.0.1", None), ("::1", None), ("0.0.0.0", 100), ("::", 100)]
)
def test_limits_that_are_not_given_are_on_for_any_other_address(address, streams):
    settings = Settings(requests_per_minute=0, games_per_hour=5).listening_on(address)
    assert (settings.requests_per_minute, settings.games_per_hour) == (0, 5)
    assert settings.streams_per_client == streams
