"""A database that is down, full, read-only or locked."""

import contextlib
import functools
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

import hulkcore
from tests.api import databases
from tests.api.durability import outages
from tests.api.durability.clients import (
    BOTS,
    STALEMATE,
    accepted,
    create,
    done_during,
    refused,
    stored,
    until_all_are_over,
    until_each_moves_unasked,
)
from tests.api.durability.crowd import playing
from tests.api.durability.workers import PATIENT, workers_of
from tests.api.processes import eventually, running
from tests.api.support import CORRIDOR, Table, run_sql, serving

UNAVAILABLE = (503, "database_unavailable")
ENDLESS = {"max_turns": 1000}


@pytest.fixture(scope="module")
def own_cluster():
    with databases.cluster() as cluster:
        yield cluster


@pytest.mark.parametrize(
    ("outage", "cause"),
    [
        (outages.sqlite_full, "disk I/O error"),
        (outages.sqlite_locked, "database is locked"),
        (outages.postgresql_down, "connection"),
        (outages.postgresql_full, "No space left"),
        (outages.postgresql_read_only, ""),  # the first failure may be that of a cut connection
        (outages.postgresql_locked, "lock timeout"),
    ],
    ids=lambda value: getattr(value, "__name__", ""),
)
def test_an_outage_gives_503_loses_nothing_and_all_recovers(request, tmp_path, file, outage, cause):
    cluster = request.getfixturevalue("own_cluster") if "postgres" in outage.__name__ else None
    database = cluster.new_database() if cluster else file
    settings = PATIENT | {"database": database, "bot_pace": 0.1}
    with playing(4) as crowd, running(tmp_path, **settings) as server:
        crowd.send_to(server)
        game, model = create(server), hulkcore.Game(CORRIDOR, seed=1)
        clocked = create(server, STALEMATE, clock={"decision_seconds": 0.1}, options=ENDLESS)
        of_bots = create(server, STALEMATE, seats=BOTS, options=ENDLESS)
        move = functools.partial(game.submit, "marines", 0, "M move 1,0", key="a")
        with game.stream() as stream, of_bots.stream(query="?view=true") as stream_of_bots:
            crowd.until_each_has_moved()
            began = time.monotonic()
            with outage(server, database, cluster):
                assert refused(reply := move()) == UNAVAILABLE
                assert reply.headers["Retry-After"] == "1"
                assert server.request("GET", "/v1/missions").status == 200
                crowd.until(lambda: all(player.tally["refusals"] for player in crowd.players))
            crowd.until_each_has_moved(2)  # a connection made during the outage may fail once more
            assert game.get() == model.view(None)
            assert accepted(move())["events"] == model.apply("M move 1,0")
            assert stream.up_to(model.view(None)["seq"]) == model.events(None)
            until_each_moves_unasked(database, clocked, of_bots)
            events = of_bots.events()
            assert stream_of_bots.up_to(len(events)) == events
        crowd.leave_and_check()
        assert crowd.count("cuts") == 0
        own = [line for line in server.log if line["logger"].startswith("hulkcore_api")]
        assert [line for line in own if "exception" in line] == []
        reports = [line["message"] for line in own]
        assert cause in reports[0]
        assert len(reports) <= 1 + (time.monotonic() - began) / 10, reports
        assert len(server.log) - len(own) <= 10  # a driver may remark on a connection that is cut
        assert "Pipeline" not in server.output


def test_after_a_crash_of_postgresql_a_stream_hears_other_servers_again(tmp_path, own_cluster):
    database = own_cluster.new_database()
    with running(tmp_path, database=database, **PATIENT) as server:
        game, model = create(server), hulkcore.Game(CORRIDOR, seed=1)
        with game.stream() as stream:
            seen = stream.up_to(model.view(None)["seq"])
            with outages.postgresql_down(server, database, own_cluster):
                assert refused(server.request("GET", "/healthz")) == UNAVAILABLE
                assert refused(game.send("GET")) == UNAVAILABLE
            with serving(database) as other:
                for action in ("M move 1,0", "M move 2,0"):
                    Table(other, game.id, game.tokens).play(action)
                    model.apply(action)
                    seen += stream.up_to(model.view(None)["seq"])
        assert seen == model.events(None)
        assert server.request("GET", "/healthz").status == 200


