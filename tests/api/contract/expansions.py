"""Short scripts under `bible`, with their dice, for all that random play in a brawl never meets."""

import copy
import functools

import hulkcore
from tests.support import EAST, WEST, genestealer, mission, terminator

_DECKS = {"levels": ["aaaaaa"], "ladders": [[1, 0, 1]], "pitfalls": [[3, 0, 1]]}
_ROOMS = {"sections": "aabbbb"}
_AMBUSHES = {
    "entries": [{"name": "A", "onto": [8, 0], "heading": "west"}],
    "blips": {"per_turn": 1, "bag": {"1": 4}},
    "options": {"ambushes": True},
}


def _script(diagram, actions, dice=(), options=None, **keys):
    """A far genestealer keeps the game from ending."""
    drawn = mission(f"{diagram}#Z", ruleset="bible", cp=6, **keys, Z=genestealer(WEST))
    if "sections" in keys:
        drawn["board"] += "#z"
    return {"mission": drawn, "seed": 1, "dice": list(dice), "options": options}, actions.split(
        "; "
    )


def _above(x, **keys):
    return terminator(EAST, at=[x, 0, 1], **keys)


def _scripts():
    yield _script(
        ".M....",
        "M climb 1,0,1; M face east; M move 2,0,1; M move 3,0,1; M stand east cp",
        dice=[1, 1],
        M=terminator(EAST),
        **_DECKS,
    )
    yield _script("......", "M jump 3,0; M face east", [6], M=_above(2), **_DECKS)
    yield _script(
        "...G..", "M jump 3,0; place 4,0", [6, 1], M=_above(2), G=genestealer(WEST), **_DECKS
    )
    yield _script(
        "......",
        "G jump 3,0; G face west",
        turn_of="stealers",
        M=_above(0),
        G=genestealer(WEST, at=[4, 0, 1]),
        **_DECKS,
    )
    yield _script(
        "......",
        "M fire 3,0,1 crack",
        [1],
        M=_above(0, weapons=["crack"]),
        G=genestealer(WEST, at=[3, 0, 1]),
        **_DECKS,
    )
    yield _script(
        "M.G", "M shoot 2,0", [6, 6, 6], M=terminator(EAST), G=genestealer(WEST), rubble=[[1, 0]]
    )
    yield _script("M..", "M shoot 2,0", [6, 6], M=terminator(EAST), crates=[[2, 0]])
    yield _script("M..", "M shoot 2,0", M=terminator(EAST, weapons=["beamer"]), crates=[[2, 0]])
    yield _script(
        "M.....",
        "M flame 2,0",
        [6],
        M={"unit": "flamer", "facing": EAST},
        crates=[[4, 0]],
        **_ROOMS,
    )
    yield _script(
        "M..", "M fire 2,0 melta; end_turn; end_turn", M=terminator(EAST, weapons=["melta"])
    )
    yield _script(
        "M/.", "end_turn", M=terminator(EAST), lifts=[{"squares": [[2, 0]], "door": [1, 0]}]
    )
    yield _script(
        "M...",
        "M move 1,0; M arm gas; M drop gas 2,0",
        M=terminator(EAST),
        shafts=[{"squares": [[2, 0], [3, 0]]}],
        objects=[{"name": "gas", "kind": "canister", "carrier": "M"}],
    )
    yield _script(
        "MG",
        "M assault 1,0; pass",
        [5, 6, 1, 1, 6],
        M=terminator(EAST, weapons=["storm-bolter", "nemesis"]),
        G=genestealer(WEST),
    )
    yield _script("M+.", "M assault 1,0; pass", M={"unit": "librarian", "facing": EAST})
    sprung = "end_turn; ambush; end_turn; place 8,0; M turn north"
    for die in (1, 6):
        yield _script("M........", sprung, [die] * 3, M=terminator(WEST), **_AMBUSHES)
    yield _script("M........", "end_turn; ambush; end_turn", M=terminator(EAST), **_AMBUSHES)


@functools.cache
def played():
    """For each script, every game with the action that is played in it, and the last game."""
    found = []
    for settings, texts in _scripts():
        game, steps = hulkcore.Game(**settings), []
        for action in map(hulkcore.parse_action, texts):
            steps.append((copy.copy(game), action))
            game.apply(action)
        found.append((steps, game))
    return found
