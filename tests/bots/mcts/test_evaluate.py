"""A policy and a value function in Python."""

import math

import numpy as np
import pytest

import hulkcore
from hulkcore.game.state import position_of
from tests.bots.mcts.games import in_contact, mcts, played
from tests.bots.playing import ending, of_marines
from tests.support import EAST, WEST, genestealer, piece, position, terminator


def uniform(states):
    return [np.ones(len(state.legal_actions())) for state in states]


def corridor(**keys):
    return position(
        "..M..#...G",
        M=terminator(EAST),
        G=genestealer(WEST),
        exits=[{"at": [4, 0]}],
        victory=[ending("marines", "out", of_marines("escaped", at_least=1))],
        **keys,
    )


def test_states_come_in_batches_and_none_is_over():
    sizes = []

    def evaluate(states):
        sizes.append(len(states))
        assert all(type(state) is hulkcore.State and not state.is_terminal() for state in states)
        return uniform(states), np.zeros(len(states), np.float32)

    mcts(400, evaluate=evaluate, batch=24).choose(in_contact())
    assert sizes[0] == 1
    assert 16 < max(sizes) <= 24
    assert sum(sizes) <= 401


def test_it_follows_the_priors_where_the_values_are_flat():
    def evaluate(states):
        kinds = [[state.decode(each)["type"] for each in state.legal_actions()] for state in states]
        priors = [[50 if kind == "overwatch" else 1 for kind in row] for row in kinds]
        return priors, [0] * len(states)

    assert played(position("M....", M=terminator(EAST)), mcts(evaluate=evaluate), 1) == [
        "M overwatch"
    ]


def test_an_action_with_no_prior_is_never_played():
    def evaluate(states):
        counts = [len(state.legal_actions()) for state in states]
        return [[0] * (count - 1) + [1] for count in counts], None

    assert played(corridor(), mcts(evaluate=evaluate), 1) == ["end_turn"]


def test_the_tree_finds_a_win_that_priors_and_values_know_nothing_of():
    game = corridor()
    played(game, mcts(3000, evaluate=lambda states: (uniform(states), [0] * len(states))), 3)
    assert game.result == {"winner": "marines", "reason": "out"}


@pytest.mark.parametrize(
    ("turn_of", "step"), [("marines", "M move 1,0"), ("stealers", "G move 8,0")]
)
def test_a_value_is_that_of_the_player_to_act(turn_of, step):
    """The side that starts is told that it wins on the square that this step leads to."""
    player = ["marines", "stealers"].index(turn_of)

    def value(state):
        pieces = position_of(state).pieces
        is_there = any(piece.serial and piece.at == (1, 7)[player] for piece in pieces)
        return (0.9 if is_there else -0.9) * (1 if state.current_player() == player else -1)

    bot = mcts(60, evaluate=lambda states: (uniform(states), [value(each) for each in states]))
    assert played(corridor(turn_of=turn_of), bot, 1) == [step]


def test_values_alone_choose_among_the_scripts_moves():
    def first_stop(sign):
        def evaluate(states):
            squares = [position_of(state).pieces[0].at for state in states]
            sides = [1 - 2 * state.current_player() for state in states]
            return None, [sign * side * at / 9 for side, at in zip(sides, squares, strict=True)]

        game = position(
            "M.........",
            M=terminator(EAST),
            exits=[{"at": [9, 0]}],
            victory=[ending("marines", "out", of_marines("escaped", at_least=1))],
        )
        bot = mcts(200, evaluate=evaluate)
        while game.view(None)["turn"] == 1:
            played(game, bot, 1)
        return piece(game, "M")["at"][0]

    assert first_stop(-1) < first_stop(1) == 4


def test_priors_alone_are_valued_by_the_native_rollouts_in_any_thread():
    games = [
        played(
            in_contact(), mcts(40, evaluate=lambda states: (uniform(states), None), threads=n), 6
        )
        for n in (1, 3)
    ]
    assert games[0] == games[1]


def test_a_function_that_is_an_empty_container_is_asked_all_the_same():
    class Cache(dict):
        def __call__(self, states):
            self[len(self)] = states
            return uniform(states), None

    mcts(evaluate=(cache := Cache())).choose(corridor())
    assert len(cache) > 1


def test_the_function_may_spoil_the_states():
    def evaluate(states, spoils):
        priors = uniform(states)
        for state in states * spoils:
            state.playout(1)
        states.clear()
        return priors, None

    careful, careless = (mcts(evaluate=lambda states, n=n: evaluate(states, n)) for n in (0, 1))
    assert played(in_contact(), careful, 4) == played(in_contact(), careless, 4)


@pytest.mark.parametrize(
    ("evaluate", "message"),
    [
        (lambda states: None, r"returns \(priors, values\)"),
        (lambda states: (None, 0.5), "a list of values"),
        (lambda states: (None, [0, 0]), "2 values for 1 states"),
        (lambda states: (None, [1.5]), "from -1 to 1"),
        (lambda states: (None, [math.nan]), "from -1 to 1"),
        (lambda states: (None, ["0"]), "from -1 to 1"),
        (lambda states: ([], None), "0 rows of priors for 1 states"),
        (lambda states: ([[1]], None), r"1 priors for \d+ legal actions"),
        (lambda states: ([-row for row in uniform(states)], None), "from 0 up"),
        (lambda states: ([row * math.inf for row in uniform(states)], None), "from 0 up"),
        (lambda states: ([row * 0 for row in uniform(states)], None), "the prior 0"),
        (lambda states: (uniform(states) if len(states) == 1 else None, None), "at every call"),
    ],
)
def test_a_bad_answer_is_explained(evaluate, message):
    with pytest.raises(hulkcore.InvalidArgument, match=message):
        mcts(evaluate=evaluate).choose(corridor())


def test_its_error_reaches_the_caller_and_the_bot_plays_on():
    calls = []

    def evaluate(states):
        calls.append(len(states))
        if len(calls) == 2:
            raise MemoryError
        return uniform(states), None

    game, bot = corridor(), mcts(evaluate=evaluate)
    with pytest.raises(MemoryError):
        bot.choose(game)
    assert bot.choose(game) == mcts(evaluate=evaluate).choose(game)
