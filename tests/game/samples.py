"""Seeded games to test with."""

import contextlib
import functools
import math
import random

import hulkcore
from hulkcore.game import decisions
from tests.game.scenes import SCENES
from tests.harness import crowds

SEATS = ("marines", "stealers")
STEPS = [step.word for step in decisions.NAMES]
"""Every kind of decision, more finely than `Game.decision` tells them apart."""


def walk(game, seed, steps=10**6):
    """Yield the game at each decision of random play, in which every type of action is as likely.

    The choice is among the sorted texts, so it does not depend on the order of the listing.
    """
    rng = random.Random(seed)
    for _ in range(steps):
        if game.is_over:
            return
        yield game
        by_type = {}
        for action in game.legal_actions():
            by_type.setdefault(action["type"], []).append(hulkcore.format_action(action))
        game.apply(rng.choice(sorted(by_type[rng.choice(sorted(by_type))])))


def played(game, seed, steps=10**6):
    for _ in walk(game, seed, steps):
        pass
    return game


def crowded(seed, **keys):
    return hulkcore.Game(crowds.crowd(seed, **keys), seed=seed, options={"max_turns": 4})


def crowded_decisions(seeds, every=1, **keys):
    for seed in seeds:
        for game in walk(crowded(seed, **keys), seed, 80):
            if game.version % every == 0:
                yield game


@functools.cache
def _one_of_each_step():
    found = {}
    games = [hulkcore.Game("rescue", seed=1), *map(crowded, range(60))]
    for seed, start in enumerate(games):
        for game in walk(start, seed, 80):
            step = game._progress.position.doing.step.word
            if step not in found and len(game.legal_actions()) > 1:
                found[step] = game.__copy__()
        if len(found) == len(STEPS) - len(SCENES):
            break
    return found


@functools.cache
def _staged(step):
    scene = SCENES[step]
    for seed in range(500):
        game = hulkcore.Game(scene.mission, seed=seed, options=scene.options)
        with contextlib.suppress(hulkcore.IllegalAction):  # the dice have led elsewhere
            for action in scene.actions:
                game.apply(action)
        if game._progress.position.doing.step.word == step:
            return game
    raise AssertionError(f"the scene never leads to {step}")


def at_step(step):
    """A game of one's own that stands at that kind of decision. Each side has one seat."""
    return (_staged(step) if step in SCENES else _one_of_each_step()[step]).__copy__()


def nested(width, depth):
    """Small in memory, and far too deep or too large to walk through."""
    data = []
    for _ in range(depth):
        data = [data] * width
    return data


def is_near(hits, tries, chance):
    """Within five standard deviations; a certainty must be met exactly."""
    return abs(hits - tries * chance) <= 5 * math.sqrt(tries * chance * (1 - chance))


def is_plausible(counts, expected):
    """A chi-squared test that an honest sampler fails about once in a million times."""
    total = sum(counts.values())
    if set(counts) - set(expected):
        return False
    statistic = sum(
        (counts[key] - total * chance) ** 2 / (total * chance) for key, chance in expected.items()
    )
    freedom = max(len(expected) - 1, 1)
    spread = 2 / (9 * freedom)  # Wilson and Hilferty's approximation
    return statistic < freedom * (1 - spread + 4.75 * spread**0.5) ** 3
