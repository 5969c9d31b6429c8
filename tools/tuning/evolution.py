"""Improve both sides' scripts at once, by an evolution strategy.

Two games on one seed are played with opposite changes to every weight. Each weight then moves the
way that did better for its own side: for all plans, and again for the plan of that mission.
"""

import numpy as np

from tools.tuning import sparring

_SPREAD = 0.3  # of the changes, as a logarithm
_PAIRS_IN_A_STEP = 500
_FIRST_RATE, _LAST_RATE = 10.0, 3.0
_OWN_PLAN = 3.0  # how much more a game counts for its own plan
_MEMORY = 40  # pairs, in a mission's running mean


def evolve(games: int, seed: int) -> None:
    chance = np.random.default_rng(seed)
    script = sparring.Script()
    rings = sparring.rings(script.doctrine)
    means = np.full(len(rings), 0.25)
    logs = script.logs
    for rate in np.geomspace(_FIRST_RATE, _LAST_RATE, max(games // (2 * _PAIRS_IN_A_STEP), 1)):
        slopes = np.zeros_like(logs)
        closeness = np.sqrt(means * (1 - means)) + 0.05  # close missions teach most
        shares = closeness * [ring.share for ring in rings]
        for number in chance.choice(len(rings), _PAIRS_IN_A_STEP, p=shares / shares.sum()):
            change = chance.standard_normal(len(script.signs))
            game_seed, scores = int(chance.integers(1 << 40)), []
            for sign in (1, -1):
                script.use(logs + sign * _SPREAD * change)
                scores.append(rings[number].play(game_seed))
            slopes[rings[number].plan] += change * (scores[0] - scores[1]) / (2 * _PAIRS_IN_A_STEP)
            means[number] += (np.mean(scores) - means[number]) / _MEMORY
        step = rate * _SPREAD * script.signs * (slopes.sum(axis=0) + _OWN_PLAN * slopes)
        logs = script.bounded(logs + step)
        shown = (f"{mean:.2f}" for mean, ring in zip(means, rings, strict=True) if ring.share == 1)
        print("Marine wins under 1e:", *shown, flush=True)
    script.save(logs)
