"""The game's fixed words."""

SIDES = ("imperial", "rebel")
EDGES = ("north", "east", "south", "west")
ORDERS = ("first_fire", "advance", "charge", "fall_back", "none")
FEATS = ("double", "takeout", "up_and_at_em", "fire", "charge", "rally")
KINDS = ("vehicle", "infantry", "titan")
MARKERS = ("blind", "stasis", "vortex", "mine")
LOADS = ("explosive", "stasis", "vortex", "dummy")

SHAPES = {
    "cross": ((0, 0), (0, -1), (1, 0), (0, 1), (-1, 0)),
    "tee": ((0, 0), (1, 0), (0, 1), (-1, 0)),
    "block": ((0, 0), (1, 0), (0, -1), (1, -1), (0, 1), (1, 1)),
    "hall": ((0, 0), (1, 0), (0, -1), (1, -1), (0, 1), (1, 1), (0, 2), (1, 2)),
    "bar": ((0, 0), (1, 0), (-1, 0)),
}
"""A building's cells, each of which holds a stand."""


def other(side: str) -> str:
    return SIDES[side == SIDES[0]]


def is_kept_id(name: str) -> bool:
    """Whether the rules may give it to a piece, a counter or a marker."""
    return name[1:].isdigit() and name[0] in "irck"
