"""Play the bots against each other."""

import collections

import hulkcore
from hulkcore import bots


def play_out(game, marines, stealers, seed):
    names = {"marines": marines, "stealers": stealers}
    players = {
        seat["name"]: bots.create(names[seat["side"]], seed=f"{seat['name']} {seed}")
        for seat in game.seats
    }
    while not game.is_over:
        game.apply(players[game.to_act].choose(game))
    return game


def winners(mission, marines, stealers, seeds, **settings):
    """How many games each side won. Draws are counted under None."""
    games = (
        play_out(hulkcore.Game(mission, seed=seed, **settings), marines, stealers, seed)
        for seed in seeds
    )
    return collections.Counter(game.result["winner"] for game in games)
