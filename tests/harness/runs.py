"""Play many games of one mission, and count what was checked."""

import contextlib
import random
from collections import Counter
from typing import NamedTuple

import hulkcore
from tests.harness import checks


class Plan(NamedTuple):
    """Every game gets the quick checks at `points` random points and at its end."""

    games: int
    points: int = 8
    thorough_every: int = 10
    """One game in so many also gets every check, at one random point."""
    stepwise_every: int = 200
    """One in so many is played through Game, with the quick checks after every action."""
    seed: int = 0


_THOROUGH_SHARE_OF_STEPS = 0.02
_SHARE_OF_REACTIONS_DECLINED = 0.6
"""A marine who reacts comes off overwatch, so uniform play would hardly ever see it fire."""


def run(plan, mission_of, ruleset, options=None):
    """`mission_of(number)` gives each game's mission. Returns a Counter of what was done."""
    done = Counter()
    for number in range(plan.games):
        seed = f"{plan.seed}/{number}"
        game = hulkcore.Game(mission_of(number), ruleset=ruleset, seed=seed, options=options)
        rng = random.Random(seed)
        with _naming(game, ruleset, plan, number):
            if number % plan.stepwise_every == 0:
                last = _play_stepwise(game, rng, done)
            else:
                last = _play_sampled(game, rng, done, plan, number % plan.thorough_every == 1)
        done["games"] += 1
        done[f"ending: {last.result['winner'] or 'draw'}, {last.result['reason']}"] += 1
    return done


@contextlib.contextmanager
def _naming(game, ruleset, plan, number):
    try:
        yield
    except Exception as error:
        name = game.mission["name"]
        error.add_note(f"In game {number} of {name} under {ruleset}, with --seed {plan.seed}")
        raise


def _play_sampled(start, rng, done, plan, is_thorough):
    """A playout with the same seed and fewer steps stops at a point of the same game."""
    seed = rng.getrandbits(60)
    length = start.state.playout(seed)
    stops = [rng.randint(0, length) for _ in range(plan.points)]
    for steps in (*stops, length):
        state = start.state
        assert state.playout(seed, steps) == steps
        game = checks.game_at(start, state)
        checks.quick(game, state)
        done["quick checks"] += 1
        if is_thorough:
            checks.thorough(game, rng)
            done["thorough checks"] += 1
            is_thorough = False
    assert game.is_over
    done["actions"] += length
    return game


def _play_stepwise(game, rng, done):
    seq = 0
    while True:
        state = game.state
        checks.quick(game, state)
        checks.events_are_sound(game, seq)
        done.update(f"event: {event['type']}" for event in game.events(None, seq))
        done["quick checks"] += 1
        seq = game._progress.seq
        if game.is_over or rng.random() < _THOROUGH_SHARE_OF_STEPS:
            checks.thorough(checks.game_at(game, state), rng)
            done["thorough checks"] += 1
        if game.is_over:
            break
        done[f"decision: {game.decision}"] += 1
        waits = game.decision == "react" and rng.random() < _SHARE_OF_REACTIONS_DECLINED
        game.apply("pass" if waits else state.decode(rng.choice(state.legal_actions())))
        done["actions"] += 1
    hulkcore.verify(game.record())
    done["games checked at every step"] += 1
    return game
