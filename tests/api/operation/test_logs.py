import datetime
import json
import subprocess
import sys

from tests.api.processes import running
from tests.api.support import run_sql

KEY = "a-key-that-is-long-enough"
SEED = "a-seed-to-keep-secret"


def requests_in(server):
    return [
        (each["level"], each["method"], each["route"], each["game"], each["status"])
        for each in server.log
        if "route" in each
    ]


def test_each_request_is_a_line_that_holds_no_secret(tmp_path):
    env = {"HULKCORE_OPERATOR_KEY": KEY}
    with running(tmp_path, log_level="debug", env=env) as server:
        created = server.call("/v1/games", {"mission": "rescue", "seed": SEED}, KEY)
        game, token = created["id"], created["tokens"]["marines"]
        server.call(f"/v1/games/{game}?token={token}", token=token)
        ticket = server.call(f"/v1/games/{game}/tickets", {}, token)["ticket"]
        with server.stream(f"/v1/games/{game}/events?ticket={ticket}"):
            server.request("GET", f"/v1/games/{token}/events")
        server.request("BREW", f"/{token}/%1b[2J", headers={"X-Forwarded-For": token})
        status, output = server.stop()
    assert status == 0
    assert requests_in(server) == [
        ("info", "POST", "/v1/games", None, 201),
        ("info", "GET", "/v1/games/{game_id}", game, 200),
        ("info", "POST", "/v1/games/{game_id}/tickets", game, 200),
        ("info", "GET", "/v1/games/{game_id}/events", game, 200),
        ("info", "GET", "/v1/games/{game_id}/events", None, 404),
        ("info", "other", "other", None, 404),
    ]
    assert [secret for secret in (token, ticket, KEY, SEED, "\x1b") if secret in output] == []
    assert any(each["logger"].startswith("gunicorn") for each in server.log)
    for each in server.log:
        assert datetime.datetime.fromisoformat(each["time"]).tzinfo == datetime.UTC
        if "route" in each:
            assert each["duration_ms"] > 0
            assert each["client"] == "127.0.0.1"


def test_by_default_an_outage_is_logged_but_not_each_refusal(tmp_path):
    with running(tmp_path) as server:
        server.call("/v1/games", {"mission": "rescue"})
        server.request("GET", "/nothing")
        run_sql(f"sqlite:///{tmp_path}/hulkcore.db", "ALTER TABLE games RENAME TO mislaid")
        assert (
            server.request("POST", "/v1/games", {"mission": "rescue", "seed": SEED}).status == 503
        )
        _, output = server.stop()
    assert requests_in(server) == []
    assert "no such table" in output
    assert SEED not in output


def test_a_request_that_meets_a_fault_is_an_error(client_with, caplog):
    client = client_with()
    client.application.add_url_rule("/broken/<part>", "broken", lambda part: 1 / 0)
    assert client.get("/broken/x").status_code == 500
    logged = [(each.levelname, each.message) for each in caplog.records if hasattr(each, "fields")]
    assert logged == [("ERROR", "GET /broken/{part} 500")]


def test_any_text_warning_or_exception_is_one_line_of_ascii():
    text = "two\nlines \x1b[2J \x9b \u202e \ud800 %s"
    code = f"""if True:
        import logging, threading, warnings
        from hulkcore_api.operation import logs
        logs.configure("warning")
        logging.getLogger("some.module").error("%s", {text!a})
        warnings.warn("careful")
        thread = threading.Thread(target=lambda: 1 / 0)
        thread.start()
        thread.join()
        raise KeyError("last")
    """
    output = subprocess.run([sys.executable, "-c", code], capture_output=True).stderr
    lines = output.decode("ascii").splitlines()
    assert all(line.isprintable() for line in lines)
    told, warned, in_thread, last = map(json.loads, lines)
    assert (told["level"], told["message"], told["logger"]) == ("error", text, "some.module")
    assert "careful" in warned["message"]
    assert "ZeroDivisionError" in in_thread["exception"]
    assert "KeyError: 'last'" in last["exception"]
