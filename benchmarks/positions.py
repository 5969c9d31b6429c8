"""Workloads on the positions of a game between `heuristic` bots, under any rule set.

Each is made from the positions, with the action played in each. It returns how much it did.
"""

import copy
import functools
import itertools

import hulkcore
from hulkcore import bots
from hulkcore.game import storage

_SAMPLED = 60
_PREVIEWED = 20
_SHORT = 30


def played_out(game, seed=1, most=None):
    """Each position, without its history, with the action that the bot played there."""
    played, bot = [], bots.create("heuristic", seed=seed)
    while not game.is_over and len(played) != most:
        storage.take_history(game)
        played.append((copy.copy(game), bot.choose(game)))
        game.apply(played[-1][1])
    return played


@functools.cache
def of_mission(mission, ruleset=None):
    return played_out(hulkcore.Game(mission, ruleset=ruleset, seed=1))


def sample(played, count=_SAMPLED):
    """Spread evenly over the game."""
    return [played[number * len(played) // count][0] for number in range(count)]


def _count(results):
    """None is kept, or the time would be the garbage collector's."""
    return sum(1 for _ in results)


def applying(played):
    def run():
        game = copy.copy(played[0][0])
        return _count(game.apply(action) for _, action in played)

    return run


def listing(played):
    """It counts the actions listed."""
    games = sample(played)
    return lambda: sum(len(game.legal_actions()) for game in games)


def viewing(played):
    games = sample(played)
    return lambda: _count(game.view(game.to_act) for game in games)


def previewing(played):
    """It counts the actions previewed: all that are listed."""
    listed = [(game, each) for game in sample(played, _PREVIEWED) for each in game.legal_actions()]
    return lambda: _count(game.preview(action) for game, action in listed)


def saving(played):
    games = sample(played)
    return lambda: _count(storage.checkpoint(game) for game in games)


def resuming(played):
    saved = [(game, storage.checkpoint(game)) for game in sample(played, _PREVIEWED)]
    return lambda: _count(storage.resume_like(*each) for each in saved)


def choosing(played, run_length=10):
    """In runs of neighbouring positions, since a bot keeps what it has worked out."""
    firsts = range(0, len(played), max(run_length, len(played) * run_length // _SAMPLED))
    games = [game for first in firsts for game, _ in played[first : first + run_length]]
    bot = bots.create("heuristic", seed=1)
    return lambda: _count(bot.choose(game) for game in games)


def playing_out(played, repeats=10):
    """It counts the steps, of playouts so short that the sides have not yet drifted apart."""
    states, seeds = [game.state for game in sample(played)], itertools.count()
    return lambda: sum(each.clone().playout(next(seeds), _SHORT) for each in states * repeats)


WORKLOADS = {
    "actions applied": applying,
    "actions listed": listing,
    "actions previewed": previewing,
    "views": viewing,
    "checkpoints": saving,
    "resumptions": resuming,
    "heuristic choices": choosing,
    "playout steps": playing_out,
}
