"""Positions of the psychic card game."""

BOARD = "aaabbbcccddd\naaabbbcccddd\naaabbbcccddd\n.e..f..g..h.\n.e..f..g..h."
LIBRARIAN = {"id": "m1", "unit": "chief-librarian", "at": [1, 1], "facing": "east"}
PSYKER = {"id": "h1", "unit": "hybrid-psyker", "at": [7, 1], "facing": "west"}


def seance(*others, **psychic):
    """Two psykers face each other, six squares apart."""
    pieces = [LIBRARIAN, PSYKER, *others]
    return {
        "name": "A seance",
        "ruleset": "bible",
        "house_rules": {"rules": {"psychic_cards": True}},
        "board": BOARD,
        "entries": [{"name": "A", "onto": [11, 1], "heading": "west"}],
        "start": {"turn_of": "marines", "command_points": 2, "pieces": pieces, "psychic": psychic},
    }


KNIGHT = {"id": "m2", "unit": "grey-knight", "at": [0, 0], "facing": "east"}
STEALER = {"id": "g1", "unit": "genestealer", "at": [8, 2], "facing": "west"}
SEANCE = seance(KNIGHT, STEALER, marines=["teleport", "assail-temporal", "jinx-temporal", "vortex"])
MARKERS = {
    "miasma": [3, 0],
    "hellfire": [1, 3],
    "vortex": [4, 3],
    "jinx": [6, 0],
    "stasis": [7, 3],
    "warp_time": [9, 0],
}
MARKED = seance(
    KNIGHT,
    STEALER,
    marines=["smite-5-power", "vortex", "speed-psionic", "aura-power"],
    stealers=["blast", "stasis"],
    discards=["teleport"],
    trump="kinesis",
    markers=[{"power": power, "at": at} for power, at in MARKERS.items()],
)
