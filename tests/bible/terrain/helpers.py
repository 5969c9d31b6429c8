"""Positions with terrain and levels."""

import hulkcore
from tests import support
from tests.bible.helpers import FAR_END
from tests.rules.helpers import of_type

_SINGLES = {"h": "ladders", "o": "pitfalls", "x": "crates", "%": "rubble"}
_GROUPS = {"t": "tanks", "s": "shafts"}


def site(*diagrams, options=None, **keys):
    """A position drawn as for `tests.support.mission`, with the highest level first.

    `h` is the top of a ladder, `o` a pitfall, `x` a crate and `%` rubble. All the `t` are one tank,
    and all the `s` one air shaft. Terrain under a piece is given by its key.
    """
    marks = {
        (x, y, level) if level else (x, y): mark
        for level, diagram in enumerate(reversed(diagrams))
        for y, row in enumerate(support.rows(diagram))
        for x, mark in enumerate(row)
    }
    drawn = {mark: [list(at) for at in marks if marks[at] == mark] for mark in marks.values()}
    found = {name: {"at": drawn[name][0], **keys[name]} for name in keys if name in drawn}
    found |= {
        key: drawn[mark] + keys.get(key, []) for mark, key in _SINGLES.items() if mark in drawn
    }
    found |= {key: [{"squares": drawn[mark]}] for mark, key in _GROUPS.items() if mark in drawn}
    if upper := [support.mission(diagram)["board"] for diagram in reversed(diagrams[:-1])]:
        found["levels"] = upper
    keys = {"ruleset": "bible", "victory": [FAR_END], **found, **keys}
    keys |= {name: found[name] for name in found if name.isupper() or name in _SINGLES.values()}
    return hulkcore.Game(support.mission(diagrams[-1], **keys), seed=1, options=options)


def stealer_site(*diagrams, **keys):
    return site(*diagrams, turn_of="stealers", **keys)


def terrain(game, kind):
    """The state of each feature of that kind, by its first square."""
    features = game.view(None)["terrain"]
    return {tuple(each["squares"][0]): each["state"] for each in features if each["kind"] == kind}


def rubble(game):
    features = game.view(None)["terrain"]
    return {tuple(at) for each in features if each["kind"] == "rubble" for at in each["squares"]}


def at(game, name="M"):
    return tuple(support.piece(game, name)["at"])


def is_prone(game, name="M"):
    return support.piece(game, name).get("prone", False)


def seen(game, name="M", key="visible", level=0):
    """As x and y."""
    squares = game.sight(name)[key]
    return {(x, y) for x, y, *rest in squares if rest == [level] * bool(level)}


def facings(game, name):
    """Those that the decision offers."""
    return {text.split()[-1] for text in support.legal(game, f"{name} face ")}


def shooters(events):
    return [shot["piece"] for shot in of_type(events, "shot")]


ANY_FACING = {support.NORTH, support.EAST, support.SOUTH, support.WEST}
