"""Positions under `2e`, and the faces of its symbol dice."""

import functools

from tests import support

HIT, SUSTAINED, MISS = 6, 5, 4
JAM, BLANK = 6, 5
BURNS, SURVIVES = 5, 6

position = functools.partial(support.position, ruleset="2e")


def stealers_phase(diagram, **keys):
    return position(diagram, turn_of="stealers", **keys)


def stacks(game):
    return {tuple(stack["at"]): stack["markers"] for stack in game.view(None)["flame_stacks"]}


def settle(game):
    """Take the first legal answer until a side is free to act."""
    while game.decision != "act":
        game.apply(game.legal_actions()[0])
