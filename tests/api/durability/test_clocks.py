"""Clocks run with no request arriving: the tests watch the database, and not the server."""

import time

import hulkcore
from hulkcore import bots
from hulkcore_api.store.backend import BUSY_SECONDS
from tests.api.durability.choices import on_postgresql_if_thorough
from tests.api.durability.clients import (
    STALEMATE,
    create,
    stored,
    until_all_are_over,
    until_each_moves_unasked,
)
from tests.api.durability.workers import PATIENT, frozen, workers_of
from tests.api.processes import eventually, running

GAMES = 10
SHORT_TIMER = STALEMATE | {"rules": {"turn_seconds": 1}}


def played_by_default(**settings):
    model = hulkcore.Game(STALEMATE, seed=1, **settings)
    while not model.is_over:
        model.apply(bots.default_action(model))
    return model


def lifetime(database, game):
    return stored(database, "updated_at - created_at")[game.id]


def until_moment(moment):
    eventually(lambda: time.time() > moment)


@on_postgresql_if_thorough
def test_each_clock_sounds_once_though_two_workers_watch_it(tmp_path, database):
    options = {"max_turns": 3}
    timed, forfeited = hulkcore.Game(SHORT_TIMER, seed=1), hulkcore.Game(STALEMATE, seed=1)
    timed.timeout()
    forfeited.forfeit("marines")
    hurried = played_by_default(options=options)
    kinds = [
        (timed, 1, {"mission": SHORT_TIMER, "clock": True}),
        (forfeited, 1, {"clock": {"abandon_seconds": 1}}),
        (hurried, 0.2 * hurried.version, {"clock": {"decision_seconds": 0.2}, "options": options}),
    ]
    with (
        running(tmp_path, database=database, workers=2, **PATIENT) as server,
        workers_of(server) as pair,
    ):
        games = [
            (create(door, **{"mission": STALEMATE} | settings), model, seconds)
            for door in pair * (GAMES // 2)
            for model, seconds, settings in kinds
        ]
        versions = {game.id: model.version for game, model, _ in games}
        eventually(lambda: stored(database, "version") == versions)
        for game, model, seconds in games:
            assert game.events() == model.events(None)
            assert lifetime(database, game) >= seconds - 1e-3  # none sounded early, or twice
        game = create(pair[0], STALEMATE, clock={"decision_seconds": 0.1}, options=options)
        with game.stream() as one, game.through(pair[1]).stream() as other:
            assert list(one) == list(other) == hurried.events(None)  # whichever worker sounds it
        assert server.output == ""


@on_postgresql_if_thorough
def test_clocks_outlive_a_kill(tmp_path, database):
    with running(tmp_path, database=database) as server:
        hurried = create(server, STALEMATE, clock={"decision_seconds": 0.2})
        timed = create(server, STALEMATE, clock=True)
        until_each_moves_unasked(database, hurried)
        left, noted = timed.get()["clock"]["timer"]["remaining"], time.time()
    with running(tmp_path, database=database) as server:
        until_each_moves_unasked(database, hurried)
        passed = time.time() - noted
        assert timed.through(server).get()["clock"]["timer"]["remaining"] <= left - passed + 1e-3
        events = hurried.through(server).events()
        assert events == played_by_default().events(None)[: len(events)]


def test_after_a_kill_the_players_have_time_to_come_back(tmp_path, file):
    with running(tmp_path, database=file) as server:
        game = create(server, clock={"abandon_seconds": 3})
    until_moment(stored(file, "due_at")[game.id])
    restarted = time.time()
    with running(tmp_path, database=file) as server:
        until_all_are_over(file)
        assert game.through(server).get()["result"] == {"winner": "stealers", "reason": "forfeit"}
    assert stored(file, "updated_at")[game.id] >= restarted + 3


def test_so_they_have_after_the_server_has_hung(tmp_path, file):
    with running(tmp_path, database=file) as server:
        (worker,) = server.workers()
        game = create(server, clock={"abandon_seconds": 3})
        with frozen(worker):
            until_moment(time.time() + BUSY_SECONDS)
            thawed = time.time()
        until_all_are_over(file)
    assert stored(file, "updated_at")[game.id] >= thawed + 3
