"""A match on Epic's missions goes by Epic's sides, and tells no bot a secret."""

import copy
import json
from pathlib import Path

import pytest

import hulkcore
from hulkcore import arena
from hulkcore.arena import plan, referee
from tests.epic.front.positions import AMBUSH, DUEL, after, piece, position

WALKOVER = position(piece("i1", "land-raider", [50, 50]), piece("r1", "rhino", status="destroyed"))


def test_a_match_is_kept_reported_and_resumed_by_its_sides():
    missions, settings = [DUEL, WALKOVER], {"options": {"max_turns": 2}, "workers": 1, "out": "m"}
    report = arena.run(["heuristic", "random"], missions, pairs=1, **settings)
    assert [(game["imperial"], game["forfeit"]) for game in report.games] == [
        ("heuristic", None),
        ("random", None),
    ] * 2
    assert report.score("random", mission="Skirmish #2", side="imperial")["wins"] == 1
    assert report.score("random", mission="Skirmish #2", side="rebel")["losses"] == 1
    assert report.summary()["imperial"][1]["win_rate"] == 1
    assert "As Rebels" in report.markdown()
    assert '"imperial","rebel","winner"' in Path("m/games.csv").read_text()
    hulkcore.verify(json.loads((report.folder / report.games[0]["record"]).read_text()))
    again = arena.run(["heuristic", "random"], missions, pairs=1, **settings)
    assert again.games == report.games == arena.read("m").games


def test_twins_tell_a_bot_the_same():
    twins = [after(DUEL, f"order i1 {order}") for order in ("charge", "first_fire")]
    assert referee.question(twins[0]) == referee.question(twins[1])
    twin = copy.deepcopy(AMBUSH)
    counters = twin["start"]["counters"]
    counters[1]["detachment"] = counters[0].pop("detachment")
    one, other = (referee.briefing(after(each), "rebel", 0) for each in (AMBUSH, twin))
    assert one == other


def test_the_rule_set_alone_names_its_scenarios():
    assert tuple(plan.headers(None, "epic", None)) == hulkcore.epic.mission_names()


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: arena.run(["mcts", "random"], "convoy"), "'mcts' plays Space Hulk only"),
        (lambda: arena.run(["random"] * 2, ["convoy", "rescue"]), "are of different games"),
        (lambda: arena.estimate_balance("convoy", rebel="mcts"), "'mcts' plays Space Hulk only"),
        (lambda: arena.estimate_balance("convoy", marines="easy"), "imperial and rebel, not"),
    ],
)
def test_it_refuses_before_any_game(call, message):
    with pytest.raises(hulkcore.InvalidArgument, match=message):
        call()
    assert not list(Path().iterdir())
