import pytest

from tests.api.support import create, problem, run_sql, serving
from tests.support import EAST, WEST, blip, genestealer, mission, terminator

SEED = "a-seed-that-nobody-may-see"
ROUTES = ("", "/mission", "/actions", "/events", "/events?after=2", "/record")
SCRIPT = (
    "M move 1,0",
    "M turn north",
    "M turn east",
    "end_turn",
    "B move 6,2",
    "G move 6,0",
    "pass",
)
REFUSED = ("M move 7,0", "M assault 7,2", "B move 0,0", "B convert cp", "G move 2,0")


def hideout(count, cp):
    board = """
        M......G
        ########
        ####...B
    """
    return mission(board, M=terminator(EAST), G=genestealer(WEST), B=blip(count), cp=cp)


def all_seen_by(table, seat):
    """Every route's reply to this seat, at each step of the script."""
    replies = []
    for action in SCRIPT:
        replies += [table.get(route, seat) for route in ROUTES]
        for piece in "MGB":
            replies += [table.get(f"/pieces/{piece}/{what}", seat) for what in ("sight", "reach")]
        replies += [table.submit(seat, illegal) for illegal in REFUSED]
        actor = table.view()["to_act"]
        played = table.submit(actor, action)
        assert played.status_code == 200, played.text
        replies += [played] if actor == seat else []
    replies.append(table.post("/undo", seat))
    return [(reply.status, list(reply.headers), reply.data) for reply in replies]


@pytest.mark.parametrize(
    ("seat", "other_count", "other_cp", "alike"),
    [
        ("marines", 3, 0, True),
        ("stealers", 1, 3, True),
        (None, 3, 3, True),
        ("marines", 1, 3, False),
        ("stealers", 3, 0, False),
    ],
)
def test_twin_games_differ_only_to_the_secret_s_owner(client, seat, other_count, other_cp, alike):
    one, other = create(client, hideout(1, 0)), create(client, hideout(other_count, other_cp))
    assert (all_seen_by(one, seat) == all_seen_by(other, seat)) is alike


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


def test_tokens_are_never_stored_and_neither_they_nor_the_seed_are_shown(tmp_path, caplog):
    with serving(f"sqlite:///{tmp_path}/games.db") as client:
        table = create(client, hideout(2, 2), seed=SEED)
        shown = repr(all_seen_by(table, "marines")) + caplog.text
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
