"""A real Dask cluster: a scheduler and two worker processes, on loopback."""

import socket
import sys
from pathlib import Path

import distributed
import pytest

from hulkcore import InvalidArgument, arena
from hulkcore.arena import cluster
from tests.arena.matches import duel, records, untimed

BOT = """
import random
import taste

class Mine:
    def __init__(self, seed):
        self.random = random.Random(seed)

    def choose(self, game):
        if game.mission["name"] == "Fatal":
            raise RuntimeError("not here")
        return taste.pick(self.random, game.legal_actions())
"""
HELPER = "def pick(random, actions):\n    return random.choice(actions)\n"


@pytest.fixture
def client(tmp_path):
    with (
        distributed.LocalCluster(
            n_workers=2,
            threads_per_worker=1,
            processes=True,
            host="127.0.0.1",
            dashboard_address=None,
            scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
            local_directory=tmp_path / "dask",
        ) as started,
        distributed.Client(started, set_as_default=False) as connected,
    ):
        yield connected


def test_two_workers_without_the_bots_files_play_the_same_games(client):
    files = {Path("mine.py"): BOT, Path("taste.py"): HELPER}
    for path, text in files.items():
        path.write_text(text)
    match = {"bots": ["mine.py", "heuristic"], "missions": [duel(), duel("Fatal")], "pairs": 5}
    here = arena.run(**match, workers=1, out="here")

    def take_the_files_away(done, total):
        for path in files:
            path.unlink(missing_ok=True)

    address = client.scheduler.address
    there = arena.run(**match, dask=address, out="there", progress=take_the_files_away)
    assert untimed(there) == untimed(here)
    assert records(there) == records(here)
    assert there.summary()["bots"][0]["forfeits"]["error"]["games"] == 10
    played = client.run(lambda dask_worker: dask_worker.state.executed_count)
    assert len(played) == 2
    assert all(played.values())


def test_an_address_where_nothing_answers_is_named(monkeypatch):
    monkeypatch.setattr(cluster, "_SECONDS_TO_CONNECT", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        with pytest.raises(InvalidArgument, match=f"no Dask scheduler answers at '{address}'"):
            arena.run(["random", "random"], duel(), dask=address)
    assert list(Path().iterdir()) == []


def test_without_dask_the_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(arena.ArenaError, match=r"pip install 'hulkcore\[dask\]'"):
        arena.run(["random", "random"], duel(), dask="unused")
