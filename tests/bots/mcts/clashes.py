"""Small fights between any two armies, to the last model."""

from tests.support import EAST, WEST, mission

ARMIES = {
    "guard": ("guardsman", "special-guardsman", "commissar", "ogryn"),
    "tyranids": ("hormagaunt", "termagant", "gargoyle", "warrior"),
    "harlequins": ("trouper", "troupe-leader", "trouper", "death-jester"),
    "eldar": ("howling-banshee", "dire-avenger", "wraithguard", "warlock"),
}
STEPS = (
    *("withdraw", "backup", "muster", "breed", "solo"),
    *("keep", "foresee", "foretell", "hasten", "ricochet"),
)
"""Those at which the later armies ask something."""
_BOARD = """
    ....####....
    ............
    ....####....
    ............
"""
_SECTIONS = """
    aabb####ccdd
    aabbeeeeccdd
    ffgg####hhii
    ffggjjjjhhii
"""
_LEFT = {"A": [2, 0], "B": [2, 2], "C": [0, 0], "D": [0, 2]}
_RIGHT = {"W": [9, 0], "X": [9, 2], "Y": [11, 0], "Z": [11, 2]}


def _squad(army, side, facing, places):
    return {
        name: {"unit": unit, "side": side, "squad": side, "facing": facing, "at": at}
        for (name, at), unit in zip(places.items(), ARMIES[army], strict=False)
    }


def clash(marines, stealers, turns=12):
    wins = [
        {"winner": winner, "reason": "rout", "when": [{"type": "wiped_out", "side": loser}]}
        for winner, loser in (("marines", "stealers"), ("stealers", "marines"))
    ]
    late = {"winner": "draw", "reason": "late", "when": [{"type": "turn_ended", "at_least": turns}]}
    return mission(
        _BOARD,
        sections=_SECTIONS,
        ruleset="bible",
        cp=None,
        victory=[*wins, late],
        **_squad(marines, "marines", EAST, _LEFT),
        **_squad(stealers, "stealers", WEST, _RIGHT),
    )
