"""A made-up mission that can be had with any multiple of its board, its pieces or its length."""

import functools
import random

import hulkcore
from benchmarks import positions

MARINES, GENESTEALERS = 5, 15
TURNS = 25
DECISIONS = 300

_DECK = (
    "aaa...ccc...eee...ggg...",
    "aaabbbcccdddeeefffggghhh",
    "aaa...ccc...eee...ggg...",
    ".i.....j.....k.....l....",
    ".i.....j.....k.....l....",
    ".i.....j.....k.....l....",
    "mmm...ooo...qqq...sss...",
    "mmmnnnooopppqqqrrrsssttt",
    "mmm...ooo...qqq...sss...",
    ".u.....v.....w.....x....",
    ".u.....v.....w.....x....",
    ".u.....v.....w.....x....",
)
_WIDTH, _HEIGHT = len(_DECK[0]), len(_DECK)
_DOORS = (4, 1), (16, 1), (10, 7), (7, 4), (19, 4), (13, 10)
_ACROSS = 2
_PEACEFUL = ("move", "turn", "end_turn", "pass")


def _corner(deck):
    return _WIDTH * (deck % _ACROSS), _HEIGHT * (deck // _ACROSS)


def _room(left, top):
    return [(left + x, top + y) for x in (2, 1, 0) for y in range(3)]


def mission(board=1, pieces=1, length=1, ruleset="1e"):
    """The board is so many decks, and the first few hold a squad and a brood each."""

    def on_decks(count, points):
        return [[left + x, top + y] for left, top in map(_corner, range(count)) for x, y in points]

    squads = on_decks(pieces, _room(0, 0)[:MARINES])
    broods = on_decks(pieces, (_room(18, 0) + _room(18, 6))[:GENESTEALERS])
    rows = [row * min(board, _ACROSS) for row in _DECK] * -(-board // _ACROSS)
    return {
        "name": "Decks",
        "ruleset": ruleset,
        "board": "\n".join(rows),
        "doors": [{"at": at} for at in on_decks(board, _DOORS)],
        "rules": {"model_limit": len(broods)},
        "start": {
            "turn_of": "marines",
            "pieces": [{"unit": "terminator", "at": at, "facing": "east"} for at in squads]
            + [{"unit": "genestealer", "at": at, "facing": "west"} for at in broods],
        },
        "victory": [
            {
                "winner": "marines",
                "reason": "held_out",
                "when": [{"type": "turn_ended", "at_least": TURNS * length}],
            }
        ],
    }


@functools.cache
def battle(**size):
    """The first decisions of a game between bots."""
    return positions.played_out(hulkcore.Game(mission(**size), seed=1), most=DECISIONS)


@functools.cache
def patrol(length):
    """A whole game in which nobody attacks, so that its last turn is as full as its first."""
    game = hulkcore.Game(mission(length=length), seed=1, options={"max_turns": 2 * TURNS * length})
    choose = random.Random(1).choice
    while not game.is_over:
        game.apply(choose([each for each in game.legal_actions() if each["type"] in _PEACEFUL]))
    return game