def test_a_read_only_file_is_read_and_is_written_again_when_it_may_be(tmp_path, file):
    with running(tmp_path, database=file, command=outages.bound_by_permissions()) as server:
        game, model = create(server), hulkcore.Game(CORRIDOR, seed=1)
        with outages.sqlite_read_only(server, file):
            assert refused(game.submit("marines", 0, "M move 1,0")) == UNAVAILABLE
            assert game.get() == model.view(None)
        game.play(model, "M move 1,0")
        assert game.get() == model.view(None)
        assert "readonly database" in server.output


def test_a_role_that_may_no_longer_write_gets_503(tmp_path, own_cluster):
    database = own_cluster.new_database()
    run_sql(database, f"CREATE ROLE tenant LOGIN PASSWORD '{own_cluster.password}'")
    run_sql(database, "GRANT ALL ON SCHEMA public TO tenant")
    with running(tmp_path, database=database.replace("//hulkcore:", "//tenant:")) as server:
        game = create(server)
        run_sql(database, "REVOKE UPDATE ON matches FROM tenant")
        assert refused(game.submit("marines", 0, "M move 1,0")) == UNAVAILABLE
        run_sql(database, "GRANT UPDATE ON matches TO tenant")
        accepted(game.submit("marines", 0, "M move 1,0"))


def test_a_commit_whose_connection_is_cut_reaches_streams_and_its_retry(tmp_path, own_cluster):
    """PostgreSQL is made to wait, after each commit, for a standby that does not exist."""
    database = own_cluster.new_database()
    waiting = "FROM pg_stat_activity WHERE wait_event = 'SyncRep'"

    def standby(name):
        setting = f"ALTER SYSTEM SET synchronous_standby_names = '{name}'"
        own_cluster.run("psql", "-d", "postgres", "-c", setting, "-c", "SELECT pg_reload_conf()")

    with running(tmp_path, database=database, **PATIENT) as server, ThreadPoolExecutor() as threads:
        game = create(server, STALEMATE, options=ENDLESS)
        model = hulkcore.Game(STALEMATE, seed=1, options=ENDLESS)
        with game.stream() as stream, contextlib.ExitStack() as stack:
            stack.callback(standby, "")
            standby("nobody")
            while True:  # the setting takes a moment to apply
                seat, version = model.to_act, model.version
                move = functools.partial(game.submit, seat, version, "end_turn", key=str(version))
                events, sent = model.apply("end_turn"), threads.submit(move)
                eventually(lambda sent=sent: sent.done() or run_sql(database, f"SELECT {waiting}"))
                if not sent.done():
                    break
            run_sql(database, f"SELECT pg_terminate_backend(pid) {waiting}")
            assert refused(sent.result()) == UNAVAILABLE
            assert stream.up_to(model.view(None)["seq"]) == model.events(None)
            assert accepted(move())["events"] == events


def test_a_player_who_was_turned_away_does_not_forfeit_at_once(tmp_path, file):
    with running(tmp_path, database=file) as server:
        game = create(server, clock={"abandon_seconds": 4})
        with outages.sqlite_full(server, file):
            eventually(lambda: game.get()["clock"]["abandon"]["remaining"] < 3)
            tried = time.time()
            assert refused(game.submit("marines", 0, "M move 1,0")) == UNAVAILABLE
        until_all_are_over(file)
    assert stored(file, "updated_at")[game.id] >= tried + 4


def test_a_lock_holds_up_no_reader(tmp_path, file):
    """Not even of a game that the reader's worker must load, and that a write waits to change."""
    with (
        running(tmp_path, database=file, workers=2, **PATIENT) as server,
        workers_of(server) as pair,
    ):
        pair[0].stock(50)
        game, model = create(pair[0]), hulkcore.Game(CORRIDOR, seed=1)
        idle = create(pair[0])
        game.through(pair[1]).play(model, "M move 1,0")
        errands = [idle.get] * 10 + [game.get, game.events] * 5
        with outages.sqlite_locked(server, file):
            write = functools.partial(game.submit, "marines", 0, "M move 1,0")  # as cached
            reply, was_overtaken = done_during(write, len(errands), lambda: errands.pop(0)())
        assert was_overtaken
        assert refused(reply) == UNAVAILABLE
        game.play(model, "M move 2,0")
