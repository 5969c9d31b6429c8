"""Estimates of balance over HTTP."""

import itertools
import threading
import types
from concurrent.futures import ThreadPoolExecutor

import pytest

import hulkcore
from hulkcore import arena
from hulkcore.arena.estimates import Survey
from hulkcore_api import limits
from hulkcore_api.background import estimates
from hulkcore_api.background.process import BotFailure, BotProcess, OutOfTime
from tests.api.support import CORRIDOR, create, dump, problem, serving

DRAW = {"winner": None, "reason": "turn_limit", "turns": 1}


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    return f"sqlite:///{tmp_path_factory.mktemp('balance')}/games.db"


@pytest.fixture(scope="module")
def client(file):
    with serving(file, bot_pace=0) as client:
        yield client


def ask(client, headers=None, **body):
    return client.post("/v1/balance", json={"mission": CORRIDOR, **body}, headers=headers)


def test_a_seed_gives_the_estimate_that_python_does_and_stores_nothing(client, file):
    asked = {"mission": "training-burn", "ruleset": "marshall", "options": {"stealer_seats": 2}}
    asked |= {"marines": "easy", "stealers": "easy", "games": 3, "seed": 3}
    before = dump(file)
    balance = ask(client, seconds=limits.LONGEST_ESTIMATE_SECONDS, **asked).json
    assert balance == arena.estimate_balance(**asked, workers=1)
    assert balance["turns"]["shortest"] < balance["turns"]["longest"]
    assert dump(file) == before


def test_a_game_that_outlasts_the_time_is_given_up(client):
    endless = CORRIDOR | {"board": "aaa#aaaa"}
    reply = ask(client, mission=endless, options={"max_turns": 10_000}, marines="hard", seconds=0.1)
    assert (reply.status_code, reply.json["games"]) == (200, 0)


def test_the_time_limit_does_not_favour_short_games(monkeypatch):
    """The Marines win half the games, in 1 s each, and lose half in 4 s. Every order is tried."""
    clock = types.SimpleNamespace(now=0)
    monkeypatch.setattr(estimates, "time", types.SimpleNamespace(monotonic=lambda: clock.now))

    def play_out(self, header, bots, seconds):
        winner, length = next(games)
        clock.now += min(length, seconds)
        if length > seconds:
            raise OutOfTime
        return DRAW | {"winner": winner}

    monkeypatch.setattr(BotProcess, "play_out", play_out)
    survey, shares = Survey(hulkcore.Game(CORRIDOR), {}, "0", 100), []
    for order in itertools.product([("marines", 1), ("stealers", 4)], repeat=7):
        games = iter(order)
        shares.append(estimates.Estimator().estimate(survey, 6.5)["outcomes"][0]["share"])
    assert sum(shares) / len(shares) == pytest.approx(0.5)


def test_estimates_are_few_at_once_and_hold_up_no_hint(client, monkeypatch):
    begun, may_end = threading.Semaphore(0), threading.Event()

    def play_out(*_):
        begun.release()
        may_end.wait()
        return DRAW

    monkeypatch.setattr(BotProcess, "play_out", play_out)
    with ThreadPoolExecutor() as threads:
        clients = [client.application.test_client() for _ in range(limits.ESTIMATES_AT_ONCE)]
        asked = [threads.submit(ask, each, games=1) for each in clients]
        try:
            assert all(begun.acquire(timeout=60) for _ in asked)
            assert problem(ask(client)) == (503, "server_busy")
            assert create(client).get("/hint", "marines").status_code == 200
        finally:
            may_end.set()
    assert [each.result().json["games"] for each in asked] == [1, 1]


def test_a_bot_that_fails_frees_its_place(client, monkeypatch):
    def play_out(*_):
        raise BotFailure("KeyError")

    monkeypatch.setattr(BotProcess, "play_out", play_out)
    for _ in range(limits.ESTIMATES_AT_ONCE + 1):
        assert "could not finish" in ask(client).json["detail"]


@pytest.mark.parametrize(
    ("wrong", "code"),
    [
        ({"marines": "tests.arena.players:Gunner"}, "invalid_request"),
        ({"stealers": "mcts:seconds=99"}, "invalid_request"),
        ({"games": limits.ESTIMATE_GAMES + 1}, "invalid_request"),
        ({"games": True}, "invalid_request"),
        ({"seconds": limits.LONGEST_ESTIMATE_SECONDS + 1}, "invalid_request"),
        ({"mission": "examples/missions/black-box.toml"}, "invalid_mission"),
        ({"mission": {"board": ""}}, "invalid_mission"),
        ({"options": {"max_turns": 0}}, "invalid_argument"),
    ],
)
def test_a_wrong_request_is_refused(client, wrong, code):
    assert problem(ask(client, **wrong)) == (422, code)


def test_it_needs_the_key_and_is_rate_limited(file):
    with serving(file, operator_key="k" * 16, estimates_per_hour=1) as guarded:
        assert problem(ask(guarded)) == (401, "operator_key_required")
        assert problem(ask(guarded)) == (429, "rate_limited")
        operator = {"Authorization": "Bearer " + "k" * 16}
        assert problem(ask(guarded, operator, games=0)) == (422, "invalid_request")
