"""docs/deployment.md agrees with the code, and its backups can be restored."""

import dataclasses
import os
import re
import shutil
import subprocess
import threading
from pathlib import Path

import pytest
import sqlalchemy as sa

import hulkcore
from hulkcore_api.operation import metrics
from hulkcore_api.settings import Serving, Settings
from tests.api import databases
from tests.api.processes import eventually, running

PAGE = (Path(__file__).parents[3] / "docs" / "deployment.md").read_text()


def test_it_lists_every_setting_with_its_default():
    defaults = dataclasses.asdict(Serving()) | dataclasses.asdict(Settings().for_the_public())
    assert re.findall(r"^\| `--([a-z-]+)` \| (\S+) \|", PAGE, re.MULTILINE) == [
        (name.replace("_", "-"), "none" if value in (None, ()) else f"`{value}`")
        for name, value in defaults.items()
    ]


def test_it_lists_every_metric():
    served = re.findall(r"# TYPE (hulkcore_\w+)", metrics.exposition().decode())
    listed = re.findall(r"^\| `(hulkcore_\w+)`", PAGE, re.MULTILINE)
    assert set(listed) == {name for name in served if not name.endswith("_created")}


@pytest.fixture(params=["SQLite", "PostgreSQL"])
def site(request):
    """The page's two scripts, their environment, and the database's URL before and after."""
    section = PAGE.split(f"### {request.param}\n")[1].split("\n#")[0]
    scripts = re.findall(r"```sh\n(.*?)```", section, re.DOTALL)
    if request.param == "SQLite":
        databases.require(shutil.which("sqlite3"), "sqlite3 is not installed")
        yield scripts, dict(os.environ), "sqlite:///hulkcore.db", "sqlite:///hulkcore.db"
        return
    with databases.cluster() as cluster:
        url = cluster.new_database()
        parts = sa.make_url(url)
        env = {
            "PATH": f"{databases.programs()}:{os.environ['PATH']}",
            "PGHOST": parts.host,
            "PGPORT": str(parts.port),
            "PGUSER": parts.username,
            "PGPASSWORD": parts.password,
            "PGDATABASE": parts.database,
        }
        yield scripts, env, url, url.rpartition("/")[0] + "/restored"


def play(server, created, going_on):
    """Nobody does anything but pass the turn."""
    game = f"/v1/games/{created['id']}"
    while (view := server.call(game))["to_act"] and going_on():
        token = created["tokens"][view["to_act"]]
        listed = [each["action"] for each in server.call(f"{game}/actions", None, token)["actions"]]
        action = next((a for a in listed if a["type"] in ("end_turn", "pass")), listed[0])
        server.call(f"{game}/actions", {"version": view["version"], "action": action}, token)


def test_a_backup_taken_during_play_is_restored_and_played_on(tmp_path, site):
    (back_up, restore), env, url, restored_url = site
    with running(tmp_path, database=url) as server:
        created = server.call("/v1/games", {"mission": "suicide-mission", "seed": 1})
        game, done = f"/v1/games/{created['id']}", threading.Event()
        player = threading.Thread(target=play, args=(server, created, lambda: not done.is_set()))
        player.start()
        eventually(lambda: server.call(game)["version"] >= 3)
        subprocess.run(["sh", "-ec", back_up], cwd=tmp_path, env=env, check=True)
        done.set()
        player.join()
        history = server.call(f"{game}/events")["events"]
        later = server.call("/v1/games", {"mission": "rescue"})["id"]
    (backup,) = tmp_path.glob("backup.*")
    assert backup.stat().st_mode & 0o077 == 0
    subprocess.run(["sh", "-ec", restore], cwd=tmp_path, env=env, check=True)
    with running(tmp_path, database=restored_url) as server:
        assert server.request("GET", f"/v1/games/{later}").status == 404
        assert server.call(game)["version"] >= 3
        kept = server.call(f"{game}/events")["events"]
        assert kept == history[: len(kept)]
        play(server, created, lambda: True)
        hulkcore.verify(server.call(f"{game}/record"))
