import collections
import contextlib
import os
import signal

from prometheus_client.parser import text_string_to_metric_families

from tests.api.processes import eventually, running
from tests.api.support import CORRIDOR, create, run_sql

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


def test_what_happens_in_games_is_counted(tmp_path):
    def finished(**settings):
        settings |= {"mission": CORRIDOR, "options": {"max_turns": 1}}
        game = "/v1/games/" + server.call("/v1/games", settings)["id"]
        eventually(lambda: server.call(game)["result"])
        return server.call(f"{game}/record")["version"]

    with running(tmp_path, bot_pace=0) as server:
        by_bots = finished(seats={seat: {"bot": "random"} for seat in ("marines", "stealers")})
        by_default = finished(clock={"decision_seconds": 0.1})
        by_forfeit = finished(clock={"abandon_seconds": 0.1})
        counted = scrape(server)
        assert counted["hulkcore_games_created_total",] == 3
        assert counted["hulkcore_actions_total",] == by_bots + by_default + by_forfeit
        assert counted["hulkcore_bot_decisions_total", "chosen"] == by_bots
        assert counted["hulkcore_clocks_fired_total", "decision"] == by_default
        assert counted["hulkcore_clocks_fired_total", "abandon"] == 1
        assert counted["hulkcore_commit_seconds_count",] >= 3 + by_bots + by_default + by_forfeit
        assert counted["hulkcore_database_errors_total",] == 0
        run_sql(f"sqlite:///{tmp_path}/hulkcore.db", "ALTER TABLE games RENAME TO mislaid")
        assert server.request("POST", "/v1/games", {"mission": "rescue"}).status == 503
        assert scrape(server)["hulkcore_database_errors_total",] >= 1


def test_the_document_describes_the_route(client_with):
    operation = client_with().get("/openapi.json").json["paths"]["/metrics"]["get"]
    assert list(operation["responses"]["200"]["content"]) == ["text/plain"]


def test_the_counts_of_all_workers_are_added_up_and_outlive_them(tmp_path):
    key = ("hulkcore_requests_total", "GET", "/", "200")
    streams = ("hulkcore_open_streams",)
    with running(tmp_path, workers=2) as server, contextlib.ExitStack() as stack:
        game = server.call("/v1/games", {"mission": "rescue"})["id"]
        workers = server.workers()
        for paused in workers:
            os.kill(paused, signal.SIGSTOP)  # so that the other one answers
            for _ in range(3):
                server.call("/")
            stack.enter_context(server.stream(f"/v1/games/{game}/events"))
            os.kill(paused, signal.SIGCONT)
        assert (scrape(server)[key], scrape(server)[streams]) == (6, 2)
        for worker in workers:
            os.kill(worker, signal.SIGKILL)
        eventually(lambda: not set(server.workers()) & set(workers))
        assert (scrape(server)[key], scrape(server)[streams]) == (6, 0)
        assert server.stop()[0] == 0
    assert [file.name for file in tmp_path.iterdir()] == ["hulkcore.db"]
