import contextlib
import sqlite3
import stat
import threading

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

import hulkcore
from hulkcore_api.store import backend, tables
from hulkcore_api.store import database as databases
from hulkcore_api.store.games import GameStore
from tests.api.support import CORRIDOR, connected, create, dump, problem, run_sql, serving


def refusal(url):
    with pytest.raises(databases.UnusableDatabase) as caught:
        databases.prepare(url)
    return str(caught.value)


def test_a_new_database_has_the_declared_tables(database):
    databases.prepare(database)
    with connected(database) as connection:
        options = {"version_table": databases.VERSION_TABLE}
        context = MigrationContext.configure(connection, opts=options)
        assert compare_metadata(context, tables.metadata) == []


def test_a_new_file_is_durable_and_private(tmp_path):
    path = tmp_path / "games.db"
    databases.prepare(f"sqlite:///{path}")
    file = databases.backend(f"sqlite:///{path}")
    with contextlib.closing(file), file.writer.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2  # FULL
    assert stat.S_IMODE(path.stat().st_mode) == 0o600


def test_two_servers_that_take_turns_play_one_game(database):
    game = hulkcore.Game(CORRIDOR, seed=1)
    with serving(database) as one, serving(database) as other:
        table = create(one)
        script = ("M move 1,0", "M overwatch", "M cancel_overwatch", "end_turn", "G move 6,0")
        for action in (*script, "M shoot 6,0"):
            table = table.through(other if table.client is one else one)
            table.play(action)
            game.apply(action)
            assert table.view("marines") == game.view("marines")
        assert table.get("/events").json["events"] == game.events(None)


def test_undo_works_after_a_restart(database):
    with serving(database) as client:
        table = create(client)
        table.play("M move 1,0", "M move 2,0")
    with serving(database) as client:
        outcome = table.through(client).post("/undo", "marines").json
    assert outcome["view"]["pieces"][0]["at"] == [1, 0]


def test_a_request_whose_last_write_fails_leaves_no_trace(database):
    with serving(database) as client:
        table = create(client)
        run_sql(database, "CREATE UNIQUE INDEX one_each ON answers (game_id)")
        assert table.submit("marines", "M move 1,0", key="a").status_code == 200
        before = dump(database)
        assert problem(table.submit("marines", "M move 2,0", key="b")) == (500, "internal_error")
        assert dump(database) == before
        run_sql(database, "DROP INDEX one_each")
        assert table.submit("marines", "M move 2,0", version=1, key="b").status_code == 200


def test_a_locked_database_gives_503_and_the_server_recovers(database, monkeypatch):
    monkeypatch.setattr(backend, "BUSY_SECONDS", 0.2)
    with serving(database) as client:
        table = create(client)
        with connected(database) as intruder:
            intruder.exec_driver_sql("UPDATE matches SET listed = listed")
            response = table.submit("marines", "M move 1,0")
        assert problem(response) == (503, "database_unavailable")
        assert table.submit("marines", "M move 1,0", version=0).status_code == 200


def test_a_first_write_waits_for_a_lock_on_the_whole_file(tmp_path):
    """SQLite takes one for a moment when its first connection opens, and when its last closes."""
    url = f"sqlite:///{tmp_path / 'games.db'}"
    databases.prepare(url)
    intruder = sqlite3.connect(tmp_path / "games.db", check_same_thread=False)
    intruder.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
    with contextlib.closing(GameStore(databases.backend(url))) as store:
        threading.Timer(0.2, intruder.close).start()
        assert store.delete("no such game") is False


def test_a_database_from_a_newer_version_is_refused_by_name(database):
    databases.prepare(database)
    run_sql(database, "UPDATE hulkcore_version SET version_num = '9999'")
    before = dump(database)
    assert "'9999' needs a newer hulkcore" in refusal(database)
    assert dump(database) == before


def test_another_program_s_database_is_left_alone(database):
    run_sql(database, "CREATE TABLE recipes (name TEXT)")
    assert "another program's tables" in refusal(database)
    assert dump(database) == {"recipes": []}


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://me@club:secret@db/games",
        "postgresql://me:secret@db/games@club",
        "postgresql://me:secret@db/games?sslrootcert=/home/me@club/root.crt",
    ],
)
def test_an_at_sign_outside_the_password_is_taken(url):
    assert ":***@db/games" in databases.describe(url)


def test_a_wrong_password_is_refused_and_not_shown(cluster):
    message = refusal(cluster.new_database().replace(cluster.password, "hunter2"))
    assert "password authentication failed" in message
    assert "hunter2" not in message


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("games.db", "not given as a URL"),
        ("", "not given as a URL"),
        ("mysql://me:secret@/games", "only SQLite and PostgreSQL"),
        ("postgresql://me:a@secret@/games", "as %40"),
        ("postgresql://me:a@/secret@/games", "as %40"),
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
