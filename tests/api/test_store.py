import contextlib
import sqlite3
import stat

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

import hulkcore
from hulkcore_api.cache import GameCache
from hulkcore_api.store import database, tables
from tests.api.support import CORRIDOR, create, dump, problem, run_sql, serving


@pytest.fixture
def path(tmp_path):
    return tmp_path / "games.db"


def refusal(url):
    with pytest.raises(database.UnusableDatabase) as caught:
        database.connect(url)
    return str(caught.value)


def test_a_new_database_is_durable_private_and_has_the_declared_tables(path):
    engine = database.connect(f"sqlite:///{path}")
    with engine.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2  # FULL
        options = {"version_table": database.VERSION_TABLE}
        context = MigrationContext.configure(connection, opts=options)
        assert compare_metadata(context, tables.metadata) == []
    engine.dispose()
    assert stat.S_IMODE(path.stat().st_mode) == 0o600


def test_two_servers_that_take_turns_play_one_game(path):
    game = hulkcore.Game(CORRIDOR, seed=1)
    with serving(path) as one, serving(path) as other:
        table = create(one)
        script = ("M move 1,0", "M overwatch", "M cancel_overwatch", "end_turn", "G move 6,0")
        for action in (*script, "M shoot 6,0"):
            table = table.through(other if table.client is one else one)
            table.play(action)
            game.apply(action)
            assert table.view("marines") == game.view("marines")
        assert table.get("/events").json["events"] == game.events(None)


def test_undo_works_after_a_restart(path):
    with serving(path) as client:
        table = create(client)
        table.play("M move 1,0", "M move 2,0")
    with serving(path) as client:
        outcome = table.through(client).post("/undo", "marines").json
    assert outcome["view"]["pieces"][0]["at"] == [1, 0]


def test_a_request_whose_last_write_fails_leaves_no_trace(path):
    with serving(path) as client:
        table = create(client)
        run_sql(
            path, "CREATE TRIGGER no BEFORE INSERT ON answers BEGIN SELECT RAISE(FAIL, ''); END"
        )
        before = dump(path)
        assert problem(table.submit("marines", "M move 1,0", key="a")) == (500, "internal_error")
        assert dump(path) == before
        run_sql(path, "DROP TRIGGER no")
        assert table.submit("marines", "M move 1,0", version=0, key="a").status_code == 200


def test_a_locked_database_gives_503_and_the_server_recovers(path, monkeypatch):
    monkeypatch.setattr(database, "_BUSY_SECONDS", 0)
    with serving(path) as client:
        table = create(client)
        with contextlib.closing(sqlite3.connect(path)) as intruder:
            intruder.execute("BEGIN IMMEDIATE")
            response = table.submit("marines", "M move 1,0")
        assert problem(response) == (503, "database_unavailable")
        assert table.submit("marines", "M move 1,0", version=0).status_code == 200


def test_a_database_from_a_newer_version_is_refused_by_name(path):
    database.connect(f"sqlite:///{path}").dispose()
    run_sql(path, "UPDATE hulkcore_version SET version_num = '9999'")
    before = dump(path)
    assert "'9999' needs a newer hulkcore" in refusal(f"sqlite:///{path}")
    assert dump(path) == before


def test_another_program_s_database_is_left_alone(path):
    run_sql(path, "CREATE TABLE recipes (name)")
    before = path.read_bytes()
    assert "another program's tables" in refusal(f"sqlite:///{path}")
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("games.db", "not given as a URL"),
        ("", "not given as a URL"),
        ("postgresql://me:secret@/games", "only SQLite"),
        ("sqlite://", "must name a file"),
        ("sqlite://games.db", "must name a file"),
        ("sqlite:///:memory:", "must name a file"),
        ("sqlite:///games.db?mode=ro", "must name a file"),
        ("sqlite:///missing/games.db", "No such file or directory"),
        ("sqlite:///.", "unable to open"),
    ],
)
def test_a_bad_url_is_refused_with_its_cause(tmp_path, monkeypatch, url, cause):
    monkeypatch.chdir(tmp_path)
    message = refusal(url)
    assert cause in message
    assert "secret" not in message
    assert list(tmp_path.iterdir()) == []


def test_the_cache_keeps_the_games_used_last_and_only_at_their_version():
    cache, game = GameCache(2), hulkcore.Game(CORRIDOR)
    cache.put("a", game)
    cache.put("b", game)
    assert cache.get("a", 0) is game
    cache.put("c", game)
    assert [cache.get(name, 0) for name in "abc"] == [game, None, game]
    assert cache.get("a", 1) is None
