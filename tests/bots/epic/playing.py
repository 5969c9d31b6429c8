"""Let bots play a game of Epic."""

from hulkcore import bots


def choice(game, seed=1):
    return bots.create("heuristic", seed=seed).choose(game)


def play_while(game, *decisions, choose=choice):
    """Returns the actions."""
    played = []
    while game.decision in decisions:
        played.append(choose(game))
        game.apply(played[-1])
    return played


def play_out(game, imperial, rebel, seed=1):
    players = {"imperial": bots.create(imperial, seed=seed), "rebel": bots.create(rebel, seed=seed)}
    while not game.is_over:
        game.apply(players[game.to_act].choose(game))
    return game.result
