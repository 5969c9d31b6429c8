"""Fit the evaluation: for each plan, a logistic regression of results on features."""

import collections

import numpy as np
from scipy import optimize, special

from hulkcore.bots.mcts import house
from hulkcore.search.mcts import evaluation
from hulkcore.search.mcts.errands import Plan
from hulkcore.search.mcts.evaluation import Feature
from hulkcore.search.mcts.weights import ONE
from tools.tuning import sparring

_SPREAD = 0.25  # of random changes to the script, which vary the positions
_RIDGE = 2e-4

# The sign of each feature, and the least that it counts for: a search would exploit one that mere
# correlation had made worthless. House values, in log odds. Any other counts against the marines.
_AT_LEAST = {
    "objective": 1.0, "marines": 0.2, "vital_marines": 0.7, "fuel": 0.04, "nearly_there": 0.5,
    "bodyguards": 0.0, "vanguard": 0.0, "in_sights": 0.0,
}  # fmt: skip
_AT_MOST = {
    "to_go": -0.2, "lateness": -0.3, "straggling": -0.15, "loose_object": -0.5, "models": -0.03,
    "blips": -0.025, "near": -0.04, "blips_near": -0.03, "vital_marine_exposed": -0.05,
    "ward_exposed": -0.2,
}  # fmt: skip
_EITHER = ("always", "turn", "turns_to_last")


def fit(games: int, seed: int) -> None:
    chance = np.random.default_rng(seed)
    script = sparring.Script()
    rings = sparring.rings(script.doctrine)
    shares = np.array([ring.share for ring in rings])
    samples = collections.defaultdict(list)
    for number in chance.choice(len(rings), games, p=shares / shares.sum()):
        ring, seen = rings[number], []
        script.use(script.logs + _SPREAD * chance.standard_normal(len(script.signs)))
        for _ in ring.turns(int(chance.integers(1 << 40))):
            evaluation.log_odds(ring.game, ring.shop.mind)
            seen.append((ring.shop.brief.plan, list(ring.shop.mind.features)))
        for plan, features in seen:
            samples[plan].append([ring.score, number, *features])
    tables = {plan.word: _regress(plan, np.array(samples[plan])) for plan in Plan}
    sparring.write(house.EVALUATION, tables)


def _regress(plan: Plan, rows: sparring.Numbers) -> dict[str, int]:
    """Each mission has a constant of its own, lest a feature stand in for the reinforcements."""
    scores, missions, features = rows[:, 0], rows[:, 1], rows[:, 2:] / ONE
    constants = (missions[:, None] == np.unique(missions)).astype(float)
    inputs = np.hstack([features, constants])
    scales = np.where(inputs.std(axis=0) > 0, inputs.std(axis=0), 1.0)
    centres = inputs.mean(axis=0)
    centres[Feature.ALWAYS] = 0.0
    inputs = (inputs - centres) / scales

    def loss(slopes: sparring.Numbers) -> tuple[float, sparring.Numbers]:
        odds = inputs @ slopes
        mean = np.mean(np.logaddexp(0, odds) - scores * odds) + _RIDGE * slopes @ slopes
        return mean, inputs.T @ (special.expit(odds) - scores) / len(scores) + 2 * _RIDGE * slopes

    bounds = [_bounds(feature, scales[feature]) for feature in Feature]
    bounds += [(None, None)] * constants.shape[1]
    found = optimize.minimize(loss, np.zeros(len(bounds)), jac=True, bounds=bounds)
    slopes = (found.x / scales)[: len(Feature)]
    slopes[Feature.ALWAYS] -= slopes @ centres[: len(Feature)]
    print(f"{plan.word}: {len(scores)} positions, won {scores.mean():.2f}, loss {found.fun:.3f}")
    return {feature.word: round(ONE * slopes[feature]) for feature in Feature}


def _bounds(feature: Feature, scale: float) -> tuple[float | None, float | None]:
    if feature.word in _EITHER:
        return None, None
    if feature.word in _AT_LEAST:
        return _AT_LEAST[feature.word] * scale, None
    return None, _AT_MOST.get(feature.word, 0.0) * scale
