"""Positions with psychic cards."""

import hulkcore
from tests import support
from tests.bible.helpers import FAR_END, unit
from tests.rules.helpers import of_type
from tests.support import EAST, WEST

SUITS = ("psionic", "power", "kinesis", "temporal")
HIDDEN_PSYKER = {
    "house_rules": {"counters": {"a": {"unit": "hybrid-psyker"}}},
    "B": {"unit": "blip", "hides": "hybrid-psyker"},
}
_TERRAIN = {"x": "crates", "%": "rubble"}


def chief(facing=EAST, **keys):
    return unit("chief-librarian", facing, **keys)


def psyker(facing=WEST, **keys):
    return unit("hybrid-psyker", facing, **keys)


def hybrid(facing=WEST, **keys):
    return unit("hybrid", facing, **keys)


_USUAL = {
    "M": chief(),
    "H": psyker(),
    "T": support.terminator(EAST),
    "G": support.genestealer(WEST),
    "B": support.blip(1),
}


def drawn(diagram, sections=None, *, markers=(), powers=None, **keys):
    """A mission drawn as for `tests.support.mission`, where `x` is a crate and `%` rubble.

    Unless a keyword says otherwise M is a Chief Librarian and T a terminator, who face east; H a
    hybrid psyker and G a genestealer, who face west; and B a blip of one. Hands are empty, and
    psionic cards are trumps. A marker is its power and a square. `powers` changes the house deck's.
    """
    cards = {"marines": [], "stealers": [], "trump": "psionic"}
    cards |= {key: keys.pop(key) for key in (*cards, "deck", "discards") if key in keys}
    cards["markers"] = [{"power": power, "at": list(at)} for power, *at in markers]
    usual = {name: each for name, each in _USUAL.items() if name in diagram}
    rows = support.rows(diagram)
    for mark, key in _TERRAIN.items():
        if mark in diagram:
            keys[key] = [[x, y] for y, row in enumerate(rows) for x in _places(mark, row)]
    if powers:
        keys["house_rules"] = keys.get("house_rules", {}) | {"deck": {"powers": powers}}
    keys = {"ruleset": "bible", "victory": [FAR_END], **usual, **keys}
    farseer = {"farseer": keys.pop("farseer")} if "farseer" in keys else {}
    mission = support.mission(diagram, sections=sections, **keys)
    mission["start"] |= farseer
    mission["start"]["psychic"] = {key: each for key, each in cards.items() if each is not None}
    return mission


def _places(mark, row):
    return [x for x, each in enumerate(row) if each == mark]


def table(diagram, sections=None, *, seed=1, **keys):
    return hulkcore.Game(
        drawn(diagram, sections, **keys), seed=seed, options={"psychic_cards": True}
    )


def stealer_table(diagram, sections=None, **keys):
    return table(diagram, sections, turn_of="stealers", **keys)


def psychic(game, seat=None):
    return game.view(seat)["psychic"]


def hand(game, side="marines"):
    return sorted(psychic(game, side)["hands"][side]["cards"])


def markers(game):
    """Each one's power, by the first square of its section."""
    return {tuple(min(each["squares"])): each["power"] for each in psychic(game)["markers"]}


def alive(game):
    return "".join(sorted(shown["id"] for shown in game.view(None)["pieces"]))


def at(game, name="M"):
    return tuple(support.piece(game, name)["at"])


def squares(game, starting):
    """Those that the legal actions with this beginning end in."""
    texts = (text.removeprefix(starting).split()[0] for text in support.legal(game, starting + " "))
    return {tuple(map(int, text.split(","))) for text in texts}


def row(first, last, y=0):
    return {(x, y) for x in range(first, last + 1)}


def decline(game, *decisions):
    """Pass while the decision is one of these, and return the events."""
    events = []
    while game.decision in decisions:
        events += game.apply("pass")
    return events


def end_turns(game, count=1):
    """So many sides' turns end, and every question is passed. Returns the events."""
    events = []
    for _ in range(count):
        events += game.apply("end_turn")
        events += decline(game, "aura", "disperse", "discard")
    return events


def rolled(events):
    """Who was rolled for by a power, and the score that it needed."""
    return [(each["target"], each["needed"]) for each in of_type(events, "psychic_rolled")]


def convert(game):
    """Place and face a blip's models in the first way offered."""
    while game.decision in ("place", "face"):
        game.apply(game.legal_actions()[0])
