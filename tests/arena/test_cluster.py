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


def on_loopback(workers):
    return distributed.LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        processes=True,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        local_directory=Path("dask").absolute(),
    )


@pytest.fixture
def client():
    with on_loopback(workers=2) as started, distributed.Client(started, set_as_default=False) as it:
        yield it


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


def test_a_lost_scheduler_is_named_and_the_folder_stays_readable():
    lost = pytest.raises(arena.ArenaError, match=r"the Dask scheduler at .* was lost")
    with on_loopback(workers=0) as started, lost:
        arena.run(
            ["random", "random"],
            duel(),
            dask=started.scheduler_address,
            out="out",
            progress=lambda done, total: started.close(),
        )
    assert arena.read("out").games == []


def test_an_address_where_nothing_answers_is_named(monkeypatch):
    monkeypatch.setattr(cluster, "_SECONDS_TO_CONNECT", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        with pytest.raises(InvalidArgument, match=f"no Dask scheduler answers at '{address}'"):
            arena.run(["random", "random"], duel(), dask=address)
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize("address", ["nonsense://", "tcp://127.0.0.1:port"])
def test_what_is_no_address_is_refused(address):
    with pytest.raises(InvalidArgument, match="no Dask scheduler answers"):
        arena.run(["random", "random"], duel(), dask=address)


def test_without_dask_the_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(arena.ArenaError, match=r"pip install 'hulkcore\[dask\]'"):
        arena.run(["random", "random"], duel(), dask="unused")
