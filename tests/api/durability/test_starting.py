"""Servers that start at the same moment, on a database that needs its tables made or changed."""

import contextlib
import json
import shutil
import subprocess
import sys
from pathlib import Path

import alembic.command
import alembic.config
import pytest

import hulkcore
from hulkcore_api.store import database as databases
from tests.api import processes
from tests.api.durability.clients import Remote, create
from tests.api.support import CORRIDOR, connected, run_sql

FIXTURES = Path(__file__).parents[2] / "fixtures"


@contextlib.contextmanager
def two_servers(folder, database):
    command = [*processes.COMMAND, *processes.flags(port=0, database=database)]
    with processes.started(command, folder) as one, processes.started(command, folder) as other:
        servers = [processes.Server(one), processes.Server(other)]
        yield servers
        assert [server.stop() for server in servers] == [(0, "")] * 2


def play_through_both(one, other):
    game, model = create(one), hulkcore.Game(CORRIDOR, seed=1)
    game.through(other).play(model, "M move 1,0")
    assert game.get() == model.view(None)


def give_first_schema(database):
    config = alembic.config.Config()
    config.set_main_option("script_location", str(Path(databases.__file__).with_name("migrations")))
    with connected(database) as connection:
        config.attributes.update(connection=connection, version_table=databases.VERSION_TABLE)
        alembic.command.upgrade(config, "0001")


def prepare_in_step(database):
    """Whole servers seldom reach the database within the same few milliseconds. These do."""
    script = (
        "import sys; from hulkcore_api.store import database, postgres; "
        "print(flush=True); sys.stdin.read(); database.prepare(sys.argv[1])"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with contextlib.ExitStack() as stack:
        command = [sys.executable, "-c", script, database]
        children = [stack.enter_context(subprocess.Popen(command, **pipes)) for _ in range(2)]
        for child in children:
            child.stdout.readline()
        for child in children:
            child.stdin.close()
        return [child.wait() for child in children]


def test_two_servers_come_up_on_an_empty_database(tmp_path, database):
    with two_servers(tmp_path, database) as servers:
        play_through_both(*servers)


def test_two_servers_come_up_on_the_games_of_the_first_release(tmp_path):
    path = shutil.copy(FIXTURES / "database-0.1.0.db", tmp_path)
    then = json.loads((FIXTURES / "database-0.1.0.json").read_text())["reacting"]
    with two_servers(tmp_path, f"sqlite:///{path}") as servers:
        play_through_both(*servers)
        for server in servers:
            view = Remote(server, then["id"], then["tokens"]).get("", "stealers")
            assert view["version"] == then["stealers"]["view"]["version"]


@pytest.mark.parametrize("is_old", [False, True], ids=["empty", "old"])
def test_two_migrations_that_begin_together_both_succeed(database, is_old):
    if is_old:
        give_first_schema(database)
    assert prepare_in_step(database) == [0, 0]
    assert run_sql(database, "SELECT count(*) FROM matches") == [(0,)]
