"""Workloads that run alike on hulkcore and on OpenSpiel. Each returns how much it did."""

import itertools
import random
from concurrent.futures import ThreadPoolExecutor

import pyspiel

import hulkcore

MISSIONS = ["suicide-mission", "defend"]

BREAKTHROUGH = pyspiel.load_game("breakthrough")
CHESS = pyspiel.load_game("chess")

_OPENINGS = 32
_SAMPLED_POSITIONS = 500
_SAMPLED_GAMES = 50
_REAL_GAMES = 4
_FIRST_CROWDED_TURN = 3
_SHORT = 30


def _roots(mission, ruleset="1e", options=None):
    games = [
        hulkcore.Game(mission, ruleset=ruleset, seed=seed, options=options)
        for seed in range(_OPENINGS)
    ]
    return itertools.cycle([game.state for game in games])


def openings(mission):
    """A maker of new games, from before the set-up, each with its own dice."""
    roots = _roots(mission)
    seeds = itertools.count()

    def new_state():
        state = next(roots).clone()
        state.playout(next(seeds), max_steps=0)
        return state

    return new_state


def playouts(mission, ruleset="1e", steps=150_000, options=None):
    roots = _roots(mission, ruleset, options)
    seeds = itertools.count()

    def run():
        played = 0
        while played < steps:
            played += next(roots).clone().playout(next(seeds))
        return played

    return run


def playouts_in_threads(mission, threads, steps=400_000):
    each = [playouts(mission, steps=steps) for _ in range(threads)]

    def run():
        with ThreadPoolExecutor(threads) as pool:
            return sum(pool.map(lambda work: work(), each))

    return run


def playouts_from_real_games(mission, repeats=10):
    """From where the sides have met, and so short that they have not yet drifted apart."""
    every = []
    for seed in range(_REAL_GAMES):
        game, bot = hulkcore.Game(mission, seed=seed), hulkcore.bots.create("heuristic", seed=seed)
        while not game.is_over:
            every += [game.state] * (game.view(None)["turn"] >= _FIRST_CROWDED_TURN)
            game.apply(bot.choose(game))
    positions = random.Random(4).sample(every, _SAMPLED_POSITIONS)
    seeds = itertools.count()

    def run():
        return sum(each.clone().playout(next(seeds), _SHORT) for each in positions * repeats)

    return run


def breakthrough_playouts(steps=50_000):
    bots = [pyspiel.make_uniform_random_bot(player, player) for player in range(2)]
    seeds = itertools.count()

    def run():
        played = 0
        while played < steps:
            state = BREAKTHROUGH.new_initial_state()
            pyspiel.evaluate_bots(state, bots, next(seeds))
            played += state.move_number()
        return played

    return run


def python_loop(new_state, steps=15_000):
    choose = random.Random(1).choice

    def run():
        played = 0
        while played < steps:
            state = new_state()
            while not state.is_terminal():
                state.apply_action(choose(state.legal_actions()))
                played += 1
        return played

    return run


def random_steps(new_state, games):
    """Each position of some whole random games, with the action that is then played."""
    choose = random.Random(2).choice
    for _ in range(games):
        state = new_state()
        while not state.is_terminal():
            action = choose(state.legal_actions())
            yield state, action
            state.apply_action(action)


def clones(new_state, repeats=100):
    every = [state.clone() for state, _ in random_steps(new_state, _SAMPLED_GAMES)]
    positions = random.Random(3).sample(every, _SAMPLED_POSITIONS)

    def run():
        for _ in range(repeats):
            for position in positions:
                position.clone()
        return repeats * len(positions)

    return run
