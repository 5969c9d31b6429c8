"""Positions from seeded games of every sort: rule sets, options, teams and house rules."""

import copy
import functools
import random
from collections import Counter
from pathlib import Path

import hulkcore
from tests.game import samples
from tests.harness import lineup, runs

VETERANS = Path(__file__).parents[2] / "examples" / "rulesets" / "veterans.toml"


def along(game, seed, steps):
    """A copy at each decision, and at the end. Rare actions are favoured; time may run out."""
    rng, played = random.Random(seed), Counter()
    for _ in range(steps):
        yield copy.copy(game)
        if game.is_over:
            return
        runs._step(game, game.state, rng, played)


def _starts():
    for ruleset in hulkcore.ruleset_names():
        generated = "menageries" if lineup.suits("menageries", ruleset) else "crowds"
        for seed in range(8):
            yield lineup.game(generated, ruleset, seed, max_turns=3)
        yield lineup.game("rescue", ruleset, 0)
    yield hulkcore.Game("suicide-mission", ruleset=VETERANS, seed=1)


@functools.cache
def _all():
    stops = [stop for seed, game in enumerate(_starts()) for stop in along(game, seed, 120)]
    return stops, [samples.at_step(step) for step in samples.STEPS]


def every(nth):
    """One in so many, with one at each kind of decision. They are shared: play on copies."""
    many, kinds = _all()
    return [*many[::nth], *kinds]
