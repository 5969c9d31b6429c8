"""SIGKILL under load. The crowd makes the checks, after each cut and at the end."""

import os
import random
import signal
import time

import pytest

from tests.api.durability.choices import on_postgresql_if_thorough
from tests.api.durability.clients import stored
from tests.api.durability.crowd import playing
from tests.api.processes import running
from tests.sizes import sample

KILLS = sample(4, thorough=20)
CUTS_EACH_WAY = sample(1, thorough=5)
MOST_KILLS = 100
PLAYERS = 12


def has_unanswered_commit(crowd, database):
    versions = stored(database, "version")
    latest = (player.games[-1] for player in crowd.players)
    return any(versions.get(game.id, 0) > model.version for game, model in latest)


def has_cut_both_ways(crowd, times):
    """Requests were cut before their commit, and others after it, with the reply still unsent."""
    return min(crowd.count("stored"), crowd.count("not stored")) >= times


@pytest.mark.long
def test_a_killed_server_loses_no_acknowledged_action_and_applies_none_twice(tmp_path, database):
    moments = random.Random(1)
    with playing(PLAYERS) as crowd:
        for kills in range(MOST_KILLS):
            with running(tmp_path, database=database) as server:
                crowd.send_to(server)
                crowd.until_each_has_moved(2)
                if kills >= KILLS and has_cut_both_ways(crowd, CUTS_EACH_WAY):
                    crowd.leave_and_check()
                    return
                if kills % 2:
                    crowd.until(lambda: has_unanswered_commit(crowd, database))
                else:
                    time.sleep(moments.uniform(0, 0.05))  # any moment must do
                assert server.output == ""
                os.killpg(server.process.pid, signal.SIGKILL)
                crowd.hold()
    raise AssertionError("the kills did not fall on both sides of commits")


@on_postgresql_if_thorough
def test_when_one_worker_of_two_is_killed_the_other_plays_on(tmp_path, database):
    with playing(PLAYERS) as crowd, running(tmp_path, database=database, workers=2) as server:
        crowd.send_to(server)
        for kills in range(MOST_KILLS):
            crowd.until_each_has_moved(2)
            if kills >= sample(2, thorough=4) and has_cut_both_ways(crowd, 1):
                break
            crowd.until(lambda: len(server.workers()) == 2)
            victim = server.workers()[0]
            crowd.until(lambda: has_unanswered_commit(crowd, database))
            os.kill(victim, signal.SIGKILL)
        assert has_cut_both_ways(crowd, 1)
        crowd.leave_and_check()
        assert {line["pid"] for line in server.log} == {server.process.pid}
