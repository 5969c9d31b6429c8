"""The example's own arithmetic. Its long run is not a test."""

import runpy
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from hulkcore import envs

ppo = SimpleNamespace(**runpy.run_path(str(Path(__file__).parents[2] / "examples" / "ppo.py")))


def test_the_gradients_are_those_of_the_ppo_loss():
    rng, batch = np.random.default_rng(1), envs.Batch("training-burn", 32, seed=1)
    for _ in range(5):
        step = batch.step(batch.random_actions())
    network, chosen = ppo.Network(batch.encoding, rng), batch.random_actions()
    network.weights = [rng.normal(0, 0.1, each.shape) for each in network.weights]
    network.biases = [rng.normal(0, 0.1, each.shape) for each in network.biases]
    drift, advantage, target = rng.normal(0, 0.3, (3, 32))
    old = network(step.observations, step.masks)[0][range(32), chosen] + drift

    def loss():
        logs, value = network(step.observations, step.masks)
        ratio = np.exp(logs[range(32), chosen] - old)
        gain = np.minimum(ratio * advantage, ratio.clip(1 - ppo.CLIP, 1 + ppo.CLIP) * advantage)
        entropy = -(np.exp(logs) * logs).sum(1)
        return np.mean((value - target) ** 2 / 2 - gain - ppo.ENTROPY * entropy)

    slopes = ppo.gradients(network, step.observations, step.masks, chosen, old, advantage, target)
    for parameter, slope in zip(network.weights + network.biases, slopes, strict=True):
        before, nudge = loss(), rng.normal(0, 1e-8, parameter.shape)
        parameter += nudge
        assert loss() - before == pytest.approx((slope * nudge).sum(), rel=1e-3, abs=1e-13)


def test_one_update_runs():
    curve = list(ppo.train("training-hold", updates=1, trials=1, games=1, seed=1))
    assert [(steps, list(rates)) for steps, rates in curve] == [
        (0, ["marines", "stealers"]),
        (ppo.GAMES * ppo.STEPS, ["marines", "stealers"]),
    ]
