"""Masked PPO by self-play on a training mission, in NumPy alone. It takes a few minutes.

    python examples/ppo.py --plot curve.svg

One network plays both sides of a `Batch`. Now and then it is tried against `heuristic`, which
it never trains against. All the numbers are house values.
"""

import argparse
import importlib.util
import time

import numpy as np

import hulkcore
from hulkcore import envs

GAMES, STEPS = 256, 64  # between updates
MINIBATCH, EPOCHS = 1024, 2
HIDDEN = 128
LEARNING_RATE, CLIP, ENTROPY, LAMBDA = 1e-3, 0.2, 0.02, 0.9
SHAPING = 2


class Network:
    """Two hidden layers. The last output is the value to the seat to act, the rest are logits."""

    def __init__(self, encoding, rng):
        sizes = [encoding.size, HIDDEN, HIDDEN, len(encoding.actions) + 1]
        shapes = zip(sizes, sizes[1:], [0.05, 0.1, 0.001], strict=False)
        self.weights = [rng.normal(0, scale, (m, n)).astype(np.float32) for m, n, scale in shapes]
        self.biases = [np.zeros(n, np.float32) for n in sizes[1:]]

    def __call__(self, observations, masks):
        """The log of each index's chance, and the values."""
        self.inputs = [np.sqrt(observations, dtype=np.float32)]
        for weight, bias in zip(self.weights[:-1], self.biases, strict=False):
            self.inputs.append(np.maximum(self.inputs[-1] @ weight + bias, 0))
        out = self.inputs[-1] @ self.weights[-1] + self.biases[-1]
        logits = np.where(masks, out[:, :-1], -1e9)
        logits -= logits.max(1, keepdims=True)
        return logits - np.log(np.exp(logits).sum(1, keepdims=True)), out[:, -1]

    def gradients(self, slope):
        """Of the weights and then the biases, from that of the last call's outputs."""
        weights, biases = [], []
        for layer in (2, 1, 0):
            weights.insert(0, self.inputs[layer].T @ slope)
            biases.insert(0, slope.sum(0))
            if layer:
                slope = slope @ self.weights[layer].T * (self.inputs[layer] > 0)
        return weights + biases


