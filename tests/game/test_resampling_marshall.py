"""Resampling where shown counters go back in the bag, and where each squad has its own points."""

import itertools
import json

import pytest

import hulkcore
from tests.game import samples
from tests.game.test_resampling import MARINES, STEALERS, counts, deals, reinforce, shares
from tests.support import EAST, play, position, sergeant, terminator


def with_a_bag(bag, first_drawn):
    """Two blips a turn. The first two, b2 and b3, have been placed far from the marine."""
    for seed in range(100):
        game = position(
            "M+..........",
            ruleset="marshall",
            seed=seed,
            M=terminator(EAST),
            entries=[{"name": name, "onto": [11, 0], "heading": "west"} for name in "AB"],
            blips={"per_turn": 2, "bag": bag},
        )
        play(game, "end_turn")
        if counts(game) == first_drawn:
            reinforce(game)
            return game
    raise AssertionError("they are never drawn")


def test_a_counter_that_went_back_cannot_be_under_a_blip_that_was_already_out():
    game = with_a_bag({"1": 2, "2": 1, "3": 1}, (1, 3))
    play(game, "b3 convert")
    assert game.view(None)["bag_size"] == 3
    assert samples.is_plausible(deals(game, MARINES, counts), shares([(1,), (1,), (2,)]))


def test_but_it_can_be_under_one_that_was_drawn_later():
    game = with_a_bag({"1": 1, "2": 1, "3": 1}, (1, 3))
    play(game, "b3 convert", "end_turn", "end_turn")
    orders = [order for order in itertools.permutations([1, 2, 3]) if order[0] != 3]
    assert samples.is_plausible(deals(game, MARINES, counts), shares(orders))


def test_one_of_two_like_counters_leaves_the_other_possible():
    game = with_a_bag({"1": 2, "2": 1}, (2, 1))
    play(game, "b3 convert")
    assert samples.is_plausible(deals(game, MARINES, counts), shares([(1,), (2,)]))


def test_what_is_ruled_out_is_saved():
    game = with_a_bag({"1": 1, "3": 1}, (1, 3))
    play(game, "b3 convert")
    loaded = hulkcore.replay(json.loads(json.dumps(game.record())))
    assert set(deals(loaded, MARINES, counts)) == {(1,)}


def test_a_save_in_which_a_blip_hides_a_counter_seen_elsewhere_is_refused():
    game = with_a_bag({"1": 1, "3": 1}, (1, 3))
    play(game, "b3 convert")
    record = game.record()
    saved = record["position"]
    saved["pieces"][1]["count"] = 3
    saved["bag"][1], saved["bag"][3] = 1, 0
    with pytest.raises(hulkcore.InvalidRecord, match="a counter that was elsewhere"):
        hulkcore.replay(record)


def points(game):
    pools = game.view(game.seats[MARINES]["name"])["command_points"]
    return tuple(pool["drawn"] for pool in pools.values())


def two_squads(**options):
    squads = {"S": sergeant(EAST, squad="red"), "T": sergeant(EAST, squad="blue")}
    return position("S......\nT......", ruleset="marshall", cp=4, options=options, **squads)


def test_open_command_points_are_not_dealt_again():
    assert set(deals(two_squads(), STEALERS, points)) == {(4, 4)}


def test_each_squads_secret_points_are_dealt_from_those_it_has_spent_up():
    game = two_squads(open_command_points=False)
    play(game, *(f"S move {x},0 cp" for x in (1, 2, 3)))
    expected = shares(itertools.product(range(3, 7), range(1, 7)))
    assert samples.is_plausible(deals(game, STEALERS, points), expected)


def test_a_squad_that_has_turned_to_the_commanders_points_had_no_more_of_its_own():
    game = two_squads(open_command_points=False, commander=True)
    play(game, *(f"T move {x},1 cp" for x in range(1, 7)))
    expected = shares(itertools.product(range(1, 7), [4], range(2, 7)))
    assert samples.is_plausible(deals(game, STEALERS, points), expected)


def test_a_seat_keeps_its_teammates_secrets_and_the_other_team_has_none_of_them():
    game = two_squads(open_command_points=False, marine_seats=2, stealer_seats=2)
    assert [len(deals(game, player, points)) for player in range(4)] == [1, 1, 36, 36]
