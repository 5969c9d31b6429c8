"""Positions of the psychic card game."""

import hulkcore
from tests.support import EAST, NORTH, SOUTH, WEST, blip, genestealer, mission, terminator

CARDS = {"psychic_cards": True}


def psyker(unit="chief-librarian", facing=EAST, **keys):
    return {"unit": unit, "facing": facing, **keys}


HYBRID = psyker("hybrid-psyker", WEST)

SKIRMISH = mission(
    """
    MN......#.B
    K#.###.##..
    ...+.....H.
    ####.G..I#C
    """,
    sections="""
    aaabbbcc#dd
    a#a###c##dd
    aaaeeeffggg
    ####eeffg#g
    """,
    ruleset="bible",
    cp=None,
    house_rules={
        "rules": CARDS,
        "counters": {"a": {"unit": "hybrid-psyker"}},
    },
    M=psyker("epistolary"),
    N=terminator(EAST),
    K=psyker("grey-knight", SOUTH),
    H=HYBRID,
    I=psyker("hybrid-psyker", NORTH),
    G=genestealer(WEST),
    B=blip(2),
    C=blip(1),
    entries=[{"name": "A", "onto": [10, 2], "heading": "west"}],
    blips={"per_turn": 1, "bag": {"1": 4, "2": 2, "a": 3}},
    victory=[
        {
            "winner": "stealers",
            "reason": "dead",
            "when": [{"type": "wiped_out", "side": "marines"}],
        },
        {"winner": "marines", "reason": "held", "when": [{"type": "turn_ended", "at_least": 4}]},
    ],
)
"""Small, with two psykers a side and more to come."""


def dealt(diagram, sections, *, marines=(), stealers=(), deck=(), markers=(), **keys):
    """Unless they are given, M is a Chief Librarian and H a hybrid psyker. Psionic is trumps."""
    usual = {name: each for name, each in (("M", psyker()), ("H", HYBRID)) if name in diagram}
    drawn = mission(diagram, sections=sections, ruleset="bible", **usual | keys)
    lists = {"marines": marines, "stealers": stealers, "deck": deck, "markers": markers}
    drawn["start"]["psychic"] = {"trump": "psionic"} | {k: list(v) for k, v in lists.items()}
    return hulkcore.Game(drawn, seed=1, options=CARDS)
