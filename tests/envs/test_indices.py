"""Masks and indices against `legal_actions`."""

import copy
import pickle

import numpy as np
import pytest

import hulkcore
from hulkcore.envs import Encoding
from tests.envs.helpers import allowed, numbered, prefixes
from tests.game import stops
from tests.support import EAST, NORTH, SOUTH, blip, position, terminator


def test_the_masks_lead_to_each_legal_action_once_and_to_nothing_else():
    for game in stops.every(37):
        state = game.state
        encoding, reached = Encoding.of(state), {}
        for chosen in prefixes(encoding, state):
            following = encoding.mask(state, chosen).nonzero()[0]
            assert len(following) > 0 or game.is_over
            reached |= {(*chosen, i): encoding.action(state, (*chosen, i)) for i in following}
        whole = {path: action for path, action in reached.items() if action is not None}
        assert whole == dict(zip(encoding.paths(state), state.legal_actions(), strict=True))
        assert len(whole) == len(state.legal_actions())


def test_the_observation_shows_what_has_been_chosen():
    for game in stops.every(61):
        encoding = Encoding.of(game.state)
        every = prefixes(encoding, game.state)
        seen, _ = encoding.observe_all([game.state] * len(every), every)
        assert len({row.tobytes() for row in seen}) == len(every)


def spelled(game, action):
    state = game.state
    encoding = Encoding.of(state)
    path = encoding.paths(state)[state.legal_actions().index(state.encode(action))]
    return [encoding.actions[index] for index in path]


@pytest.mark.parametrize(
    ("action", "names"),
    [
        ("M move 1,2", ["piece 0", "move forward"]),
        ("M move 0,2", ["piece 0", "move forward-right"]),
        ("M move 2,0", ["piece 0", "move back-left"]),
        ("M move 1,0 cp", ["piece 0", "move back cp"]),
        ("M turn west", ["piece 0", "turn right"]),
        ("M turn east", ["piece 0", "turn left"]),
        ("M shoot 1,3", ["piece 0", "shoot", "square 1,3"]),
        ("M overwatch", ["piece 0", "overwatch"]),
        ("end_turn", ["end_turn"]),
    ],
)
def test_an_action_is_spelled_from_its_piece_s_point_of_view(action, names):
    game = position("...\n.M.\n...\n#+#", cp=2, M=terminator(SOUTH))
    assert spelled(game, action) == names


def test_the_active_piece_is_not_named_again():
    game = position("M..\nN##", M=terminator(EAST), N=terminator(NORTH))
    game.apply("M move 1,0")
    assert spelled(game, "M move 2,0") == ["move forward"]
    assert spelled(game, "N move 0,0") == ["piece 1", "move forward"]


def test_a_blip_s_front_is_north():
    game = position("M#..\n##B.", turn_of="stealers", M=terminator(EAST), B=blip())
    assert spelled(game, "B move 2,0")[1:] == ["move forward"]
    assert spelled(game, "B move 3,1")[1:] == ["move right"]


def test_a_spent_piece_is_masked_out():
    game = position("M.....\nN#####", M=terminator(EAST), N=terminator(NORTH))
    game.apply("M move 1,0")
    game.apply("N overwatch")
    encoding = Encoding.of(game.state)
    assert not allowed(encoding, encoding.mask(game.state)) & {"piece 0", "piece 1"}


@pytest.mark.parametrize(("name", "ruleset"), [("defend", "1e"), ("the-brood-throne", "marshall")])
def test_the_largest_spaces_are_small(name, ruleset):
    assert len(Encoding(name, ruleset=ruleset).actions) < 600


@pytest.fixture
def opening():
    return Encoding("training-burn"), hulkcore.Game("training-burn", seed=1).state


@pytest.mark.parametrize(
    ("chosen", "code", "words"),
    [
        ([1], "masked", r"index 1 \(pass\) is masked out"),
        ([-1], "malformed_action", "from 0 to"),
        ([10**30], "malformed_action", "from 0 to"),
        ([0.0], "malformed_action", "whole number"),
        ([0, 0], "malformed_action", "whole action already"),
    ],
)
def test_a_wrong_index_is_refused(opening, chosen, code, words):
    encoding, state = opening
    with pytest.raises(hulkcore.IllegalAction, match=words) as caught:
        encoding.action(state, chosen)
    assert caught.value.code == code


def test_wrong_arguments_are_refused(opening):
    encoding, state = opening
    other = hulkcore.Game("defend", seed=1)
    for call, words in [
        (lambda: encoding.observe(other.state), "not those of"),
        (lambda: encoding.observe(other), "expected a hulkcore.State"),
        (lambda: encoding.observe(state, 2), "no player 2"),
        (lambda: encoding.mask(state, 3), "`chosen` is a sequence"),
        (lambda: encoding.mask(state, numbered(encoding, "end_turn")), "apply it first"),
        (lambda: encoding.observe_all([state], [(), ()]), "1 states, and 2 chosen"),
        (lambda: encoding.split(np.zeros(3)), "cells"),
    ]:
        with pytest.raises(hulkcore.InvalidArgument, match=words):
            call()


def test_no_states_give_no_rows(opening):
    seen, masks = opening[0].observe_all([])
    assert (seen.shape, masks.shape) == ((0, opening[0].size), (0, len(opening[0].actions)))


def test_an_encoding_can_be_copied_with_its_house_rules():
    state = hulkcore.Game("suicide-mission", ruleset=stops.VETERANS, seed=1).state
    encoding = Encoding.of(state)
    for twin in (copy.deepcopy(encoding), pickle.loads(pickle.dumps(encoding))):
        assert np.array_equal(twin.observe(state), encoding.observe(state))
