"""python -m tests.harness.native: the compiled code that random games do not reach.

`make sanitize` runs it, so that the sanitizers see search, batches and a failed check too.
"""

import contextlib
import random

import hulkcore
from hulkcore import bots
from hulkcore.envs import Batch
from hulkcore.game.state import position_of
from tests.harness import armies, lineup

_NAMES = ("training-burn", *lineup.GENERATED, next(iter(armies.PAIRINGS)))
_DECISIONS, _SIMULATIONS, _BATCH_STEPS, _OUTCOMES = 4, 24, 60, 500


def main():
    for seed, (name, ruleset) in enumerate(lineup.pairs(_NAMES)):
        game = lineup.game(name, ruleset, seed, max_turns=2)
        if not game.is_over:
            _run_a_batch(lineup.mission(name, ruleset, seed), game.view(None))
            _search(game, random.Random(seed))
    _fail_a_check()
    print("Search, batches, outcomes and a failed check have run.")


def _run_a_batch(source, view):
    batch = Batch(source, 3, seed=1, ruleset=view["ruleset"], options=view["options"], shaping=0.1)
    for _ in range(_BATCH_STEPS):
        batch.step(batch.random_actions())
    batch.encoding.observe_all([batch.state(0)], [[]])


def _search(game, rng):
    for number in range(_DECISIONS):
        if game.is_over:
            return
        state = game.state
        state.information_state_key(state.current_player())
        with contextlib.suppress(hulkcore.TooManyOutcomes):
            state.outcomes(rng.choice(state.legal_actions()), _OUTCOMES)
        bot = bots.create("mcts", seed=number, simulations=_SIMULATIONS, threads=1 + number % 2)
        game.apply(bot.choose(game))


def _fail_a_check():
    """The jump out of the rules must leave no poisoned frame on the stack for the next call."""
    game = hulkcore.Game("training-burn", seed=1)
    broken = game.state
    position_of(broken).agenda_depth = len(position_of(broken).agenda) + 1
    try:
        broken.playout(1)
    except AssertionError:
        game.state.playout(1)
    else:
        raise SystemExit("A step beyond the agenda was not caught.")


if __name__ == "__main__":
    main()