class Adam:
    def __init__(self, parameters):
        self.parameters, self.steps = parameters, 0
        self.moments = [(np.zeros_like(each), np.zeros_like(each)) for each in parameters]

    def step(self, gradients, rate):
        self.steps += 1
        rate *= (1 - 0.999**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        for value, slope, (mean, square) in zip(
            self.parameters, gradients, self.moments, strict=True
        ):
            mean += 0.1 * (slope - mean)
            square += 0.001 * (slope * slope - square)
            value -= rate * mean / (np.sqrt(square) + 1e-8)


def sample(log_chances, rng):
    return (log_chances + rng.gumbel(size=log_chances.shape)).argmax(1)


def collect(batch, now, network, rng):
    """Play on from `now`. Values are kept as the Marines', since the seat to act changes."""
    rows, values, ends = [], [], []
    for _ in range(STEPS):
        log_chances, value = network(now.observations, now.masks)
        chosen, sign = sample(log_chances, rng), np.where(now.players == 0, 1, -1)
        rows.append((now.observations, now.masks, chosen, log_chances[range(GAMES), chosen], sign))
        values.append(sign * value)
        now = batch.step(chosen)
        # A training mission always ends before the turn limit, so nothing needs bootstrapping.
        ends.append((now.rewards[:, 0], now.terminated | now.truncated))
    values.append(np.where(now.players == 0, 1, -1) * network(now.observations, now.masks)[1])

    advantages, running = np.zeros((STEPS, GAMES)), 0
    for step, (reward, ended) in reversed(list(enumerate(ends))):
        running = reward - values[step] + ~ended * (values[step + 1] + LAMBDA * running)
        advantages[step] = running
    *played, signs = map(np.concatenate, zip(*rows, strict=True))
    targets = signs * (advantages + values[:-1]).ravel()
    return now, (*played, signs * advantages.ravel() / (advantages.std() + 1e-8), targets)


def gradients(network, observations, masks, chosen, old_log_chance, advantage, target):
    """Of the clipped policy loss, less the entropy bonus, plus half the value's squared error."""
    log_chances, value = network(observations, masks)
    chances, rows = np.exp(log_chances), np.arange(len(chosen))
    ratio = np.exp(log_chances[rows, chosen] - old_log_chance)
    push = advantage * ratio * (np.sign(advantage) * (ratio - 1) < CLIP)
    entropy = -(chances * log_chances).sum(1, keepdims=True)
    slope = chances * (push[:, None] + ENTROPY * (log_chances + entropy))
    slope[rows, chosen] -= push
    return network.gradients(
        np.column_stack([slope, value - target]).astype(np.float32) / len(rows)
    )


def win_rate(mission, seat, network, games):
    env, rng, wins = envs.gymnasium_env(mission, seat=seat), np.random.default_rng(0), 0
    for seed in range(games):
        observation, info = env.reset(seed=seed)
        while "result" not in info:
            log_chances, _ = network(observation[None], info["action_mask"][None])
            observation, _, _, _, info = env.step(sample(log_chances, rng)[0])
        wins += info["result"]["winner"] == seat
    return wins / games


def train(mission, updates, trials, games, seed):
    """Yields the steps so far, and each side's win rate against `heuristic`."""
    rng, batch = np.random.default_rng(seed), envs.Batch(mission, GAMES, seed=seed, shaping=SHAPING)
    network, now = Network(batch.encoding, rng), batch.reset()
    adam = Adam(network.weights + network.biases)
    for update in range(updates + 1):
        if update in np.linspace(0, updates, trials + 1, dtype=int):
            rates = {seat: win_rate(mission, seat, network, games) for seat in batch.encoding.seats}
            yield update * GAMES * STEPS, rates
        if update < updates:
            now, data = collect(batch, now, network, rng)
            for _ in range(EPOCHS):
                for rows in rng.permutation(GAMES * STEPS).reshape(-1, MINIBATCH):
                    slopes = gradients(network, *(each[rows] for each in data))
                    adam.step(slopes, LEARNING_RATE * (1 - update / updates))


def plot(curve, title, path):
    from matplotlib.figure import Figure

    figure = Figure(figsize=(6.4, 3.2), layout="constrained")
    axes = figure.subplots()
    for seat in curve[0][1]:
        points = [(steps / 1e6, 100 * rates[seat]) for steps, rates in curve]
        axes.plot(*zip(*points, strict=True), marker="o", label=f"as the {seat}")
    axes.set(title=title, xlabel="millions of steps", ylabel="% won against heuristic")
    axes.set_ylim(-3, 103)
    axes.legend()
    figure.savefig(path)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    missions = [name for name in hulkcore.mission_names() if name.startswith("training-")]
    parser.add_argument("mission", nargs="?", default="training-burn", choices=missions)
    parser.add_argument("--updates", type=int, default=300, help=f"each of {GAMES * STEPS} steps")
    parser.add_argument("--trials", type=int, default=10, help="points on the curve")
    parser.add_argument("--games", type=int, default=100, help="for each side in a trial")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--plot", metavar="FILE", help="needs matplotlib")
    given, curve = parser.parse_args(), []
    if min(given.updates, given.trials, given.games) < 1 or given.seed < 0:
        parser.error("the counts start from 1, and the seed from 0")
    if given.plot and not importlib.util.find_spec("matplotlib"):
        parser.error("a plot needs matplotlib: pip install 'hulkcore[plot]'")
    for steps, rates in train(given.mission, given.updates, given.trials, given.games, given.seed):
        won = ", ".join(f"{rate:.0%} as the {seat}" for seat, rate in rates.items())
        print(f"{steps:>10,} steps, {time.process_time():4.0f} s of CPU: won {won}", flush=True)
        curve.append((steps, rates))
    if given.plot:
        plot(curve, f"Masked PPO by self-play on {given.mission}", given.plot)


if __name__ == "__main__":
    main()
