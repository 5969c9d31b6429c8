import sys
from collections import Counter

import pytest

import hulkcore
from hulkcore.game.state import position_of
from tests.game import samples
from tests.harness import checks
from tests.support import EAST, play, position, terminator


def test_a_suicide_mission_state_takes_at_most_two_kilobytes():
    state = hulkcore.Game("suicide-mission").state
    assert len(checks.raw(state)) < sys.getsizeof(state) <= 2048


def test_players_index_the_seats():
    for game in samples.walk(hulkcore.Game("exterminate", seed=1), 1, 30):
        assert game.seats[game.state.current_player()]["name"] == game.to_act
        assert game.state.returns() == [0, 0]


@pytest.mark.parametrize(("loser", "returns"), [("marines", [-1, 1]), ("stealers", [1, -1])])
def test_a_finished_state_gives_its_returns_and_takes_no_action(loser, returns):
    game = hulkcore.Game("defend", seed=1)
    action = game.state.legal_actions()[0]
    game.resign(loser)
    state = game.state
    assert (state.is_terminal(), state.current_player(), state.returns()) == (True, -4, returns)
    assert (state.legal_actions(), state.playout(1)) == ([], 0)
    with pytest.raises(hulkcore.IllegalAction, match="the game is over"):
        state.apply_action(action)


def test_a_draw_returns_nothing():
    endless = [
        {"winner": "marines", "reason": "x", "when": [{"type": "wiped_out", "side": "marines"}]}
    ]
    game = position("M.", M=terminator(EAST), victory=endless, options={"max_turns": 1})
    play(game, "end_turn", "end_turn")
    assert game.result == {"winner": None, "reason": "turn_limit"}
    assert game.state.returns() == [0, 0]


def test_a_playout_stops_at_its_limit_and_leaves_the_game_alone():
    game = hulkcore.Game("defend", seed=1)
    before, state = game.record(), game.state
    assert [state.playout(1, 0), state.playout(1, 5), state.is_terminal()] == [0, 5, False]
    assert state.playout(1, 10**30) > 0
    assert state.is_terminal()
    assert game.record() == before


def outcome(state):
    """Where the state stands, its dice apart."""
    position_of(state).dice.key = 0
    return checks.raw(state)


def assert_uniform(game):
    """A playout does not say what it chose, so each action is known by where it leads.

    Actions that can lead to the same place, by their dice, are counted together.
    """
    start = game.state
    legal, leading_to = start.legal_actions(), {}
    groups = {action: frozenset([action]) for action in legal}
    for action in legal:
        for key in range(150):
            state = start.clone()
            position_of(state).dice.key = key
            state.apply_action(action)
            has_rolled = position_of(state).dice.key != key
            joined = groups[action] | groups[leading_to.setdefault(outcome(state), action)]
            groups.update(dict.fromkeys(joined, joined))
            if not has_rolled:
                break
    chosen, tries = Counter(), 200 * len(legal)
    for seed in range(tries):
        state = start.clone()
        state.playout(seed, 1)
        if (action := leading_to.get(outcome(state))) is not None:
            chosen[groups[action]] += 1
    assert chosen.total() > 0.98 * tries
    assert samples.is_plausible(chosen, {each: len(each) / len(legal) for each in groups.values()})


@pytest.mark.parametrize("step", samples.STEPS)
def test_a_playout_chooses_uniformly_at_every_kind_of_decision(step):
    assert_uniform(samples.at_step(step))


def test_a_playout_chooses_uniformly_in_crowded_positions():
    for game in samples.crowded_decisions(range(6), every=15):
        assert_uniform(game)


def test_a_playout_chooses_uniformly_when_few_candidates_are_legal():
    """In a hall, nearly every candidate is a shot at an empty square."""
    hall = "\n".join(["." * 25] * 12 + ["M" + "." * 24] + ["." * 25] * 12)
    assert_uniform(position(hall, M=terminator(EAST)))


def test_the_test_of_uniformity_notices_a_bias():
    even = dict.fromkeys(range(10), 0.1)
    assert samples.is_plausible(Counter(dict.fromkeys(range(10), 200)), even)
    assert not samples.is_plausible(Counter({**dict.fromkeys(range(10), 200), 0: 400}), even)
