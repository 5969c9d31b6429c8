"""What is played for someone who does not answer."""

from collections import Counter

import pytest

import hulkcore
from hulkcore import bots, epic
from hulkcore.bots import standing
from hulkcore.epic.rules import engine
from tests.bots.epic.playing import play_while
from tests.epic.rules.helpers import (
    ADVANCE,
    FALL_BACK,
    FIRST_FIRE,
    bar,
    battle,
    dead,
    piece,
    raider,
    tactical,
    told,
)


def by_default(game, *decisions):
    return play_while(game, *decisions, choose=bots.default_action)


def test_it_gives_no_orders_and_neither_moves_nor_fires():
    tanks = {"i1": raider(50, 50, ADVANCE), "r1": raider(50, 30, ADVANCE)}
    for phase in ("orders", "movement", "combat"):
        assert bots.default_action(battle(phase, spares=False, **tanks)) == {"type": "done"}


@pytest.mark.parametrize(
    "fleeing",
    [
        {"i1": raider(100, 96, FALL_BACK)},  # with its back to a wall
        {"i1": tactical(100, 100, FALL_BACK)},  # inside
        {f"i{n}": raider(50, 90 + 3 * n, FALL_BACK, detachment="I") for n in (1, 2, 3)},
    ],
)
def test_whoever_must_fall_back_does(fleeing):
    game = battle("movement", spares=False, buildings=[bar()], r1=raider(80, 60), **fleeing)
    by_default(game, "move")
    assert {event["piece"] for event in told(game, "moved")} == set(fleeing)
    assert dead(game) == set()


def test_one_with_no_room_to_fall_back_leaves_the_table():
    foes = {"r1": raider(20, 1), "r2": raider(1, 20)}
    game = battle("movement", i1=raider(2, 2, FALL_BACK), **foes)
    by_default(game, "move")
    assert piece(game, "i1")["status"] == "left"


def test_a_scattered_detachment_closes_up():
    tanks = {f"i{n}": raider(40 + 15 * n, 50, detachment="I") for n in (1, 2)}
    game = battle("orders", spares=False, r1=raider(50, 190), **tanks)
    for _ in ("imperial", "rebel"):
        game.apply(bots.default_action(game))
    by_default(game, "move")
    assert game.view(None)["detachments"][-1]["in_formation"]
    assert told(game, "moved")


def test_the_other_side_cannot_tell_which_counter_is_a_dummy():
    firsts = Counter()
    for seed in range(12):
        game = hulkcore.Game("tankhunt", seed=seed, dice=[6, 1, 6], options={"buildings": 3})
        by_default(game, "place_building")
        firsts["detachment" in by_default(game, "hide")[0]] += 1
    assert set(firsts) == {True, False}


def test_standing_orders_pass_snap_fire_only_if_told_to():
    game = battle("movement", i1=raider(50, 60, ADVANCE), r1=raider(50, 30, FIRST_FIRE, facing=180))
    game.apply("i1 move 50,50")
    assert game.decision == "snap_fire"
    assert bots.standing_action(game) is bots.standing_action(game, react="when_target") is None
    assert bots.standing_action(game, react="pass") == {"type": "pass"}


@pytest.mark.parametrize("mission", ["convoy", "the-trap"])
def test_standing_orders_buy_and_set_up_a_whole_army(mission):
    options = {"buy_forces": True, "off_table_support": True, "buildings": 4}
    game = hulkcore.Game(mission, seed=1, options=options)
    while action := bots.standing_action(game, automatic=standing.automatic_decisions(game)):
        game.apply(action)
    assert game.decision == "orders"
    for side, army in game.mission["sides"].items():
        bought = sum(each["points"] for each in told(game, "bought") if each["side"] == side)
        assert army["points"] / 2 < bought <= army["points"]
    assert not told(game, "over_the_top")


def test_every_decision_is_automatic_or_always_asked():
    asked = {question.decision for question in engine.QUESTIONS.values()}
    automatic = standing.automatic_decisions(epic.Game("convoy"))
    assert sorted(asked) == sorted((*automatic, "orders", "move", "fire", "snap_fire"))
    with pytest.raises(hulkcore.InvalidArgument, match="unknown automatic decision 'orders'"):
        bots.standing_action(epic.Game("convoy"), automatic=["orders"])
