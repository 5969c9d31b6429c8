import collections
import os
import signal

from prometheus_client.parser import text_string_to_metric_families

from tests.api.processes import eventually, running
from tests.api.support import create

GAME = "/v1/games/{game_id}"


def samples(text):
    """By name, and then the labels' values in the order of their names."""
    return collections.Counter(
        {
            (sample.name, *(value for _, value in sorted(sample.labels.items()))): sample.value
            for family in text_string_to_metric_families(text)
            for sample in family.samples
        }
    )


def scrape(server):
    return samples(server.request("GET", "/metrics").body.decode())


def test_requests_are_counted_by_their_route_s_pattern(client_with):
    client = client_with(games_per_hour=1)
    before = samples(client.get("/metrics").text)
    table = create(client)
    table.view(), table.view("marines")
    client.get("/v1/games/missing")
    client.post("/v1/games", json={})
    for number in range(5):
        client.open(f"/nothing/{number}", method=f"BREW{number}")
    response = client.get("/metrics")
    new = samples(response.text) - before
    assert {key[1:]: n for key, n in new.items() if key[0] == "hulkcore_requests_total"} == {
        ("GET", "/metrics", "200"): 1,
        ("POST", "/v1/games", "201"): 1,
        ("POST", "/v1/games", "429"): 1,
        ("GET", GAME, "200"): 2,
        ("GET", GAME, "404"): 1,
        ("other", "other", "404"): 5,
    }
    assert new["hulkcore_request_seconds_count", "GET", GAME] == 3
    assert new["hulkcore_request_seconds_sum", "GET", GAME] > 0
    assert response.mimetype == "text/plain"
    assert table.id not in response.text


def test_the_document_describes_the_route(client_with):
    operation = client_with().get("/openapi.json").json["paths"]["/metrics"]["get"]
    assert list(operation["responses"]["200"]["content"]) == ["text/plain"]


def test_the_counts_of_all_workers_are_added_up_and_outlive_them(tmp_path):
    key = ("hulkcore_requests_total", "GET", "/", "200")
    with running(tmp_path, workers=2) as server:
        workers = server.workers()
        for paused in workers:
            os.kill(paused, signal.SIGSTOP)  # so that the other one answers
            for _ in range(3):
                server.call("/")
            os.kill(paused, signal.SIGCONT)
        assert scrape(server)[key] == 6
        for worker in workers:
            os.kill(worker, signal.SIGKILL)
        eventually(lambda: not set(server.workers()) & set(workers))
        assert scrape(server)[key] == 6
        assert server.stop()[0] == 0
    assert [file.name for file in tmp_path.iterdir()] == ["hulkcore.db"]
