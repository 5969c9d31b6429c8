"""Hints, and the levels that give them."""

import random
import types
from unittest import mock

import pytest

import hulkcore
from hulkcore.bots.levels import HARD_SECONDS, LEVELS
from hulkcore.game import internals, storage
from hulkcore_api import limits
from hulkcore_api.background import bots as pool
from hulkcore_api.background import budgets, thinker
from tests.api.processes import eventually
from tests.api.support import CORRIDOR, create, dump, problem, service_of, serving
from tests.support import EAST, WEST, blip, flamer, genestealer, mission, terminator

BURN_IT = {"winner": "marines", "reason": "burned", "when": {"type": "burned", "area": "goal"}}


def think(process, game, bot, is_hint):
    return process.choose("id", bot, is_hint, storage.header(game), storage.checkpoint(game))


@pytest.mark.parametrize("level", LEVELS)
def test_a_hint_is_a_listed_action_that_can_be_sent_back(table, level):
    hint = table.get(f"/hint?level={level}", "marines").json
    version = hint.pop("version")
    assert hint.pop("level") == level
    assert hint in table.get("/actions", "marines").json["actions"]
    assert table.submit("marines", hint["action"], version=version).status_code == 200


def test_by_default_the_hard_bot_is_asked_and_sees_a_win(client):
    drawn = mission("M....", M=flamer(EAST), cp=0)
    drawn |= {"board": "aabbb", "areas": {"goal": {"letters": "b"}}, "victory": [BURN_IT]}
    table = create(client, drawn)
    for _ in range(3):  # his four points allow two steps before the shot
        if not table.view()["result"]:
            hint = table.get("/hint", "marines").json
            assert hint["level"] == "hard"
            table.play(hint["action"])
    assert table.view()["result"] == {"winner": "marines", "reason": "burned"}


def test_a_hint_changes_nothing_stored_and_no_roll(database):
    with serving(database, bot_pace=0) as client:
        table, model = create(client), hulkcore.Game(CORRIDOR, seed=1)
        before = dump(database)
        assert table.get("/hint", "marines").status_code == 200
        assert dump(database) == before
        table.play("M shoot 7,0")
        model.apply("M shoot 7,0")
        assert table.get("/events", "marines").json["events"] == model.events("marines")


def test_the_bot_is_handed_neither_the_secrets_nor_the_dice(monkeypatch):
    handed = []

    class Spy:
        def choose(self, game):
            handed.append(game)

    monkeypatch.setattr(budgets, "create", lambda name, seed: Spy())
    for count in (1, 3):
        drawn = mission("M..+..B", M=terminator(EAST), B=blip(count), cp=2)
        game = hulkcore.Game(drawn, seed="the real seed")
        think(thinker._Thinker(), game, "hard", is_hint=True)
    assert handed[0].view("stealers") == handed[1].view("stealers")
    assert "the real seed" not in map(internals.seed, handed)


def test_twins_get_the_same_hints(client):
    board = "M......G\n########\n####...B"
    pieces = {"M": terminator(EAST), "G": genestealer(WEST)}

    def hints(seat, count, cp):
        table = create(client, mission(board, B=blip(count), cp=cp, **pieces))
        if seat == "stealers":
            table.play("end_turn")
        return [table.get(f"/hint?level={level}", seat).json for level in ("easy", "normal")]

    for seat, secrets in (("marines", (3, 1)), ("stealers", (1, 6))):
        assert hints(seat, 1, 1) == hints(seat, *secrets)
        assert all("action" in hint for hint in hints(seat, 1, 1))


def test_a_hint_does_not_depend_on_what_its_process_has_thought_about():
    game, busy = hulkcore.Game("suicide-mission", seed=1), thinker._Thinker()
    for _ in range(40):
        hint = think(busy, game, "normal", is_hint=True)
        assert hint == think(thinker._Thinker(), game, "normal", is_hint=True)
        game.apply(think(busy, game, "normal", is_hint=False))


def test_a_searching_seat_may_be_passed_between_processes():
    game, chance = hulkcore.Game("suicide-mission", seed=2), random.Random(2)
    processes = [thinker._Thinker() for _ in range(3)]
    while not game.is_over and game.version < 200:
        action = think(chance.choice(processes), game, "normal", is_hint=False)
        assert action in game.legal_actions()
        game.apply(action)


def test_only_the_seat_to_act_gets_one(client, table):
    assert problem(table.get("/hint")) == (401, "token_required")
    assert problem(table.get("/hint", "stealers")) == (409, "not_your_decision")
    stranger = create(client).headers("marines")
    assert problem(client.get(f"{table.url}/hint", headers=stranger)) == (401, "invalid_token")
    table.post("/resign", "stealers")
    assert problem(table.get("/hint", "marines")) == (409, "game_over")


