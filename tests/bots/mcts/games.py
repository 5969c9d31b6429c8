"""Let bots play."""

import hulkcore
from hulkcore import bots


def mcts(simulations=16, seed=1, **settings):
    return bots.create("mcts", seed=seed, simulations=simulations, **settings)


def played(game, bot, actions):
    """The texts of so many more actions, with one bot in every seat."""
    texts = []
    while not game.is_over and len(texts) < actions:
        texts.append(hulkcore.format_action(bot.choose(game)))
        game.apply(texts[-1])
    return texts


def winner(game, marines, stealers):
    players = {"marines": marines, "stealers": stealers}
    sides = {seat["name"]: seat["side"] for seat in game.seats}
    while not game.is_over:
        game.apply(players[sides[game.to_act]].choose(game))
    return game.result["winner"]


def in_contact(mission="suicide-mission", **settings):
    """The start of the marines' third phase."""
    game, script = hulkcore.Game(mission, seed=3, **settings), mcts(0)
    while (game.view(None)["turn"], game.decision, game.to_act) != (3, "act", "marines"):
        game.apply(script.choose(game))
    return game
