"""Bot seats, when their server or their own process dies or hangs."""

import os
import re
import signal

import pytest

import hulkcore
from hulkcore import bots
from hulkcore.game import internals
from tests.api.durability.choices import on_postgresql_if_thorough
from tests.api.durability.clients import (
    BOTS,
    STALEMATE,
    accepted,
    create,
    stored,
    until_all_are_over,
    until_each_moves_unasked,
)
from tests.api.durability.workers import bots_of, frozen, is_gone
from tests.api.processes import eventually, running
from tests.api.support import run_sql

SEED = 2
OPTIONS = {"max_turns": 8}
OPPONENT = {"stealers": {"bot": "random"}}

# Python runs it as it starts. It makes the `random` bot think for ever.
BROODING = """
import pathlib, sys
if sys.orig_argv[-1].endswith("thinker"):
    from hulkcore.bots import uniform
    def choose(self, game):
        pathlib.Path("brooding").touch()
        while True:
            pass
    uniform.RandomBot.choose = choose
"""


def play_bots(model, seats=("marines", "stealers")):
    """A server's bot is seeded from its game, so its moves can be worked out here."""
    while model.to_act in seats:
        seed = internals.bot_seed(model)
        dealt = internals.resampled(model, model.to_act, seed)
        model.apply(bots.create("random", seed=seed).choose(dealt))
    return model


def record_of_bots(seed, options=OPTIONS):
    return play_bots(hulkcore.Game(STALEMATE, seed=seed, options=options)).record()


def after_one_turn(server):
    """A game in which the bot has played, and so has a process, and the Marines are to act."""
    game, model = (
        create(server, STALEMATE, SEED, seats=OPPONENT),
        hulkcore.Game(STALEMATE, seed=SEED),
    )
    game.play(model, "end_turn")
    play_bots(model, ["stealers"])
    eventually(lambda: game.get()["version"] == model.version)
    return game, model


@on_postgresql_if_thorough
def test_bots_play_on_after_a_kill_and_leave_no_process(tmp_path, database):
    with running(tmp_path, database=database, bot_pace=0.5) as server:
        games = [create(server, STALEMATE, seed, seats=BOTS, options=OPTIONS) for seed in range(4)]
        until_each_moves_unasked(database, *games)
        thinkers = bots_of(server)
    assert thinkers
    eventually(lambda: all(map(is_gone, thinkers)))
    assert set(stored(database, "status").values()) == {"playing"}
    with running(tmp_path, database=database, bot_pace=0) as server:
        until_all_are_over(database)
        for seed, game in enumerate(games):
            assert game.through(server).get("/record") == record_of_bots(seed)
        thinkers = bots_of(server)
        assert server.stop() == (0, "")
    assert all(map(is_gone, thinkers))


@on_postgresql_if_thorough
def test_a_move_that_two_workers_think_about_is_played_once(tmp_path, database):
    """Every lease is cut short, as if each thought took longer than it."""

    def are_over_with_no_lease():
        for game in games:
            run_sql(database, f"UPDATE matches SET due_at = due_at - 9 WHERE game_id = '{game.id}'")
        return set(stored(database, "status").values()) == {"over"}

    settings = {"database": database, "workers": 2, "bot_processes": 1, "bot_pace": 0.05}
    with running(tmp_path, bot_seconds=3600, **settings) as server:
        games = [create(server, STALEMATE, seed, seats=BOTS, options=OPTIONS) for seed in range(4)]
        eventually(are_over_with_no_lease)
        for seed, game in enumerate(games):
            assert game.get("/record") == record_of_bots(seed)
        metrics = server.request("GET", "/metrics").body.decode()
        thoughts = re.search(r'hulkcore_bot_decisions_total{outcome="chosen"} (\d+)', metrics)
        assert int(thoughts[1]) > sum(stored(database, "version").values())
        assert server.output == ""


@pytest.mark.parametrize("is_thinking", [False, True], ids=["idle", "thinking"])
def test_a_bot_whose_process_is_killed_loses_no_move(tmp_path, file, is_thinking):
    with running(tmp_path, database=file, bot_pace=0, bot_seconds=3600) as server:
        game, model = after_one_turn(server)
        (thinker,) = bots_of(server)
        if is_thinking:
            with frozen(thinker):
                game.play(model, "end_turn")
                due = stored(file, "due_at")
                eventually(
                    lambda: stored(file, "due_at") != due
                )  # the thought has outlasted a lease
                os.kill(thinker, signal.SIGKILL)
        else:
            os.kill(thinker, signal.SIGKILL)
            game.play(model, "end_turn")
        version = model.version
        assert play_bots(model, ["stealers"]).version > version + 1  # unlike the default move
        eventually(lambda: game.get()["to_act"] == "marines")
        assert game.events() == model.events(None)
        assert len(bots_of(server)) == 1


def test_a_bot_that_overruns_is_ended_and_the_default_move_is_played(tmp_path):
    with running(tmp_path, bot_pace=0, bot_seconds=4) as server:
        game, model = after_one_turn(server)
        (thinker,) = bots_of(server)
        with frozen(thinker):
            game.play(model, "end_turn")
            model.apply("end_turn")
            eventually(lambda: game.get()["version"] == model.version)
            assert thinker not in bots_of(server)
        game.play(model, "end_turn")
        play_bots(model, ["stealers"])
        eventually(lambda: game.events() == model.events(None))
        (line,) = server.log
        assert line["message"] == f"the bot in game {game.id} gave no move: it took over 4 s"


@pytest.mark.parametrize("end", ["kill", "stop"])
def test_a_bot_in_deep_thought_ends_with_its_server(tmp_path, file, end):
    (tmp_path / "sitecustomize.py").write_text(BROODING)
    env = {"PYTHONPATH": str(tmp_path)}
    with running(tmp_path, env=env, database=file, bot_seconds=3600) as server:
        game = create(server, STALEMATE, seats=OPPONENT)
        accepted(game.submit("marines", 0, "end_turn"))
        eventually((tmp_path / "brooding").exists)
        (thinker,) = bots_of(server)
        try:
            getattr(server, end)()
            eventually(lambda: is_gone(thinker))
        finally:
            if not is_gone(thinker):
                os.kill(thinker, signal.SIGKILL)
    assert stored(file, "version") == {game.id: 1}  # no default move in the bot's place
