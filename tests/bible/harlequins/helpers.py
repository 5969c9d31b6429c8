"""Positions with Harlequins."""

from tests.bible.eldar import helpers
from tests.bible.eldar.helpers import STEALER, model
from tests.support import play

RANKS = ("trouper", "troupe-leader", "great-harlequin", "death-jester")

# It has +1 in all, and neither a parry nor a Kiss to ask or roll about.
GUNNER = model("trouper", "twin-shuriken-pistols")
WIN, TIE, LOSS = [6, 1, 1, 1], [3, 4, 1, 1], [1, 6, 1, 1]


def stage(diagram, solo=None, **keys):
    """By default M has two pistols, G, H and I are genestealers, and nobody has a solo."""
    brood = {mark: STEALER for mark in "GHI" if mark in diagram}
    game = helpers.position(diagram, **{"M": GUNNER, **brood, **keys})
    if game.decision == "solo":
        play(game, f"{solo} solo" if solo else "pass")
    return game
