"""Let the heuristic bot play part of a drawn position."""

import hulkcore
from hulkcore import bots


def choice(game):
    return hulkcore.format_action(bots.create("heuristic", seed=1).choose(game))


def play_phase(game):
    """The texts of its actions up to `end_turn`. The other seat declines what it can."""
    seat, played = game.to_act, []
    while not game.is_over:
        if game.to_act != seat:
            game.apply(game.legal_actions()[-1])
        elif (text := choice(game)) == "end_turn":
            break
        else:
            played.append(text)
            game.apply(text)
    return played


def ending(winner, reason, *conditions, **keys):
    return {"winner": winner, "reason": reason, "when": list(conditions), **keys}


def burned(area):
    return {"type": "burned", "area": area}


def of_marines(kind, **keys):
    return {"type": kind, "side": "marines", **keys}