def test_one_who_has_left_a_team_gets_none(client):
    table = create(client, "welding-detail", options={"marine_seats": 2})
    table.post("/resign", "marines-2")
    assert problem(table.get("/hint", "marines-2")) == (409, "seat_given_up")


@pytest.mark.parametrize("query", ["level=mcts", "level=", "seconds=100", "level=hard:threads=9"])
def test_a_caller_chooses_only_the_level(table, query):
    assert problem(table.get(f"/hint?{query}", "marines")) == (422, "invalid_request")


@pytest.mark.parametrize("wish", [{"bot": "mcts:seconds=99"}, {"bot": "mcts", "seconds": 99}])
def test_a_seat_s_bot_takes_no_settings(client, wish):
    reply = client.post("/v1/games", json={"mission": "decoy", "seats": {"marines": wish}})
    assert problem(reply) == (422, "invalid_request")


def test_a_game_without_hints_says_so_and_stays_so(database):
    with serving(database) as client:
        table = create(client, hints=False)
        assert "hints" not in create(client).view()
        table.play("M move 1,0")
        assert problem(table.get("/hint", "marines")) == (403, "hints_forbidden")
    with serving(database) as client:
        table = table.through(client)
        assert table.view()["hints"] is False
        assert problem(table.get("/hint", "marines")) == (403, "hints_forbidden")


def test_hints_have_a_rate_limit_of_their_own(file):
    with serving(file, hints_per_minute=1, bot_pace=0) as client:
        table = create(client)
        assert table.get("/hint?level=easy", "marines").status_code == 200
        assert problem(table.get("/hint?level=easy", "marines")) == (429, "rate_limited")
        assert table.get("/actions", "marines").status_code == 200


def test_with_too_many_waiting_a_hint_is_refused_at_once(file, monkeypatch):
    monkeypatch.setattr(limits, "HINTS_WAITING", 0)
    with serving(file) as client:
        assert problem(create(client).get("/hint", "marines")) == (503, "server_busy")


def test_a_hint_that_overruns_is_refused_and_gives_its_place_back(file, monkeypatch):
    monkeypatch.setattr(limits, "HINTS_WAITING", 1)
    with serving(file, bot_seconds=1e-6, bot_pace=0) as client:
        table = create(client, "defend")
        for _ in range(2):
            reply = table.get("/hint", table.view()["to_act"])
            assert problem(reply) == (503, "server_busy")
            assert "gave no hint" in reply.json["detail"]


def test_searches_that_wait_hold_up_no_quick_bot(client, monkeypatch):
    monkeypatch.setattr(limits, "HINT_WAIT_SECONDS", 0)
    table = create(client, seats={"stealers": {"bot": "normal"}})
    with service_of(client).bots._lane("hard", hulkcore.Game("decoy")):
        assert problem(table.get("/hint", "marines")) == (503, "server_busy")
        assert table.get("/hint?level=normal", "marines").status_code == 200
        table.play("end_turn")
        eventually(lambda: table.view()["version"] > 1)


def test_hints_that_wait_stay_out_of_the_seated_bots_queue(file, monkeypatch):
    monkeypatch.setattr(limits, "HINT_WAIT_SECONDS", 0)
    with serving(file, bot_pace=0) as client:
        table, bots = create(client), service_of(client).bots
        bots._for_long_thoughts = lane = mock.Mock(wraps=bots._for_long_thoughts)
        with bots._lane("hard", hulkcore.Game("decoy"), is_hint=True):
            assert problem(table.get("/hint", "marines")) == (503, "server_busy")
        assert lane.acquire.call_count == 1
        assert table.get("/hint", "marines").status_code == 200


def test_a_search_with_no_choice_answers_no_sooner_than_one_that_thinks(file, monkeypatch):
    slept = []
    clock = types.SimpleNamespace(monotonic=lambda: 0.0, sleep=slept.append)
    monkeypatch.setattr(pool, "time", clock)
    with serving(file, bot_pace=0.05) as client:
        table = create(client)
        for level in ("normal", "hard"):
            table.get(f"/hint?level={level}", "marines")
    assert slept == [0.05, 0.05 + HARD_SECONDS]


@pytest.mark.parametrize("level", LEVELS)
def test_each_level_takes_a_seat_and_plays(client, level):
    assert level in client.get("/v1/bots").json["levels"]
    duel = mission("M...G", M=terminator(EAST), G=genestealer(WEST), cp=0)
    table = create(client, duel, seats={"stealers": {"bot": level}})
    assert table.view()["bots"] == {"stealers": level}
    table.play("end_turn")
    eventually(lambda: table.view()["version"] > 1)
    assert any(event.get("piece") == "G" for event in table.get("/events").json["events"])
