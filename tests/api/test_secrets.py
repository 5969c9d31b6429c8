import pytest

from tests.api.support import create, problem, run_sql, serving
from tests.api.test_twins import CLOCK, Onlooker, hideout

SEED = "a-seed-that-nobody-may-see"


def test_what_is_drawn_is_told_only_to_its_own_side(client):
    table = create(client, "suicide-mission", options={"max_turns": 1})
    table.finish()
    for seat in ("marines", "stealers", None):
        events = table.get("/events", seat).json["events"]
        counts = {each["count"] is None for each in events if each["type"] == "blip_drawn"}
        points = {
            each["drawn"] is None for each in events if each["type"] == "command_points_drawn"
        }
        assert (counts, points) == ({seat != "stealers"}, {seat != "marines"})


@pytest.mark.parametrize("header", ["", "Bearer", "Bearer wrong", "Bearer \xe9", "Basic YTpi"])
def test_wrong_credentials_are_not_taken_for_a_spectator(table, header):
    response = table.client.get(table.url, headers={"Authorization": header})
    assert problem(response) == (401, "invalid_token")
    assert response.headers["WWW-Authenticate"] == "Bearer"


def test_a_token_opens_only_its_own_game(table, client):
    response = client.get(table.url, headers=create(client).headers("marines"))
    assert problem(response) == (401, "invalid_token")


def test_no_cache_may_keep_a_view(table):
    assert table.get("", "marines").headers["Cache-Control"] == "no-store"


def test_tokens_are_never_stored_and_neither_they_nor_the_seed_are_shown(tmp_path, caplog, moment):
    caplog.set_level("DEBUG", "hulkcore_api")
    with serving(f"sqlite:///{tmp_path}/games.db") as client:
        table = create(client, hideout(2, 2), seed=SEED, clock=CLOCK)
        shown = repr(Onlooker(table, "marines", moment).follow().seen) + caplog.text
        stored = b"".join(file.read_bytes() for file in tmp_path.iterdir())
    assert SEED.encode() in stored  # so the search can find what is there
    assert SEED not in shown
    for token in table.tokens.values():
        assert token not in shown
        assert token.encode() not in stored


def test_a_failed_write_does_not_log_the_seed(tmp_path, caplog):
    path = f"sqlite:///{tmp_path}/games.db"
    with serving(path) as client:
        run_sql(
            path, "CREATE TRIGGER no BEFORE INSERT ON games BEGIN SELECT RAISE(FAIL, 'no'); END"
        )
        response = client.post("/v1/games", json={"mission": hideout(1, 1), "seed": SEED})
    assert problem(response) == (500, "internal_error")
    assert "IntegrityError" in caplog.text
    assert SEED not in caplog.text + response.text
    assert "seed_chosen" not in caplog.text
