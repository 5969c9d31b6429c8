"""`position_hash` and `information_state_key`."""

import json
import os
import pickle
import random
import subprocess
import sys

import pytest

import hulkcore
from hulkcore.game import internals, positions
from hulkcore.game.state import position_of
from hulkcore.search import identity
from tests.game import stops
from tests.harness.looks import all_views, game_at, teams
from tests.support import EAST, WEST, blip, genestealer, play, position, terminator

ROOM = """
    M....#..
    N....#GB
"""


def room(ruleset="1e", count=1, **keys):
    pieces = {"M": terminator(EAST), "N": terminator(EAST), "G": genestealer(WEST)}
    return position(ROOM, ruleset=ruleset, **pieces, B=blip(count), **keys)


def after(game, *actions):
    play(game, *actions)
    return game.state


@pytest.mark.parametrize("ruleset", hulkcore.ruleset_names())
def test_two_orders_of_the_same_moves_have_one_hash(ruleset):
    one = after(room(ruleset), "M move 1,0", "N move 1,1", "end_turn")
    other = after(room(ruleset), "N move 1,1", "M move 1,0", "end_turn")
    assert one.position_hash() == other.position_hash()
    assert one.information_state_key(0) == other.information_state_key(0)
    assert one.position_hash() != after(room(ruleset), "M move 1,0", "end_turn").position_hash()


@pytest.mark.parametrize("ruleset", hulkcore.ruleset_names())
def test_two_paths_to_a_square_have_one_hash(ruleset):
    one = after(room(ruleset), "M move 1,0", "M move 2,0", "M move 3,1")
    other = after(room(ruleset), "M move 1,1", "M move 2,1", "M move 3,1")
    assert one.position_hash() == other.position_hash()


def test_the_dice_to_come_are_left_out():
    assert room(seed=1).state.position_hash() == room(seed=2).state.position_hash()


def test_a_secret_changes_the_hash_and_only_its_owners_key():
    usual = room(cp=1).state
    for owner, other in enumerate([room(cp=2).state, room(cp=1, count=3).state]):
        assert other.position_hash() != usual.position_hash()
        assert other.information_state_key(owner) != usual.information_state_key(owner)
        assert other.information_state_key(1 - owner) == usual.information_state_key(1 - owner)


def test_twins_have_one_key_and_each_player_his_own():
    for number, game in enumerate(stops.every(5)):
        state = game.state
        keys = [state.information_state_key(player) for player in range(len(game.seats))]
        assert len(set(keys)) == len(keys)
        for players in teams(game).values():
            twin = state.resample(players[0], number)
            assert twin.information_state_key(players[-1]) == keys[players[-1]]


def test_positions_that_look_different_have_different_hashes_and_keys():
    hashes, keys = {}, {}
    for game in stops.every(2):
        state, mission = game.state, id(internals.scenario(game))
        views = [json.dumps(view) for view in all_views(game_at(game, state))]
        assert hashes.setdefault((mission, state.position_hash()), views) == views
        for player, view in enumerate(views[1:]):
            assert keys.setdefault((mission, state.information_state_key(player)), view) == view
    assert len(hashes) > 1000


def test_what_the_hash_leaves_out_has_no_bearing_on_play():
    rng = random.Random(0)
    for game in stops.every(2):
        plain, tidied = game.state, game.state
        for _ in range(6):
            identity.tidy(position_of(tidied))
            assert tidied.position_hash() == plain.position_hash()
            assert tidied.legal_actions() == plain.legal_actions()
            seed = rng.getrandbits(32)
            assert tidied.playout(seed, 1) == plain.playout(seed, 1)


def test_asking_changes_nothing_and_a_pickle_keeps_the_hash():
    for game in stops.every(100):
        state, scenario = game.state, internals.scenario(game)
        before = positions.save(scenario, position_of(state))
        found = state.position_hash(), state.information_state_key(0)
        assert positions.save(scenario, position_of(state)) == before
        loaded = pickle.loads(pickle.dumps(state))
        assert (loaded.position_hash(), loaded.information_state_key(0)) == found
        assert all(0 <= number < 2**64 for number in found)


def test_another_process_finds_the_same_numbers():
    program = """
import hulkcore
found = []
for ruleset in hulkcore.ruleset_names():
    state = hulkcore.Game("suicide-mission", ruleset=ruleset, seed=1).state
    state.playout(1, 30)
    found += [state.position_hash(), state.information_state_key(1)]
"""
    here = {}
    exec(program, here)
    command = [sys.executable, "-c", f"{program}print(found)"]
    printed = subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": "7"})
    assert json.loads(printed) == here["found"]


@pytest.mark.parametrize("player", [-1, 2, "marines", None, 0.0, True])
def test_a_key_needs_a_player(player):
    with pytest.raises(hulkcore.InvalidArgument, match="there is no player"):
        room().state.information_state_key(player)
