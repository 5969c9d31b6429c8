"""Short scripts under `bible`, with their dice, for all that random play in a brawl never meets."""

import copy
import functools

import hulkcore
from tests.api.contract import armies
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


def _cards(
    diagram, actions, marines, dice=(), stealers=(), markers=(), unit="chief-librarian", **keys
):
    """M is a psyker in the first of two rooms, and H, if it is drawn, a hybrid psyker."""
    if "H" in diagram:
        keys["H"] = {"unit": "hybrid-psyker", "facing": WEST}
    options = {"psychic_cards": True}
    settings, texts = _script(
        diagram, actions, dice, options, M={"unit": unit, "facing": EAST}, **_ROOMS, **keys
    )
    settings["mission"]["start"]["psychic"] = {
        "marines": marines,
        "stealers": list(stealers),
        "trump": "psionic",
        "markers": [{"power": power, "at": [2, 0]} for power in markers],
    }
    return settings, texts


def _card_scripts():
    auras = ["aura-psionic", "aura-power"]
    battle = "M cast smite-6 2,0; play aura-psionic"
    yield _cards("M...H.", f"{battle}; pass", ["smite-6", "scan-1"], stealers=auras)
    both = f"{battle}; play aura-psionic; pass; play aura-power"
    yield _cards("M...H.", both, ["smite-6", "aura-psionic"], stealers=auras)
    yield _cards(
        "M...H.",
        "M cast scan-1 2,0; pass; pass; end_turn; discard aura-power",
        ["scan-1"],
        stealers=auras,
    )
    arc = "M cast lightning-arc 2,0; target 4,0"
    yield _cards("M.+.H.", arc, ["lightning-arc"], [6, 1])
    yield _cards("M...H.", "M cast control-3-temporal 4,0; H move 3,0", ["control-3-temporal"])
    assail = "M cast assail-temporal 4,0; place 3,0; pass"
    yield _cards("M...H.", assail, ["assail-temporal"])
    yield _cards("M.+.H.", "M cast blast 2,0", ["blast"])
    selves = "M cast speed 0,0; M cast prescience-power 0,0; M cast teleport 5,0; M face west"
    yield _cards("M.....", selves, ["speed", "prescience-power", "teleport"])
    yield _cards("M...H.", "M cast hellfire 2,0; end_turn; decay", ["hellfire"], [1, 6])
    yield _cards("M.....", "end_turn; play aura-kinesis", ["aura-kinesis"], markers=["jinx"])
    yield _cards("M.....", "end_turn; pass", [], [6], markers=["vortex"])
    yield _cards("M+....", "end_turn; pass", [], [4], markers=["vortex"])
    yield _cards("M...H.", "end_turn", [], [6], markers=["hellfire"])
    blast = "M cast nemesis-blast 4,0; play scan-1; G move 3,0"
    yield _cards("M...G.", blast, ["scan-1"], [1, 6, 6, 6], unit="grey-knight", G=genestealer(WEST))
    settings, texts = _cards("M.....", "end_turn; end_turn", [])
    settings["mission"]["house_rules"] = {"deck": {"cards": {"speed": {"power": "speed"}}}}
    settings["mission"]["start"]["psychic"]["discards"] = ["speed"]
    yield settings, texts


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
    for settings, texts in (*_scripts(), *_card_scripts(), *armies.scripts()):
        game, steps = hulkcore.Game(**settings), []
        for text in texts:
            is_open = text == armies.FIRST_LISTED
            action = game.legal_actions()[0] if is_open else hulkcore.parse_action(text)
            steps.append((copy.copy(game), action))
            game.apply(action)
        found.append((steps, game))
    return found
