"""Positions on two levels."""

import hulkcore
from tests.browser.players import piece, position

GALLERY = {
    "levels": ["ggggg"],
    "ladders": [[0, 0, 1]],
    "pitfalls": [[2, 0, 1]],
    "ruleset": "bible",
}
CLUTTERED = position(
    "aaaabbbbcccc\naaaa\nd\nl",
    piece("m1", "sergeant", [0, 0], "east", weapons=["storm-bolter", "melta"]),
    piece("m2", "terminator", [1, 0, 1], "east", weapons=["storm-bolter", "chain-fist"]),
    piece("m3", "power-marine", [0, 1], "south"),
    piece("g1", "genestealer", [4, 0, 1], "west"),
    doors=[{"at": [0, 2]}],
    lifts=[{"squares": [[0, 3]], "door": [0, 2]}],
    crates=[[1, 1]],
    rubble=[[3, 0]],
    tanks=[{"squares": [[2, 1], [3, 1]]}],
    entries=[{"name": "A", "onto": [11, 0], "heading": "west"}],
    blips={"per_turn": 1},
    **GALLERY,
)


def two_decks(*pieces, **more):
    """A corridor, and over its west half a gallery with a ladder and a pitfall."""
    return position("aaaaabbbbb", *pieces, **GALLERY, **more)


def after_a_fall():
    """With all that only play brings about, and a mission's own unit."""
    mission = two_decks(
        piece("m1", "terminator", [1, 0, 1], "east"),
        piece("m2", "codicier", [4, 0], "east", weapons=["nemesis", "melta"]),
        piece("h1", "gunner", [9, 0], "east"),
        crates=[[6, 0]],
        entries=[{"name": "A", "onto": [4, 0, 1], "heading": "west"}],
        house_rules={"units": {"gunner": {"like": "hybrid", "weapons": ["autocannon"]}}},
    )
    game = hulkcore.Game(mission, dice=[1], seed=1)
    game.apply("m1 jump 2,0")
    game.apply("m2 fire 6,0 melta")
    return game
